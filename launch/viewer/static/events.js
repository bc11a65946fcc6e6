// The middle layer, drawn once a cycle: debris, the glow of fires, trails, hydrants, and the selection's context.

import { el } from "dom.js";
import { INK, MARKS, stamp, stroke } from "glyphs.js";

const TRAIL_CYCLES = 2;
const SELECTED_TRAIL_CYCLES = 12;
const BURNING_RIM = "#5a1c08";
const GLOW_MM = 26_000;
const GREATEST_GLOW_PX = 70;

const glow = Object.assign(el("canvas"), { width: 64, height: 64 });
{
  const context = glow.getContext("2d");
  const gradient = context.createRadialGradient(32, 32, 0, 32, 32, 32);
  gradient.addColorStop(0, "#ff7a1a48");
  gradient.addColorStop(1, "#ff7a1a00");
  Object.assign(context, { fillStyle: gradient }).fillRect(0, 0, 64, 64);
}

export function drawDebris(context, camera, replay, scene) {
  context.fillStyle = replay.looks.blockade.colour;
  for (const blockade of scene.blockades) {
    camera.trace(context, blockade.outline_mm);
    context.fill();
  }
}

/** The buildings are painted once more, so that they stay bright where the rest is dimmed. */
export function drawFires(context, camera, replay, scene) {
  if (!scene.buildings_burning) return;
  const radius = Math.min(GLOW_MM * camera.scale, GREATEST_GLOW_PX);
  const burning = [];
  for (const area of replay.areas.values()) {
    const look = !area.isRoad && replay.building(area.id, scene.cycle).look;
    if (!replay.burningLooks.includes(look)) continue;
    const [x, y] = camera.toScreen(area.x_mm, area.y_mm);
    context.drawImage(glow, x - radius, y - radius, 2 * radius, 2 * radius);
    burning.push([area, replay.looks[look].colour]);
  }
  for (const [area, colour] of burning) {
    camera.trace(context, area.outline_mm);
    Object.assign(context, { fillStyle: colour, strokeStyle: BURNING_RIM, lineWidth: 1 }).fill();
    context.stroke();
  }
}

/** Up to `cycle`, fading with age. */
export function drawTrails(context, camera, replay, view, cycle) {
  for (const [id, role] of replay.seats) {
    const chosen = id === view.selected;
    if (replay.isCentre(id) || !(chosen || view.trails)) continue;
    const length = chosen ? SELECTED_TRAIL_CYCLES : TRAIL_CYCLES;
    for (let age = 0; age < length && age < cycle; age++) {
      const alpha = (chosen ? 0.9 : 0.6) * (1 - age / length);
      const style = { colour: replay.looks[role].colour, width: chosen ? 2 : 1, alpha };
      stroke(context, style, () => camera.line(context, replay.way(id, cycle - age)));
    }
  }
}

export function drawHydrants(context, camera, replay) {
  for (const { kind, x_mm, y_mm } of replay.places) {
    if (kind === "hydrant")
      stamp(context, replay.looks.hydrant, camera.toScreen(x_mm, y_mm), camera.markerScale);
  }
}

export function drawSelection(context, camera, replay, scene, id) {
  drawSight(context, camera, replay, scene, id);
  const outline = (replay.areas.get(id) ?? replay.blockades.at(id, scene.cycle))?.outline_mm;
  if (outline) stroke(context, { colour: INK, width: 2 }, () => camera.trace(context, outline));
  const { action, target } = scene.decisions[id] ?? {};
  if (action?.path) {
    const path = action.path.map((area) => replay.placeOf(area, scene.cycle)).filter(Boolean);
    stroke(context, { colour: INK, width: 1.5, alpha: 0.7, dash: [1.5, 4] }, () =>
      camera.line(context, path),
    );
  }
  const goal = target != null && replay.placeOf(target, scene.cycle);
  if (goal) {
    const { colour } = MARKS.target;
    const line = [replay.placeOf(id, scene.cycle), goal];
    stroke(context, { colour, width: 1.6, dash: [6, 4] }, () => camera.line(context, line));
    stroke(context, { colour, width: 2 }, () => context.arc(...camera.toScreen(...goal), 9, 0, 7));
  }
}

/** An agent looks before it acts, so this is the view from where it stood a cycle ago. */
function drawSight(context, camera, replay, scene, id) {
  if (!scene.seen[id]) return;
  const { colour } = MARKS.seen;
  for (const seen of scene.seen[id]) {
    const area = replay.areas.get(seen);
    if (area) {
      camera.trace(context, area.outline_mm);
      Object.assign(context, { fillStyle: `${colour}30`, strokeStyle: `${colour}90`, lineWidth: 1 }).fill();
      context.stroke();
    } else {
      const then = replay.placeOf(seen, scene.cycle - 1);
      if (then) stamp(context, MARKS.seen, camera.toScreen(...then), 1.2 * camera.markerScale);
    }
  }
  const eye = camera.toScreen(...replay.placeOf(id, scene.cycle - 1));
  const range = replay.rules.sight.range_mm * camera.scale;
  stroke(context, { colour, alpha: 0.6, dash: [2, 3] }, () => context.arc(...eye, range, 0, 7));
}
