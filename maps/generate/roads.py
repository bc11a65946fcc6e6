"""Polygons for streets and junctions, which meet edge to edge."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from .network import Network
from .plane import Outline, Point, dot, unit

CHAMFER_M = 1.0
LONGEST_PIECE_M = 22.0
NEARLY_STRAIGHT = math.radians(25)
DOOR_MARGIN_M = 0.5

Kerb = tuple[int, int]
"""The left side of the street, going from one node to the other."""


class Roads:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._junctions: list[Outline] = []
        self._mouths: dict[Kerb, Point] = {}
        """Where the street leaves its first node's junction."""
        self._doorways: dict[tuple[Kerb, int], list[Point]] = defaultdict(list)
        exits: dict[int, list[Kerb]] = defaultdict(list)
        for kerb in network.widths_m:
            exits[kerb[0]].append(kerb)
        for kerbs in exits.values():
            self._join(sorted(kerbs, key=lambda kerb: cmath.phase(self.heading(kerb))))

    def heading(self, kerb: Kerb) -> Point:
        return unit(self._network.nodes[kerb[1]] - self._network.nodes[kerb[0]])

    def half_width_m(self, kerb: Kerb) -> float:
        return self._network.widths_m[kerb] / 2

    def _across(self, kerb: Kerb) -> Point:
        return 1j * self.heading(kerb) * self.half_width_m(kerb)

    def _join(self, exits: list[Kerb]) -> None:
        """Shorten the streets that leave a node, given anticlockwise, until they no longer overlap."""
        node = self._network.nodes[exits[0][0]]
        if len(exits) == 1:
            self._mouths[exits[0]] = node
            return
        trims_m = dict.fromkeys(exits, 0.0)
        outer_corners: dict[Kerb, Point] = {}
        for first, second in pairwise([*exits, exits[0]]):
            angle = cmath.phase(self.heading(second) / self.heading(first)) % math.tau
            if abs(angle - math.pi) < NEARLY_STRAIGHT:
                continue
            for own, other in ((first, second), (second, first)):
                reach_m = self.half_width_m(other) + self.half_width_m(own) * math.cos(angle)
                reach_m /= math.sin(angle)
                trims_m[own] = max(trims_m[own], reach_m)
                if angle > math.pi and own == first:
                    outer_corners[first] = node + self.heading(first) * reach_m + self._across(first)
        junction = []
        for kerb in exits:
            self._mouths[kerb] = mouth = node + self.heading(kerb) * (trims_m[kerb] + CHAMFER_M)
            junction += [mouth - self._across(kerb), mouth + self._across(kerb)]
            junction += [outer_corners[kerb]] if kerb in outer_corners else []
        self._junctions.append(junction)

    def _stations(self, kerb: Kerb) -> list[Point]:
        """The points of a kerb at which the street's pieces begin and end."""
        start, end = self._mouths[kerb] + self._across(kerb), self._mouths[kerb[::-1]] + self._across(kerb)
        pieces = math.ceil(abs(self._mouths[kerb[::-1]] - self._mouths[kerb]) / LONGEST_PIECE_M)
        return [start, *(start + (end - start) * k / pieces for k in range(1, pieces)), end]

    def corner(self, arriving: Kerb, leaving: Kerb) -> tuple[Point, Point]:
        """The ends of the junction's edge that joins two kerbs."""
        return self._stations(arriving)[-1], self._stations(leaving)[0]

    def frontage(self, kerb: Kerb, start: Point, end: Point) -> tuple[float, int, Point]:
        """The longest stretch of one piece that lies before a wall: length, piece and first point."""
        heading = self.heading(kerb)
        stretches = []
        for piece, (first, last) in enumerate(pairwise(self._stations(kerb))):
            from_m = max(dot(start - first, heading), 0) + DOOR_MARGIN_M
            to_m = min(dot(end - first, heading), abs(last - first)) - DOOR_MARGIN_M
            stretches.append((to_m - from_m, piece, first + heading * from_m))
        return max(stretches, key=lambda stretch: stretch[0])

    def open(self, kerb: Kerb, piece: int, *ends: Point) -> None:
        """Give the kerb an edge between two points, for an entrance to share."""
        self._doorways[kerb, piece] += ends

    def outlines(self) -> Iterator[Outline]:
        yield from self._junctions
        for kerb in self._network.widths_m:
            if kerb[0] < kerb[1]:
                left, right = self._sides(kerb), self._sides((kerb[1], kerb[0]))
                yield from (a + b for a, b in zip(left, reversed(right), strict=True))

    def _sides(self, kerb: Kerb) -> list[Outline]:
        """Each piece's share of a kerb, run backwards so that the road lies on its left."""
        heading = self.heading(kerb)
        return [
            sorted([*ends, *self._doorways[kerb, piece]], key=lambda point: -dot(point, heading))
            for piece, ends in enumerate(pairwise(self._stations(kerb)))
        ]
