"""Reading the league's `map.gml`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from ..protocol.city import Area, AreaKind, Material
from ..protocol.errors import InputError
from ..protocol.files import MEGABYTE
from ..protocol.limits import INT32_MAX
from .areas import Face, build_areas
from .files import local_name, xml_elements
from .findings import Findings
from .gml_names import (
    BUILDING,
    COORDINATES,
    EDGE,
    END,
    FACE,
    HREF,
    ID,
    NEIGHBOUR,
    NODE,
    RCR,
    ROAD,
    SIDE,
    SPACE,
    Strangers,
)

MAX_BYTES = 512 * MEGABYTE
MAX_EXTENT_M = 100_000
LEAST_EXTENT_M = 2
MAX_AREA_ID = INT32_MAX - 2 * 10**7
"""People and blockades may be numbered on from the highest area."""
OTHER_DIALECTS = {
    "Topology": "a Meijo map",
    "FeatureCollection": "an Ordnance Survey map",
    "Dataset": "a Japanese GSI map",
    "osm": "an OpenStreetMap extract, which `aftershock map import` converts",
    "scenario": "a scenario",
}
_MATERIALS = tuple(Material)

Point = tuple[float, float]
Reference = tuple[int, bool]
"""The id that a directed node or edge points to, and whether its orientation is '+'."""


def read_gml(path: Path, findings: Findings | None = None) -> tuple[Area, ...]:
    """Plain roads and buildings, in order of id, in mm from the least coordinates of any node."""
    return _Reader(path, findings or Findings()).read()


class _Reader:
    """What cannot be read is reported once and kept as None, so that nothing that uses it is blamed."""

    def __init__(self, path: Path, findings: Findings) -> None:
        self.path, self.findings = path, findings
        self.nodes: dict[int, Point | None] = {}
        self.edges: dict[int, tuple[int, int] | None] = {}
        self.faces: dict[int, tuple[Face, list[Reference | None]]] = {}
        self.spaces: dict[int, None] = {}
        self._strangers = Strangers(path, findings)
        self._item: Any = None

    def read(self) -> tuple[Area, ...]:
        readers: dict[str, tuple[dict[int, Any], Callable[[int, Any], object]]] = {
            NODE: (self.nodes, self._node),
            EDGE: (self.edges, self._edge),
            BUILDING: (self.faces, self._face),
            ROAD: (self.faces, self._face),
            SPACE: (self.spaces, lambda *_: None),
        }
        for item in xml_elements(
            self.path, MAX_BYTES, readers, self._check_root, self._strangers.between_items
        ):
            self._item = item
            table, read = readers[item.tag]
            most = MAX_AREA_ID if table is self.faces else None
            if (number := self._whole(item.get(ID), "gml:id", most)) is not None:
                content = read(number, item)
                if table.setdefault(number, content) != content:
                    self._fault("this id is already in use; give each its own", "Repeated ids")
        return self._areas()

    def _fault(self, problem: str, topic: str = "Unreadable values") -> None:
        item = self._item
        place = f"{local_name(item.tag).lower()} {item.get(ID) or f'at line {item.sourceline}':.40}"
        self.findings.error(topic, f"{self.path}, {place}: {problem}")

    def _check_root(self, tag: str) -> None:
        if tag != f"{{{RCR}}}map":
            found = OTHER_DIALECTS.get(local_name(tag), f"XML whose root is {tag:.100}")
            wanted = f"give a map in the league's own format, whose root is 'map' in the namespace {RCR}"
            raise InputError(f"{self.path}: this is {found}; {wanted}")

    def _whole(self, text: str | None, name: str, most: int | None = None) -> int | None:
        try:
            number = int(text)  # type: ignore[arg-type]
        except (TypeError, ValueError):
            self._fault(f"{name} is {'missing' if text is None else repr(text[:40])}; give a whole number")
            return None
        if most is not None and not 0 <= number <= most:
            self._fault(f"{name} is {text:.40}; give 0 to {most}")
            return None
        return number

    def _reference(self, element: Any) -> Reference | None:
        href, orientation = element.get(HREF, "").strip(), element.get("orientation", "").strip()
        if href[:1] != "#" or not href[1:].removeprefix("-").isdecimal() or len(href) > 40:
            self._fault(f"""xlink:href is '{href:.40}'; write it as xlink:href="#ID\"""")
        elif orientation not in ("+", "-"):
            self._fault(f"an orientation is '{orientation:.40}'; give '+' or '-'")
        else:
            return int(href[1:]), orientation == "+"
        return None

    def _node(self, _: int, item: Any) -> Point | None:
        found = list(item.iter(COORDINATES))
        try:
            (only,) = found
            x, y = map(float, (only.text or "").split(","))
            if abs(x) < 1e9 and abs(y) < 1e9 and not len(only):
                return x, y
        except ValueError:
            pass
        text = " ".join("".join(element.itertext()) for element in found)
        self._fault(f"its gml:coordinates are {text[:60]!r}; give x,y in metres, like 12.5,40")
        return None

    def _edge(self, _: int, item: Any) -> tuple[int, int] | None:
        given = [self._reference(end) for end in item if end.tag == END]
        if len(ends := [end for end in given if end]) < len(given):
            return None
        if len(ends) != 2 or ends[0][1] == ends[1][1]:
            self._fault("its ends are unclear; give one gml:directedNode with '-' and one with '+'")
            return None
        return (ends[1][0], ends[0][0]) if ends[0][1] else (ends[0][0], ends[1][0])

    def _face(self, number: int, item: Any) -> tuple[Face, list[Reference | None]]:
        self._strangers.within_area(item, number)
        faces = [child for child in item if child.tag == FACE]
        sides = [side for face in faces[:1] for side in face if side.tag == SIDE]
        if len(faces) != 1:
            self._fault(f"it has {len(faces)} gml:Face elements; give it one", "Broken polygons")
        elif len(sides) < 3:
            problem = f"its outline has {len(sides)} edges; give it at least 3, or remove it"
            self._fault(problem, "Broken polygons")
        beyond, lacking = (side.get(NEIGHBOUR) for side in sides), [None] * (3 - len(sides))
        neighbours = (*(n if n is None else self._whole(n, "rcr:neighbour") for n in beyond), *lacking)
        outline = [*map(self._reference, sides), *lacking]
        if item.tag == ROAD:
            return Face(number, AreaKind.ROAD, neighbours), outline

        def attribute(name: str, default: int, most: int) -> int:
            text = faces[0].get(f"{{{RCR}}}{name}") if faces else None
            value = None if text is None else self._whole(text, f"rcr:{name}", most)
            return default if value is None else value

        floors, importance = attribute("floors", 1, 1_000), attribute("importance", 1, 1_000_000)
        if (code := attribute("buildingcode", 0, INT32_MAX)) >= len(_MATERIALS):
            problem = "a building code above 2 counts as concrete; give 0 for wood, 1 for steel or 2"
            self.findings.warn("Without effect", f"{self.path}: {problem}")
        material = _MATERIALS[min(code, len(_MATERIALS) - 1)]
        return Face(number, AreaKind.BUILDING, neighbours, floors, material, importance), outline

    def _unknown(self, place: str, problem: str, area: int | None = None) -> None:
        self.findings.error("Unknown ids", f"{self.path}, {place}: {problem}", area)

    def _areas(self) -> tuple[Area, ...]:
        points = [point for point in self.nodes.values() if point]
        if not (self.faces and points):
            wanted = "gml:Node" if self.faces else "rcr:road or rcr:building"
            raise InputError(f"{self.path}: it has no {wanted}; check the namespaces, or give another map")
        for number, ends in self.edges.items():
            for node in ends or ():
                if node not in self.nodes:
                    self._unknown(f"edge {number}", f"there is no node {node}; add it or mend the reference")
        faces = [self._linked(face) for face, _ in self.faces.values()]
        rings = (self._corners(face, outline, points[0]) for face, outline in self.faces.values())
        vertices_m = np.array([corner for ring in rings for corner in ring]) - np.array(points).min(axis=0)
        if (extent_m := vertices_m.max()) > MAX_EXTENT_M:
            problem = f"the map is {extent_m / 1000:.0f} km across, over the limit of {MAX_EXTENT_M // 1000}"
            raise InputError(f"{self.path}: {problem}; give coordinates in metres, and remove stray nodes")
        if extent_m < LEAST_EXTENT_M and not self.findings.patched:
            problem = f"the map is {extent_m:.2g} m across; give coordinates in metres, not in degrees or km"
            raise InputError(f"{self.path}: {problem}")
        return build_areas(faces, vertices_m * 1000)

    def _corners(self, face: Face, outline: list[Reference | None], stand_in: Point) -> list[Point]:
        """Where each edge starts."""
        starts, stops = [], []
        for edge, forward in filter(None, outline):
            if ends := self.edges.get(edge):
                starts.append(self.nodes.get(ends[not forward]))
                stops.append(self.nodes.get(ends[forward]))
            elif edge not in self.edges:
                problem = f"there is no edge {edge}; add it or mend the reference"
                self._unknown(f"{face.kind} {face.id}", problem, face.id)
        corners = [point for point in starts if point]
        if len(corners) < len(outline):
            self.findings.patched.add(face.id)
            return corners + (corners[-1:] or [stand_in]) * (len(outline) - len(corners))
        if self.findings.thorough and stops != corners[1:] + corners[:1]:
            remedy = "list its edges in order, each oriented to start where the last one ends"
            text = f"{self.path}, {face.kind} {face.id}: its outline has a gap; {remedy}"
            self.findings.warn("Broken polygons", text, face.id)
        return corners

    def _linked(self, face: Face) -> Face:
        """A space never becomes part of the world, so an edge that leads to one is a wall."""
        absent = {n for n in face.neighbours if n is not None and n not in self.faces}
        if not absent:
            return face
        for unknown in sorted(n for n in absent if n not in self.spaces):
            problem = f"its neighbour {unknown} does not exist; add it or remove that rcr:neighbour"
            self._unknown(f"{face.kind} {face.id}", problem, face.id)
        return face._replace(neighbours=tuple(None if n in absent else n for n in face.neighbours))
