// The pieces that the panel's pages are made of.

import { capital, count, el, number, place, set, words } from "dom.js";
import { icon } from "glyphs.js";

const SHOWN = 5;
const MOST_LISTED = 300;

export const section = (title, when, ...children) =>
  el("section", title && el("h3", title, when && el("span", when)), children);

/** From an object of names and values. A value that is null or false is left out. */
export const facts = (entries) =>
  el(
    "dl",
    Object.entries(entries).map(
      ([name, value]) => value != null && value !== false && [el("dt", name), el("dd", value)],
    ),
  );

/** A button that asks for a change of the view. `panel.js` carries it out. */
export const button = (tag, change, ...children) =>
  set(el(tag, children), { "data-change": JSON.stringify(change) });

/** Its content is made only when it opens. `panel.js` keeps it open from cycle to cycle, by its key. */
export function fold(key, summary, make) {
  const details = set(el("details", el("summary", summary)), { "data-key": key });
  details.unfold = () => details.children.length === 1 && details.append(el("div", make()));
  details.addEventListener("toggle", details.unfold);
  return details;
}

/** The first few items, and the rest behind a fold. */
export function some(key, items, make, shown = SHOWN) {
  if (items.length === shown + 1) return items.map((item) => make(item));
  const rest = items.slice(shown, MOST_LISTED);
  const beyond = items.length > MOST_LISTED && el("p.dim", "The rest are in the exported tables.");
  const more = () => [rest.map((item) => make(item)), beyond];
  return [
    items.slice(0, shown).map((item) => make(item)),
    rest.length > 0 && fold(key, `${number(items.length - shown)} more`, more),
  ];
}

export const commas = (items) => items.flatMap((item, at) => (at ? [", ", item] : [item]));

/** Names things as they stood after one cycle. */
export class Names {
  constructor(replay, cycle) {
    Object.assign(this, { replay, cycle });
  }

  kind(id) {
    const { roles, areas, blockades } = this.replay;
    const blockade = blockades.at(id, this.cycle) ?? blockades.at(id, this.cycle - 1);
    return words(roles.get(id) ?? areas.get(id)?.kind ?? (blockade ? "blockade" : "entity"));
  }

  icon(id) {
    const { replay, cycle } = this;
    const area = replay.areas.get(id);
    const ofArea = area && (area.kind in replay.looks ? area.kind : replay.building(id, cycle).look);
    return icon(replay.looks[replay.people.at(id, cycle)?.look ?? ofArea ?? "blockade"]);
  }

  link(id) {
    return button("button.link", { selected: id }, `${this.kind(id)} ${id}`);
  }

  brief(id) {
    return set(button("button.link", { selected: id }, this.icon(id), `${id}`), { title: this.kind(id) });
  }

  row(id, ...rest) {
    return button(
      "button.row",
      { selected: id },
      this.icon(id),
      `${this.kind(id)} ${id}`,
      el("span.rest.dim", rest),
    );
  }

  heading(id) {
    const close = set(button("button", { selected: null }, "×"), {
      "aria-label": "Close",
      title: "Close (Esc)",
    });
    return el("h2", this.icon(id), `${capital(this.kind(id))} ${id}`, close);
  }

  action({ type, target, water, path, x_mm, y_mm }) {
    return [
      capital(words(type)),
      target != null && [" ", this.link(target)],
      water != null && ` with ${number(water)} water`,
      path && ` through ${count(path.length, "area")}`,
      path?.length > 0 && [" to ", this.link(path.at(-1))],
      x_mm != null && y_mm != null && ` ${path ? "at" : "towards"} ${place(x_mm, y_mm)}`,
    ];
  }
}
