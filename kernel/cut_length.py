"""How long a cut one cycle's work pays for."""

import math

import numpy as np
import shapely
from shapely import Geometry

from ..protocol.arrays import Floats, lean
from ..protocol.cut import BEHIND_MM
from ..protocol.rules import Clearing
from .rubble import MM2_PER_M2, polygons_in

MAX_PROBES, CLOSE_ENOUGH_MM = 15, 5
TOUCHING_MM = 2.0
"""The lane's corners are truncated, so its sides are this far from exact."""


def affordable_length_mm(
    shapes: np.ndarray, lane: Geometry, aim: tuple[int, int, int, int], rules: Clearing, holes_are_solid: bool
) -> int:
    """Bisect on the debris that the lane's first part holds, counting overlaps once."""
    budget_mm2 = rules.rate_m2 * MM2_PER_M2
    if shapely.area(shapes).sum() <= budget_mm2:
        return rules.distance_mm
    parts = shapely.intersection(shapes, lane)
    if shapely.area(parts).sum() <= budget_mm2:
        return rules.distance_mm

    x_mm, y_mm, to_x_mm, to_y_mm = aim
    distance_mm = math.hypot(to_x_mm - x_mm, to_y_mm - y_mm)
    ex, ey = (to_x_mm - x_mm) / distance_mm, (to_y_mm - y_mm) / distance_mm
    heaps = []
    for polygon in polygons_in(
        shapely.orient_polygons(shapely.union_all(parts) if len(parts) > 1 else parts[0])
    ):
        for ring in shapely.get_rings(polygon):
            x, y = (shapely.get_coordinates(ring) - (x_mm, y_mm)).T
            along, across = x * ex + y * ey, y * ex - x * ey
            # The league counts a heap that the lane wholly surrounds as negative work.
            island = holes_are_solid and along.min() > TOUCHING_MM - BEHIND_MM
            island = island and np.abs(across).max() < rules.half_width_mm - TOUCHING_MM
            heaps.append((along, across, along.max() + TOUCHING_MM if island else math.inf))

    def work_mm2(length_mm: float) -> float:
        length_mm = min(length_mm, distance_mm)
        return sum(
            _area_before(along, across, length_mm) * (-1 if length_mm > surrounded_mm else 1)
            for along, across, surrounded_mm in heaps
        )

    low, high = 0, rules.distance_mm
    if work_mm2(float(high)) <= budget_mm2:
        return high
    probes = 1
    while high > 0:
        length_mm, probes = (low + high) // 2, probes + 1
        if work_mm2(float(length_mm)) > budget_mm2:
            high = length_mm
        elif probes >= MAX_PROBES or high - low <= CLOSE_ENOUGH_MM:
            return length_mm
        else:
            low = length_mm
    return 0


@lean
def _area_before(along: Floats, across: Floats, limit: float) -> float:
    """The signed area of a closed ring's part before the limit. Sides on the limit add no area."""
    area = 0.0
    for k in range(len(along) - 1):
        start, end = min(along[k], limit), min(along[k + 1], limit)
        if start != end:
            slope = (across[k + 1] - across[k]) / (along[k + 1] - along[k])
            area -= (end - start) * (across[k] + slope * ((start + end) / 2 - along[k]))
    return area
