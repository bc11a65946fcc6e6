// The state of whatever is selected, after the cycle on show.

import { count, el, number, place, words } from "dom.js";
import { facts, section, some } from "parts.js";

export const health = ({ look, hp, damage, buriedness }) =>
  look !== "dead"
    ? [`${number(hp)} hp`, damage && `−${number(damage)} a cycle`, buriedness && `buried ${buriedness}`]
        .filter(Boolean)
        .join(", ")
    : "dead";

export function inspect(replay, scene, names, id) {
  const { cycle } = scene;
  const [person, area, blockade] = [
    replay.people.at(id, cycle),
    replay.areas.get(id),
    replay.blockades.at(id, cycle),
  ];
  const state = person
    ? personFacts(replay, names, person)
    : area
      ? areaFacts(replay, cycle, area)
      : blockade && {
          "Lies on": names.link(blockade.road),
          Cost: `${number(blockade.cost_m2)} m²`,
          Place: place(blockade.x_mm, blockade.y_mm),
        };
  return section(
    null,
    null,
    names.heading(id),
    state ? facts(state) : el("p.dim", "It does not exist after this cycle."),
  );
}

/** Who and what is in it, who sees it and who works towards it. */
export function surroundings(replay, scene, names, id) {
  const inside = scene.people.filter((person) => person.position === id);
  const debris = scene.blockades.filter((blockade) => blockade.road === id);
  const aims = ({ target, action } = {}) => target === id || action?.target === id;
  const workers = replay.seatIds.filter((seat) => aims(scene.decisions[seat]));
  const visible = replay.blockades.at(id, scene.cycle - 1)?.road ?? id;
  const watchers = replay.seatIds.filter((seat) => seat !== id && scene.seen[seat]?.includes(visible));
  const list = (title, when, items, make) =>
    items.length > 0 && section(title, when, some(title, items, make));
  return [
    list(replay.areas.has(id) ? "Here" : "Aboard", null, inside, (person) =>
      names.row(person.id, health(person)),
    ),
    list("Blockades", null, debris, (blockade) => names.row(blockade.id, `${number(blockade.cost_m2)} m²`)),
    list("Target of", `in cycle ${scene.cycle}`, workers, (seat) =>
      names.row(seat, scene.decisions[seat].note),
    ),
    list("Seen by", `as cycle ${scene.cycle} began`, watchers, (seat) => names.row(seat)),
  ];
}

function personFacts(replay, names, person) {
  return {
    Health: health(person),
    [replay.areas.has(person.position) ? "In" : "Aboard"]: [
      names.link(person.position),
      person.x != null && el("span.dim", ` ${place(person.x, person.y)}`),
    ],
    Water: person.water != null && `${number(person.water)} of ${number(replay.rules.water.tank)}`,
  };
}

function areaFacts(replay, cycle, area) {
  const where = place(area.x_mm, area.y_mm);
  if (area.isRoad) return { Place: where };
  const { look, brokenness, fieryness, temperature } = replay.building(area.id, cycle);
  const beds = replay.beds.at(area.id, cycle);
  return {
    State: [replay.looks[look].label, el("span.dim", ` (brokenness ${brokenness}, fieryness ${fieryness})`)],
    Centre: replay.destroyed.at(area.id, cycle) && el("span.bad", "destroyed by a fault"),
    Temperature: temperature != null && `${number(temperature)} °C`,
    Beds: beds && `${beds.occupied} of ${beds.capacity} taken, ${beds.waiting} waiting`,
    Built: `${words(area.material ?? "wood")}, ${count(area.floors ?? 0, "floor")} of ${number(area.ground_area_m2 ?? 0)} m²`,
    Place: where,
  };
}
