"""Writing the league's `map.gml`, an item to a line."""

import math
import re
from collections.abc import Sequence
from itertools import count

from ..protocol.city import ROAD_KINDS, Area, Material
from .gml_names import GML, RCR, XLINK


def _metres(length_mm: int) -> str:
    """Readers truncate to mm, so a value that floating point leaves a hair short is raised by a hair."""
    length_m = length_mm / 1000
    return repr(length_m if int(length_m * 1000) == length_mm else math.nextafter(length_m, math.inf))


def map_gml(areas: Sequence[Area], credit: str = "") -> str:
    """The text of a file that reads back with these outlines. Uses, such as refuges, are not in it."""
    ids = count(max(area.id for area in areas) + 1)
    # Readers measure from the least coordinates of any node, used or not.
    nodes = {(0, 0): next(ids)}
    edges: dict[tuple[int, int], int] = {}
    lists: dict[str, list[str]] = {"node": [], "edge": [], "building": [], "road": []}
    for area in areas:
        points = zip(area.outline_mm[::2], area.outline_mm[1::2], strict=True)
        ring = [nodes.get(point) or nodes.setdefault(point, next(ids)) for point in points]
        sides = []
        for start, end, neighbour in zip(ring, ring[1:] + ring[:1], area.neighbours, strict=True):
            sign, ends = ("-", (end, start)) if (end, start) in edges else ("+", (start, end))
            edge = edges.get(ends) or edges.setdefault(ends, next(ids))
            beyond = "" if neighbour is None else f' r:neighbour="{neighbour}"'
            sides.append(f'<directedEdge orientation="{sign}" x:href="#{edge}"{beyond}/>')
        kind, attributes = "road", ""
        if area.kind not in ROAD_KINDS:
            kind, code = "building", list(Material).index(area.material)
            attributes = f' r:floors="{area.floors}" r:buildingcode="{code}" r:importance="{area.importance}"'
        lists[kind].append(f'<r:{kind} g:id="{area.id}"><Face{attributes}>{"".join(sides)}</Face></r:{kind}>')
    for (x_mm, y_mm), node in nodes.items():
        point = f"<Point><coordinates>{_metres(x_mm)},{_metres(y_mm)}</coordinates></Point>"
        lists["node"].append(f'<Node g:id="{node}"><pointProperty>{point}</pointProperty></Node>')
    for ends, edge in edges.items():
        both = (f'<directedNode orientation="{s}" x:href="#{n}"/>' for s, n in zip("-+", ends, strict=True))
        lists["edge"].append(f'<Edge g:id="{edge}">{"".join(both)}</Edge>')
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        *([f"<!-- {re.sub('-(?=-)', '- ', credit)} -->"] if credit else []),
        f'<r:map xmlns="{GML}" xmlns:g="{GML}" xmlns:r="{RCR}" xmlns:x="{XLINK}">',
    ]
    for name, items in lists.items():
        lines += [f"<r:{name}list>", *items, f"</r:{name}list>"]
    return "\n".join((*lines, "</r:map>\n"))
