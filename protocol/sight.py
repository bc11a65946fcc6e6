"""Lines of sight. Only buildings' walls block them; doors, debris and people do not."""

import math
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints, lean
from .geometry import crossing
from .grid import Grid, boxes_near
from .layout import WALL, Layout, Shapes
from .rules import Sight


class _Scratch(NamedTuple):
    rays_mm: Floats
    ray_ends: Floats
    """How far along each ray its first wall is, from 0 to 1."""
    nearby: Ints
    fans: Ints
    """For each edge, the range of rays that may meet it."""
    walls: Ints


class Viewer:
    """Looks from any point of one city."""

    def __init__(self, layout: Layout, sight: Sight) -> None:
        self._shapes, self._grid, self._range_mm = layout.shapes, layout.grid, float(sight.range_mm)
        angles = np.arange(sight.rays) * (2 * math.pi / sight.rays)
        rays_mm = np.array([(math.sin(angle), math.cos(angle)) for angle in angles]) * self._range_mm
        areas, edges = len(layout.ids), len(layout.shapes.beyond)
        self._scratch = _Scratch(
            rays_mm, np.empty(sight.rays), np.empty(areas, np.int64), np.empty((edges, 2), np.int64),
            np.empty(edges, np.int64),
        )  # fmt: skip
        self._found = np.empty(areas, np.int64)

    def areas(self, x_mm: float, y_mm: float) -> list[int]:
        """The areas whose outline a ray meets, up to its first wall, in ascending order."""
        count = _look(self._shapes, self._grid, x_mm, y_mm, self._range_mm, self._scratch, self._found)
        return sorted(self._found[:count].tolist())

    def points(self, eyes_mm: Floats, points_mm: Floats, square: bool) -> list[list[int]]:
        """For each eye, the points in range with no wall before them. The range is a circle or a square."""
        visible = np.zeros((len(eyes_mm), len(points_mm)), np.bool_)
        _spot(self._shapes, self._grid, eyes_mm, points_mm, self._range_mm, square, self._scratch, visible)
        eyes, points = np.divmod(np.flatnonzero(visible), max(1, len(points_mm)))
        cuts, flat = np.searchsorted(eyes, np.arange(len(eyes_mm) + 1)).tolist(), points.tolist()
        return [flat[cuts[eye] : cuts[eye + 1]] for eye in range(len(eyes_mm))]


@lean
def _look(
    shapes: Shapes, grid: Grid, x: float, y: float, range_mm: float, scratch: _Scratch, found: Ints
) -> int:
    rays, ends, nearby, fans, _ = scratch
    edges, rays_count = shapes.edges_mm, len(ends)
    per_radian = rays_count / (2 * math.pi)
    for ray in range(rays_count):
        ends[ray] = 1.0
    candidates = boxes_near(grid, x, y, range_mm, nearby)

    for k in range(candidates):
        area = nearby[k]
        first = shapes.first_edge[area]
        bearing = math.atan2(edges[first, 0] - x, edges[first, 1] - y) * per_radian
        for edge in range(first, shapes.first_edge[area + 1]):
            previous, bearing = bearing, math.atan2(edges[edge, 2] - x, edges[edge, 3] - y) * per_radian
            low, high = min(previous, bearing), max(previous, bearing)
            if high - low > rays_count / 2:
                low, high = high, low + rays_count
            # The margin keeps a ray that passes exactly through a corner.
            fans[edge, 0] = math.ceil(low - 1e-6) + rays_count
            fans[edge, 1] = math.floor(high + 1e-6) + rays_count + 1
            if shapes.is_building[area] and shapes.beyond[edge] == WALL:
                for turn in range(fans[edge, 0], fans[edge, 1]):
                    ray = turn % rays_count
                    s = crossing(x, y, rays[ray, 0], rays[ray, 1], edges, edge)
                    if 0.0 < s < ends[ray]:
                        ends[ray] = s

    count = 0
    for k in range(candidates):
        area, seen = nearby[k], False
        for edge in range(shapes.first_edge[area], shapes.first_edge[area + 1]):
            for turn in range(fans[edge, 0], fans[edge, 1]):
                ray = turn % rays_count
                seen = seen or 0.0 < crossing(x, y, rays[ray, 0], rays[ray, 1], edges, edge) <= ends[ray]
            if seen:
                found[count] = area
                count += 1
                break
    return count


@lean
def _spot(
    shapes: Shapes, grid: Grid, eyes: Floats, points: Floats, range_mm: float, square: bool,
    scratch: _Scratch, visible: Bools,
) -> None:  # fmt: skip
    for eye in range(len(eyes)):
        x, y = eyes[eye, 0], eyes[eye, 1]
        walls = -1
        for point in range(len(points)):
            dx, dy = points[point, 0] - x, points[point, 1] - y
            if abs(dx) > range_mm or abs(dy) > range_mm:
                continue
            if not square and dx * dx + dy * dy > range_mm * range_mm:
                continue
            clear = True
            if dx != 0.0 or dy != 0.0:
                if walls < 0:
                    walls = _gather_walls(shapes, grid, x, y, range_mm, scratch)
                for k in range(walls):
                    if 0.0 < crossing(x, y, dx, dy, shapes.edges_mm, scratch.walls[k]) < 1.0:
                        clear = False
                        break
            visible[eye, point] = clear


@lean
def _gather_walls(shapes: Shapes, grid: Grid, x: float, y: float, range_mm: float, scratch: _Scratch) -> int:
    count = 0
    for k in range(boxes_near(grid, x, y, range_mm, scratch.nearby)):
        area = scratch.nearby[k]
        if shapes.is_building[area]:
            for edge in range(shapes.first_edge[area], shapes.first_edge[area + 1]):
                if shapes.beyond[edge] == WALL:
                    scratch.walls[count] = edge
                    count += 1
    return count
