// The match as `replay.py` packs it, and the state of anything after any cycle. Cycle 0 is the start.

const KEPT_DETAILS = 8;

async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** Undoes `_gaps`. */
function sums(gaps, stride = 1) {
  const values = [...gaps];
  for (let at = stride; at < values.length; at++) values[at] += values[at - stride];
  return values;
}

/** Every value that each entity of one kind has had. */
class History {
  #byId = new Map();

  add(id, cycle, value) {
    if (!this.#byId.has(id)) this.#byId.set(id, { cycles: [], values: [] });
    const { cycles, values } = this.#byId.get(id);
    cycles.push(cycle);
    values.push(value);
  }

  at(id, cycle) {
    const entity = this.#byId.get(id);
    if (!entity) return null;
    let [low, high] = [0, entity.cycles.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (entity.cycles[middle] <= cycle) low = middle + 1;
      else high = middle;
    }
    return entity.values[low - 1] ?? null;
  }

  all(cycle) {
    return Array.from(this.#byId.keys(), (id) => this.at(id, cycle)).filter(Boolean);
  }
}

export class Replay {
  people = new History();
  beds = new History();
  blockades = new History();
  /** Centres that a fault has destroyed. */
  destroyed = new History();
  /** By cycle: the score, the census, the channels as they were set, and their loads. */
  figures = [];
  ended = false;
  #buildings = new History();
  #packed = [];
  #details = new Map();

  static async open({ opening, batch }) {
    const replay = new Replay(await unpack(opening));
    await replay.extend(batch);
    return replay;
  }

  constructor(opening) {
    Object.assign(this, opening);
    this.areas = new Map(
      opening.areas.map((area) => [area.id, { ...area, isRoad: opening.roadKinds.includes(area.kind) }]),
    );
    /** The areas that have a marker. */
    this.places = [...this.areas.values()].filter(({ kind }) => kind !== "road" && kind in opening.looks);
    this.seats = new Map(opening.seats);
    this.seatIds = [...this.seats.keys()];
    this.roles = new Map([...opening.roles, ...opening.seats]);
  }

  get last() {
    return this.figures.length - 1;
  }

  async extend({ frames, details, ended, notice }) {
    for (const frame of await unpack(frames)) {
      const channels = frame.channels ?? this.figures.at(-1)?.channels ?? [];
      const cycle = this.figures.push({ ...frame.figures, channels }) - 1;
      for (const [id, look, position, x, y, hp, damage, buriedness, water, trail] of frame.people) {
        this.people.add(id, cycle, { id, cycle, look, position, x, y, hp, damage, buriedness, water, trail });
      }
      for (const row of frame.buildings) this.#buildings.add(row[0], cycle, row);
      for (const beds of frame.beds) this.beds.add(beds.id, cycle, beds);
      for (const blockade of frame.blockades) this.blockades.add(blockade.id, cycle, blockade);
      for (const id of frame.removed) this.blockades.add(id, cycle, null);
      for (const id of frame.destroyed) this.destroyed.add(id, cycle, true);
    }
    this.#packed = this.#packed.concat(details);
    Object.assign(this, { ended, notice });
  }

  building(id, cycle) {
    const [, look, brokenness, fieryness, temperature] = this.#buildings.at(id, cycle) ?? [
      id,
      "intact",
      0,
      0,
    ];
    return { look, brokenness, fieryness, temperature };
  }

  isCentre(id) {
    return this.seats.has(id) && this.areas.has(id);
  }

  /** [x, y] in millimetres, or null for what does not exist then. A passenger is where its carrier is. */
  placeOf(id, cycle) {
    const person = this.people.at(id, cycle);
    if (person?.x != null) return [person.x, person.y];
    const carrier = person && this.people.at(person.position, cycle);
    if (carrier?.x != null) return [carrier.x, carrier.y];
    const thing = this.areas.get(person?.position ?? id) ?? this.blockades.at(id, cycle);
    return thing ? [thing.x_mm, thing.y_mm] : null;
  }

  /** The points that a person passed during a cycle, from where it stood to where it stopped. */
  way(id, cycle) {
    const person = this.people.at(id, cycle);
    const trail = sums((person.cycle === cycle && person.trail) || [], 2).map(
      (steps) => steps * this.trailStep,
    );
    const points = [this.placeOf(id, Math.max(cycle - 1, 0))];
    for (let at = 0; at < trail.length; at += 2) points.push([trail[at], trail[at + 1]]);
    return [...points, this.placeOf(id, cycle)].filter(Boolean);
  }

  /** What was seen, decided, refused and said in a cycle. */
  detail(cycle) {
    if (!this.#details.has(cycle)) {
      this.#details.set(
        cycle,
        unpack(this.#packed[cycle]).then((detail) => this.#expand(detail)),
      );
      if (this.#details.size > KEPT_DETAILS) this.#details.delete(this.#details.keys().next().value);
    }
    return this.#details.get(cycle);
  }

  #expand({ seen = {}, decisions = {}, refusals = {}, messages = [] }) {
    const known = new Map();
    const seats = (mask) => known.get(mask) ?? known.set(mask, this.#seatsIn(mask)).get(mask);
    const expand = ([sender, channel, hex, sent, heard, lost, lostBy, relay]) => ({
      sender,
      channel,
      hex,
      sent,
      lost,
      heardBy: seats(heard),
      lostBy: Object.entries(lostBy).map(([cause, mask]) => [cause, seats(mask)]),
      relay: relay && { sources: seats(relay[0]), repeats: relay[1] },
    });
    for (const seat in seen) seen[seat] = sums(seen[seat]).map((place) => this.visible[place]);
    return { seen, decisions, refusals, messages: messages.map(expand) };
  }

  #seatsIn(mask) {
    const ids = [];
    for (let digit = 0; digit < mask.length; digit++) {
      const bits = parseInt(mask[mask.length - 1 - digit], 16);
      for (let bit = 0; bit < 4; bit++) if ((bits >> bit) & 1) ids.push(this.seatIds[4 * digit + bit]);
    }
    return ids;
  }

  channelName(channel) {
    return this.figures[0].channels[channel]?.name ?? `channel ${channel}`;
  }

  /** All that the map and the panel need of one cycle. `heard` reached its listeners as the cycle began. */
  async scene(cycle) {
    const [detail, before] = await Promise.all([this.detail(cycle), this.detail(Math.max(cycle - 1, 0))]);
    const [people, blockades] = [this.people.all(cycle), this.blockades.all(cycle)];
    return { ...detail, ...this.figures[cycle], cycle, heard: before.messages, people, blockades };
  }
}
