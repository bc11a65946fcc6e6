"""From outlines as they are mapped to footprints that the league's game can use.

People start on a building's centroid and walk straight to it, and an outline has no holes. So a
courtyard block or a horseshoe becomes several buildings.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from .extract import Shape, segments
from .limits import near_pairs
from .notes import Notes
from .paving import VERGE_M

SMOOTHING_M = 0.25
INSET_M = 0.05
"""Every wall moves in by this, so that no two buildings touch, even after rounding."""
THINNEST_M = 1.0
LEAST_M2 = 3.0
LEAST_SCRAP_M2 = 12.0
"""For a part of a building other than its largest."""
ELBOW_ROOM_M = 0.6
"""From the centroid to the nearest wall."""
MAX_HALVINGS = 8
FEWEST = 8
LEAST_DIVIDED_M2 = 200.0


class Footprint(NamedTuple):
    source: Shape
    polygon: Geometry


def fit_footprints(buildings: Sequence[Shape], roads: Geometry, notes: Notes) -> list[Footprint]:
    """Of two that overlap, the smaller keeps its ground. Roads keep theirs."""
    shapes = shapely.simplify(np.array([building.geometry for building in buildings], object), SMOOTHING_M)
    shapes = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
    rank = np.argsort(np.argsort(shapely.area(shapes), kind="stable"))
    own, other = near_pairs(shapes, "buildings")
    own, other = own[rank[other] < rank[own]], other[rank[other] < rank[own]]
    overlapping = shapely.intersects(shapes[own], shapes[other])
    smaller = _grouped(own[overlapping], shapes[other[overlapping]])
    own, road = shapely.STRtree(roads).query(shapes, "dwithin", VERGE_M / 2)
    in_the_way = _grouped(own, shapely.buffer(roads[road], VERGE_M / 2, join_style="mitre", mitre_limit=2))

    footprints = []
    for number, (building, shape) in enumerate(zip(buildings, shapes, strict=True)):
        cause = f"buildings under {LEAST_M2:.0f} m², or too thin to stand in"
        for rivals, what in ((smaller, "another building"), (in_the_way, "a street")):
            if number in rivals:
                before_m2, shape = shape.area, shape.difference(shapely.union_all(rivals[number]))
                if shape.area < 0.98 * before_m2:
                    notes.repaired(f"buildings that overlap {what}: trimmed", [building.name])
                    cause = f"buildings with nothing left beside {what}"
        parts = sorted(_usable(shape, MAX_HALVINGS), key=lambda part: -part.area)
        parts = parts[:1] + [part for part in parts[1:] if part.area >= LEAST_SCRAP_M2]
        notes.dropped(cause, [building.name] * (not parts))
        notes.repaired("buildings with courtyards, wings or parts: split", [building.name] * (len(parts) > 1))
        footprints += [Footprint(building, part) for part in parts]
    return _enough(footprints, notes)


def _enough(footprints: list[Footprint], notes: Notes) -> list[Footprint]:
    """A match needs a refuge and places to be rescued from, so a lone hall is divided."""
    while 0 < len(footprints) < FEWEST:
        *others, (source, largest) = sorted(footprints, key=lambda footprint: footprint.polygon.area)
        parts = [part for half in _halves(largest) for part in _usable(half, MAX_HALVINGS)]
        if len(parts) < 2 or largest.area < LEAST_DIVIDED_M2:
            break
        notes.repaired(f"buildings divided, as a match needs about {FEWEST}", [source.name])
        footprints = others + [Footprint(source, part) for part in parts]
    return footprints


def _grouped(keys: Geometry, values: Geometry) -> dict[int, list[Geometry]]:
    groups = defaultdict(list)
    for key, value in zip(keys.tolist(), values, strict=True):
        groups[key].append(value)
    return groups


def _usable(shape: Geometry, halvings: int) -> Iterator[Geometry]:
    core = shape.buffer(-THINNEST_M / 2, join_style="mitre")
    regrown = core.buffer(THINNEST_M / 2 - INSET_M, join_style="mitre")
    # Regrown corners may poke out where a thin piece was lost.
    inside = regrown.intersection(shape.buffer(0.001 - INSET_M, join_style="mitre"))
    for part in shapely.get_parts(shapely.set_precision(inside.simplify(0.005), 0.01)):
        if part.area < LEAST_M2:
            continue
        centre = part.centroid
        if not part.interiors and part.contains(centre) and part.exterior.distance(centre) >= ELBOW_ROOM_M:
            yield part
        elif halvings:
            for half in _halves(part):
                yield from _usable(half, halvings - 1)


def _halves(polygon: Geometry) -> Geometry:
    """Cut through the centroid, across the longer axis."""
    sides = segments(shapely.get_coordinates(polygon.oriented_envelope))[:2]
    along = max(sides[:, 1] - sides[:, 0], key=np.linalg.norm) * 2
    across, centre = np.array([-along[1], along[0]]), shapely.get_coordinates(polygon.centroid)[0]
    planes = [centre + np.array([across, -across, way - across, way + across]) for way in (along, -along)]
    return shapely.intersection(polygon, shapely.polygons(planes))
