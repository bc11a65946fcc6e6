"""From routes to the goals that the movers steer for."""

import math
import struct
from dataclasses import dataclass, field

import numpy as np

from ...protocol.arrays import Bools, Floats, Ints, inlined, lean, span
from ...protocol.geometry import encloses
from ...protocol.layout import Layout, Shapes
from ..debris import Debris, Obstacles
from .detours import Detours, obstructed
from .routes import NO_EDGE, Routes

Point = tuple[float, float]
NO_POINT = (math.nan, math.nan)
INSETS_MM = (500, 400, 300, 200, 100)
GOALS_A_HOP = 3
GOAL_COLUMNS = 5
_GOAL = struct.Struct(f"{GOAL_COLUMNS}d")
"""`forces.GOAL_X` and so on. Goals are spliced as bytes, which are joined far faster than arrays."""


@dataclass
class _AreaPlans:
    debris_version: int
    detours: Detours
    through: dict[tuple[int, int], bytes] = field(default_factory=dict)
    """By entry and exit."""


class Planner:
    def __init__(self, layout: Layout, debris: Debris) -> None:
        self._shapes, self._debris = layout.shapes, debris
        self._plans: dict[int, _AreaPlans] = {}

    def goals(
        self, obstacles: Obstacles, routes: Routes, starts_mm: Floats, reaches_mm: Floats
    ) -> tuple[Floats, Ints, Bools]:
        """The goals that could be reached in one cycle; for each route, how many, and whether it arrives."""
        goals = np.empty((GOALS_A_HOP * len(routes.hops) + len(routes.rows), GOAL_COLUMNS))
        counts, arrives = np.empty_like(routes.rows), np.empty(len(routes.rows), np.bool_)
        blocked = np.empty((len(routes.hops), 6), np.int64)
        total, blocked_count = _plain_goals(
            self._shapes, obstacles, routes, reaches_mm, goals, counts, arrives, blocked
        )
        plain, done = goals[:total].tobytes(), 0
        parts: list[bytes] = []
        for route, area, entry, exit_edge, start, stop in blocked[:blocked_count].tolist():
            plans = self._plans_of(obstacles, area)
            if entry == NO_EDGE:
                detour = self._detour(plans, tuple(starts_mm[route].tolist()), exit_edge)
            elif (entry, exit_edge) in plans.through:
                detour = plans.through[entry, exit_edge]
            else:
                detour = plans.through[entry, exit_edge] = self._detour(
                    plans, _middle(self._shapes.edges_mm, entry), exit_edge
                )
            if detour:
                parts += plain[done : start * _GOAL.size], detour
                done = stop * _GOAL.size
                counts[route] += len(detour) // _GOAL.size - (stop - start)
        spliced = np.frombuffer(bytearray().join([*parts, plain[done:]]))
        return spliced.reshape(-1, GOAL_COLUMNS), counts, arrives

    def _plans_of(self, obstacles: Obstacles, area: int) -> _AreaPlans:
        plans, version = self._plans.get(area), self._debris.versions[area]
        if plans is None or plans.debris_version != version:
            start, stop = self._shapes.first_edge[area : area + 2].tolist()
            detours = Detours(obstacles, area, self._shapes.edges_mm[start:stop])
            plans = self._plans[area] = _AreaPlans(version, detours)
        return plans

    def _detour(self, plans: _AreaPlans, start_mm: Point, exit_edge: int) -> bytes:
        middle = _middle(self._shapes.edges_mm, exit_edge)
        points = plans.detours.between(start_mm, middle)
        points = points and [start_mm, *points, middle]
        return b"".join([_GOAL.pack(*point, *NO_POINT, exit_edge) for point in points])


@lean
def _plain_goals(
    shapes: Shapes, obstacles: Obstacles, routes: Routes, reaches_mm: Floats, goals: Floats, counts: Ints,
    arrives: Bools, blocked: Ints,
) -> tuple[int, int]:  # fmt: skip
    """Write the goals as if there were no debris, and list the crossings of an area where something is in
    their way: route, area, entry, exit, first goal and the one after the last. Return how many of each."""
    total = blocked_count = 0
    for route in range(len(counts)):
        first, entry, reach_mm = total, NO_EDGE, reaches_mm[route]
        for hop in span(routes.start[route], routes.stop[route]):
            if reach_mm < 0:
                arrives[route] = False
                break
            area, exit_edge, start = routes.hops[hop, 0], routes.hops[hop, 1], total
            total = _cross(shapes, area, entry, exit_edge, goals, start)
            if obstructed(obstacles, area, goals, start, total):
                for column, value in enumerate((route, area, entry, exit_edge, start, total)):
                    blocked[blocked_count, column] = value
                blocked_count += 1
            if entry != NO_EDGE:
                (x1, y1), (x2, y2) = _middle(shapes.edges_mm, entry), _middle(shapes.edges_mm, exit_edge)
                reach_mm -= math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2)
            entry = exit_edge
        else:
            x, y = routes.destinations_mm[route, 0], routes.destinations_mm[route, 1]
            total, arrives[route] = _put(goals, total, x, y, math.nan, math.nan, NO_EDGE), True
        counts[route] = total - first
    return total, blocked_count


@inlined
def _cross(shapes: Shapes, area: int, entry: int, exit_edge: int, rows: Floats, count: int) -> int:
    """Add the goals for crossing an area to the `count` that there are; return the new count."""
    edges, start, stop = shapes.edges_mm, shapes.first_edge[area], shapes.first_edge[area + 1]
    centre_x, centre_y = shapes.centroids_mm[area, 0], shapes.centroids_mm[area, 1]
    fallback_x = fallback_y = math.nan
    if entry != NO_EDGE:
        x, y = _inset(edges, start, stop, entry)
        count = _put(rows, count, x, y, math.nan, math.nan, NO_EDGE)
        fallback_x, fallback_y = centre_x, centre_y
    x, y = _inset(edges, start, stop, exit_edge)
    count = _put(rows, count, x, y, centre_x, centre_y, NO_EDGE if entry == NO_EDGE else exit_edge)
    if not math.isnan(x):
        fallback_x, fallback_y = x, y
    x, y = _middle(edges, exit_edge)
    return _put(rows, count, x, y, fallback_x, fallback_y, exit_edge)


@lean
def _middle(edges: Floats, edge: int) -> Point:
    return (edges[edge, 0] + edges[edge, 2]) / 2, (edges[edge, 1] + edges[edge, 3]) / 2


@inlined
def _put(
    rows: Floats, count: int, x: float, y: float, fallback_x: float, fallback_y: float, edge: int
) -> int:
    """Add a goal, unless there is no such point."""
    rows[count, 0], rows[count, 1], rows[count, 2], rows[count, 3] = x, y, fallback_x, fallback_y
    rows[count, 4] = edge
    return count + (not math.isnan(x))


@inlined
def _inset(edges: Floats, start: int, stop: int, edge: int) -> Point:
    """A point a little inside the area, opposite the edge's middle."""
    x1, y1, x2, y2 = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
    length_mm = math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2)
    for inset_mm in INSETS_MM:
        for share in (inset_mm / length_mm, -inset_mm / length_mm):
            x, y = (x1 + x2) / 2 - share * (y2 - y1), (y1 + y2) / 2 + share * (x2 - x1)
            if length_mm and encloses(x, y, edges, start, stop):
                return x, y
    return NO_POINT
