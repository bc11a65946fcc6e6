"""Where lines meet debris. Debris is given as sides: rows of x1, y1, x2, y2 and the blockade's id."""

import math

import numpy as np

from ...protocol.arrays import Floats, compiled, lean
from ...protocol.entities import Blockade
from ...protocol.geometry import crossing, distance_to, encloses
from .graph import NO_GATE, Graph

NO_SIDES = np.empty((0, 5))
NO_BLOCKADE = -1
SAMPLE_MM = 700.0


def sides_of(blockades: tuple[Blockade, ...]) -> Floats:
    packed: list[int] = []
    for blockade in blockades:
        packed += (blockade.id, len(blockade.outline_mm), *blockade.outline_mm)
    return _unpack(np.array(packed, np.float64), len(packed) // 2 - len(blockades))


@compiled
def _unpack(packed: Floats, count: int) -> Floats:
    sides, row, at = np.empty((count, 5)), 0, 0
    while at < len(packed):
        size = int(packed[at + 1])
        for k in range(0, size, 2):
            for column in range(4):
                sides[row, column] = packed[at + 2 + (k + column) % size]
            sides[row, 4] = packed[at]
            row += 1
        at += 2 + size
    return sides


@lean
def blockade_at(x: float, y: float, sides: Floats) -> int:
    """The id of a blockade that covers a point, or NO_BLOCKADE."""
    start = 0
    for stop in range(1, len(sides) + 1):
        if stop == len(sides) or sides[stop, 4] != sides[start, 4]:
            if encloses(x, y, sides, start, stop):
                return int(sides[start, 4])
            start = stop
    return NO_BLOCKADE


@lean
def covered_mm(x1: float, y1: float, x2: float, y2: float, sides: Floats) -> float:
    """About how much of a line lies under debris, ends included."""
    steps = int(math.hypot(x2 - x1, y2 - y1) / SAMPLE_MM) + 1
    covered = 0.0
    for step in range(steps + 1):
        if blockade_at(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps, sides) != NO_BLOCKADE:
            covered += SAMPLE_MM
    return covered


@lean
def measure_links(graph: Graph, road: int, sides: Floats, covered: Floats) -> None:
    """Write how much of each link across a road is covered."""
    first, stop, insets = graph.first_gate[road], graph.first_gate[road + 1], graph.insets_mm
    for one in range(first, stop):
        for other in range(one, stop):
            length = covered_mm(insets[one, 0], insets[one, 1], insets[other, 0], insets[other, 1], sides)
            if graph.back[one] != NO_GATE:
                covered[graph.first_link[graph.back[one]] + other - first] = length
            if graph.back[other] != NO_GATE:
                covered[graph.first_link[graph.back[other]] + one - first] = length


@lean
def first_contact(lane: Floats, sides: Floats, clearance_mm: float) -> tuple[int, float, float, int]:
    """Where a line of points first comes too close to debris: the leg (or -1), x, y and the blockade."""
    for leg in range(len(lane) - 1):
        x, y = lane[leg, 0], lane[leg, 1]
        dx, dy = lane[leg + 1, 0] - x, lane[leg + 1, 1] - y
        length = max(math.hypot(dx, dy), 1.0)
        first, blockade = np.inf, NO_BLOCKADE
        for k in range(len(sides)):
            share = crossing(x, y, dx, dy, sides, k)
            if not 0.0 <= share <= 1.0:
                near_end = distance_to(x + dx, y + dy, sides, k, k + 1) < clearance_mm
                share = 1.0 if near_end else np.inf
            ox, oy = sides[k, 0] - x, sides[k, 1] - y
            along = (ox * dx + oy * dy) / length**2
            if 0.0 < along < min(share, 1.0) and abs(ox * dy - oy * dx) < clearance_mm * length:
                share = along
            if share < first:
                first, blockade = share, int(sides[k, 4])
        if blockade != NO_BLOCKADE:
            return leg, x + first * dx, y + first * dy, blockade
    return -1, 0.0, 0.0, NO_BLOCKADE
