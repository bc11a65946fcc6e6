// Markers. The map, the legend and the panel all draw them from here.

import { el } from "dom.js";

export const BACK = "#0b1017";
export const INK = "#e8eef6";
const SIDE = 24;
const ICON_SIDE = 18;

const circle = (r) => `M${r} 0A${r} ${r} 0 1 0 ${-r} 0A${r} ${r} 0 1 0 ${r} 0`;
const FILLED = {
  area: "M-6 -5H6V5H-6Z",
  circle: circle(3.3),
  cross: "M-2.2 -6H2.2V-2.2H6V2.2H2.2V6H-2.2V2.2H-6V-2.2H-2.2Z",
  triangle: "M0 -6.5L6.2 4.8H-6.2Z",
  square: "M-4.5 -4.5H4.5V4.5H-4.5Z",
  diamond: "M0 -4L3 0L0 4L-3 0Z",
  badge: "M-4 -7H4Q7 -7 7 -4V4Q7 7 4 7H-4Q-7 7 -7 4V-4Q-7 -7 -4 -7",
};
const STROKED = {
  x: "M-2.8 -2.8L2.8 2.8M-2.8 2.8L2.8 -2.8",
  ring: circle(5.4),
  halo: circle(6.8),
  line: "M-8 0H8",
  dashes: "M-8 0H-4M-2 0H2M4 0H8",
  dots: "M-8 0h1.5M-3.2 0h1.5M1.7 0h1.5M6.5 0h1.5",
  frame: "M0 -7.5L7.5 0L0 7.5L-7.5 0Z",
  corners: "M-6 -3V-6H-3M3 -6H6V-3M6 3V6H3M-3 6H-6V3",
  bend: "M-8 4Q-2 -6 8 -2",
};

/** What the page draws beyond the things themselves, whose looks come with the match. */
export const MARKS = {
  move: { group: "Actions", label: "trail", colour: "#97a6b9", shape: "bend" },
  extinguish: { group: "Actions", label: "throwing water", colour: "#8fe3ff", shape: "line" },
  clear: { group: "Actions", label: "clearing", colour: "#e3d0ff", shape: "dashes" },
  rescue: { group: "Actions", label: "digging", colour: "#ffe680", shape: "halo" },
  load: { group: "Actions", label: "loading, unloading", colour: "#2fd39a", shape: "halo" },
  refused: { group: "Actions", label: "refused", colour: "#ff8fb8", shape: "badge", letter: "!" },
  seen: { group: "Selection", label: "what it saw", colour: "#fff3c4", shape: "corners" },
  target: { group: "Selection", label: "its target", colour: "#ffb547", shape: "dashes" },
  heard: { group: "Messages", label: "heard", colour: "#6cc7ff", shape: "line" },
  relayed: { group: "Messages", label: "relayed", colour: "#ffe14d", shape: "line" },
  source: { group: "Messages", label: "a relay's source", colour: "#ffe14d", shape: "dots" },
  relay: { group: "Messages", label: "relay", colour: "#ffe14d", shape: "frame" },
  lost: { group: "Messages", label: "lost on the way", colour: "#ff5c96", shape: "dashes" },
  missed: { group: "Messages", label: "lost here", colour: "#ff5c96", shape: "x" },
};

const sprites = new Map();

function sprite({ shape, colour, letter }, scale) {
  const key = `${shape}${colour}${letter}${scale}`;
  if (sprites.has(key)) return sprites.get(key);
  const canvas = el("canvas");
  canvas.width = canvas.height = 2 * Math.ceil((SIDE * scale) / 2);
  const context = canvas.getContext("2d");
  context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.width / 2);
  const path = new Path2D(FILLED[shape] ?? STROKED[shape]);
  const rim = shape === "area" ? "#46566b" : BACK;
  Object.assign(context, { strokeStyle: rim, fillStyle: colour, lineJoin: "round" });
  context.lineWidth = shape in STROKED ? 3 : shape === "area" ? 1 : 2.2;
  context.stroke(path);
  if (shape in FILLED) context.fill(path);
  else
    Object.assign(context, {
      strokeStyle: colour,
      lineWidth: ["ring", "corners"].includes(shape) ? 1 : 1.6,
    }).stroke(path);
  Object.assign(context, {
    fillStyle: BACK,
    font: "bold 11px Inter, system-ui, sans-serif",
    textAlign: "center",
  });
  context.fillText(letter ?? "", 0, 4);
  return sprites.set(key, canvas).get(key);
}

/** On whole device pixels, which keeps it sharp and makes it a plain copy. */
export function stamp(context, look, [x, y], scale) {
  const ratio = devicePixelRatio;
  const image = sprite(look, scale * ratio);
  const corner = (value) => (Math.round(value * ratio) - image.width / 2) / ratio;
  context.drawImage(image, corner(x), corner(y), image.width / ratio, image.width / ratio);
}

/** Text on a plate, centred on a pixel. */
export function label(context, text, [x, y], colour = INK) {
  Object.assign(context, { font: "600 11px Inter, system-ui, sans-serif", textAlign: "center" });
  const width = context.measureText(text).width + 10;
  context.beginPath();
  context.roundRect(x - width / 2, y - 8.5, width, 17, 4);
  Object.assign(context, { fillStyle: `${BACK}e6` }).fill();
  Object.assign(context, { fillStyle: colour }).fillText(text, x, y + 4);
}

/** Strokes what `build` adds to a new path. */
export function stroke(context, { colour, width = 1, alpha = 1, dash = [] }, build) {
  context.save();
  Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha, lineJoin: "round" });
  context.setLineDash(dash);
  context.beginPath();
  build();
  context.stroke();
  context.restore();
}

const icons = new Map();

export function icon(look) {
  if (!icons.has(look)) {
    const canvas = Object.assign(el("canvas"), { width: 2 * ICON_SIDE, height: 2 * ICON_SIDE });
    canvas.getContext("2d").drawImage(sprite(look, 2), ICON_SIDE - SIDE, ICON_SIDE - SIDE);
    icons.set(look, canvas.toDataURL());
  }
  return Object.assign(el("img.icon"), { src: icons.get(look), alt: "" });
}
