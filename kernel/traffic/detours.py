"""The way round debris within one area, found between probes cast from the blockades' corners."""

from collections.abc import Sequence

import numpy as np

from ...protocol.arrays import Floats, Ints, lean, span
from ...protocol.geometry import crosses, crossing, distance_to, encloses
from ..debris import Obstacles

PROBE_MM = 10_000.0
CLEARANCE_MM = 250.0
LEAST_PROBES = 3


class Detours:
    """For one area, as long as its debris does not change."""

    def __init__(self, obstacles: Obstacles, area: int, edges_mm: Floats) -> None:
        self._segments = obstacles.segments_mm[obstacles.start[area] : obstacles.stop[area]].copy()
        probes = np.empty((2 * (obstacles.stop[area] - obstacles.debris[area]), 4))
        self._probes = probes[: _cast_probes(obstacles, area, edges_mm, probes)]
        self._middles = (self._probes[:, :2] + self._probes[:, 2:]) / 2
        self._found: dict[tuple[int, int], list[Sequence[float]]] = {}

    def between(self, start_mm: tuple[float, float], end_mm: tuple[float, float]) -> list[Sequence[float]]:
        """The points to pass; none if there is no way, or too short a one to be worth it."""
        if len(self._probes) < LEAST_PROBES:
            return []
        first, last = _nearest(self._probes, *start_mm), _nearest(self._probes, *end_mm)
        if (first, last) not in self._found:
            came_from, queue = np.full(len(self._probes), -1), np.empty(len(self._probes), np.int64)
            _search(self._segments, self._probes, self._middles, first, last, came_from, queue)
            way = [last]
            while came_from[way[-1]] not in (-1, way[-1]):
                way.append(int(came_from[way[-1]]))
            self._found[first, last] = self._middles[way[::-1]].tolist() if len(way) >= LEAST_PROBES else []
        return self._found[first, last]


@lean
def in_debris(obstacles: Obstacles, area: int, x: float, y: float) -> bool:
    start = obstacles.debris[area]
    while start < obstacles.stop[area]:
        if encloses(x, y, obstacles.segments_mm, start, obstacles.ring_stop[start]):
            return True
        start = obstacles.ring_stop[start]
    return False


@lean
def obstructed(obstacles: Obstacles, area: int, goals: Floats, first: int, end: int) -> bool:
    """Whether one of these goals is in debris or close to an obstacle, or a line between two crosses one."""
    segments, start, stop = obstacles.segments_mm, obstacles.start[area], obstacles.stop[area]
    for k in span(first, end):
        x, y = goals[k, 0], goals[k, 1]
        if in_debris(obstacles, area, x, y) or distance_to(x, y, segments, start, stop) < CLEARANCE_MM:
            return True
        if k > first and crosses(goals[k - 1, 0], goals[k - 1, 1], x, y, segments, start, stop):
            return True
    return False


@lean
def _cast_probes(obstacles: Obstacles, area: int, edges: Floats, probes: Floats) -> int:
    segments, start, stop = obstacles.segments_mm, obstacles.debris[area], obstacles.stop[area]
    count = 0
    for corner in span(start, stop):
        x, y = segments[corner, 0], segments[corner, 1]
        repeated = False
        for earlier in span(start, corner):
            repeated = repeated or (segments[earlier, 0] == x and segments[earlier, 1] == y)
        if repeated:
            continue
        for reach in (PROBE_MM, -PROBE_MM):
            share = min(
                _free_share(x, y, reach, segments, start, stop),
                _free_share(x, y, reach, edges, 0, len(edges)),
            )
            end_x, end_y = x + share * reach, y + share * reach
            middle_x, middle_y = float(int((x + end_x) / 2)), float(int((y + end_y) / 2))
            if encloses(middle_x, middle_y, edges, 0, len(edges)) and not in_debris(
                obstacles, area, middle_x, middle_y
            ):
                probes[count, 0], probes[count, 1], probes[count, 2], probes[count, 3] = x, y, end_x, end_y
                count += 1
    return count


@lean
def _free_share(x: float, y: float, reach: float, segments: Floats, start: int, stop: int) -> float:
    """How much of the diagonal from (x, y) is free, ignoring the segments that end there."""
    share = 1.0
    for k in span(start, stop):
        if (segments[k, 0] != x or segments[k, 1] != y) and (segments[k, 2] != x or segments[k, 3] != y):
            s = crossing(x, y, reach, reach, segments, k)
            if 0.0 <= s < share:
                share = s
    return share


@lean
def _nearest(probes: Floats, x: float, y: float) -> int:
    best, least = 0, np.inf
    for k in range(len(probes)):
        distance = distance_to(x, y, probes, k, k + 1)
        if distance < least:
            best, least = k, distance
    return best


@lean
def _search(
    segments: Floats, probes: Floats, middles: Floats, first: int, last: int, came_from: Ints, queue: Ints
) -> None:
    """Breadth first. Two middles are linked if no obstacle and no third probe lies between them."""
    queue[0] = came_from[first] = first
    head, tail = 0, 1
    while head < tail and came_from[last] < 0:
        here = queue[head]
        head += 1
        for there in range(len(probes)):
            if came_from[there] >= 0:
                continue
            x1, y1, x2, y2 = middles[here, 0], middles[here, 1], middles[there, 0], middles[there, 1]
            low, high = min(here, there), max(here, there)
            if not (
                crosses(x1, y1, x2, y2, probes, low + 1, high)
                or crosses(x1, y1, x2, y2, segments, 0, len(segments))
                or crosses(x1, y1, x2, y2, probes, 0, low)
                or crosses(x1, y1, x2, y2, probes, high + 1, len(probes))
            ):
                came_from[there] = here
                queue[tail] = there
                tail += 1
