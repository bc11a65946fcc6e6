// The charts under the map. Dragging across one scrubs the match.

import { byId, el, number, onDrag, set } from "dom.js";
import { INK, MARKS } from "glyphs.js";

const svg = (name, attributes) =>
  set(document.createElementNS("http://www.w3.org/2000/svg", name), attributes);

function specifications({ looks, figures, rules }) {
  const line = (name, colour, key, dash) => ({ name, colour, dash, of: (figures) => figures[key] });
  const fires = [
    line("burning", looks.burning.colour, "buildings_burning"),
    line("put out", looks.put_out.colour, "buildings_put_out"),
    line("burnt out", "#c9b8b0", "buildings_burnt_out", "2 3"),
  ];
  const people = [
    line("alive", looks.healthy.colour, "civilians_alive"),
    line("buried", looks.hurt.colour, "civilians_buried"),
    line("in refuges", looks.put_out.colour, "civilians_in_refuge", "2 3"),
  ];
  const load = ({ name }, channel) => ({
    title: `Load on ${name}`,
    gauge: ({ channels }) => channels[channel],
    lines: [{ name: "", colour: MARKS.heard.colour, of: ({ loads }) => loads[channel] }],
  });
  return [
    { title: "Score", digits: 2, floating: true, lines: [line("", INK, "score")] },
    { title: "Civilians", lines: people },
    rules.fire.enabled && { title: "Fires", lines: fires },
    { title: "Debris", lines: [line("m² left", looks.blockade.colour, "blockade_cost_m2")] },
    ...figures[0].channels.map(load),
  ].filter(Boolean);
}

class Chart {
  constructor(replay, specification, seek) {
    Object.assign(this, { replay, digits: 0 }, specification);
    this.values = this.lines.map(({ colour }) => Object.assign(el("b"), { style: `color: ${colour}` }));
    this.paths = this.lines.map(({ colour, dash }) =>
      svg("path", { stroke: colour, "stroke-dasharray": dash ?? "none" }),
    );
    this.limitPath = svg("path", { stroke: MARKS.lost.colour, "stroke-dasharray": "4 4" });
    [this.high, this.low, this.cursor] = [el("small.high"), el("small.low"), el("div.cursor")];
    const drawing = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
    drawing.append(this.limitPath, ...this.paths);
    const plot = el("div.plot", drawing, this.high, this.low, this.cursor);
    onDrag(plot, (event) => {
      const { left, width } = plot.getBoundingClientRect();
      seek(Math.round(((event.clientX - left) / width) * replay.rules.cycles));
    });
    this.names = this.lines.map(({ name }) => new Text(name));
    this.limit = el("span");
    this.caption = el(
      "figcaption",
      this.names.map((name, at) => el("span", this.values[at], name)),
    );
    const wide = this.lines.length > 1 || this.gauge;
    this.element = el(wide ? "figure.wide" : "figure", el("h3", this.title, this.limit), this.caption, plot);
  }

  #text(value) {
    return value?.toLocaleString("en", {
      minimumFractionDigits: this.digits,
      maximumFractionDigits: this.digits,
    });
  }

  plot() {
    const series = this.lines.map((line) => this.replay.figures.map(line.of));
    const limits = this.replay.figures.map((figures) => this.gauge?.(figures)?.limit);
    const all = [...series.flat(), ...limits].filter((value) => value != null);
    const low = this.floating && all.length ? all.reduce((a, b) => Math.min(a, b)) : 0;
    const high = all.reduce((a, b) => Math.max(a, b), low);
    const y = (value) => (1 - (value - low) / (high - low || 1)).toFixed(4);
    // A gap in the values is a gap in the line.
    const step = (value, cycle, values) =>
      value == null
        ? ""
        : `${values[cycle - 1] == null ? "M" : "L"}${cycle / this.replay.rules.cycles} ${y(value)}`;
    series.forEach((values, at) => set(this.paths[at], { d: values.map(step).join("") }));
    set(this.limitPath, { d: limits.map(step).join("") });
    this.high.textContent = this.#text(high);
    this.low.textContent = this.floating ? this.#text(low) : "";
  }

  show(cycle) {
    this.lines.forEach((line, at) => {
      this.values[at].textContent = this.#text(line.of(this.replay.figures[cycle])) ?? "–";
    });
    const gauge = this.gauge?.(this.replay.figures[cycle]);
    if (gauge) {
      this.names[0].data = gauge.unit;
      this.limit.textContent = gauge.limit === null ? "no limit" : `limit ${number(gauge.limit)}`;
    }
    this.caption.title = this.names.map((name) => name.data).join(", ");
    this.cursor.style.left = `${(100 * cycle) / this.replay.rules.cycles}%`;
  }
}

export function makeCharts(replay, seek) {
  const charts = specifications(replay).map((specification) => new Chart(replay, specification, seek));
  byId("charts").append(...charts.map((chart) => chart.element));
  return charts;
}
