// Holds what is on show, and runs the one loop that draws it.

import { readAddress, writeAddress } from "address.js";
import { makeCharts } from "charts.js";
import { bindControls, showControls } from "controls.js";
import { byId, clamp, el, fill } from "dom.js";
import { showLegend } from "legend.js";
import { CityMap } from "map.js";
import { Panel } from "panel.js";
import { Replay } from "replay.js";
import { linksOf } from "talk.js";

const POLL_MS = 300;
/** Nobody reads the panel faster while the match plays. */
const PANEL_MS = 200;

const notify = (text) => (byId("notice").textContent = text ?? "");
const replay = await Replay.open(JSON.parse(byId("match").textContent)).catch((error) => {
  notify("This replay cannot be opened: the file is incomplete, or the browser is too old.");
  throw error;
});
byId("match").remove();

/** `phase` is how far people have come in the cycle, from 0 to 1. */
const view = { cycle: 0, phase: 1, playing: false, speed: 4, trails: true };
const page = { view, change, redraw };
let scene = null;
let frame = null;
let frameMs = 0;
let panelMs = 0;
let legendFor = null;
let dirty = true;
let growing = !replay.ended;

const map = new CityMap(replay, page);
const panel = new Panel(replay, page);
const charts = makeCharts(replay, (cycle) => change({ cycle, playing: false }));

function change(changes) {
  if (changes.playing && !view.playing) [frameMs, view.phase] = [performance.now(), 1];
  Object.assign(view, changes);
  view.cycle = clamp(view.cycle, 0, replay.last);
  [dirty, panelMs] = [true, -Infinity];
  showControls(replay, view);
  redraw();
}

function redraw() {
  frame ??= requestAnimationFrame(draw);
}

function advance(now) {
  // A tab that was hidden goes on where it stopped.
  const reached = view.phase + (view.speed * clamp(now - frameMs, 0, 250)) / 1000;
  const cycles = Math.min(Math.max(Math.ceil(reached) - 1, 0), replay.last - view.cycle);
  [frameMs, view.cycle, view.phase] = [now, view.cycle + cycles, Math.min(reached - cycles, 1)];
  if (!growing && view.cycle === replay.last && view.phase === 1) change({ playing: false });
  dirty ||= cycles > 0;
}

async function draw(now) {
  if (view.playing) advance(now);
  while (scene?.cycle !== view.cycle) scene = await replay.scene(view.cycle);
  frame = null;
  if (view.playing) redraw();
  map.draw(scene);
  if (dirty) describe(now);
}

function describe(now) {
  const { cycle } = scene;
  const shaken = replay.aftershocks.some((aftershock) => aftershock.cycle === cycle);
  const remarks = [
    shaken && "aftershock",
    view.talk && cycle > 0 && `links are heard as cycle ${cycle + 1} begins`,
  ];
  fill(
    byId("moment"),
    cycle ? `After cycle ${cycle}` : "Before cycle 1",
    remarks.map((text) => text && el("small", text)),
  );
  showControls(replay, view);
  for (const chart of charts) chart.show(cycle);
  writeAddress(view);
  const legend = `${view.talk} ${replay.seats.has(view.selected)}`;
  if (legend !== legendFor) showLegend(replay, view);
  legendFor = legend;
  dirty = now - panelMs < PANEL_MS;
  if (dirty) return;
  panel.show(scene);
  panelMs = now;
}

/** The page asks for what is new, so the match never waits for it. */
async function follow() {
  notify("Live");
  try {
    while (!replay.ended) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const known = replay.last;
      await replay.extend(await (await fetch(`from/${known + 1}`)).json());
      if (replay.last === known) continue;
      for (const chart of charts) chart.plot();
      showControls(replay, view);
    }
    notify(replay.notice ?? "The match is over");
  } catch {
    notify(`The live view closed after cycle ${replay.last}. The recording holds whatever came later.`);
  }
  growing = false;
}

function obeyAddress() {
  const { cycle, ...rest } = readAddress();
  change({ ...rest, cycle: cycle ?? (growing ? replay.last : 1), playing: growing && cycle === null });
}

byId("title").textContent = [replay.scenario, replay.team].filter(Boolean).join(" · ");
byId("subtitle").textContent =
  `${replay.origin ? `from a ${replay.origin}` : `seed ${replay.seed}`} · ${replay.seats.size} agents`;
notify(replay.notice);
for (const chart of charts) chart.plot();
bindControls(replay, map, page);
addEventListener("hashchange", obeyAddress);
obeyAddress();
if (growing) follow();

// For the console, and for tests and benchmarks.
window.aftershock = { replay, view, change, map, linksOf };
