"""How movers push one another."""

import math
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Indexes, lean, span
from ...protocol.layout import Shapes


class CrowdLaw(NamedTuple):
    strength: float
    falloff_per_mm: float
    stiffness: float
    limit: float
    cutoff_mm: float


@lean
def push_apart(shapes: Shapes, law: CrowdLaw, movers: np.ndarray, by_x: Indexes, places_mm: Floats) -> None:
    """Set each mover's push. `by_x` orders the movers from west to east, and is kept so.

    `places_mm` is room for their x and their y in that order, where they are read far faster.
    """
    xs, ys = places_mm[0], places_mm[1]
    for k in range(len(by_x)):
        i, place = by_x[k], k
        movers[i].push_x = movers[i].push_y = 0.0
        while place > 0 and xs[place - 1] > movers[i].x:
            by_x[place], xs[place], ys[place] = by_x[place - 1], xs[place - 1], ys[place - 1]
            place -= 1
        by_x[place], xs[place], ys[place] = i, movers[i].x, movers[i].y

    out_of_reach = 0
    for k in range(len(by_x)):
        one, x, y = movers[by_x[k]], xs[k], ys[k]
        while out_of_reach < len(by_x) and xs[out_of_reach] - x <= law.cutoff_mm:
            out_of_reach += 1
        for later in span(k + 1, out_of_reach):
            if abs(ys[later] - y) > law.cutoff_mm:
                continue
            other, dx, dy = movers[by_x[later]], xs[later] - x, ys[later] - y
            if not _same_or_adjacent(shapes, one.area, other.area):
                continue
            distance_mm = math.sqrt(dx * dx + dy * dy)
            if distance_mm == 0.0:
                one.push_x, one.push_y = one.nudge_x, one.nudge_y
                other.push_x, other.push_y = other.nudge_x, other.nudge_y
                continue
            overlap_mm = one.radius + other.radius - distance_mm
            push = law.strength * math.exp(min(law.falloff_per_mm * overlap_mm, 100.0))
            push = (push + law.stiffness * max(0.0, overlap_mm)) / distance_mm
            one.push_x -= push * dx
            one.push_y -= push * dy
            other.push_x += push * dx
            other.push_y += push * dy
        size2 = one.push_x**2 + one.push_y**2
        if size2 > law.limit**2:
            scale = law.limit / math.sqrt(size2)
            one.push_x *= scale
            one.push_y *= scale


@lean
def _same_or_adjacent(shapes: Shapes, area: int, other: int) -> bool:
    for k in span(shapes.first_neighbour[area], shapes.first_neighbour[area + 1]):
        if shapes.neighbours[k] == other:
            return True
    return area == other
