"""The reports' charts, as inline SVG."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, pairwise
from math import ceil, floor, log10
from typing import Any

import numpy as np

from .curves import Curve, is_numeric, label
from .page import Markup, tag
from .statistics import Estimate

# Okabe and Ito's, which the colour-blind can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_GRID, _FLOOR = "#e4e8ec", "#66707a"
_WIDTH = 520
_MOST_LABELS = 10


class _Scale:
    """Round numbers that enclose some values, laid between two pixels."""

    def __init__(self, values: Sequence[float | None], start_px: float, end_px: float) -> None:
        known = [value for value in values if value is not None]
        low, high = min(known), max(known)
        if high - low <= 1e-9 * abs(high):
            low, high = low - 1, high + 1
        unit = 10.0 ** floor(log10((high - low) / 6))
        step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= (high - low) / 6)
        self.ticks = [step * number for number in range(floor(low / step), ceil(high / step) + 1)]
        self._pixels = start_px, end_px

    def __call__(self, value: float) -> float:
        return float(np.interp(value, (self.ticks[0], self.ticks[-1]), self._pixels))


def _svg(height_px: int, description: str, parts: Sequence[Markup]) -> Markup:
    return tag("svg", *parts, viewBox=f"0 0 {_WIDTH} {height_px}", role="img", aria_label=description)


def _text(x: float, y: float, words: str, anchor: str = "middle", most: int = 60) -> Markup:
    shown = words if len(words) <= most else f"{words[: most - 1]}…"
    return tag("text", shown, tag("title", words), x=x, y=y, text_anchor=anchor)


def _line(
    xs: Sequence[float], ys: Sequence[float], colour: str, shape: str = "polyline", **style: object
) -> Markup:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
    return tag(shape, points=points, stroke=colour, **{"fill": "none", **style})


def interval_chart(title: str, estimates: Mapping[str, Estimate]) -> Markup:
    """A dot and a whisker for each name."""
    x = _Scale([value for e in estimates.values() for value in (e.mean, e.low, e.high)], 210, _WIDTH - 20)
    bottom = 26 * len(estimates) + 10
    parts = []
    for tick in x.ticks:
        parts += [_line([x(tick)] * 2, [4, bottom], _GRID), _text(x(tick), bottom + 15, f"{tick:.6g}")]
    for row, ((name, found), colour) in enumerate(zip(estimates.items(), cycle(COLOURS))):
        y = 20 + 26 * row
        parts.append(_text(198, y + 4, name, "end", 30))
        if found.low is not None and found.high is not None:
            parts.append(_line([x(found.low), x(found.high)], [y, y], colour, stroke_width=2))
        parts.append(tag("circle", cx=x(found.mean), cy=y, r=5, fill=colour))
    return tag("figure", tag("figcaption", title), _svg(bottom + 24, title, parts))


def _spots(values: Sequence[Any]) -> list[float]:
    """Numbers keep their distances unless these would crowd them, as doublings do."""
    if is_numeric(values) and min(np.diff(values)) >= (values[-1] - values[0]) / (3 * len(values)):
        return np.interp(values, (values[0], values[-1]), (70, _WIDTH - 44)).tolist()
    return np.linspace(70, _WIDTH - 44, len(values)).tolist()


def curve_chart(curves: Sequence[Curve], colours: Mapping[str, str]) -> Markup:
    """Curves over the same values of one setting."""
    first, bottom = curves[0], 260
    values = [point.value for point in first.points]
    heights = [
        h
        for c in curves
        for p in c.points
        for h in (p.score.mean, p.score.low, p.score.high, p.floor, p.ceiling)
    ]
    xs, y = _spots(values), _Scale(heights, bottom, 22)
    parts = [_text(4, 11, "score", "start"), _text(_WIDTH / 2 + 20, bottom + 36, first.setting)]
    for tick in y.ticks:
        parts += [
            _line([52, _WIDTH - 12], [y(tick)] * 2, _GRID),
            _text(46, y(tick) + 4, f"{tick:.6g}", "end"),
        ]
    labelled = list(zip(xs, values, strict=True))[:: ceil(len(values) / _MOST_LABELS)]
    parts += [_text(x, bottom + 17, label(value), most=min(12, 70 // len(labelled))) for x, value in labelled]
    legend = []
    for curve in curves:
        parts += _curve(curve, colours[curve.side], xs, y)
        finding = f": {curve.verdict}" if curve.verdict else ""
        legend.append(tag("li", tag("b", "● ", curve.side, style=f"color:{colours[curve.side]}"), finding))
    if any(point.gain for curve in curves for point in curve.points):
        legend.append(
            tag("li", tag("small", "dotted: silent floor · dashed: ideal ceiling · ring: half lost"))
        )
    chart = _svg(bottom + 44, f"Score against {first.setting}", parts)
    return tag("figure", tag("figcaption", first.conditions), chart, tag("ul", *legend))


def _curve(curve: Curve, colour: str, xs: list[float], y: _Scale) -> Iterator[Markup]:
    points = curve.points
    if lows := [y(p.score.low) for p in points if p.score.low is not None]:
        highs = [y(p.score.high) for p in reversed(points) if p.score.high is not None]
        yield _line([*xs, *reversed(xs)], lows + highs, "none", "polygon", fill=colour, opacity="0.14")
    if floors := [y(p.floor) for p in points if p.floor is not None]:
        yield _line(xs, floors, _FLOOR, stroke_dasharray="2 3", stroke_width=2)
        ceilings = [y(p.ceiling) for p in points if p.ceiling is not None]
        yield _line(xs, ceilings, colour, stroke_dasharray="8 5", stroke_width=1.5)
    means = [y(point.score.mean) for point in points]
    yield _line(xs, means, colour, stroke_width=2)
    for x, mean, point in zip(xs, means, points, strict=True):
        hint = tag("title", f"{curve.side} at {label(point.value)}: {point.score.mean:.3f}")
        yield tag("circle", hint, cx=x, cy=mean, r=3, fill=colour)
    if curve.half_at is not None:
        x = float(np.interp(_place([point.value for point in points], curve.half_at), range(len(xs)), xs))
        yield tag(
            "circle", cx=x, cy=float(np.interp(x, xs, means)), r=7, fill="none", stroke=colour, stroke_width=2
        )


def _place(values: list[Any], value: Any) -> float:
    """Its index, or a fraction between two. Numbers may stand among words, such as "unlimited"."""
    if value in values:
        return values.index(value)
    return next(
        at + (value - a) / (b - a)
        for at, (a, b) in enumerate(pairwise(values))
        if is_numeric([a, b]) and min(a, b) < value < max(a, b)
    )
