"""Between polygons and blockades, whose outline is one ring of whole millimetres."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import Geometry

from ..protocol.arrays import Floats, lean
from ..protocol.entities import Blockade
from ..protocol.geometry import rings_segments
from ..protocol.layout import offsets

MM2_PER_M2 = 1e6


def solids(outlines_mm: Sequence[tuple[int, ...]]) -> np.ndarray:
    """Truncating the vertices can make an outline cross itself, which the overlay operations refuse."""
    sides, first = rings_segments(outlines_mm)
    owners = np.repeat(np.arange(len(outlines_mm)), np.diff(first))
    polygons = shapely.polygons(shapely.linearrings(sides[:, :2], indices=owners))
    if (invalid := ~shapely.is_valid(polygons)).any():
        polygons[invalid] = shapely.make_valid(polygons[invalid], method="structure", keep_collapsed=False)
    return polygons


def polygons_in(geometry: Geometry) -> list[shapely.Polygon]:
    parts = [geometry] if isinstance(geometry, shapely.Polygon) else shapely.get_parts(geometry)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def rings(regions: np.ndarray, holes_are_solid: bool) -> list[list[Floats]]:
    """The outlines that stand for each region."""
    parts, owners = shapely.get_parts(regions, return_index=True)
    corners_mm, first = shapely.get_coordinates(parts), offsets(shapely.get_num_coordinates(parts))
    is_surface = (shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & (first[1:] > first[:-1])
    columns = np.array((owners, first[:-1], first[1:], shapely.get_num_interior_rings(parts)))
    found: list[list[Floats]] = [[] for _ in regions]
    for part, (owner, start, stop, holes) in zip(
        parts[is_surface], columns.T[is_surface].tolist(), strict=True
    ):
        found[owner] += _holed_rings(part, holes_are_solid) if holes else [corners_mm[start : stop - 1]]
    return found


def _holed_rings(polygon: shapely.Polygon, holes_are_solid: bool) -> list[Floats]:
    """Unless holes are solid, the polygon is cut in two through one."""
    if holes_are_solid:
        return [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(polygon)]
    left, bottom, right, top = polygon.bounds
    x = shapely.Polygon(polygon.interiors[0]).representative_point().x
    halves = shapely.intersection(polygon, shapely.box((left, x), bottom, (x, right), top))
    return [ring for half in rings(halves, holes_are_solid) for ring in half]


def blockade_of(ring_mm: Floats, blockade_id: int, road_id: int) -> Blockade | None:
    """None for less than a square metre."""
    outline_mm = np.trunc(ring_mm)
    area_mm2, x_mm, y_mm = _area_and_centroid(outline_mm)
    if area_mm2 < MM2_PER_M2:
        return None
    flat = tuple(outline_mm.astype(np.int64).ravel().tolist())
    return Blockade(blockade_id, road_id, int(x_mm), int(y_mm), flat, int(area_mm2 / MM2_PER_M2))


@lean
def _area_and_centroid(ring: Floats) -> tuple[float, float, float]:
    twice_area = x = y = 0.0
    for k in range(len(ring)):
        cross = ring[k - 1, 0] * ring[k, 1] - ring[k, 0] * ring[k - 1, 1]
        twice_area += cross
        x += (ring[k - 1, 0] + ring[k, 0]) * cross
        y += (ring[k - 1, 1] + ring[k, 1]) * cross
    return abs(twice_area) / 2, x / (3 * twice_area), y / (3 * twice_area)
