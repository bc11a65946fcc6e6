// The communication layer: who reached whom, through which relay, and what was lost and why.

import { clamp, words } from "dom.js";
import { INK, MARKS, label, stamp, stroke } from "glyphs.js";

/** Beyond this many pairs, a channel's lines would hide the city. */
const MOST_LINES = 260;
const MOST_LABELS = 14;
/** From the bottom up. `onward` is the second hop of what the selected agent said. */
const STYLES = {
  onward: { colour: MARKS.relayed.colour, faint: true },
  lost: { colour: MARKS.lost.colour, dash: [4, 4] },
  heard: { colour: MARKS.heard.colour },
  source: { colour: MARKS.source.colour, dash: [1.5, 3] },
  relayed: { colour: MARKS.relayed.colour },
};

export const onChannel = (messages, { channel }) =>
  channel === null ? messages : messages.filter((message) => message.channel === channel);

/** By cause: the messages that it struck, and how many listeners missed them. */
export function lossesOf(messages) {
  const losses = new Map();
  for (const { lost, lostBy } of messages) {
    for (const [cause, listeners] of lost ? [[lost, []], ...lostBy] : lostBy) {
      const sum = losses.get(cause) ?? { messages: 0, listeners: 0 };
      losses.set(cause, { messages: sum.messages + 1, listeners: sum.listeners + listeners.length });
    }
  }
  return [...losses].sort(([, one], [, other]) => other.messages - one.messages);
}

/** For each relaying seat: whom it had heard, and whom it reached. */
export function relaysOf(messages) {
  const relays = new Map();
  for (const { sender, relay, heardBy } of messages) {
    if (!relay) continue;
    if (!relays.has(sender)) relays.set(sender, { sources: new Set(), reached: new Set(), repeats: false });
    const sum = relays.get(sender);
    for (const source of relay.sources) sum.sources.add(source);
    for (const listener of heardBy) if (listener !== sender) sum.reached.add(listener);
    sum.repeats ||= relay.repeats;
  }
  return relays;
}

/** What to draw: `lines` by channel and kind as sender -> listeners, and `losses` as victim -> causes. */
export function linksOf(replay, scene, view) {
  const focus = replay.roles.has(view.selected) ? view.selected : null;
  const [lines, losses, relays] = [new Map(), new Map(), new Set()];
  const add = (map, key, value) => (map.get(key) ?? map.set(key, new Set()).get(key)).add(value);
  const link = (channel, kind, from, to) => {
    const key = `${channel} ${kind}`;
    if (!lines.has(key)) lines.set(key, { channel, kind, pairs: new Map() });
    if (from !== to) add(lines.get(key).pairs, from, to);
  };
  for (const { sender, channel, heardBy, lost, lostBy, relay } of onChannel(scene.messages, view)) {
    const own = focus === null || sender === focus;
    const passedOn = relay?.sources.includes(focus);
    const concerned = (ids, all = own) => (all ? ids : ids.includes(focus) ? [focus] : []);
    if (view.cause === null) {
      const reached = concerned(heardBy, own || passedOn);
      for (const listener of reached) {
        link(channel, !relay ? "heard" : own || listener === focus ? "relayed" : "onward", sender, listener);
      }
      if (relay && reached.length) {
        relays.add(sender);
        const sources = focus === null ? [] : passedOn ? [focus] : relay.sources;
        for (const source of sources) link(null, "source", source, sender);
      }
    }
    if (lost && own && (view.cause ?? lost) === lost) add(losses, sender, lost);
    for (const [cause, listeners] of lostBy) {
      if ((view.cause ?? cause) !== cause) continue;
      for (const listener of concerned(listeners)) {
        add(losses, listener, cause);
        if (focus !== null || view.cause !== null) link(channel, "lost", sender, listener);
      }
    }
  }
  return { lines: [...lines.values()], losses, relays, focus };
}

