import { byId, el, fill } from "dom.js";
import { MARKS, icon } from "glyphs.js";

/** Leaves out what cannot be on the map as it is set. */
export function showLegend(replay, view) {
  const kinds = new Set(Array.from(replay.areas.values(), (area) => area.kind));
  const hidden = { Messages: !view.talk, Selection: !replay.seats.has(view.selected) };
  const groups = new Map();
  for (const [name, look] of Object.entries({ ...replay.looks, ...MARKS })) {
    if (hidden[look.group] || (look.group === "Places" && !kinds.has(name))) continue;
    groups.set(look.group, [...(groups.get(look.group) ?? []), el("div", icon(look), look.label)]);
  }
  // What was switched on last comes first, where a short window shows it.
  const ordered = [...groups].sort(([one], [other]) => (other in hidden) - (one in hidden));
  fill(
    byId("legend"),
    ordered.map(([group, rows]) => [el("h3", group), rows]),
  );
}
