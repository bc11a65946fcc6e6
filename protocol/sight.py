"""Lines of sight. Only buildings' walls block them; doors, debris and people do not."""

import math
from typing import Any, NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints, compiled, inlined, lean, span
from .geometry import crossing, gap2_to_box
from .grid import Grid, boxes_near
from .layout import WALL, Layout, Shapes
from .rules import Sight

BEARING_ERROR = 0.0008
"""In turns: more than `_bearing` is ever off."""

SECTOR = np.dtype([("area", "u4"), ("first_ray", "u2"), ("rays", "u2"), ("gap", "f8")])
"""The rays that may meet an area. None can that ends within the gap."""
Sector = Any


class _Scratch(NamedTuple):
    rays_mm: Floats
    ray_ends: Floats
    """How far along each ray its first wall is, from 0 to 1."""
    nearby: Ints
    sectors: np.ndarray


class Viewer:
    """Looks from any point of one city."""

    def __init__(self, layout: Layout, sight: Sight) -> None:
        self._shapes, self._grid, self._range_mm = layout.shapes, layout.grid, float(sight.range_mm)
        angles = np.arange(sight.rays) * (2 * math.pi / sight.rays)
        rays_mm = np.array([(math.sin(angle), math.cos(angle)) for angle in angles]) * self._range_mm
        sectors = np.empty(len(layout.ids), SECTOR)
        self._scratch = _Scratch(rays_mm, np.empty(sight.rays), np.empty_like(layout.ids), sectors)

    def views(self, eyes_mm: Floats) -> list[Ints]:
        """For each eye, the areas whose outline a ray meets, up to its first wall, in ascending order."""
        return _look_from_each(self._shapes, self._grid, eyes_mm, self._range_mm, self._scratch)

    def areas(self, x_mm: float, y_mm: float) -> list[int]:
        """One eye's view."""
        return self.views(np.array([(x_mm, y_mm)], np.float64))[0].tolist()

    def visible(self, eyes_mm: Floats, points_mm: Floats, square: bool) -> Bools:
        """By eye, then point: whether it is in range, a circle or a square, with no wall before it."""
        visible = np.zeros((len(eyes_mm), len(points_mm)), np.bool_)
        _spot(self._shapes, self._grid, eyes_mm, points_mm, self._range_mm, square, self._scratch, visible)
        return visible

    def points(self, eyes_mm: Floats, points_mm: Floats, square: bool) -> list[list[int]]:
        """For each eye, the points that are `visible`."""
        return [row.nonzero()[0].tolist() for row in self.visible(eyes_mm, points_mm, square)]


@compiled
def _look_from_each(
    shapes: Shapes, grid: Grid, eyes: Floats, range_mm: float, scratch: _Scratch
) -> list[Ints]:
    found = np.empty_like(scratch.nearby)
    return [
        found[: _look(shapes, grid, eyes[eye, 0], eyes[eye, 1], range_mm, scratch, found)].copy()
        for eye in range(len(eyes))
    ]


@lean
def _look(
    shapes: Shapes, grid: Grid, x: float, y: float, range_mm: float, scratch: _Scratch, found: Ints
) -> int:
    rays, ends, nearby, sectors = scratch
    for ray in range(len(ends)):
        ends[ray] = 1.0
    candidates = walled = 0
    for k in range(boxes_near(grid, x, y, range_mm, nearby)):
        area, sector = nearby[k], sectors[candidates]
        sector.gap = (math.sqrt(gap2_to_box(x, y, shapes.boxes_mm, area)) - 1) / range_mm
        if sector.gap > 1.0:
            continue
        sector.area = area
        sector.first_ray, sector.rays = _fan(shapes.boxes_mm, area, x, y, len(ends))
        if shapes.is_building[area]:
            # The nearest first, as what they hide needs no tracing. `nearby` is free up to k.
            place, walled = walled, walled + 1
            while place and sectors[nearby[place - 1]].gap > sector.gap:
                nearby[place] = nearby[place - 1]
                place -= 1
            nearby[place] = candidates
        candidates += 1

    for k in range(walled):
        _end_rays(shapes, sectors[nearby[k]], x, y, rays, ends)

    count = 0
    for k in range(candidates):
        if _is_met(shapes, sectors[k], x, y, rays, ends):
            place, count = count, count + 1
            while place and found[place - 1] > sectors[k].area:
                found[place] = found[place - 1]
                place -= 1
            found[place] = sectors[k].area
    return count


