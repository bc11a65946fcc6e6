// The panel while nothing is selected: the agents or, with the communication layer on, the channels.

import { capital, count, el, number, set, words } from "dom.js";
import { button, section, some } from "parts.js";
import { lossesOf, onChannel, relaysOf } from "talk.js";

export function roster(replay, scene, names) {
  const row = (id) => {
    const { action, note } = scene.decisions[id] ?? {};
    const refused = scene.refusals[id]?.map(({ reason }) => words(reason)).join(", ");
    return button(
      "button.row",
      { selected: id },
      names.icon(id),
      `${id}`,
      action && el("span", words(action.type)),
      refused && el("span.bad", refused),
      el("span.rest.dim", note),
    );
  };
  const roles = Object.keys(replay.looks).filter((role) => [...replay.seats.values()].includes(role));
  const group = (title, ids) => ids.length > 0 && section(title, `${ids.length}`, some(title, ids, row, 6));
  const platoons = replay.seatIds.filter((id) => !replay.isCentre(id));
  return [
    section(null, null, el("h2", "Agents"), el("p.dim", "Pick one, or anything on the map.")),
    roles.map((role) =>
      group(
        `${words(role)}s`,
        platoons.filter((id) => replay.seats.get(id) === role),
      ),
    ),
    group(
      "Centres",
      replay.seatIds.filter((id) => replay.isCentre(id)),
    ),
  ];
}

/** Whatever is set, under the name that the rules give it. */
function settingsOf(settings, prefix = "") {
  return Object.entries(settings).flatMap(([name, value]) => {
    if (Array.isArray(value)) return value.length ? `${words(prefix + name)} ${JSON.stringify(value)}` : [];
    if (value && typeof value === "object") return settingsOf(value, `${prefix}${name} `);
    if (name === "enabled") return value ? [] : "switched off";
    return value && name !== "kind" ? `${words(prefix + name)} ${value}` : [];
  });
}

export function traffic(replay, scene, names, view) {
  const messages = onChannel(scene.messages, view);
  const toggle = (key, value, ...children) =>
    set(button("button.row", { [key]: view[key] === value ? null : value }, children), {
      "aria-pressed": view[key] === value,
    });
  const channel = ({ name, unit, limit, settings }, at) => {
    const load = scene.loads[at] ?? 0;
    const bar = Object.assign(el("div"), { style: `width: ${Math.min(100, (100 * load) / (limit || 1))}%` });
    return [
      toggle(
        "channel",
        at,
        el("b", name),
        el("span.rest", `${unit}: ${number(load)}`),
        limit !== null && el("span.dim", `limit ${number(limit)}`),
      ),
      limit !== null && el(load > limit ? "div.meter.over" : "div.meter", bar),
      el("p.dim", settingsOf(settings).join(", ")),
    ];
  };
  const loss = ([cause, sum]) =>
    toggle(
      "cause",
      cause,
      el("span.bad", capital(words(cause))),
      el(
        "span.rest.dim",
        count(sum.messages, "message"),
        sum.listeners > 0 && `, missed ${count(sum.listeners, "time")}`,
      ),
    );
  const relay = ([id, { sources, reached, repeats }]) =>
    names.row(id, `${repeats ? "repeats" : "follows"} ${sources.size}, reaches ${reached.size}`);
  const [losses, relays] = [lossesOf(messages), [...relaysOf(messages)]];
  relays.sort(([, one], [, other]) => other.reached.size - one.reached.size);
  const heard = messages.filter((message) => message.heardBy.length).length;
  const unlogged = messages.filter(
    ({ heardBy, lost, lostBy }) => !heardBy.length && !lost && !lostBy.length,
  ).length;
  const none = () => el("p.dim", unlogged ? "Not logged." : "None.");
  return [
    section(
      null,
      null,
      el("h2", "Messages"),
      unlogged > 0
        ? el("p", `What became of ${count(unlogged, "message")} is not in the log.`)
        : el(
            "p",
            `Of ${count(messages.length, "message")}, ${number(heard)} reached someone, to be heard as cycle ${scene.cycle + 1} begins.`,
          ),
    ),
    section("Channels", "pick one to see it alone", scene.channels.map(channel)),
    section("Losses", "pick a cause to see whom it struck", losses.length ? losses.map(loss) : none()),
    section(
      "Relays",
      "passing on what they had just heard",
      relays.length ? some("relays", relays, relay, 8) : none(),
    ),
  ];
}

/** While something is selected, the layer's filters are out of sight but still at work. */
export function filters(replay, { talk, channel, cause }) {
  const only = [channel !== null && replay.channelName(channel), cause !== null && words(cause)].filter(
    Boolean,
  );
  const clear = button("button.link", { channel: null, cause: null }, "Show all");
  return (
    talk &&
    only.length > 0 &&
    section(null, null, el("p.dim", `The map shows only: ${only.join(", ")}. `, clear))
  );
}
