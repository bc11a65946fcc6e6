"""The street plan: a warped lattice with uneven spacing, a rounded edge, and streets left out."""

import cmath
import math
from collections import Counter
from dataclasses import dataclass
from itertools import product

import numpy as np

from .plane import Point

AVENUE_WIDTH_M = (10.0, 12.0)
STREET_WIDTH_M = (4.0, 7.0)
WAVES = 5


@dataclass(frozen=True)
class Style:
    block_m: tuple[float, float]
    """The usual distance between streets, west to east and south to north."""
    unevenness: float
    """How far that distance varies, as a share of it."""
    bend: float
    """The slope by which streets swing from the lattice."""
    jitter_m: float
    """How far each junction strays on its own."""
    missing: float
    """The chance of trying to leave a street out, which makes T-junctions and long blocks."""
    areas_per_block: float
    """Measured, for choosing a size."""


STYLES = {
    "old-town": Style(
        block_m=(44.0, 36.0), unevenness=0.25, bend=0.3, jitter_m=3.0, missing=0.35, areas_per_block=14
    ),
    "grid": Style(
        block_m=(58.0, 36.0), unevenness=0.08, bend=0.0, jitter_m=0.0, missing=0.05, areas_per_block=19
    ),
}


@dataclass(frozen=True)
class Network:
    nodes: list[Point]
    widths_m: dict[tuple[int, int], float]
    """Every street, under both orders of its two nodes."""
    blocks: list[tuple[int, ...]]
    """Convex rings of nodes, anticlockwise. Not every side has a street."""


def lay_out(columns: int, rows: int, style: Style, rng: np.random.Generator) -> Network:
    def node(column: int, row: int) -> int:
        return column * (rows + 1) + row

    def in_town(column: int, row: int) -> bool:
        across, along = abs(2 * column + 1 - columns), abs(2 * row + 1 - rows)
        # The middle is always built on: a tip that is one block wide would have no street to it.
        return min(across, along) <= 2 or (across / columns) ** 3 + (along / rows) ** 3 < 1

    blocks: list[tuple[int, ...]] = [
        (node(c, r), node(c + 1, r), node(c + 1, r + 1), node(c, r + 1))
        for c, r in product(range(columns), range(rows))
        if in_town(c, r)
    ]
    block_left_of = {(ring[k - 1], ring[k]): ring for ring in blocks for k in range(len(ring))}
    column_widths_m, row_widths_m = _line_widths_m(columns, rng), _line_widths_m(rows, rng)
    widths_m = {
        (a, b): column_widths_m[a // (rows + 1)] if abs(a - b) == 1 else row_widths_m[a % (rows + 1)]
        for a, b in block_left_of
        if (b, a) in block_left_of
    }

    # A street goes only from between two crossroads. A block loses one at most, and two on the outskirts
    # never lose theirs in common: no run of missing streets can then cut the town in two.
    outskirts = {ring for side, ring in block_left_of.items() if side not in widths_m}
    degree = Counter(a for a, _ in widths_m)
    merged: set[tuple[int, ...]] = set()
    minor = [(a, b) for (a, b), width_m in widths_m.items() if a < b and width_m < AVENUE_WIDTH_M[0]]
    for index in rng.permutation(len(minor))[: round(style.missing * len(minor))]:
        a, b = minor[index]
        pair = {block_left_of[a, b], block_left_of[b, a]}
        if degree[a] == degree[b] == 4 and not pair & merged and not pair <= outskirts:
            del widths_m[a, b], widths_m[b, a]
            degree.subtract((a, b))
            merged |= pair
    return Network(_nodes(columns, rows, style, rng), widths_m, blocks)


def _line_widths_m(blocks: int, rng: np.random.Generator) -> list[float]:
    widths_m = [rng.uniform(*STREET_WIDTH_M) for _ in range(blocks + 1)]
    avenue = int(rng.integers(2, 4))
    while avenue < blocks:
        widths_m[avenue] = rng.uniform(*AVENUE_WIDTH_M)
        avenue += int(rng.integers(4, 7))
    return widths_m


def _nodes(columns: int, rows: int, style: Style, rng: np.random.Generator) -> list[Point]:
    def lines_m(count: int, spacing_m: float) -> list[float]:
        gaps_m = spacing_m * (1 + style.unevenness * rng.uniform(-1, 1, count))
        return [0.0, *np.cumsum(gaps_m).tolist()]

    points = [complex(*xy) for xy in product(*map(lines_m, (columns, rows), style.block_m))]
    # Each wave pushes points along its own crests. Such a shear bends streets but never folds the plane.
    for _ in range(WAVES):
        heading, phase = cmath.rect(1, rng.uniform(0, math.tau)), rng.uniform(0, math.tau)
        per_m = math.tau / rng.uniform(220, 600)
        push = 1j * heading * style.bend / math.sqrt(WAVES) / per_m
        points = [p + push * math.sin(per_m * (p / heading).real + phase) for p in points]
    return [p + style.jitter_m * complex(*rng.uniform(-1, 1, 2)) for p in points]
