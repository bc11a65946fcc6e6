// Elements are built from nodes and text, never from markup, so a team's words stay words.

export const byId = (id) => document.getElementById(id);

/** `tag` may carry classes, as in "p.dim". Children may be nested lists; false and null are left out. */
export function el(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

export const fill = (element, ...children) => element.replaceChildren(...present(children));

const present = (children) => children.flat(Infinity).filter((child) => child !== false && child != null);

export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const words = (name) => name.replaceAll("_", " ");
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const number = (value) => value.toLocaleString("en");
export const count = (many, noun) => `${number(many)} ${noun}${many === 1 ? "" : "s"}`;
export const place = (x, y) => `(${(x / 1000).toFixed(1)}, ${(y / 1000).toFixed(1)}) m`;
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Calls back with each place of the pointer, from a press on the element until its release. */
export function onDrag(element, moved, released = () => {}) {
  element.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    element.setPointerCapture(press.pointerId);
    element.onpointermove = (event) => event.isPrimary && moved(event, press);
    element.onpointerup = element.onpointercancel = (event) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      released(event, press);
    };
    moved(press, press);
  });
}
