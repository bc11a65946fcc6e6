"""The blockades on the roads, as entities for percepts and as segments for compiled kernels."""

from typing import NamedTuple

import numpy as np

from ..protocol.arrays import Floats, Ints
from ..protocol.entities import Blockade
from ..protocol.geometry import ring_segments
from ..protocol.layout import WALL, Layout

OVERHANG_MM = 50.0
"""Rounding leaves debris no further than this outside its road."""


class Obstacles(NamedTuple):
    """Area a's walls are rows `start[a]` to `debris[a]`; its blockades' sides follow, up to `stop[a]`."""

    segments_mm: Floats
    ring_stop: Ints
    """For a blockade's side, the row after that blockade's last side."""
    start: Ints
    debris: Ints
    stop: Ints


class Debris:
    def __init__(self, layout: Layout, first_id: int) -> None:
        self.layout = layout
        self.next_id = first_id
        self.blockades: dict[int, Blockade] = {}
        self.on_road: dict[int, dict[int, Blockade]] = {}
        """By area index, then by id."""
        self.touched: dict[int, int] = {}
        """The road of each blockade made, changed or removed since `touched` was last cleared."""
        self.versions = [0] * len(layout.ids)
        """For each area, a number that grows whenever its debris changes."""
        self._stale: set[int] = set()
        self._pack(spare_rows=0)

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def put(self, blockade: Blockade) -> None:
        self.blockades[blockade.id] = self._touch(blockade)[blockade.id] = blockade

    def remove(self, blockade: Blockade) -> None:
        del self.blockades[blockade.id], self._touch(blockade)[blockade.id]

    def _touch(self, blockade: Blockade) -> dict[int, Blockade]:
        road = self.touched[blockade.id] = self.layout.index_of[blockade.road]
        self._stale.add(road)
        self.versions[road] += 1
        return self.on_road.setdefault(road, {})

    def obstacles(self) -> Obstacles:
        """Changed roads are written again at the end, so a cycle costs what it changed."""
        rows = sum(self._rows(road) for road in self._stale)
        if self._used + rows > len(self._obstacles.ring_stop):
            self._stale.update(self.on_road)
            self._pack(spare_rows=4 * sum(self._rows(road) for road in self._stale))
        for road in self._stale:
            self._append(road)
        self._stale.clear()
        return self._obstacles

    def _rows(self, road: int) -> int:
        walls = int(self._obstacles.debris[road] - self._obstacles.start[road])
        return walls + sum(len(blockade.outline_mm) // 2 for blockade in self.on_road[road].values())

    def _pack(self, spare_rows: int) -> None:
        """Start again from the walls alone."""
        shapes = self.layout.shapes
        is_wall = shapes.beyond == WALL
        first = np.concatenate(([0], np.cumsum(is_wall)))[shapes.first_edge]
        self._used = int(first[-1])
        segments = np.empty((self._used + spare_rows, 4))
        segments[: self._used] = shapes.edges_mm[is_wall]
        ring_stop = np.empty(len(segments), np.int64)
        self._obstacles = Obstacles(
            segments, ring_stop, first[:-1].copy(), first[1:].copy(), first[1:].copy()
        )

    def _append(self, road: int) -> None:
        segments, ring_stop, start, debris, stop = self._obstacles
        walls = segments[start[road] : debris[road]]
        start[road] = self._used
        debris[road] = row = self._used + len(walls)
        segments[self._used : row] = walls
        for blockade in self.on_road[road].values():
            end = row + len(blockade.outline_mm) // 2
            segments[row:end] = ring_segments(blockade.outline_mm)
            ring_stop[row:end] = end
            row = end
        stop[road] = self._used = row
