"""The static city as arrays. Areas are named by their index in `City.areas`."""

from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints
from .city import ROAD_KINDS, AreaKind, City, Material
from .geometry import rings_segments
from .grid import Grid, build_grid

WALL = -1


class Shapes(NamedTuple):
    """What compiled kernels need of the city. Area a owns rows `first[a]` to `first[a + 1]`."""

    first_edge: Ints
    edges_mm: Floats
    """x1, y1, x2, y2"""
    beyond: Ints
    """For each edge, the area beyond it, or WALL."""
    first_neighbour: Ints
    neighbours: Ints
    """Each once, in the order of the edges."""
    centroids_mm: Floats
    boxes_mm: Floats
    """Least x, least y, greatest x, greatest y."""
    is_building: Bools


def offsets(counts: list[int] | Ints) -> Ints:
    """Where each group starts, and where the last ends, given the groups' sizes."""
    first = np.zeros(len(counts) + 1, np.int64)
    first[1:] = counts
    return first.cumsum()


class Layout:
    def __init__(self, city: City) -> None:
        areas = city.areas
        self.city = city
        self.ids: Ints = np.array([area.id for area in areas], np.int64)
        # New keys, which lie together: a forked agent copies each page on which it reads an object.
        self.index_of = {area_id: index for index, area_id in enumerate(self.ids.tolist())}
        beyond = [[WALL if n is None else self.index_of[n] for n in area.neighbours] for area in areas]
        self.adjacent = [tuple(dict.fromkeys(n for n in row if n != WALL)) for row in beyond]

        edges_mm, first_edge = rings_segments([area.outline_mm for area in areas])
        corners = [extreme.reduceat(edges_mm[:, :2], first_edge[:-1]) for extreme in (np.minimum, np.maximum)]
        self.shapes = Shapes(
            first_edge=first_edge,
            edges_mm=edges_mm,
            beyond=np.fromiter(chain.from_iterable(beyond), np.int64),
            first_neighbour=offsets([len(row) for row in self.adjacent]),
            neighbours=np.fromiter(chain.from_iterable(self.adjacent), np.int64),
            centroids_mm=np.array([(area.x_mm, area.y_mm) for area in areas], np.float64),
            boxes_mm=np.hstack(corners),
            is_building=np.array([area.kind not in ROAD_KINDS for area in areas]),
        )

    def is_kind(self, *kinds: AreaKind) -> Bools:
        return np.array([area.kind in kinds for area in self.city.areas])

    def outline_mm(self, area: int) -> Floats:
        """The area's vertices, one row each."""
        return self.shapes.edges_mm[self.shapes.first_edge[area] : self.shapes.first_edge[area + 1], :2]

    @cached_property
    def material(self) -> Ints:
        """Each area's place in `Material`."""
        code = {material: code for code, material in enumerate(Material)}
        return np.array([code[area.material] for area in self.city.areas], np.int64)

    @cached_property
    def grid(self) -> Grid:
        return build_grid(self.shapes.boxes_mm)
