"""For each home, a spot in the street from which its centroid shows through a door."""

import math

import numpy as np

from ...protocol.arrays import Floats, Ints, lean
from ...protocol.geometry import crosses, distance_to, encloses
from ...protocol.layout import WALL, Shapes
from ..atlas import Atlas

STEP_MM = 500.0
MARGIN_MM = 2_000.0
OPEN_MM = 3_500.0
"""A spot this far from its area's edges is as good as any."""


def find_lookouts(atlas: Atlas) -> tuple[Ints, Floats]:
    """By area: the road to stand in and the spot. Where there is none, the home itself and its centroid."""
    shapes = atlas.layout.shapes
    areas, spots_mm = np.arange(len(atlas.ids)), shapes.centroids_mm.copy()
    _find(shapes, atlas.homes, atlas.rules.sight.range_mm - MARGIN_MM, areas, spots_mm)
    return areas, spots_mm


@lean
def _find(shapes: Shapes, homes: Ints, range_mm: float, areas: Ints, spots_mm: Floats) -> None:
    """Walk out from the centroid through each door, and keep the most open spot: debris lies along walls."""
    edges = shapes.edges_mm
    for home in homes:
        x, y, best = shapes.centroids_mm[home, 0], shapes.centroids_mm[home, 1], 0.0
        for door in range(shapes.first_edge[home], shapes.first_edge[home + 1]):
            if shapes.beyond[door] == WALL:
                continue
            dx, dy = (edges[door, 0] + edges[door, 2]) / 2 - x, (edges[door, 1] + edges[door, 3]) / 2 - y
            length_mm, area = max(math.hypot(dx, dy), 1.0), home
            for step in range(1, int(range_mm / STEP_MM)):
                spot_x, spot_y = x + dx * step * STEP_MM / length_mm, y + dy * step * STEP_MM / length_mm
                area = _next_area(shapes, area, x, y, spot_x, spot_y)
                if area == WALL or (area != home and shapes.is_building[area]):
                    break
                room_mm = distance_to(
                    spot_x, spot_y, edges, shapes.first_edge[area], shapes.first_edge[area + 1]
                )
                if area != home and min(room_mm, OPEN_MM) > best:
                    best, areas[home] = min(room_mm, OPEN_MM), area
                    spots_mm[home, 0], spots_mm[home, 1] = spot_x, spot_y


@lean
def _next_area(shapes: Shapes, area: int, from_x: float, from_y: float, x: float, y: float) -> int:
    """The area that holds (x, y), if the line to it stays in this one or leaves by an open edge."""
    start, stop = shapes.first_edge[area], shapes.first_edge[area + 1]
    if encloses(x, y, shapes.edges_mm, start, stop):
        return area
    for edge in range(start, stop):
        other = shapes.beyond[edge]
        if (
            other != WALL
            and crosses(from_x, from_y, x, y, shapes.edges_mm, edge, edge + 1)
            and encloses(x, y, shapes.edges_mm, shapes.first_edge[other], shapes.first_edge[other + 1])
        ):
            return other
    return WALL
