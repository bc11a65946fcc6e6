// From the city's millimetres, with north up, to the map's pixels.

import { clamp } from "dom.js";

const MARGIN_PX = 22;
const CLOSEST_PX_PER_MM = 0.1;

export function boxOf(outline) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  outline.forEach((value, at) => {
    box[at % 2] = Math.min(box[at % 2], value);
    box[2 + (at % 2)] = Math.max(box[2 + (at % 2)], value);
  });
  return box;
}

export class Camera {
  width = 1;
  height = 1;
  /** Until the user moves it, it keeps the whole city in view. */
  fitted = true;

  constructor(box) {
    this.box = box;
    this.fit();
  }

  get #widest() {
    const [left, bottom, right, top] = this.box;
    const room = (px) => Math.max(px - 2 * MARGIN_PX, 1);
    return Math.min(room(this.width) / (right - left), room(this.height) / (top - bottom));
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    if (this.fitted) this.fit();
  }

  fit() {
    const [left, bottom, right, top] = this.box;
    Object.assign(this, { x: (left + right) / 2, y: (bottom + top) / 2, scale: this.#widest, fitted: true });
  }

  centre(x, y) {
    const [left, bottom, right, top] = this.box;
    Object.assign(this, { x: clamp(x, left, right), y: clamp(y, bottom, top), fitted: false });
  }

  pan(rightPx, downPx) {
    this.centre(this.x - rightPx / this.scale, this.y + downPx / this.scale);
  }

  /** What lies under the given pixel stays there. */
  zoom(factor, px = this.width / 2, py = this.height / 2) {
    const [x, y] = this.toCity(px, py);
    this.scale = clamp(this.scale * factor, this.#widest / 2, CLOSEST_PX_PER_MM);
    const [movedX, movedY] = this.toScreen(x, y);
    this.pan(px - movedX, py - movedY);
  }

  toScreen(x, y) {
    return [(x - this.x) * this.scale + this.width / 2, (this.y - y) * this.scale + this.height / 2];
  }

  toCity(px, py) {
    return [this.x + (px - this.width / 2) / this.scale, this.y - (py - this.height / 2) / this.scale];
  }

  shows([left, bottom, right, top]) {
    const [halfX, halfY] = [this.width / 2 / this.scale, this.height / 2 / this.scale];
    return right > this.x - halfX && left < this.x + halfX && top > this.y - halfY && bottom < this.y + halfY;
  }

  /** Markers grow a little as the map is enlarged. */
  get markerScale() {
    return Math.round(10 * clamp(0.45 + 14 * Math.sqrt(this.scale), 0.7, 1.6)) / 10;
  }

  /** Begins a path round an outline of x, y, x, y, ... */
  trace(context, outline) {
    const { x, y, scale, width, height } = this;
    context.beginPath();
    for (let at = 0; at < outline.length; at += 2) {
      context.lineTo((outline[at] - x) * scale + width / 2, (y - outline[at + 1]) * scale + height / 2);
    }
    context.closePath();
  }

  /** Adds a line through points of [x, y] to the current path. */
  line(context, points) {
    points.forEach((point, at) => context[at ? "lineTo" : "moveTo"](...this.toScreen(...point)));
  }
}
