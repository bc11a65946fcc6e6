"""Cutting a polygon into nearly convex pieces, since movers cross an area in a straight line."""

import math
from collections.abc import Callable

import shapely
from shapely import Geometry

from ..generate.plane import Outline, Point, cross

DENT_M = 0.3
"""How far a piece's outline may lie inside its convex hull."""
LONGEST_M = 40.0
SLIVER_M = 1.2
"""The mean depth, behind its longest side, below which a piece is too thin."""


def outline_of(polygon: Geometry) -> Outline:
    ring = shapely.get_coordinates(polygon.exterior)[:-1].view(complex).ravel().tolist()
    return ring if polygon.exterior.is_ccw else ring[::-1]


def polygon_of(outline: Outline) -> Geometry:
    return shapely.polygons([(point.real, point.imag) for point in outline])


def sides_of(outline: Outline) -> list[tuple[Point, Point]]:
    return list(zip(outline, outline[1:] + outline[:1], strict=True))


def convex_pieces(polygon: Geometry) -> list[Outline]:
    """No corner is added, so the pieces meet each other, and the polygon's neighbours, edge to edge."""
    if not polygon.interiors and _will_do(polygon):
        return [outline_of(polygon)]
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(polygon))
    return _merged(list(map(outline_of, triangles)), lambda merged, *_: _will_do(polygon_of(merged)))


def without_slivers(pieces: list[Outline]) -> list[Outline]:
    """Each thin piece joins a neighbour, even if that leaves a deeper dent."""

    def better(merged: Outline, *parts: Outline) -> bool:
        return any(map(_is_sliver, parts)) and _dent_m(polygon_of(merged)) <= 2 * DENT_M

    return _merged(pieces, better)


def _merged(outlines: list[Outline], wanted: Callable[[Outline, Outline, Outline], bool]) -> list[Outline]:
    """Hertel and Mehlhorn's method. Long edges go first, which leaves those that run across the street."""
    pieces = dict(enumerate(outlines))
    owner = {side: number for number, piece in pieces.items() for side in sides_of(piece)}
    shared = [(a, b) for a, b in owner if owner[a, b] < owner.get((b, a), -1)]
    for a, b in sorted(shared, key=lambda ends: -abs(ends[0] - ends[1])):
        left, right = owner[a, b], owner[b, a]
        merged = _from(pieces[left], b)[:-1] + _from(pieces[right], a)[:-1]
        if len(set(merged)) == len(merged) and wanted(merged, pieces[left], pieces[right]):
            owner.update(dict.fromkeys(sides_of(pieces.pop(right)), left))
            pieces[left] = merged
    return list(pieces.values())


def _from(outline: Outline, first: Point) -> Outline:
    at = outline.index(first)
    return outline[at:] + outline[:at]


def _is_sliver(outline: Outline) -> bool:
    sides = sides_of(outline)
    return sum(cross(a, b) for a, b in sides) / 2 < SLIVER_M * max(abs(a - b) for a, b in sides)


def _dent_m(polygon: Geometry) -> float:
    return shapely.hausdorff_distance(polygon.exterior, polygon.convex_hull.exterior)


def _will_do(polygon: Geometry) -> bool:
    west, south, east, north = polygon.bounds
    return math.hypot(east - west, north - south) <= LONGEST_M and _dent_m(polygon) <= DENT_M
