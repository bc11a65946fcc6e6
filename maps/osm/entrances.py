"""Finding a way in for every building.

An entrance is a straight, convex strip from a door to the wall of something that is already in reach: a
street, another entrance or, failing those, another building. The network grows round by round, nearest first.
"""

import math
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ...protocol.arrays import Bools, Floats, Ints
from ..generate.buildings import DOOR_WIDTH_M
from ..generate.roads import LONGEST_PIECE_M
from .ground import Entrance, Ground, Wall

Points = NDArray[np.complex128]

NARROW_DOOR_M = 1.2
JAMB_M = 0.1
"""The least from an opening to the end of its wall."""
DOOR_SPACING_M = 2.5
MAX_DOORS = 64
"""Tried for one building."""
LEAST_PASSAGE_M = 1.0
LEAST_SQUARENESS = 0.45
"""The cosine of the greatest angle between an entrance and the normal of a wall."""
CLEARANCE_M = 0.03
STEP_IN_M = 0.5
"""Movers pass a door by way of a point this far inside."""
SHARED_BEYOND_M = 10.0
"""A longer entrance waits a round if it could branch from another instead."""
BATCH = 10_000
"""Buildings times walls that are weighed at once, which bounds the memory."""


class _Effort(NamedTuple):
    reach_m: float
    width_m: float
    walls: int
    """Tried for each door."""
    tries: int
    """Checked against obstacles, for each building."""
    through_buildings: bool = False


_EFFORTS = (
    _Effort(20, DOOR_WIDTH_M, 5, 4),
    _Effort(45, DOOR_WIDTH_M, 12, 40),
    _Effort(45, NARROW_DOOR_M, 16, 120),
    _Effort(12, DOOR_WIDTH_M, 12, 60, through_buildings=True),
    _Effort(120, DOOR_WIDTH_M, 24, 60),
    _Effort(120, NARROW_DOOR_M, 40, 400, through_buildings=True),
    *(_Effort(reach_m, DOOR_WIDTH_M, 40, 400, through_buildings=True) for reach_m in (500, 2_000, math.inf)),
)
"""Each is used only when all before it find nothing."""


def lay_entrances(ground: Ground) -> None:
    if not ground.buildings:
        return
    search = _Search(ground)
    # For each effort, the buildings near which something has changed since it last failed for them.
    hopeful = np.ones((len(_EFFORTS), len(ground.buildings)), bool)
    while hopeful.any():
        level = int(hopeful.any(axis=1).argmax())
        found = search.best(hopeful[level], _EFFORTS[level])
        hopeful[level] = False
        known = len(ground.hosts)
        for entrance in _compatible(found):
            ground.lay(entrance)
        if found:
            distances_m = search.take_hosts(ground.hosts[known:])
            hopeful |= distances_m < np.array([effort.reach_m for effort in _EFFORTS])[:, None]
            hopeful[level, [entrance.building.area - ground.buildings.start for entrance in found]] = True
            hopeful &= search.waiting


def _xy(points: Any) -> Floats:
    return np.stack([np.real(points), np.imag(points)], axis=-1)


def _along(vectors: Points, headings: Points) -> Floats:
    return (vectors * headings.conj()).real


class _Places:
    """Stretches of wall as arrays: where a door could be, or where an entrance could end."""

    def __init__(self, walls: list[Wall], first: Points, last: Points) -> None:
        self.walls, self.first, self.last = walls, first, last
        self.area = np.array([wall.area for wall in walls], int)
        self.middle, self.length_m = (first + last) / 2, np.abs(last - first)
        self.heading = (last - first) / self.length_m

    @classmethod
    def along(cls, walls: list[Wall], spacing_m: float | None) -> "_Places":
        """The walls without their jambs: long ones in pieces or, given a spacing, as possible doors."""
        rows = []
        for wall in walls:
            if (room_m := abs(wall.end - wall.start) - 2 * JAMB_M) >= NARROW_DOOR_M:
                heading = (wall.end - wall.start) / (room_m + 2 * JAMB_M)
                if spacing_m:
                    size_m = min(DOOR_WIDTH_M, room_m)
                    count = 2 * round((room_m - size_m) / spacing_m / 2) + 1
                else:
                    size_m = room_m / (count := math.ceil(room_m / (LONGEST_PIECE_M + 3)))
                for k in range(count):
                    from_m = JAMB_M + (room_m - size_m) * (k / (count - 1) if count > 1 else 0.5)
                    rows.append(
                        (wall, wall.start + heading * from_m, wall.start + heading * (from_m + size_m))
                    )
        first, last = np.array([row[1:] for row in rows], complex).reshape(-1, 2).T
        return cls([row[0] for row in rows], first, last)

    @classmethod
    def joined(cls, parts: list["_Places"]) -> "_Places":
        first, last = np.hstack([(part.first, part.last) for part in parts])
        return cls([wall for part in parts for wall in part.walls], first, last)


