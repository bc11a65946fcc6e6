"""A whole city from a size, a style and a seed."""

import math
import re

import numpy as np

from ...protocol.city import Area, AreaKind
from ...protocol.errors import InputError, suggest
from ..areas import Face, build_areas
from ..seeds import stream
from .buildings import build_up
from .network import STYLES, Style, lay_out
from .plane import Outline
from .roads import Roads

BLOCKS = range(2, 201)
"""Along either axis."""
AREAS = range(40, 300_001)
BUNDLED_CITIES = {"tiny": (3, 2, 8), "town": (7, 6, 2), "city": (14, 12, 3)}
"""The columns, rows and seed of each."""


def _style(name: str) -> Style:
    if name not in STYLES:
        raise InputError(f"there is no street style '{name}'; {suggest(name, STYLES)}")
    return STYLES[name]


def blocks_for(size: str, style: str) -> tuple[int, int]:
    """Columns and rows, from a text such as `12x10` or from a number of areas."""
    if blocks := re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", size):
        columns, rows = int(blocks[1]), int(blocks[2])
        if columns * rows * _style(style).areas_per_block > AREAS[-1]:
            raise InputError(f"{columns} by {rows} blocks make over {AREAS[-1]} areas; ask for fewer")
        return columns, rows
    if not (re.fullmatch(r"\d{1,9}", size) and int(size) in AREAS):
        remedy = f"give {AREAS[0]} to {AREAS[-1]} areas, or columns by rows of blocks, such as 12x10"
        raise InputError(f"'{size:.40}' is not a size; {remedy}")
    side = math.sqrt(int(size) / _style(style).areas_per_block)
    columns = max(BLOCKS[0], round(side))
    return columns, max(BLOCKS[0], round(side * side / columns))


def generate_city(columns: int, rows: int, seed: int, style: str = "old-town") -> tuple[Area, ...]:
    """Roads and buildings for about `columns` by `rows` blocks, in order of id."""
    if columns not in BLOCKS or rows not in BLOCKS:
        raise InputError(f"cannot make {columns} by {rows} blocks; give {BLOCKS[0]} to {BLOCKS[-1]} of each")
    network = lay_out(columns, rows, _style(style), stream(seed, "generate/streets"))
    roads = Roads(network)
    built = list(build_up(network, roads, stream(seed, "generate/buildings")))
    return joined([*roads.outlines(), *(entrance for _, entrance in built)], [house for house, _ in built])


def joined(roads: list[Outline], buildings: list[Outline]) -> tuple[Area, ...]:
    """Round to centimetres and number from 1. Two outlines that share an edge become neighbours."""
    rings = [[(round(p.real * 100), round(p.imag * 100)) for p in outline] for outline in roads + buildings]
    edges = [list(zip(ring, ring[1:] + ring[:1], strict=True)) for ring in rings]
    owner = {edge: number for number, own in enumerate(edges, start=1) for edge in own}
    faces = []
    for number, own in enumerate(edges, start=1):
        neighbours = tuple(owner.get((end, start)) for start, end in own)
        is_road = number <= len(roads)
        faces.append(Face(number, AreaKind.ROAD if is_road else AreaKind.BUILDING, neighbours, 1 - is_road))
    vertices_mm = np.array([vertex for ring in rings for vertex in ring]) * 10.0
    return build_areas(faces, vertices_mm - vertices_mm.min(axis=0))