@inlined
def _end_rays(shapes: Shapes, sector: Sector, x: float, y: float, rays: Floats, ends: Floats) -> None:
    for turned in span(sector.first_ray, sector.first_ray + sector.rays):
        ray = turned if turned < len(ends) else turned - len(ends)
        if ends[ray] >= sector.gap:
            for edge in span(shapes.first_edge[sector.area], shapes.first_edge[sector.area + 1]):
                s = crossing(x, y, rays[ray, 0], rays[ray, 1], shapes.edges_mm, edge)
                if 0.0 < s < ends[ray] and shapes.beyond[edge] == WALL:
                    ends[ray] = s


@inlined
def _is_met(shapes: Shapes, sector: Sector, x: float, y: float, rays: Floats, ends: Floats) -> bool:
    for turned in span(sector.first_ray, sector.first_ray + sector.rays):
        ray = turned if turned < len(ends) else turned - len(ends)
        if ends[ray] >= sector.gap:
            for edge in span(shapes.first_edge[sector.area], shapes.first_edge[sector.area + 1]):
                if 0.0 < crossing(x, y, rays[ray, 0], rays[ray, 1], shapes.edges_mm, edge) <= ends[ray]:
                    return True
    return False


@inlined
def _fan(boxes: Floats, area: int, x: float, y: float, rays_count: int) -> tuple[int, int]:
    """The first ray that may meet a box, and how many may. It errs only towards too many."""
    left, bottom, right, top = boxes[area, 0] - x, boxes[area, 1] - y, boxes[area, 2] - x, boxes[area, 3] - y
    if max(left, bottom, -right, -top) <= 0.0:
        return 0, rays_count
    near_x, near_y = left if left > 0 else right, bottom if bottom > 0 else top
    # The outermost corners, clockwise.
    low = _bearing(
        left if bottom > 0 else right if top < 0 else near_x,
        top if left > 0 else bottom if right < 0 else near_y,
    )
    high = _bearing(
        right if bottom > 0 else left if top < 0 else near_x,
        bottom if left > 0 else top if right < 0 else near_y,
    )
    high += high < low - 0.25
    first = math.ceil((low - BEARING_ERROR) * rays_count)
    width = math.floor((high + BEARING_ERROR) * rays_count) - first + 1
    return first + rays_count * ((first < 0) - (first >= rays_count)), width


@inlined
def _bearing(dx: float, dy: float) -> float:
    """In turns clockwise from north. `atan2` would take half the time of a look."""
    ratio = min(abs(dx), abs(dy)) / max(abs(dx), abs(dy), 1e-300)
    turns = ratio * (0.125 + 0.0435 * (1.0 - ratio))
    turns = 0.25 - turns if abs(dx) > abs(dy) else turns
    turns = 0.5 - turns if dy < 0 else turns
    return 1.0 - turns if dx < 0 else turns


@lean
def _spot(
    shapes: Shapes, grid: Grid, eyes: Floats, points: Floats, range_mm: float, square: bool,
    scratch: _Scratch, visible: Bools,
) -> None:  # fmt: skip
    for eye in range(len(eyes)):
        x, y = eyes[eye, 0], eyes[eye, 1]
        buildings = -1
        for point in range(len(points)):
            dx, dy = points[point, 0] - x, points[point, 1] - y
            if max(abs(dx), abs(dy)) > range_mm or (not square and dx * dx + dy * dy > range_mm * range_mm):
                continue
            if dx == 0.0 and dy == 0.0:
                visible[eye, point] = True
                continue
            if buildings < 0:
                buildings = 0
                for k in range(boxes_near(grid, x, y, range_mm, scratch.nearby)):
                    scratch.nearby[buildings] = scratch.nearby[k]
                    buildings += shapes.is_building[scratch.nearby[k]]
            visible[eye, point] = _is_clear(shapes, scratch.nearby, buildings, x, y, dx, dy)


@inlined
def _is_clear(shapes: Shapes, buildings: Ints, count: int, x: float, y: float, dx: float, dy: float) -> bool:
    boxes, left, bottom = shapes.boxes_mm, min(x, x + dx) - 1, min(y, y + dy) - 1
    right, top = max(x, x + dx) + 1, max(y, y + dy) + 1
    for k in range(count):
        area = buildings[k]
        if (
            max(boxes[area, 0] - right, left - boxes[area, 2], boxes[area, 1] - top, bottom - boxes[area, 3])
            > 0
        ):
            continue
        for edge in span(shapes.first_edge[area], shapes.first_edge[area + 1]):
            if shapes.beyond[edge] == WALL and 0.0 < crossing(x, y, dx, dy, shapes.edges_mm, edge) < 1.0:
                return False
    return True