class _Search:
    def __init__(self, ground: Ground) -> None:
        self._ground, self._first = ground, ground.buildings.start
        polygons = np.array(ground.obstacles[self._first : ground.buildings.stop])
        self._fixed = shapely.STRtree(ground.obstacles)
        self._centres = shapely.get_coordinates(shapely.centroid(polygons)).view(complex).ravel()
        self._floors = shapely.buffer(polygons, -STEP_IN_M / 2, join_style="mitre")
        shapely.prepare(self._floors)
        spacings_m = np.maximum(DOOR_SPACING_M, shapely.length(polygons) / MAX_DOORS).tolist()
        self._doors = doors = _Places.joined(
            [_Places.along(ground.walls(b), s) for b, s in zip(ground.buildings, spacings_m, strict=True)]
        )
        self._building = doors.area - self._first
        inside = doors.middle + 1j * doors.heading * STEP_IN_M
        self._usable = self._in_sight(self._building, inside, self._centres[self._building])
        self._hosts = _Places.along(ground.hosts, None)
        self.waiting = np.ones(len(polygons), bool)

    def _in_sight(self, buildings: Ints, here: Points, there: Points) -> Bools:
        return shapely.covers(self._floors[buildings], shapely.linestrings(_xy(np.stack([here, there], 1))))

    def take_hosts(self, walls: list[Wall]) -> Floats:
        """Learn of new walls. Returns how far from them each waiting building is."""
        new = _Places.along(walls, None)
        self._hosts = _Places.joined([self._hosts, new])
        self.waiting[[wall.area - self._first for wall in walls if wall.area in self._ground.buildings]] = (
            False
        )
        doors = np.flatnonzero(self.waiting[self._building] & self._usable)
        distances_m = np.full(len(self.waiting), np.inf)
        nearest_m, _ = KDTree(_xy(new.middle)).query(_xy(self._doors.middle[doors]))
        np.minimum.at(distances_m, self._building[doors], nearest_m - LONGEST_PIECE_M / 2)
        return distances_m

    def best(self, buildings: Bools, effort: _Effort) -> list[Entrance]:
        """For each of these buildings that has one, the best entrance; the best of them first."""
        batch = np.cumsum(buildings) * effort.walls // BATCH
        found = (self._best(buildings & (batch == k), effort) for k in np.unique(batch[buildings]))
        return [entrance for _, entrance in sorted(chain.from_iterable(found), key=itemgetter(0))]

    def _best(self, buildings: Bools, effort: _Effort) -> list[tuple[float, Entrance]]:
        door, host = self._pairs(buildings, effort)
        corners, costs = self._strips(door, host, effort)
        order = np.flatnonzero(np.isfinite(costs))
        order = order[np.lexsort((costs[order], self._building[door[order]]))]
        building = self._building[door[order]]
        rank = np.arange(len(order)) - np.searchsorted(building, building)
        laid = shapely.STRtree(self._ground.obstacles[self._ground.buildings.stop :])
        chosen: dict[int, int] = {}
        # In growing batches, as the first try or two mostly succeed.
        low = 0
        while low < effort.tries:
            high = min(4 * low + 1, effort.tries)
            batch = order[(low <= rank) & (rank < high) & ~np.isin(building, list(chosen))]
            batch = batch[self._passable(host[batch], corners[batch])]
            strips = _with_clearance(corners[batch])
            blocked = np.hstack([tree.query(strips, "intersects")[0] for tree in (self._fixed, laid)])
            for k in np.delete(batch, blocked).tolist():
                chosen.setdefault(int(self._building[door[k]]), k)
            low = high
        return [
            (costs[k], Entrance(self._doors.walls[door[k]], self._hosts.walls[host[k]], corners[k].tolist()))
            for k in chosen.values()
        ]

    def _indoors(self, hosts: Any) -> Bools:
        area = self._hosts.area[hosts]
        return (self._first <= area) & (area < self._ground.buildings.stop)

    def _pairs(self, buildings: Bools, effort: _Effort) -> tuple[Ints, Ints]:
        doors = np.flatnonzero(buildings[self._building] & self._usable)
        hosts = np.flatnonzero(effort.through_buildings | ~self._indoors(slice(None)))
        distances_m, nearest = KDTree(_xy(self._hosts.middle[hosts]), balanced_tree=False).query(
            _xy(self._doors.middle[doors]),
            effort.walls,
            distance_upper_bound=effort.reach_m + LONGEST_PIECE_M / 2,
        )
        rows, columns = np.nonzero(np.isfinite(distances_m))
        return doors[rows], hosts[nearest[rows, columns]]

    def _strips(self, door: Ints, host: Ints, effort: _Effort) -> tuple[Points, Floats]:
        """The corners of the entrance from each door to the nearest part of its host, and a cost or inf."""
        doors, hosts = self._doors, self._hosts
        door_m, mouth_m = (
            np.minimum(m, effort.width_m) for m in (doors.length_m[door], hosts.length_m[host])
        )
        middle, wall, kerb = doors.middle[door], doors.heading[door], hosts.heading[host]
        play_m = (hosts.length_m[host] - mouth_m) / 2
        mouth = hosts.middle[host] + kerb * np.clip(
            _along(middle - hosts.middle[host], kerb), -play_m, play_m
        )
        half_door, half_mouth = wall * door_m / 2, kerb * mouth_m / 2
        corners = np.stack(
            [middle + half_door, middle - half_door, mouth + half_mouth, mouth - half_mouth], 1
        )
        sides = np.roll(corners, -1, axis=1) - corners
        convex = (_along(np.roll(sides, -1, axis=1), 1j * sides) > CLEARANCE_M).all(axis=1)

        length_m = np.abs(mouth - middle)
        heading = (mouth - middle) / np.maximum(length_m, CLEARANCE_M)
        leaving, arriving = _along(heading, -1j * wall), _along(heading, 1j * kerb)
        squareness = np.minimum(leaving, arriving)
        wide = np.minimum(leaving * door_m, arriving * mouth_m) >= LEAST_PASSAGE_M
        fits = convex & wide & (squareness >= LEAST_SQUARENESS) & (length_m <= effort.reach_m)
        # Short, square and wide is best, and of equals the one nearest to the middle of the building.
        costs = (length_m + 8) * (3 - leaving - arriving) + 3 * (2 * DOOR_WIDTH_M - door_m - mouth_m)
        return corners, np.where(
            fits, costs + 0.1 * np.abs(middle - self._centres[self._building[door]]), np.inf
        )

    def _passable(self, host: Ints, corners: Points) -> Bools:
        """A way through a building needs a clear line to its centroid and to its own door."""
        indoors = self._indoors(host)
        area, kerb = self._hosts.area[host[indoors]], self._hosts.heading[host[indoors]]
        inside = corners[indoors, 2:].mean(axis=1) + 1j * kerb * STEP_IN_M
        centres = self._centres[area - self._first]
        fronts = np.array([self._ground.doors[building] for building in area.tolist()], complex)
        fronts += (centres - fronts) / np.abs(centres - fronts) * STEP_IN_M
        passable = ~indoors
        passable[indoors] = self._in_sight(area - self._first, inside, centres)
        passable[indoors] &= self._in_sight(area - self._first, inside, fronts)
        return passable


