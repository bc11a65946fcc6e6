"""Between polygons and blockades, whose outline is one ring of whole millimetres."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Geometry

from ..protocol.arrays import Floats, lean
from ..protocol.entities import Blockade

MM2_PER_M2 = 1e6


def solid(outline_mm: Floats) -> Geometry:
    """Truncating the vertices can make an outline cross itself, which the overlay operations refuse."""
    polygon = shapely.polygons(outline_mm)
    return (
        polygon if polygon.is_valid else shapely.make_valid(polygon, method="structure", keep_collapsed=False)
    )


def polygons_in(geometry: Geometry) -> list[shapely.Polygon]:
    parts = [geometry] if isinstance(geometry, shapely.Polygon) else shapely.get_parts(geometry)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def rings(geometry: Geometry, holes_are_solid: bool) -> Iterator[Floats]:
    """The outlines that stand for a region. A part with a hole is cut in two through it."""
    for polygon in polygons_in(geometry):
        if not shapely.get_num_interior_rings(polygon):
            yield shapely.get_coordinates(polygon)[:-1]
        elif holes_are_solid:
            yield from (shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(polygon))
        else:
            left, bottom, right, top = polygon.bounds
            x = shapely.Polygon(polygon.interiors[0]).representative_point().x
            for half in (shapely.box(left, bottom, x, top), shapely.box(x, bottom, right, top)):
                yield from rings(shapely.intersection(polygon, half), holes_are_solid)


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
