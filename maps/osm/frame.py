"""Boxes in degrees, and the flat map of one."""

import math
from typing import NamedTuple, Self

import numpy as np

from ...protocol.arrays import Floats
from ...protocol.errors import InputError

EQUATOR_M = 6_378_137.0
ECCENTRICITY_SQUARED = 0.00669438
"""Of WGS 84."""


class Box(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            box = cls(*map(float, text.split(",")))
            if -180 <= box.west < box.east <= 180 and -90 <= box.south < box.north <= 90:
                return box
        except (TypeError, ValueError):
            pass
        remedy = "give WEST,SOUTH,EAST,NORTH in degrees, the lesser first, like -1.40,50.92,-1.38,50.94"
        raise InputError(f"--box '{text:.80}' is not a box; {remedy}")

    def __str__(self) -> str:
        return ",".join(f"{degrees:.5f}" for degrees in self)

    def meets(self, other: "Box") -> bool:
        across = self.west <= other.east and other.west <= self.east
        return across and self.south <= other.north and other.south <= self.north

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def metres(self, degrees: Floats) -> Floats:
        """Rows of longitude and latitude, as metres from the middle, to the scale that holds there."""
        middle = np.array([self.west + self.east, self.south + self.north]) / 2
        latitude = math.radians(middle[1])
        flattening = 1 - ECCENTRICITY_SQUARED * math.sin(latitude) ** 2
        radii_m = np.array([math.cos(latitude), (1 - ECCENTRICITY_SQUARED) / flattening])
        return np.radians(degrees - middle) * radii_m * EQUATOR_M / math.sqrt(flattening)
