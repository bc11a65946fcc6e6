// The map: three canvases, each redrawn no more often than it changes, and the pointer's part in it.

import { Camera } from "camera.js";
import { byId, number, onDrag } from "dom.js";
import { drawDebris, drawFires, drawHydrants, drawSelection, drawTrails } from "events.js";
import { badgePlace, drawFigures, placePeople } from "figures.js";
import { BACK } from "glyphs.js";
import { Ground } from "ground.js";
import { drawCaptions, drawTalk } from "talk.js";

const CLICK_PX = 4;
const PICK_PX = 8;
/** While the camera moves, the lower layers slide as pictures, and are repainted only this often. */
const REPAINT_MS = 250;
const SETTLED_MS = 70;

function contains(outline, [x, y]) {
  let inside = false;
  for (let at = 0, from = outline.length - 2; at < outline.length; from = at, at += 2) {
    const [x1, y1, x2, y2] = [outline[from], outline[from + 1], outline[at], outline[at + 1]];
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  }
  return inside;
}

export class CityMap {
  #element = byId("map");
  #layers = Object.fromEntries(["ground", "events", "figures"].map((id) => [id, byId(id).getContext("2d")]));
  #placed = [];
  #captions = [];
  /** The camera and the rest for which the lower layers were painted. */
  #painted = null;
  #drawn = {};
  #movedMs = 0;

  constructor(replay, { view, change, redraw }) {
    Object.assign(this, { replay, view, redraw, ground: new Ground(replay) });
    this.camera = new Camera(this.ground.box);
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(this.#element);
    const canvas = byId("figures");
    let last, dragged;
    const moved = (event, press) => {
      if (event === press) [last, dragged] = [press, false];
      dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_PX;
      if (!dragged) return;
      this.move((camera) => camera.pan(event.clientX - last.clientX, event.clientY - last.clientY));
      last = event;
    };
    onDrag(
      canvas,
      moved,
      (event) => dragged || change({ selected: this.#pick([event.offsetX, event.offsetY]) }),
    );
    const wheeled = (event) => {
      event.preventDefault();
      const px = event.deltaY * (event.deltaMode ? 30 : 1);
      this.move((camera) => camera.zoom(Math.exp(-px / 450), event.offsetX, event.offsetY));
    };
    canvas.addEventListener("wheel", wheeled, { passive: false });
  }

  move(how) {
    how(this.camera);
    this.#movedMs = performance.now();
    this.redraw();
  }

  draw(scene) {
    const { camera, replay, view } = this;
    const now = performance.now();
    const settled = now - this.#movedMs > SETTLED_MS;
    const stale = ["x", "y", "scale"].some((key) => this.#painted?.camera[key] !== camera[key]);
    if (!this.#painted || (stale && (settled || now - this.#painted.ms > REPAINT_MS))) {
      const still = Object.assign(new Camera(camera.box), camera);
      this.ground.paintAfresh(this.#layers.ground, still, scene.cycle);
      this.#painted = { camera: still, ms: now };
      this.#drawn = {};
      this.#showScale();
    } else if (stale) this.redraw();
    this.#slide();

    // Links and sight are drawn for the cycle's end, so with them on, people keep to their ends.
    const phase = view.playing && !view.talk ? view.phase : 1;
    const { selected, talk, trails, channel, cause, playing } = view;
    const wanted = { scene, selected, talk, trails, channel, cause, playing };
    if (Object.keys(wanted).some((key) => wanted[key] !== this.#drawn[key])) this.#paintCycle(scene);
    this.#drawn = wanted;
    this.#placed = placePeople(camera, replay, scene, phase);
    drawFigures(this.#cleared("figures"), camera, replay, scene, this.#placed, view);
    drawCaptions(this.#layers.figures, camera, this.#captions);
  }

  #paintCycle(scene) {
    const { replay, view } = this;
    const { camera } = this.#painted;
    this.ground.paintChanges(this.#layers.ground, camera, scene.cycle);
    const context = this.#cleared("events");
    drawDebris(context, camera, replay, scene);
    drawHydrants(context, camera, replay);
    if (view.talk)
      Object.assign(context, { fillStyle: `${BACK}55` }).fillRect(0, 0, camera.width, camera.height);
    drawFires(context, camera, replay, scene);
    drawTrails(context, camera, replay, view, view.playing && !view.talk ? scene.cycle - 1 : scene.cycle);
    drawSelection(context, camera, replay, scene, view.selected);
    this.#captions = view.talk ? drawTalk(context, camera, replay, scene, view) : [];
  }

  #slide() {
    const painted = this.#painted.camera;
    const [x, y] = this.camera.toScreen(...painted.toCity(0, 0)).map((px) => px.toFixed(2));
    const transform = `translate(${x}px, ${y}px) scale(${this.camera.scale / painted.scale})`;
    for (const name of ["ground", "events"]) this.#layers[name].canvas.style.transform = transform;
  }

  #cleared(name) {
    this.#layers[name].clearRect(0, 0, this.camera.width, this.camera.height);
    return this.#layers[name];
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#element;
    if (width === this.camera.width && height === this.camera.height) return;
    this.camera.resize(width, height);
    for (const context of Object.values(this.#layers)) {
      Object.assign(context.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
      context.scale(devicePixelRatio, devicePixelRatio);
    }
    this.#painted = null;
    this.redraw();
  }

  #showScale() {
    const pxPerM = 1000 * this.camera.scale;
    const power = 10 ** Math.floor(Math.log10(120 / pxPerM));
    const metres = power * [5, 2, 1].find((step) => step === 1 || step * power * pxPerM <= 120);
    Object.assign(byId("scale"), { textContent: `${number(metres)} m` }).style.width = `${metres * pxPerM}px`;
  }

  /** The nearest thing under a pixel or, on further clicks, the next one beneath it. */
  #pick(pixel) {
    const { camera, replay } = this;
    const point = camera.toCity(...pixel);
    const markers = [
      ...replay.places.map((area) => [area.id, badgePlace(camera, area)]),
      ...this.#placed.map(({ person, at }) => [person.id, at]).reverse(),
    ];
    const near = markers
      .map(([id, [x, y]]) => [id, Math.hypot(x - pixel[0], y - pixel[1])])
      .filter(([, px]) => px <= PICK_PX * camera.markerScale)
      .sort(([, one], [, other]) => one - other);
    const shapes = [...(this.#drawn.scene?.blockades ?? []), ...replay.areas.values()];
    const under = shapes.filter((shape) => contains(shape.outline_mm, point));
    const ids = [...new Set([...near.map(([id]) => id), ...under.map((shape) => shape.id)])];
    return ids[(ids.indexOf(this.view.selected) + 1) % ids.length] ?? null;
  }
}
