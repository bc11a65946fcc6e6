// One agent's cycle: what it did, and what it had seen and heard beforehand.

import { count, el, number, words } from "dom.js";
import { health } from "inspector.js";
import { Names, commas, facts, fold, section, some } from "parts.js";
import { lossesOf } from "talk.js";

export function agentSections(replay, scene, names, id) {
  if (!replay.roles.has(id)) return [];
  if (!replay.seats.has(id)) return [sent(replay, scene, names, id)];
  if (scene.cycle === 0)
    return [section(null, null, el("p.dim", "Nothing has happened yet. Step to cycle 1."))];
  return [
    did(replay, scene, names, id),
    saw(replay, scene, id),
    heard(replay, scene, names, id),
    sent(replay, scene, names, id),
  ];
}

function did(replay, scene, names, id) {
  const decision = scene.decisions[id];
  const { action, note, target, subscribe, listen_first, error, spoke } = decision ?? {};
  const absent = replay.origin ? "No command was logged." : "It missed its turn.";
  return section(
    "Did",
    `in cycle ${scene.cycle}`,
    decision
      ? facts({
          Action: action ? names.action(action) : "none",
          Target: target != null && names.link(target),
          Spoke: spoke > 0 && count(spoke, "message"),
          Subscribed:
            subscribe && (subscribe.map((channel) => replay.channelName(channel)).join(", ") || "to nothing"),
          "Hears first": listen_first && commas(listen_first.map((seat) => names.brief(seat))),
        })
      : el("p.bad", absent),
    note && el("p.note", note),
    error && el("p.refusal", el("b.bad", "Its code failed. "), error),
    scene.refusals[id]?.map(({ reason, detail }) =>
      el("p.refusal", el("b.bad", `Refused, ${words(reason)}: `), detail),
    ),
  );
}

function saw(replay, scene, id) {
  const [seen, then] = [scene.seen[id], scene.cycle - 1];
  const when = `as cycle ${scene.cycle} began`;
  if (!seen) return section("Saw", when, el("p.dim", "Not logged."));
  const names = new Names(replay, then);
  const roads = new Set(seen.filter((one) => replay.areas.get(one)?.isRoad));
  const buildings = seen.filter((one) => replay.areas.has(one) && !roads.has(one));
  const people = seen.map((one) => replay.people.at(one, then)).filter(Boolean);
  const blockades = replay.blockades.all(then).filter((blockade) => roads.has(blockade.road));
  // Others' health is perceived only roughly.
  const { hp_precision, damage_precision } = replay.rules.sight;
  const rounded = (value, step) =>
    step > 1 ? step * Math.floor((value + step - (step >> 1)) / step) : value;
  const perceived = ({ look, hp, damage, buriedness }) =>
    health({ look, hp: rounded(hp, hp_precision), damage: rounded(damage, damage_precision), buriedness });
  const burning = (one) => replay.burningLooks.includes(replay.building(one, then).look);
  const building = (one) => [one, replay.looks[replay.building(one, then).look].label];
  const rows = [
    ...people.filter((one) => !replay.seats.has(one.id)).map((one) => [one.id, perceived(one)]),
    ...buildings.filter(burning).map(building),
    ...people.filter((one) => replay.seats.has(one.id)).map((one) => [one.id, perceived(one)]),
    ...blockades.map((one) => [one.id, `${number(one.cost_m2)} m²`]),
    ...buildings.filter((one) => !burning(one)).map(building),
    ...Array.from(roads, (one) => [one]),
  ];
  const sums = [
    people.length === 1 ? "1 person" : `${people.length} people`,
    count(buildings.length, "building"),
    count(roads.size, "road"),
    count(blockades.length, "blockade"),
  ];
  return section(
    "Saw",
    when,
    el("p", sums.join(", ")),
    some("saw", rows, (row) => names.row(...row), 3),
  );
}

function heard(replay, scene, names, id) {
  const got = scene.heard.filter((message) => message.heardBy.includes(id));
  const missed = scene.heard.flatMap((message) =>
    message.lostBy
      .filter(([, listeners]) => listeners.includes(id))
      .map(([cause]) => ({ ...message, cause })),
  );
  const causes = [...new Set(missed.map(({ cause }) => cause))];
  const entry = (message) =>
    messageEntry(names, message, `heard ${message.sender} ${got.indexOf(message)}`, [
      names.brief(message.sender),
      ` on ${replay.channelName(message.channel)}`,
      el("span.dim", `, sent in ${message.sent}`),
    ]);
  const lost = (cause) => {
    const struck = missed.filter((message) => message.cause === cause);
    return fold(`missed ${cause}`, el("span.bad", `Missed ${number(struck.length)}: ${words(cause)}`), () =>
      some(cause, struck, entry, 20),
    );
  };
  const unlogged = !scene.seen[id] && !got.length;
  return section(
    "Heard",
    `as cycle ${scene.cycle} began`,
    got.length ? some("heard", got, entry, 4) : el("p.dim", unlogged ? "Not logged." : "Nothing."),
    causes.map(lost),
  );
}

function sent(replay, scene, names, id) {
  const own = scene.messages.filter((message) => message.sender === id);
  const onTheirWay =
    (scene.decisions[id]?.spoke ?? 0) - own.filter((message) => message.sent === scene.cycle).length;
  if (!own.length && !onTheirWay)
    return replay.seats.has(id) && section("Sent", null, el("p.dim", "Nothing."));
  const entry = (message) => {
    const { heardBy, lost, lostBy } = message;
    const losses = lossesOf([message]).map(([cause, { listeners }]) =>
      el("span.bad", listeners ? `missed by ${listeners} (${words(cause)})` : `lost (${words(cause)})`),
    );
    const reached = heardBy.length > 0 && `heard by ${heardBy.length}`;
    const fate = commas([reached, ...losses].filter(Boolean));
    const audience = [["heard", heardBy], ...lostBy].filter(([, ids]) => ids.length);
    const listeners = () =>
      audience.map(([what, ids]) => el("p", `${words(what)}: `, commas(ids.map((one) => names.brief(one)))));
    return messageEntry(
      names,
      message,
      `sent ${own.indexOf(message)}`,
      [
        `On ${replay.channelName(message.channel)}`,
        message.sent !== scene.cycle && ` in cycle ${message.sent}`,
        ": ",
        reached || lost || lostBy.length ? fate : el("span.dim", "its fate is not logged"),
      ],
      listeners,
    );
  };
  return section(
    "Sent",
    `to be heard as cycle ${scene.cycle + 1} begins`,
    some("sent", own, entry, 4),
    onTheirWay > 0 && el("p.dim", `${count(onTheirWay, "message")} delayed, and shown on arrival.`),
  );
}

/** Printable ASCII as it is, anything else in hexadecimal. */
function readable(hex) {
  const pairs = hex.match(/../g) ?? [];
  const text = pairs.map((pair) => String.fromCharCode(parseInt(pair, 16))).join("");
  return /^[ -~]*$/.test(text) ? `“${text}”` : pairs.join(" ");
}

function messageEntry(names, { hex, relay }, key, headline, more = () => []) {
  const sources = () => commas(relay.sources.map((source) => names.brief(source)));
  const relayed = relay && (relay.repeats ? "repeats" : "follows");
  const summary = [
    `${hex.length / 2} B · `,
    relay && `${relayed} ${count(relay.sources.length, "sender")} · `,
    el("code.bytes", readable(hex)),
  ];
  const details = () => [
    relay && el("p", `It ${relayed} `, sources()),
    more(),
    el("code.bytes", readable(hex)),
  ];
  return el("div.message", el("p", headline), fold(key, summary, details));
}
