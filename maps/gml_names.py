"""The names in a `map.gml`, and a word about any other: the league skips those in silence."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ..protocol.errors import InputError
from .files import local_name
from .findings import Findings

RCR = "urn:roborescue:map:gml"
GML = "http://www.opengis.net/gml"
XLINK = "http://www.w3.org/1999/xlink"
MAX_STRANGERS = 100
MAX_UNREAD_ELEMENTS = 10_000

NODE, EDGE, FACE, ID = (f"{{{GML}}}{name}" for name in ("Node", "Edge", "Face", "id"))
COORDINATES, END, SIDE = (f"{{{GML}}}{name}" for name in ("coordinates", "directedNode", "directedEdge"))
BUILDING, ROAD, SPACE, NEIGHBOUR = (f"{{{RCR}}}{n}" for n in ("building", "road", "space", "neighbour"))
HREF = f"{{{XLINK}}}href"

_LISTS = {f"{{{RCR}}}{name}list" for name in ("node", "edge", "building", "road", "space")}
_ATTRIBUTES = {
    BUILDING: {ID},
    ROAD: {ID},
    FACE: {ID, *(f"{{{RCR}}}{name}" for name in ("floors", "buildingcode", "importance", "capacity"))},
    SIDE: {"orientation", HREF, NEIGHBOUR},
}


def _shown(name: str) -> str:
    for prefix, namespace in (("rcr", RCR), ("gml", GML), ("xlink", XLINK)):
        name = name.replace(f"{{{namespace}}}", f"{prefix}:")
    return name[-100:]


_PLACES = {name: f"{_shown(name)} on {_shown(tag)}" for tag, names in _ATTRIBUTES.items() for name in names}
_PLACES |= {tag: _shown(tag) for tag in (NODE, EDGE, SPACE, BUILDING, ROAD, *_LISTS)}
_PLACES |= {FACE: "gml:Face, once in an area", SIDE: "gml:directedEdge in a gml:Face", ID: "gml:id"}
_MEANT = {local_name(name).lower(): place for name, place in _PLACES.items()}


class Strangers:
    """Warns of each name that is not read, where it first stands."""

    def __init__(self, path: Path, findings: Findings) -> None:
        self._path, self._findings = path, findings
        self._seen: set[str] = set()
        self._elements = 0

    def between_items(self, element: Any) -> None:
        if element.tag in _LISTS:
            return
        self._elements += 1
        if self._elements > MAX_UNREAD_ELEMENTS:
            problem = (
                f"it has over {MAX_UNREAD_ELEMENTS} elements that nothing reads, such as {element.tag:.100}"
            )
            raise InputError(f"{self._path}: {problem}; check their names and namespace, or remove them")
        if element.getparent().tag in (*_LISTS, f"{{{RCR}}}map"):
            self._warn(f"line {element.sourceline}", "element", element.tag)

    def within_area(self, item: Any, number: int) -> None:
        for element in item.iter():
            if (known := _ATTRIBUTES.get(tag := element.tag)) is None:
                self._warn(f"area {number}", "element", tag)
            elif not known.issuperset(names := element.keys()):
                for name in sorted(set(names) - known):
                    self._warn(f"area {number}", f"attribute of {_shown(tag)}", name)

    def _warn(self, place: str, what: str, name: str) -> None:
        if name in self._seen or len(self._seen) >= MAX_STRANGERS:
            return
        self._seen.add(name)
        nearest = get_close_matches(local_name(name).lower()[:40], _MEANT, n=1, cutoff=0.75)
        remedy = f"did you mean {_MEANT[nearest[0]]}?" if nearest else "remove it"
        problem = f"nothing reads the {what} '{_shown(name)}', here or further on; {remedy}"
        self._findings.warn("Without effect", f"{self._path}, {place}: {problem}")
