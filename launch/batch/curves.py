"""How a strategy's score falls along one swept setting, and where half of what talking gains is lost."""

import json
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from msgspec import Struct

from ...protocol.arrays import Floats
from .statistics import Estimate, estimate


class Point(Struct, frozen=True):
    value: object
    score: Estimate
    """Where there is a floor, the interval is that of the lead over it, seed by seed."""
    floor: float | None = None
    ceiling: float | None = None
    gain: Estimate | None = None
    """The ceiling's lead over the floor."""


class Curve(Struct, frozen=True):
    team: str
    strategy: str
    scenario: str
    setting: str
    held: dict[str, object]
    """The other swept settings."""
    points: list[Point]
    half_at: object
    verdict: str

    @property
    def side(self) -> str:
        return f"{self.team}+{self.strategy}" if self.strategy else self.team

    @property
    def conditions(self) -> str:
        return ", ".join([self.scenario, *(f"{key} = {label(value)}" for key, value in self.held.items())])


def is_numeric(values: Sequence[object]) -> bool:
    return all(type(value) in (int, float) for value in values)


def point(value: object, scores: Floats, floor: Floats | None, ceiling: Floats | None) -> Point:
    if floor is None or ceiling is None:
        return Point(value, estimate(scores))
    base = float(floor.mean())
    return Point(
        value, estimate(scores - floor).shifted(base), base, float(ceiling.mean()), estimate(ceiling - floor)
    )


def half_point(points: Sequence[Point]) -> tuple[object, str]:
    """The value, if there is one, and the finding in words. Between two numbers, it is interpolated."""
    gains = [point.gain for point in points if point.gain]
    if not gains:
        return None, ""
    if not any(gain.mean > 0 for gain in gains):
        return None, "gains nothing by talking, even on the ideal channel"
    doubt = "" if all((gain.low or 0) > 0 for gain in gains) else " (but the gain itself could be luck)"
    spare = [
        (point.value, point.score.mean - ((point.floor or 0) + (point.ceiling or 0)) / 2) for point in points
    ]
    # More bandwidth is milder and more loss is harsher, so begin at whichever end does better.
    if np.dot(np.arange(len(spare)) - (len(spare) - 1) / 2, [margin for _, margin in spare]) > 0:
        spare.reverse()
    for (mild, above), (harsh, below) in pairwise(spare):
        if above > 0 >= below:
            if isinstance(mild, int | float) and isinstance(harsh, int | float) and is_numeric([mild, harsh]):
                at = mild + (harsh - mild) * above / (above - below)
                return at, f"loses half at {float(f'{at:.3g}'):g}{doubt}"
            return harsh, f"has lost half at {label(harsh)}{doubt}"
    if all(margin <= 0 for _, margin in spare):
        return None, f"has lost half at every value{doubt}"
    if spare[0][1] <= 0:
        return None, f"has lost half already at {label(spare[0][0])}{doubt}"
    return None, f"keeps more than half throughout{doubt}"


def label(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