/** Returns the causes of loss to write above everything else: [text, point in the city]. */
export function drawTalk(context, camera, replay, scene, view) {
  const { lines, losses, relays, focus } = linksOf(replay, scene, view);
  const pixels = new Map();
  const at = (id) =>
    pixels.get(id) ?? pixels.set(id, camera.toScreen(...replay.placeOf(id, scene.cycle))).get(id);
  const hubs = new Map();
  const order = Object.keys(STYLES);
  for (const { channel, kind, pairs } of lines.sort(
    (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind),
  )) {
    let ends = [...pairs].flatMap(([from, listeners]) => Array.from(listeners, (to) => [at(from), at(to)]));
    if (ends.length > MOST_LINES && scene.channels[channel]?.settings.kind === "radio") {
      const hub = hubOf(camera, scene, channel);
      const listeners = new Set([...pairs.values()].flatMap((ids) => [...ids]));
      ends = [
        ...Array.from(pairs.keys(), (id) => [at(id), hub]),
        ...Array.from(listeners, (id) => [hub, at(id)]),
      ];
      hubs.set(channel, hub);
    }
    const { faint, ...style } = STYLES[kind];
    const bold = focus !== null && !faint;
    const alpha = faint ? 0.2 : clamp((bold ? 4 : 4.5) / Math.sqrt(ends.length), 0.22, bold ? 0.95 : 0.7);
    const width = bold && ends.length <= 12 ? 1.7 : 1;
    for (const [from, to] of ends) arrow(context, from, to, { ...style, alpha, width }, bold);
  }
  for (const [channel, hub] of hubs) {
    stamp(context, { shape: "halo", colour: MARKS.heard.colour }, hub, 1);
    label(context, replay.channelName(channel), [hub[0], hub[1] + 20], INK);
  }
  for (const id of relays) stamp(context, MARKS.relay, at(id), 2.3 * camera.markerScale);
  const [captions, labelled] = [[], []];
  const clear = ([x, y]) => labelled.every(([u, v]) => Math.abs(x - u) > 90 || Math.abs(y - v) > 20);
  for (const [id, causes] of [...losses].sort(([one], [other]) => (other === focus) - (one === focus))) {
    const [x, y] = at(id);
    stamp(context, MARKS.missed, [x - 9 * camera.markerScale, y - 8 * camera.markerScale], 1);
    if (!(losses.size <= MOST_LABELS || id === focus) || !clear([x, y])) continue;
    labelled.push([x, y]);
    captions.push([Array.from(causes, words).join(", "), replay.placeOf(id, scene.cycle)]);
  }
  return captions;
}

export function drawCaptions(context, camera, captions) {
  for (const [text, point] of captions) {
    const [x, y] = camera.toScreen(...point);
    label(context, text, [x, y + 14 * camera.markerScale + 10], MARKS.lost.colour);
  }
}

/** A radio channel has no place, so the hubs stand in a row across the map. */
function hubOf(camera, { channels }, channel) {
  const radios = [...channels.keys()].filter((one) => channels[one].settings.kind === "radio");
  return [(camera.width * (radios.indexOf(channel) + 1)) / (radios.length + 1), camera.height / 2];
}

/** Bowed to its left, so that the two directions between a pair stay apart. */
function arrow(context, [x1, y1], [x2, y2], style, withHead) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const bow = [(x1 + x2) / 2 + 0.1 * dy, (y1 + y2) / 2 - 0.1 * dx];
  stroke(context, style, () => {
    context.moveTo(x1, y1);
    context.quadraticCurveTo(...bow, x2, y2);
  });
  if (!withHead || Math.hypot(dx, dy) < 30) return;
  const [x, y] = [(x1 + x2) / 4 + bow[0] / 2, (y1 + y2) / 4 + bow[1] / 2];
  const wing = (turn) => [
    x + 7 * Math.cos(Math.atan2(dy, dx) + turn),
    y + 7 * Math.sin(Math.atan2(dy, dx) + turn),
  ];
  stroke(context, { ...style, dash: [] }, () => {
    for (const point of [wing(2.7), [x, y], wing(-2.7)]) context.lineTo(...point);
  });
}
