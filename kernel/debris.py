"""The blockades on the roads, as entities for percepts and as segments for compiled kernels."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ..protocol.arrays import Floats, Ints, lean
from ..protocol.entities import Blockade
from ..protocol.geometry import rings_segments
from ..protocol.layout import WALL, Layout, offsets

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


class _Heaps(NamedTuple):
    """Some roads' blockades, as rings of sides."""

    roads: Ints
    first_ring: Ints
    first_side: Ints
    sides_mm: Floats


class Debris:
    _obstacles: Obstacles
    _used: int
    """Rows."""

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
        if not self._stale:
            return self._obstacles
        heaps = self._heaps(self._stale)
        if self._used + self._rows(heaps) > len(self._obstacles.ring_stop):
            if len(self._stale) < len(self.on_road):
                heaps = self._heaps(self.on_road)
            self._pack(spare_rows=4 * self._rows(heaps))
        self._used = _append(self._obstacles, self._used, heaps)
        self._stale.clear()
        return self._obstacles

    def _heaps(self, roads: Collection[int]) -> _Heaps:
        heaps = [self.on_road[road].values() for road in roads]
        sides, first_side = rings_segments([blockade.outline_mm for heap in heaps for blockade in heap])
        return _Heaps(np.array(list(roads)), offsets(list(map(len, heaps))), first_side, sides)

    def _rows(self, heaps: _Heaps) -> int:
        walls = self._obstacles.debris[heaps.roads] - self._obstacles.start[heaps.roads]
        return int(walls.sum()) + len(heaps.sides_mm)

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


@lean
def _append(obstacles: Obstacles, row: int, heaps: _Heaps) -> int:
    """Write each road's walls and then its blockades, from this row on. Return the row after them."""
    segments, ring_stop, start, debris, stop = obstacles
    roads, first_ring, first_side, sides = heaps
    for k, road in enumerate(roads):
        start[road], debris[road] = row, _copy(segments, start[road], debris[road], segments, row)
        row = debris[road]
        for ring in range(first_ring[k], first_ring[k + 1]):
            end = _copy(sides, first_side[ring], first_side[ring + 1], segments, row)
            ring_stop[row:end] = end
            row = end
        stop[road] = row
    return row


@lean
def _copy(source: Floats, start: int, stop: int, segments: Floats, row: int) -> int:
    for k in range(stop - start):
        for column in range(4):
            segments[row + k, column] = source[start + k, column]
    return row + stop - start
