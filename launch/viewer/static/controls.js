// Buttons and keys. Each command is listed once, and the help is made from the list.

import { byId, clamp, el, fill, set } from "dom.js";

const SPEEDS = [1, 2, 4, 8, 16, 32];
const PAN_PX = 90;
const ZOOM = 1.5;

export function bindControls(replay, map, { view, change }) {
  const seek = (cycle) => change({ cycle, playing: false });
  const step = (cycles) => () => seek(view.cycle + cycles);
  const pan = (right, down) => () => map.move((camera) => camera.pan(right * PAN_PX, down * PAN_PX));
  const zoom = (factor) => () => map.move((camera) => camera.zoom(factor));
  const fit = () => map.move((camera) => camera.fit());
  const faster = (by) => () =>
    change({ speed: SPEEDS[clamp(SPEEDS.indexOf(view.speed) + by, 0, SPEEDS.length - 1)] });
  const toggle = (key) => () => change({ [key]: !view[key] });
  const play = () => {
    const again = !view.playing && replay.ended && view.cycle === replay.last;
    change({ playing: !view.playing, cycle: again ? 0 : view.cycle });
  };
  const next = (by) => () => {
    const at = replay.seatIds.indexOf(view.selected);
    change({
      selected: replay.seatIds.at((Math.max(at, by < 0 ? 0 : -1) + by) % replay.seatIds.length) ?? null,
    });
  };
  const find = () => {
    const place = replay.placeOf(view.selected, view.cycle);
    if (place) map.move((camera) => camera.centre(...place));
  };
  const help = () => byId("help").showModal();

  const keys = [
    ["Space", "play or pause", { " ": play }],
    ["← →", "one cycle back or on", { ArrowLeft: step(-1), ArrowRight: step(1) }],
    ["Page Up, Page Down", "ten cycles back or on", { PageUp: step(-10), PageDown: step(10) }],
    [
      "Home, End",
      "the start, the latest cycle",
      { Home: () => seek(0), End: () => change({ cycle: replay.last }) },
    ],
    ["[ ]", "slower, faster", { "[": faster(-1), "]": faster(1) }],
    ["W A S D", "pan", { w: pan(0, 1), a: pan(1, 0), s: pan(0, -1), d: pan(-1, 0) }],
    [
      "+ − 0",
      "zoom in, out, to the whole city",
      { "+": zoom(ZOOM), "=": zoom(ZOOM), "-": zoom(1 / ZOOM), 0: fit },
    ],
    ["N, P", "select the next or the previous agent", { n: next(1), p: next(-1) }],
    ["C", "centre on the selection", { c: find }],
    ["Esc", "select nothing", { Escape: () => change({ selected: null }) }],
    ["M, T", "messages, trails", { m: toggle("talk"), t: toggle("trails") }],
    ["?", "these keys", { "?": help }],
  ];
  fill(
    byId("keys"),
    keys.map(([name, meaning]) => [el("dt", name), el("dd", meaning)]),
  );
  const commands = Object.assign({}, ...keys.map(([, , bound]) => bound));
  addEventListener("keydown", (event) => {
    // Some keyboards need AltGr, which arrives as both Ctrl and Alt, or Option for a bracket.
    const shortcut =
      event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && !"[]".includes(event.key));
    const command = commands[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (shortcut || !command || byId("help").open) return;
    event.preventDefault();
    command();
  });

  const buttons = {
    play,
    back: step(-1),
    forward: step(1),
    "zoom-in": zoom(ZOOM),
    "zoom-out": zoom(1 / ZOOM),
    fit,
    talk: toggle("talk"),
    trails: toggle("trails"),
    "help-button": help,
  };
  for (const [id, command] of Object.entries(buttons)) byId(id).addEventListener("click", command);
  byId("scrub").addEventListener("input", (event) => seek(event.target.valueAsNumber));
  fill(
    byId("speed"),
    SPEEDS.map((speed) => set(el("option", `${speed} a second`), { value: speed })),
  );
  byId("speed").addEventListener("change", (event) => change({ speed: Number(event.target.value) }));
}

export function showControls(replay, view) {
  for (const [id, on] of Object.entries({ play: view.playing, talk: view.talk, trails: view.trails })) {
    set(byId(id), { "aria-pressed": on });
  }
  Object.assign(byId("scrub"), { max: replay.last, value: view.cycle });
  byId("speed").value = view.speed;
  byId("position").textContent = `${view.cycle} / ${replay.last}`;
}
