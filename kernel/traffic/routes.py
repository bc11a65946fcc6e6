"""From a move command to the goals that the mover steers for."""

import math
import struct
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...protocol.actions import Move
from ...protocol.arrays import Floats, Ints, inlined, lean
from ...protocol.geometry import encloses
from ...protocol.layout import WALL, Layout
from ..debris import Debris, Obstacles
from .detours import Detours, obstructed

Point = tuple[float, float]
NO_POINT = (math.nan, math.nan)
NO_EDGE = -1
INSETS_MM = (500, 400, 300, 200, 100)
_pack = struct.Struct("5d").pack


class BadPath(Exception):
    pass


class Route(NamedTuple):
    areas: list[int]
    """From the mover's own to the last."""
    exits: list[int]
    """The edge by which each area but the last is left."""
    destination_mm: Point


class _Leg(NamedTuple):
    """The crossing of one area."""

    goals: bytes
    """Rows of `forces.GOAL_X` and so on. Bytes, because they are joined far faster than arrays."""
    length_mm: float
    obstructed: bool


@dataclass
class _AreaPlans:
    debris_version: int = 0
    legs: dict[tuple[int, int], _Leg] = field(default_factory=dict)
    detours: Detours | None = None


class Planner:
    def __init__(self, layout: Layout, debris: Debris) -> None:
        self._layout, self._debris = layout, debris
        self._plans: defaultdict[int, _AreaPlans] = defaultdict(_AreaPlans)
        self._rows = np.empty((3, 5))
        ids, first = layout.ids.tolist(), layout.shapes.first_edge.tolist()
        beyond = layout.shapes.beyond.tolist()
        # Backwards, so that the first of several edges to one neighbour is the exit.
        self._exits = [
            {
                ids[beyond[edge]]: (beyond[edge], edge)
                for edge in range(stop - 1, start - 1, -1)
                if beyond[edge] != WALL
            }
            for start, stop in pairwise(first)
        ]

    def route(self, area: int, move: Move) -> Route:
        city = self._layout.city.areas
        areas, exits, here_id = [area], [], city[area].id
        for next_id in move.path:
            if next_id == here_id:
                continue
            try:
                area, edge = self._exits[area][next_id]
            except KeyError:
                problem = (
                    f"is not next to {here_id}" if next_id in self._layout.index_of else "is not an area"
                )
                raise BadPath(
                    f"{next_id} {problem}; each area of a path must adjoin the one before"
                ) from None
            areas.append(area)
            exits.append(edge)
            here_id = next_id
        if move.x_mm is None and move.y_mm is None:
            return Route(areas, exits, (city[area].x_mm, city[area].y_mm))
        if move.x_mm is None or move.y_mm is None:
            raise BadPath("a destination needs both x_mm and y_mm")
        if not move.path:
            raise BadPath(f"a destination needs a path; to stay in this area give [{here_id}]")
        return Route(areas, exits, (move.x_mm, move.y_mm))

    def goals(
        self, obstacles: Obstacles, route: Route, start_mm: Point, reach_mm: float
    ) -> tuple[bytes, bool]:
        """The goals that could be reached in one cycle, and whether the last is the destination."""
        parts: list[bytes] = []
        entry = NO_EDGE
        for area, exit_edge in zip(route.areas, route.exits, strict=False):
            if reach_mm < 0:
                return b"".join(parts), False
            plans = self._plans[area]
            if plans.debris_version != self._debris.versions[area]:
                plans = self._plans[area] = _AreaPlans(self._debris.versions[area])
            leg = plans.legs.get((entry, exit_edge))
            if leg is None:
                leg = plans.legs[entry, exit_edge] = self._leg(obstacles, area, entry, exit_edge)
            if entry == NO_EDGE and leg.obstructed:
                parts.append(self._detour(obstacles, area, start_mm, exit_edge) or leg.goals)
            else:
                parts.append(leg.goals)
            reach_mm -= leg.length_mm
            entry = exit_edge
        parts.append(_pack(*route.destination_mm, *NO_POINT, NO_EDGE))
        return b"".join(parts), True

    def _leg(self, obstacles: Obstacles, area: int, entry: int, exit_edge: int) -> _Leg:
        shapes = self._layout.shapes
        count, blocked = _plain_goals(
            shapes.edges_mm,
            shapes.first_edge,
            shapes.centroids_mm,
            obstacles,
            area,
            entry,
            exit_edge,
            self._rows,
        )
        goals = self._rows[:count].tobytes()
        if entry == NO_EDGE:
            return _Leg(goals, 0.0, blocked)
        start_mm = self._middle(entry)
        detour = self._detour(obstacles, area, start_mm, exit_edge) if blocked else b""
        return _Leg(detour or goals, math.dist(start_mm, self._middle(exit_edge)), blocked)

    def _detour(self, obstacles: Obstacles, area: int, start_mm: Point, exit_edge: int) -> bytes:
        plans = self._plans[area]
        if plans.detours is None:
            plans.detours = Detours(obstacles, area, self._edges(area))
        middle = self._middle(exit_edge)
        points = plans.detours.between(start_mm, middle)
        points = points and [start_mm, *points, middle]
        return b"".join([_pack(*point, *NO_POINT, exit_edge) for point in points])

    def _edges(self, area: int) -> Floats:
        shapes = self._layout.shapes
        return shapes.edges_mm[shapes.first_edge[area] : shapes.first_edge[area + 1]]

    def _middle(self, edge: int) -> Point:
        x1, y1, x2, y2 = self._layout.shapes.edges_mm[edge].tolist()
        return (x1 + x2) / 2, (y1 + y2) / 2


@lean
def _plain_goals(
    edges: Floats, first_edge: Ints, centroids: Floats, obstacles: Obstacles, area: int, entry: int,
    exit_edge: int, rows: Floats,
) -> tuple[int, bool]:  # fmt: skip
    """Write the goals for crossing an area; return their number, and whether something is in their way."""
    start, stop, count = first_edge[area], first_edge[area + 1], 0
    fallback_x = fallback_y = math.nan
    if entry != NO_EDGE:
        x, y = _inset(edges, start, stop, entry)
        count = _put(rows, count, x, y, math.nan, math.nan, NO_EDGE)
        fallback_x, fallback_y = centroids[area, 0], centroids[area, 1]
    x, y = _inset(edges, start, stop, exit_edge)
    count = _put(
        rows, count, x, y, centroids[area, 0], centroids[area, 1], NO_EDGE if entry == NO_EDGE else exit_edge
    )
    if not math.isnan(x):
        fallback_x, fallback_y = x, y
    x, y = (edges[exit_edge, 0] + edges[exit_edge, 2]) / 2, (edges[exit_edge, 1] + edges[exit_edge, 3]) / 2
    count = _put(rows, count, x, y, fallback_x, fallback_y, exit_edge)
    return count, obstructed(obstacles, area, rows, count)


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
