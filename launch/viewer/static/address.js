// The part of the view that the URL keeps, so that a link or a reload comes back to the same place.

/** Browsers refuse a page that rewrites its address more often. */
const PAUSE_MS = 350;

export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const whole = (name) => (/^-?\d+$/.test(given.get(name)) ? Number(given.get(name)) : null);
  return {
    cycle: whole("cycle"),
    selected: whole("select"),
    talk: given.get("layer") === "messages",
    channel: whole("channel"),
    cause: given.get("loss"),
  };
}

let waiting = null;
let writtenMs = -Infinity;

export function writeAddress(view) {
  clearTimeout(waiting);
  const early = writtenMs + PAUSE_MS - performance.now();
  if (early > 0) return void (waiting = setTimeout(writeAddress, early, view));
  const { cycle, selected, talk, channel, cause } = view;
  const parts = Object.entries({
    cycle,
    select: selected,
    layer: talk ? "messages" : null,
    channel,
    loss: cause,
  });
  history.replaceState(null, "", `#${new URLSearchParams(parts.filter(([, value]) => value !== null))}`);
  writtenMs = performance.now();
}
