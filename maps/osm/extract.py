"""An extract as shapes on a flat map, cut to its box."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from .frame import Box
from .limits import MAX_SPAN_KM, MAX_WAYS_KM, Unfit, near_pairs, too_big
from .notes import Notes
from .reading import Feature, Reading, read_features
from .tags import Tags, is_building, is_underground, use, width_m

MARGIN_M = 30.0
"""How far ways run on past the file's bounds. Downloads hold the whole of each way that enters them."""


class Shape(NamedTuple):
    name: str
    tags: Tags
    geometry: Geometry


class Extract(NamedTuple):
    buildings: list[Shape]
    ways: list[Shape]
    sites: list[Shape]
    """Hospitals, hydrants and so on: points, buildings or whole grounds."""
    mapped_buildings: int
    """In the box, usable or not."""


def read_extract(path: Path, box: Box | None, notes: Notes) -> Extract:
    reading = read_features(path, box, notes)
    if reading.extent is None:
        raise Unfit(
            "it has no building or street with its nodes; export the place again, with ways and nodes"
        )
    missed = Unfit(f"nothing lies in the box; the file spans {reading.extent} (WEST,SOUTH,EAST,NORTH)")
    if box and not reading.features:
        raise missed
    frame = _frame(reading)
    if (span_km := np.ptp(frame.metres(np.reshape(frame, (2, 2))), axis=0).max() / 1000) > MAX_SPAN_KM:
        raise too_big(f"it is {span_km:,.0f} km across ({frame}), over the limit of {MAX_SPAN_KM}")
    corners_m = frame.metres(np.reshape(box or frame, (2, 2))).ravel()
    window = shapely.box(*corners_m + np.array([-1, -1, 1, 1]) * (0 if box else MARGIN_M))

    buildings, ways, sites, mapped = [], [], [], 0
    # In an order of their own, so that one place gives one map however its file is arranged.
    for _, feature in sorted(reading.features.items(), key=lambda item: (len(item[0]), item[0])):
        name, tags = feature.name, feature.tags
        lines = [frame.metres(np.array(line)) for line in feature.lines]
        if name.startswith("node"):
            sites.append(Shape(name, tags, shapely.Point(lines[0][0])))
        elif is_building(tags) or use(tags):
            shape = Shape(name, tags, _surface(feature, lines, notes))
            if box and not shape.geometry.is_empty and not window.intersects(shape.geometry.centroid):
                continue
            mapped += is_building(tags)
            if shape.geometry.is_empty:
                notes.dropped("outlines that enclose nothing, or lack their nodes", [name])
            elif is_building(tags) and is_underground(tags):
                notes.dropped("buildings that are underground", [name])
            else:
                buildings += [shape] * is_building(tags)
                sites += [shape] * bool(use(tags))
        elif width_m(tags):
            notes.repaired("ways that lack some nodes: the rest is used", [name] * (not feature.whole))
            whole = shapely.MultiLineString([line for line in lines if len(line) > 1])
            parts = shapely.get_parts(shapely.clip_by_rect(whole, *window.bounds))
            ways += [Shape(name, tags, part) for part in parts if part.length]
    if not (buildings or ways):
        if box:
            raise missed
        raise Unfit("it has no usable building or street; export a place that has some, with all their nodes")
    if (length_km := sum(way.geometry.length for way in ways) / 1000) > MAX_WAYS_KM:
        raise too_big(f"its ways are {length_km:,.0f} km long, over the limit of {MAX_WAYS_KM:,}")
    return Extract(buildings, ways, sites, mapped)


def _frame(reading: Reading) -> Box:
    """The user's box; else the file's bounds and its buildings; and never more than the data covers."""
    assert reading.extent
    frame = reading.box or reading.bounds or reading.extent
    if not frame.meets(reading.extent):
        frame = reading.extent
    frame = Box(*map(max, frame[:2], reading.extent[:2]), *map(min, frame[2:], reading.extent[2:]))
    built = [p for f in reading.features.values() if is_building(f.tags) for line in f.lines for p in line]
    if built and not reading.box:
        frame = frame.joined(Box(*np.min(built, axis=0), *np.max(built, axis=0)))
    return frame


def _surface(feature: Feature, lines: list[Geometry], notes: Notes) -> Geometry:
    """What the lines enclose."""
    if feature.name.startswith("way"):
        points = np.vstack([np.empty((0, 2)), *lines])
        if len(points) < 3:
            return shapely.Polygon()
        closed = feature.whole and (points[0] == points[-1]).all()
        if closed and len(points) > 3 and (outline := shapely.Polygon(points)).is_valid:
            return outline
        lines = [np.vstack([points, points[:1]])]
        repair = "outlines that cross themselves: untangled" if closed else "open outlines: closed"
    else:
        repair = "" if feature.whole else "multipolygons that lack some ways or nodes: the rest is used"
    sides = shapely.linestrings(np.vstack([np.empty((0, 2, 2)), *map(segments, lines)]))
    near_pairs(sides, f"edges in {feature.name}")
    surface = shapely.build_area(shapely.union_all(sides, grid_size=0.01))
    notes.repaired(repair, [feature.name] * bool(repair and not surface.is_empty))
    return surface


def segments(points: Geometry) -> Geometry:
    """A line's points, as pairs of ends."""
    return np.stack([points[:-1], points[1:]], axis=1)
