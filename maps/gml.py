"""Reading the league's `map.gml`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from ..protocol.city import Area, AreaKind, Material
from ..protocol.errors import InputError
from ..protocol.files import MEGABYTE
from ..protocol.limits import INT32_MAX
from .areas import Face, build_areas
from .files import xml_elements

MAX_BYTES = 512 * MEGABYTE
MAX_EXTENT_M = 100_000
MAX_AREA_ID = INT32_MAX - 2 * 10**7
"""People and blockades may be numbered on from the highest area."""

RCR = "urn:roborescue:map:gml"
GML = "http://www.opengis.net/gml"
XLINK = "http://www.w3.org/1999/xlink"
OTHER_DIALECTS = {
    "Topology": "a Meijo map",
    "FeatureCollection": "an Ordnance Survey map",
    "Dataset": "a Japanese GSI map",
    "osm": "an OpenStreetMap extract",
    "scenario": "a scenario",
}

_NODE, _EDGE, _FACE, _ID = (f"{{{GML}}}{name}" for name in ("Node", "Edge", "Face", "id"))
_COORDINATES, _END, _SIDE = (f"{{{GML}}}{name}" for name in ("coordinates", "directedNode", "directedEdge"))
_BUILDING, _ROAD, _SPACE, _NEIGHBOUR = (f"{{{RCR}}}{n}" for n in ("building", "road", "space", "neighbour"))
_HREF = f"{{{XLINK}}}href"
_MATERIALS = tuple(Material)


def read_gml(path: Path) -> tuple[Area, ...]:
    """Plain roads and buildings, in order of id, in mm from the least coordinates of any node."""
    return _Reader(path).read()


def _whole(text: str | None, name: str) -> int:
    try:
        return int(text)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        found = "missing" if text is None else f"'{text:.40}'"
        raise ValueError(f"{name} is {found}; give a whole number") from None


def _reference(element: Any) -> tuple[int, bool]:
    """The id that a directed node or edge points to, and whether its orientation is '+'."""
    href, orientation = element.get(_HREF, "").strip(), element.get("orientation", "").strip()
    if href[:1] != "#" or not href[1:].removeprefix("-").isdecimal():
        raise ValueError(f"""xlink:href is '{href:.40}'; write it as xlink:href="#ID\"""")
    if orientation not in ("+", "-"):
        raise ValueError(f"an orientation is '{orientation:.40}'; give '+' or '-'")
    return int(href[1:]), orientation == "+"


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.nodes: dict[int, tuple[float, float]] = {}
        self.edges: dict[int, tuple[int, int]] = {}
        self.faces: dict[int, tuple[Face, list[tuple[int, bool]]]] = {}
        self.spaces: dict[int, None] = {}

    def read(self) -> tuple[Area, ...]:
        readers: dict[str, tuple[dict[int, Any], Callable[[int, Any], object]]] = {
            _NODE: (self.nodes, self._node),
            _EDGE: (self.edges, self._edge),
            _BUILDING: (self.faces, self._face),
            _ROAD: (self.faces, self._face),
            _SPACE: (self.spaces, lambda *_: None),
        }
        for element in xml_elements(self.path, MAX_BYTES, list(readers), self._check_root):
            table, read = readers[element.tag]
            try:
                number = _whole(element.get(_ID), "gml:id")
                item = read(number, element)
                if table.setdefault(number, item) != item:
                    raise ValueError("this id is already in use; give each its own")
            except ValueError as error:
                name = element.tag.partition("}")[2].lower()
                self._fail(f"{name} {element.get(_ID) or f'at line {element.sourceline}'}", str(error))
        return self._areas()

    def _fail(self, place: str, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, {place}: {problem}") from None

    def _check_root(self, tag: str) -> None:
        if tag != f"{{{RCR}}}map":
            found = OTHER_DIALECTS.get(tag.rpartition("}")[2], f"XML whose root is {tag}")
            wanted = f"give a map in the league's own format, whose root is 'map' in the namespace {RCR}"
            raise InputError(f"{self.path}: this is {found}; {wanted}")

    @staticmethod
    def _node(_: int, element: Any) -> tuple[float, float]:
        texts = [found.text or "" for found in element.iter(_COORDINATES)]
        try:
            (text,) = texts
            x, y = map(float, text.split(","))
            if abs(x) < 1e9 and abs(y) < 1e9:
                return x, y
        except ValueError:
            pass
        raise ValueError(f"its gml:coordinates are '{' '.join(texts):.60}'; give x,y in metres, like 12.5,40")

    @staticmethod
    def _edge(_: int, element: Any) -> tuple[int, int]:
        ends = [_reference(end) for end in element if end.tag == _END]
        if len(ends) != 2 or ends[0][1] == ends[1][1]:
            raise ValueError("its ends are unclear; give one gml:directedNode with '-' and one with '+'")
        return (ends[1][0], ends[0][0]) if ends[0][1] else (ends[0][0], ends[1][0])

    @staticmethod
    def _face(number: int, element: Any) -> tuple[Face, list[tuple[int, bool]]]:
        if not 0 <= number <= MAX_AREA_ID:
            raise ValueError(f"its id is out of range; use 0 to {MAX_AREA_ID}")
        faces = [child for child in element if child.tag == _FACE]
        if len(faces) != 1:
            raise ValueError(f"it has {len(faces)} gml:Face elements; give it one")
        sides = [side for side in faces[0] if side.tag == _SIDE]
        if len(sides) < 3:
            raise ValueError(f"its outline has {len(sides)} edges; give it at least 3, or remove it")
        beyond = (side.get(_NEIGHBOUR) for side in sides)
        neighbours = tuple(None if text is None else _whole(text, "rcr:neighbour") for text in beyond)
        outline = [_reference(side) for side in sides]
        if element.tag == _ROAD:
            return Face(number, AreaKind.ROAD, neighbours), outline

        def attribute(name: str, default: int, most: int) -> int:
            value = _whole(faces[0].get(f"{{{RCR}}}{name}", default), f"rcr:{name}")
            if not 0 <= value <= most:
                raise ValueError(f"rcr:{name} is {value}; give 0 to {most}")
            return value

        floors, importance = attribute("floors", 1, 1_000), attribute("importance", 1, 1_000_000)
        material = _MATERIALS[min(attribute("buildingcode", 0, INT32_MAX), len(_MATERIALS) - 1)]
        return Face(number, AreaKind.BUILDING, neighbours, floors, material, importance), outline

    def _areas(self) -> tuple[Area, ...]:
        if not self.faces:
            raise InputError(f"{self.path}: it has no rcr:road or rcr:building; give a map that has some")
        for number, ends in self.edges.items():
            for node in ends:
                if node not in self.nodes:
                    self._fail(f"edge {number}", f"there is no node {node}; add it or mend the reference")
        faces = [self._linked(face) for face, _ in self.faces.values()]
        corners = [self.nodes[n] for face, outline in self.faces.values() for n in self._ring(face, outline)]
        vertices_m = np.array(corners) - np.array(list(self.nodes.values())).min(axis=0)
        if (extent_m := vertices_m.max()) > MAX_EXTENT_M:
            problem = f"the map is {extent_m / 1000:.0f} km across, over the limit of {MAX_EXTENT_M // 1000}"
            raise InputError(f"{self.path}: {problem}; give coordinates in metres, and remove stray nodes")
        return build_areas(faces, vertices_m * 1000)

    def _ring(self, face: Face, outline: list[tuple[int, bool]]) -> list[int]:
        try:
            return [self.edges[edge][not forward] for edge, forward in outline]
        except KeyError as missing:
            self._fail(f"{face.kind} {face.id}", f"there is no edge {missing}; add it or mend the reference")

    def _linked(self, face: Face) -> Face:
        """A space never becomes part of the world, so an edge that leads to one is a wall."""
        absent = {n for n in face.neighbours if n is not None and n not in self.faces}
        if not absent:
            return face
        if unknown := absent - self.spaces.keys():
            problem = f"its neighbour {min(unknown)} does not exist; add it or remove that rcr:neighbour"
            self._fail(f"{face.kind} {face.id}", problem)
        return face._replace(neighbours=tuple(None if n in absent else n for n in face.neighbours))
