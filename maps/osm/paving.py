"""From centre lines to road and junction polygons that meet edge to edge.

The whole surface is made first and then cut up, so no tangle of ways can make two polygons overlap.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import shapely
from shapely import Geometry

from ...protocol.arrays import Floats
from ..generate.plane import Outline
from ..generate.roads import LONGEST_PIECE_M
from .convex import convex_pieces, without_slivers
from .extract import segments
from .network import Street
from .tags import NARROWEST_M

VERGE_M = 0.3
"""The least between a kerb and a wall."""
SLIT_M = 1.5
"""A narrower gap between two carriageways is paved over."""
SMOOTHING_M = 0.2
GRID_M = 0.01
OVERHANG_M = 0.5


def pave(streets: Sequence[Street], footprints: Geometry) -> list[Outline]:
    streets = _narrowed(streets, footprints)
    surface = _surface(streets)
    shapely.prepare(surface)
    cuts = shapely.linestrings(np.reshape([cut for s in streets for cut in _cuts(s, surface)], (-1, 2, 2)))
    earlier, later = shapely.STRtree(cuts).query(cuts, "intersects")
    cuts = np.delete(cuts, later[earlier < later])
    kerbs = shapely.get_rings(shapely.get_parts(surface))
    lines = shapely.get_parts(shapely.union_all([*kerbs, *cuts], grid_size=GRID_M))
    faces = shapely.get_parts(shapely.polygonize(shapely.segmentize(lines, LONGEST_PIECE_M + 3)))
    paved = faces[shapely.contains(surface, shapely.point_on_surface(faces))]
    return without_slivers([piece for face in paved for piece in convex_pieces(face)])


def _narrowed(streets: Sequence[Street], footprints: Geometry) -> list[Street]:
    """Widths are mostly guesses and walls are surveyed, so a street gives way first, by up to half."""
    lines, widths_m = np.array([s.line for s in streets]), np.array([s.width_m for s in streets])
    room_m = widths_m.copy()
    street, building = shapely.STRtree(footprints).query(lines, "dwithin", widths_m / 2 + VERGE_M)
    np.minimum.at(room_m, street, 2 * (shapely.distance(lines[street], footprints[building]) - VERGE_M))
    return list(map(Street, lines, np.maximum(room_m, np.maximum(widths_m / 2, NARROWEST_M)).tolist()))


def _across(ends: Floats) -> Floats:
    """The unit vector to the left."""
    east, north = ends[1] - ends[0]
    return np.array([-north, east]) / math.hypot(east, north)


def _surface(streets: Sequence[Street]) -> Geometry:
    """A rectangle for each straight stretch, and at each node the hull of the corners that meet there."""
    rectangles = []
    corners: dict[bytes, list[Floats]] = defaultdict(list)
    for street in streets:
        for ends in segments(shapely.get_coordinates(street.line)):
            half = _across(ends) * street.width_m / 2
            # Each runs a little past its nodes, so that neighbours overlap and leave no hairline.
            beyond = np.array([half[1], -half[0]]) * 0.1 / street.width_m
            start, end = ends[0] - beyond, ends[1] + beyond
            rectangles.append([start - half, end - half, end + half, start + half])
            corners[ends[0].tobytes()] += (start - half, start + half)
            corners[ends[1].tobytes()] += (end - half, end + half)
    hulls = [shapely.multipoints(points).convex_hull for points in corners.values() if len(points) > 2]
    surface = shapely.union_all([*shapely.polygons(rectangles), *(hull for hull in hulls if hull.area)])
    for change_m in (SLIT_M / 2, -SLIT_M / 2):
        surface = surface.buffer(change_m, join_style="mitre", mitre_limit=2)
    return surface.simplify(SMOOTHING_M)


def _cuts(street: Street, surface: Geometry) -> Iterator[Floats]:
    """Lines from kerb to kerb: where the street leaves a junction, and evenly between."""
    stretches = segments(shapely.get_coordinates(street.line))
    for number, ends in enumerate(stretches):
        reach = _across(ends) * (street.width_m / 2 + OVERHANG_M)
        metres = int(math.dist(*ends))
        stations = ends[0] + np.outer((np.arange(metres) + 0.5) / max(metres, 1), ends[1] - ends[0])
        sides = shapely.contains_xy(surface, stations + reach), shapely.contains_xy(surface, stations - reach)
        for in_junction, own in groupby(range(metres), (sides[0] | sides[1]).__getitem__):
            first, *rest = own
            if in_junction or len(rest) < 3:
                continue
            last = rest[-1]
            chosen = np.linspace(first, last, math.ceil((last - first) / LONGEST_PIECE_M) + 1)
            # A gentle bend is cut later, from corner to corner; a dead end needs no cut.
            open_start = first == 0 and (number > 0 or not _goes_on(ends[::-1], surface))
            open_end = last == metres - 1 and (number + 1 < len(stretches) or not _goes_on(ends, surface))
            for station in stations[chosen[int(open_start) : len(chosen) - open_end].round().astype(int)]:
                yield np.array([station - reach, station + reach])


def _goes_on(ends: Floats, surface: Geometry) -> bool:
    return shapely.contains_xy(surface, *(ends[1] + (ends[1] - ends[0]) / math.dist(*ends)))
