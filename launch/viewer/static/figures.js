// The top layer, drawn in every frame: people, what the agents are doing, and the badges of places.

import { INK, MARKS, label, stamp, stroke } from "glyphs.js";

const GOLDEN_ANGLE = 2.39996;
const NOTE_CHARACTERS = 44;
const HALOS = { rescue: MARKS.rescue, load: MARKS.load, unload: MARKS.load };

/** The point that lies a share of the way along a line. */
function along(points, share) {
  const lengths = points.slice(1).map(([x, y], at) => Math.hypot(x - points[at][0], y - points[at][1]));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [at, length] of lengths.entries()) {
    if (left < length)
      return points[at].map((from, axis) => from + ((points[at + 1][axis] - from) * left) / length);
    left -= length;
  }
  return points.at(-1);
}

/** Each person's pixel at a phase of the cycle, from the bottom up. Those on one spot fan out. */
export function placePeople(camera, replay, scene, phase) {
  const crowds = new Map();
  const isSeat = (person) => replay.seats.has(person.id);
  const placed = [];
  for (const person of [...scene.people.filter(isSeat), ...scene.people.filter((one) => !isSeat(one))]) {
    const carried = replay.people.at(person.position, scene.cycle) !== null;
    const id = carried ? person.position : person.id;
    const point = phase < 1 ? along(replay.way(id, scene.cycle), phase) : replay.placeOf(id, scene.cycle);
    if (!point) continue;
    const [x, y] = camera.toScreen(...point);
    const spot = `${point}`;
    const rank = carried ? 0 : (crowds.get(spot) ?? 0);
    if (!carried) crowds.set(spot, rank + 1);
    const reach = camera.markerScale * Math.sqrt(rank) * (rank < 8 ? 4.5 : 9 / rank ** 0.33);
    const at = [x + reach * Math.cos(rank * GOLDEN_ANGLE), y + reach * Math.sin(rank * GOLDEN_ANGLE)];
    placed.push({ person, at, height: carried ? 2 : isSeat(person) ? 1 : 0 });
  }
  return placed.sort((one, other) => one.height - other.height);
}

/** People gather at a refuge's centroid, so its badge stands above them. */
export function badgePlace(camera, area) {
  const [x, y] = camera.toScreen(area.x_mm, area.y_mm);
  return [x, area.kind === "refuge" ? y - 20 * camera.markerScale : y];
}

function drawBadges(context, camera, replay, scene) {
  const scale = 1.2 * camera.markerScale;
  for (const area of replay.places) {
    if (area.isRoad) continue;
    const [look, [x, y]] = [replay.looks[area.kind], badgePlace(camera, area)];
    stamp(context, look, [x, y], scale);
    if (replay.destroyed.at(area.id, scene.cycle)) stamp(context, MARKS.missed, [x, y], 2.4 * scale);
    const beds = replay.beds.at(area.id, scene.cycle);
    if (!beds) continue;
    const waiting = beds.waiting ? `, ${beds.waiting} waiting` : "";
    label(context, `${beds.occupied}/${beds.capacity} beds${waiting}`, [x, y - 8 * scale - 10], look.colour);
  }
}

export function drawFigures(context, camera, replay, scene, placed, { selected, talk }) {
  const scale = camera.markerScale;
  // Actions and civilians step back behind the links.
  context.globalAlpha = talk ? 0.45 : 1;
  for (const { person, at } of placed) drawAction(context, camera, replay, scene, person.id, at);
  for (const { person, at } of placed) {
    const isSeat = replay.seats.has(person.id);
    context.globalAlpha = talk && !isSeat && person.id !== selected ? 0.5 : 1;
    if (person.buriedness && person.hp) stamp(context, replay.looks.buried, at, scale * (isSeat ? 1.6 : 1));
    stamp(context, replay.looks[person.look], at, scale);
    if (scene.refusals[person.id])
      stamp(context, MARKS.refused, [at[0] + 8 * scale, at[1] - 8 * scale], 0.7 * scale);
  }
  context.globalAlpha = 1;
  drawBadges(context, camera, replay, scene);
  const chosen = placed.find(({ person }) => person.id === selected);
  if (!chosen) return;
  const [x, y] = chosen.at;
  stroke(context, { colour: INK, width: 2 }, () => context.arc(x, y, 12 * scale, 0, 7));
  const note = scene.decisions[selected]?.note;
  const short = note?.length > NOTE_CHARACTERS ? `${note.slice(0, NOTE_CHARACTERS)}…` : note;
  if (note) label(context, short, [x, y - 12 * scale - 13], MARKS.target.colour);
}

function drawAction(context, camera, replay, scene, id, at) {
  const action = scene.decisions[id]?.action;
  if (!action || action.type === "move") return;
  if (action.type in HALOS) return stamp(context, HALOS[action.type], at, 1.35 * camera.markerScale);
  // A blockade that was cleared away is found where it lay before.
  const aim = "x_mm" in action ? [action.x_mm, action.y_mm] : replay.placeOf(action.target, scene.cycle - 1);
  if (!aim) return;
  const water = action.type === "extinguish";
  const style = water ? { ...MARKS.extinguish, width: 2 } : { ...MARKS.clear, width: 3, dash: [3, 2] };
  const [x, y] = camera.toScreen(...aim);
  const length = Math.hypot(x - at[0], y - at[1]);
  // A cut ends at the rule's distance, however far off its aim is; but it must show beside the marker.
  const reach = Math.max(replay.rules.clear.distance_mm * camera.scale, 14 * camera.markerScale);
  const share = water || !length ? 1 : reach / length;
  stroke(context, { ...style, alpha: context.globalAlpha * (scene.refusals[id] ? 0.4 : 0.95) }, () => {
    context.moveTo(...at);
    context.lineTo(at[0] + (x - at[0]) * share, at[1] + (y - at[1]) * share);
  });
}