def _with_clearance(corners: Points) -> Any:
    """Strips that are a little wider, and stop just short of both their walls."""
    along = corners - corners[:, [1, 0, 3, 2]]
    along /= np.abs(along)
    return shapely.polygons(_xy(corners + along * CLEARANCE_M * (2 + 0.7j * np.array([-1, 1, -1, 1]))))


def _compatible(entrances: list[Entrance]) -> Iterator[Entrance]:
    """Those that can be laid in one round: each unless an earlier one is in its way, or would serve it."""
    corners = np.array([entrance.corners for entrance in entrances], complex).reshape(-1, 4)
    strips, doors = shapely.polygons(_xy(corners)), corners[:, :2].mean(axis=1)
    lengths_m = np.abs(corners[:, 2:].mean(axis=1) - doors)
    tree, kept = shapely.STRtree(strips), np.zeros(len(entrances), bool)
    for k, entrance in enumerate(entrances):
        if kept[tree.query(strips[k], "dwithin", 2 * CLEARANCE_M)].any():
            continue
        if lengths_m[k] > SHARED_BEYOND_M:
            around = shapely.Point(doors[k].real, doors[k].imag).buffer(0.7 * lengths_m[k], quad_segs=2)
            near = tree.query(around)
            if shapely.intersects(around, strips[near[kept[near]]]).any():
                continue
        kept[k] = True
        yield entrance
