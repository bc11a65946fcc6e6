"""Shortest ways on the bare map. Nothing here depends on the seed, so it serves match after match."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from ...protocol.actions import Move
from ...protocol.arrays import Floats
from ...protocol.city import City
from ...protocol.layout import Layout
from ..navigation.graph import INDOORS_MM
from .spaces import COMPASS

STRIDE_MM = 45_000
"""About a cycle's travel."""
KEPT_AREAS = 1_024


class Ways(NamedTuple):
    """Out of one area. Areas are named by their index."""

    lengths_mm: Floats
    before: NDArray[np.int32]
    """The area before each on the way to it."""
    strides: list[int | None]
    """For each point of the compass, the road in its sector that lies farthest within a stride."""
    crossing: dict[int, list[int]]
    """By area id, the points of the compass whose stride touches it."""


class Streets:
    def __init__(self, city: City) -> None:
        layout = Layout(city)
        shapes, count = layout.shapes, len(layout.ids)
        self.ids: list[int] = layout.ids.tolist()
        self.index_of = layout.index_of
        self.is_building: list[bool] = shapes.is_building.tolist()
        self.centroids_mm: list[list[float]] = shapes.centroids_mm.tolist()
        low_mm, high_mm = shapes.boxes_mm[:, :2].min(axis=0), shapes.boxes_mm[:, 2:].max(axis=0)
        self.middle_mm: list[float] = ((low_mm + high_mm) / 2).tolist()
        self.span_mm = float((high_mm - low_mm).max())
        self._adjacent = layout.adjacent
        sources = np.repeat(np.arange(count), np.diff(shapes.first_neighbour))
        steps_mm = np.hypot(*(shapes.centroids_mm[shapes.neighbours] - shapes.centroids_mm[sources]).T)
        steps_mm += INDOORS_MM * shapes.is_building[shapes.neighbours]
        links = shapes.neighbours.astype(np.int32), shapes.first_neighbour.astype(np.int32)
        self._graph = csr_array((steps_mm, *links), (count, count))
        self.ways = lru_cache(KEPT_AREAS)(self._ways)

    def move(self, start: int, goal: int) -> Move:
        return Move(self._path(self.ways(start).before, goal))

    def _path(self, before: NDArray[np.int32], area: int) -> tuple[int, ...]:
        path = []
        while area >= 0:
            path.append(self.ids[area])
            area = before.item(area)
        return tuple(reversed(path))

    def _ways(self, start: int) -> Ways:
        lengths_mm, before = dijkstra(self._graph, indices=start, return_predecessors=True)
        near = {*np.flatnonzero(lengths_mm <= STRIDE_MM).tolist(), *self._adjacent[start]} - {start}
        strides: list[int | None] = [None] * len(COMPASS)
        x_mm, y_mm = self.centroids_mm[start]
        for area in sorted(near, key=lambda area: (lengths_mm.item(area), area)):
            if not self.is_building[area]:
                to_x_mm, to_y_mm = self.centroids_mm[area]
                turns = math.atan2(to_y_mm - y_mm, to_x_mm - x_mm) / math.tau
                strides[round(turns * len(COMPASS)) % len(COMPASS)] = area
        crossing: dict[int, list[int]] = {}
        for point, end in enumerate(strides):
            for area_id in () if end is None else self._path(before, end):
                crossing.setdefault(area_id, []).append(point)
        return Ways(lengths_mm, before, strides, crossing)
