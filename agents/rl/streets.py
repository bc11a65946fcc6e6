"""Shortest ways on the bare map. Nothing here depends on the seed, so it serves match after match."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from ...protocol.actions import Move
from ...protocol.arrays import Floats
from ...protocol.city import City
from ...protocol.layout import Layout
from ..navigation.graph import INDOORS_MM
from .spaces import COMPASS

STRIDE_MM = 45_000
"""About a cycle's travel."""
NEARBY_MM = 2 * STRIDE_MM
KEPT_AREAS, KEPT_MOVES = 4_096, 16_384


class Ways(NamedTuple):
    """Out of one area. Areas are named by their index."""

    before: dict[int, int]
    """For those nearby, the area before each on the way to it."""
    strides: list[int | None]
    """For each point of the compass, the road in its sector that lies farthest within a stride."""
    crossing: dict[int, list[int]]
    """By area id, the points of the compass whose stride touches it."""


class Homing(NamedTuple):
    """From every area to the nearest of some sites."""

    lengths_mm: Floats
    onward: NDArray[np.int32]
    site: NDArray[np.int32]
    """Negative where none is in reach."""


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
        self.district: list[int] = connected_components(self._graph, connection="strong")[1].tolist()
        """Areas with the same number can be reached from each other."""
        self.ways, self.move = lru_cache(KEPT_AREAS)(self._ways), lru_cache(KEPT_MOVES)(self._move)
        self._homings: dict[tuple[int, ...], Homing] = {}

    def homing(self, sites: tuple[int, ...]) -> Homing:
        if sites not in self._homings:
            indices = np.array(sites, np.int32)
            found = dijkstra(self._graph.T, indices=indices, return_predecessors=True, min_only=True)
            self._homings[sites] = Homing(*found)
        return self._homings[sites]

    def _move(self, start: int, goal: int) -> Move:
        """To a goal that can be reached. No search goes much beyond it, so a larger map costs no more."""
        if goal in (before := self.ways(start).before):
            return Move(self._chain(before.__getitem__, goal)[::-1])
        for homing in self._homings.values():
            if homing.site[start] == goal:
                return Move(self._chain(homing.onward.item, start))
        limit_mm = 4.0 * STRIDE_MM
        while (found := self._search(start, limit_mm))[0][goal] == math.inf:
            limit_mm *= 4
        return Move(self._chain(found[1].item, goal)[::-1])

    def _search(self, start: int, limit_mm: float) -> tuple[Floats, NDArray[np.int32]]:
        return dijkstra(self._graph, indices=start, return_predecessors=True, limit=limit_mm)

    def _chain(self, link: Callable[[int], int], area: int) -> tuple[int, ...]:
        ids = []
        while area >= 0:
            ids.append(self.ids[area])
            area = link(area)
        return tuple(ids)

    def _ways(self, start: int) -> Ways:
        steps_mm = self._graph.data[self._graph.indptr[start] : self._graph.indptr[start + 1]]
        lengths_mm, links = self._search(start, steps_mm.max(initial=NEARBY_MM))
        reached = np.flatnonzero(lengths_mm < math.inf)
        before = dict(zip(reached.tolist(), links[reached].tolist(), strict=True))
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
            for area_id in () if end is None else self._chain(before.__getitem__, end):
                crossing.setdefault(area_id, []).append(point)
        return Ways(before, strides, crossing)
