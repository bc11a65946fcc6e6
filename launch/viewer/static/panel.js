// The panel beside the map. It is rebuilt for each cycle, and keeps its open folds and its focus.

import { agentSections } from "agent.js";
import { byId, fill } from "dom.js";
import { inspect, surroundings } from "inspector.js";
import { filters, roster, traffic } from "overview.js";
import { Names } from "parts.js";

export class Panel {
  #element = byId("panel");
  #pressed = false;
  #selected = null;

  constructor(replay, { view, change }) {
    Object.assign(this, { replay, view });
    this.#element.addEventListener("click", (event) => {
      const asked = event.target.closest("[data-change]")?.dataset.change;
      if (asked) change(JSON.parse(asked));
    });
    // A button that is replaced between press and release is never clicked.
    this.#element.addEventListener("pointerdown", () => (this.#pressed = true));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.#pressed = false));
  }

  show(scene) {
    const { replay, view } = this;
    if (this.#pressed && view.playing) return;
    const panel = this.#element;
    const open = new Set(
      Array.from(panel.querySelectorAll("details[open]"), (details) => details.dataset.key),
    );
    const focused = panel.contains(document.activeElement) && document.activeElement.dataset.change;
    const [names, id] = [new Names(replay, scene.cycle), view.selected];
    if (id === null)
      fill(
        panel,
        filters(replay, view),
        view.talk ? traffic(replay, scene, names, view) : roster(replay, scene, names),
      );
    else
      fill(
        panel,
        [inspect, agentSections, surroundings].map((part) => part(replay, scene, names, id)),
        filters(replay, view),
      );

    // The collection is live, so it takes in the folds that appear inside an opened one.
    for (const details of panel.getElementsByTagName("details")) {
      if (open.has(details.dataset.key)) Object.assign(details, { open: true }).unfold();
    }
    if (focused)
      [...panel.querySelectorAll("button")]
        .find((one) => one.dataset.change === focused)
        ?.focus({ preventScroll: true });
    if (id !== this.#selected) panel.scrollTop = 0;
    this.#selected = id;
  }
}
