"""Picking buildings, ways and sites out of an `.osm` or `.osm.pbf` file, in degrees."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ...protocol.errors import InputError
from ...protocol.files import opened
from .frame import Box
from .limits import MAX_BUILDINGS, MAX_FILE_BYTES, MAX_POINTS, Unfit, too_big
from .notes import Notes
from .tags import USES, Tags, is_building, use, width_m
from .tidy import original_id, tidy_xml

try:
    import osmium
except ImportError as error:
    raise InputError("importing needs osmium; install it, or Aftershock's `osm` extra") from error

Line = list[tuple[float, float]]
_PACKED = (b"\x1f\x8b", b"BZh", b"PK\3\4", b"\xfd7zXZ", b"7z\xbc\xaf")


class Feature(NamedTuple):
    name: str
    """As on openstreetmap.org, such as `way 42`."""
    tags: Tags
    lines: list[Line]
    """Broken wherever the file lacks a node."""
    whole: bool


@dataclass
class Reading:
    box: Box | None
    """The user's. What lies wholly outside is not read."""
    bounds: Box | None = None
    """The file's own."""
    features: dict[str, Feature] = field(default_factory=dict)
    extent: Box | None = None
    """Of the features in the file, read or not."""
    buildings: int = 0
    points: int = 0

    def add(self, feature: Feature) -> None:
        if feature.lines:
            lons, lats = zip(*(point for line in feature.lines for point in line), strict=True)
            own = Box(min(lons), min(lats), max(lons), max(lats))
            self.extent = own.joined(self.extent or own)
            if self.box and not self.box.meets(own):
                return
            self.points += len(lons)
        elif self.box:
            return
        self.features[feature.name] = feature
        self.buildings += is_building(feature.tags)
        if self.buildings > MAX_BUILDINGS:
            raise too_big(f"it has more than the limit of {MAX_BUILDINGS:,} buildings")
        if self.points > MAX_POINTS:
            raise too_big(f"its ways and buildings have more than the limit of {MAX_POINTS:,} points")


def read_features(path: Path, box: Box | None, notes: Notes) -> Reading:
    with _for_osmium(path, notes) as file:
        try:
            return _read(file, Reading(box))
        except (RuntimeError, ValueError, IndexError, osmium.InvalidLocationError) as error:
            raise Unfit(f"osmium cannot read it ({error!s:.200}); download or export it again") from None


@contextmanager
def _for_osmium(path: Path, notes: Notes) -> Iterator[Any]:
    with opened(path, MAX_FILE_BYTES) as file:
        start = file.read(32)
    if b"\tOSMHeader" in start:
        # Absolute, as osmium would take a name such as `http:x` for an address.
        yield osmium.io.File(str(path.absolute()), "pbf")
    elif start.startswith(_PACKED):
        raise Unfit("this is a compressed file; unpack it, and give the .osm or .osm.pbf inside")
    elif start.lstrip().startswith(b"{") or path.suffix.lower() in (".pbf", ".o5m"):
        raise Unfit("this is neither OpenStreetMap XML nor PBF; export the place as .osm or .osm.pbf")
    else:
        with tempfile.TemporaryDirectory() as folder:
            with (tidied := Path(folder, "tidy.osm")).open("w", encoding="utf-8") as out:
                out.writelines(tidy_xml(path, notes))
            yield osmium.io.File(str(tidied))


def _read(file: Any, reading: Reading) -> Reading:
    """A pass for each kind of object, so that their order in the file does not matter."""

    def each(kind: Any, *filters: Any) -> Any:
        processor = osmium.FileProcessor(file, kind)
        for one in filters:
            processor.with_filter(one)
        return processor

    header = each(osmium.osm.NOTHING).header
    if header.has_multiple_object_versions:
        raise Unfit("it holds the history of edits; give an extract of one moment")
    if (bounds := header.box()).valid():
        low, high = bounds.bottom_left, bounds.top_right
        reading.bounds = Box(low.lon, low.lat, high.lon, high.lat)

    locations = osmium.NodeLocationsForWays(osmium.index.create_map("flex_mem"))
    locations.ignore_errors()
    for node in each(osmium.osm.NODE, locations, osmium.filter.TagFilter(*USES)):
        point = [(node.lon, node.lat)]
        tags = {key: value for key, value in node.tags if key != "building" or (key, value) in USES}
        reading.add(Feature(f"node {original_id(node.id)}", tags, [point], True))

    wanted = osmium.filter.KeyFilter("highway", *{key for key, _ in USES})
    for way in each(osmium.osm.WAY, wanted, locations):
        if is_building(way.tags) or use(way.tags) or width_m(way.tags):
            reading.add(Feature(f"way {way.id}", dict(way.tags), *_lines(way)))

    relations = [
        (relation.id, dict(relation.tags), {m.ref for m in relation.members if m.type == "w"})
        for relation in each(osmium.osm.RELATION, osmium.filter.TagFilter(("type", "multipolygon")))
        if is_building(relation.tags) or use(relation.tags)
    ]
    if members := {way for _, _, ways in relations for way in ways}:
        # Osmium's filter by id takes no negative ones, and memory by the size of the largest.
        filters = [osmium.filter.IdFilter(members)] if 0 <= min(members) <= max(members) < 2**33 else []
        rings = {w.id: _lines(w) for w in each(osmium.osm.WAY, *filters, locations) if w.id in members}
        for number, tags, ways in relations:
            found = [rings.get(way, ([], False)) for way in sorted(ways)]
            lines = [line for own, _ in found for line in own]
            reading.add(Feature(f"relation {number}", tags, lines, all(whole for _, whole in found)))
    return reading


def _lines(way: Any) -> tuple[list[Line], bool]:
    points = [(at.lon, at.lat) if (at := node.location).valid() else None for node in way.nodes]
    lines = [[point for point in run if point] for known, run in groupby(points, bool) if known]
    return lines, None not in points
