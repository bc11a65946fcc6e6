// The lowest layer: roads and buildings. Between moves of the camera, only buildings that change are repainted.

import { boxOf } from "camera.js";
import { BACK } from "glyphs.js";

const BURNT_RIM = "#6b3522";

export class Ground {
  #painted = new Map();

  constructor(replay) {
    this.replay = replay;
    const areas = Array.from(replay.areas.values(), (area) => ({ ...area, box: boxOf(area.outline_mm) }));
    this.roads = areas.filter((area) => area.isRoad);
    this.buildings = areas.filter((area) => !area.isRoad);
    this.box = boxOf(areas.flatMap((area) => area.box));
  }

  paintAfresh(context, camera, cycle) {
    context.fillStyle = BACK;
    context.fillRect(0, 0, camera.width, camera.height);
    context.fillStyle = context.strokeStyle = this.replay.looks.road.colour;
    context.lineWidth = 1 / devicePixelRatio;
    for (const road of this.roads) {
      if (!camera.shows(road.box)) continue;
      camera.trace(context, road.outline_mm);
      context.fill();
      // Covers the seam between two roads.
      context.stroke();
    }
    this.#painted.clear();
    this.paintChanges(context, camera, cycle);
  }

  paintChanges(context, camera, cycle) {
    for (const { id, box, outline_mm } of this.buildings) {
      if (!camera.shows(box)) continue;
      const { look } = this.replay.building(id, cycle);
      if (this.#painted.get(id) === look) continue;
      this.#painted.set(id, look);
      context.fillStyle = this.replay.looks[look].colour;
      context.strokeStyle = look === "burnt_out" ? BURNT_RIM : BACK;
      camera.trace(context, outline_mm);
      context.fill();
      context.stroke();
    }
  }
}
