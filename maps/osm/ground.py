"""The outlines of a map while its entrances are laid: which walls are free, and what has been opened."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from shapely import Geometry

from ..generate.plane import Outline, Point
from ..generate.roads import LONGEST_PIECE_M
from .convex import polygon_of, sides_of

PORCH_M = 1.0
"""A shorter entrance is no road: it becomes part of the building."""


class Wall(NamedTuple):
    area: int
    start: Point
    end: Point


class Entrance(NamedTuple):
    building: Wall
    host: Wall
    """Of an area that is already in reach."""
    corners: Outline
    """Anticlockwise: the door's two, then the two on the host."""


class Ground:
    """Areas are numbered as they come: streets, buildings, then entrances."""

    def __init__(self, streets: Sequence[Outline], buildings: Sequence[Outline]) -> None:
        self._outlines = [*streets, *buildings]
        self.buildings = range(len(streets), len(self._outlines))
        self.obstacles: list[Geometry] = [polygon_of(outline) for outline in self._outlines]
        """By area at first; then one for each entrance."""
        self.doors: dict[int, Point] = {}
        """The middle of the way into each building that is in reach."""
        self._openings: dict[Wall, list[Outline]] = defaultdict(list)
        sides = {side for street in streets for side in sides_of(street)}
        walls = (wall for area in range(len(streets)) for wall in self.walls(area))
        self.hosts = [wall for wall in walls if (wall.end, wall.start) not in sides]
        """The walls of all that is in reach. It only grows."""

    def walls(self, area: int) -> list[Wall]:
        return [Wall(area, *side) for side in sides_of(self._outlines[area])]

    def lay(self, entrance: Entrance) -> None:
        door_end, door_start, mouth_end, mouth_start = entrance.corners
        self.obstacles.append(polygon_of(entrance.corners))
        self.doors[entrance.building.area] = (door_start + door_end) / 2
        self.hosts += self.walls(entrance.building.area)
        self._openings[entrance.host].append([mouth_start, mouth_end])
        length_m = max(abs(mouth_end - door_start), abs(mouth_start - door_end))
        if length_m < PORCH_M:
            self._openings[entrance.building].append([door_start, mouth_end, mouth_start, door_end])
            return
        self._openings[entrance.building].append([door_start, door_end])
        stations = int(length_m / LONGEST_PIECE_M) + 2
        right = np.linspace(door_start, mouth_end, stations).tolist()
        left = np.linspace(door_end, mouth_start, stations).tolist()
        for (a, b), (d, c) in zip(pairwise(right), pairwise(left), strict=True):
            self.hosts += (Wall(len(self._outlines), a, b), Wall(len(self._outlines), c, d))
            self._outlines.append([a, b, c, d])

    def roads(self) -> list[Outline]:
        return [self.opened(area) for area in range(len(self._outlines)) if area not in self.buildings]

    def opened(self, area: int) -> Outline:
        """With an edge for each opening."""
        outline = []
        for wall in self.walls(area):
            openings = sorted(self._openings.get(wall, ()), key=lambda points: abs(points[0] - wall.start))
            outline += [wall.start, *(point for points in openings for point in points)]
        return outline
