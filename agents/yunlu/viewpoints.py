"""Searching from the street: few viewpoints from which, through the doors, every home can be seen into."""

import math
from collections import defaultdict
from typing import ClassVar, NamedTuple

import numpy as np
import shapely
from msgspec.structs import astuple
from scipy.spatial.distance import cdist

from ...protocol.arrays import Floats, Ints
from ...protocol.sight import Viewer
from ..atlas import Atlas, Point
from ..beliefs import RETELL_CYCLES
from ..methods.dominating import dominate
from ..mind import Mind
from ..navigation.roadmap import PACE_MM
from ..roles.duty import Plan
from ..roles.search import Search

STEP_MM = 1_500.0
OFF_WALL_MM = 700.0
THERE_MM = 700.0
NEAR_MM = 30_000.0
"""A home this near is looked into in passing, whoever's it is."""
RECHOOSE_CYCLES = 3
SEARCHERS_PER_HOME = 2
HOMES_AT_ONCE = 12
EYES_AT_ONCE = 512
LIKELY_SHARE = 0.25
"""Homes that bury at less than this share of the highest chance are searched last."""


class Viewpoint(NamedTuple):
    area: int
    place_mm: Point
    homes: frozenset[int]


class Outlooks(NamedTuple):
    points: list[Viewpoint]
    of_home: dict[int, list[int]]
    """The points from which each home's middle is in sight. The last is that middle itself."""
    likely: Ints


class ViewpointSearch(Search):
    """Keeps a greedy dominating set of the nearest unsearched homes, and goes to its nearest point."""

    by_risk = True
    """Whether homes whose material seldom buries anyone wait until the rest are done."""
    prepared: ClassVar[Outlooks]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Outlooks:
        points, of_home = _find_viewpoints(atlas), defaultdict(list)
        for number, point in enumerate(points):
            for home in point.homes:
                of_home[home].append(number)
        chances = np.array([by_class.all for by_class in astuple(atlas.rules.injury.burial_chance)])
        chances = chances[atlas.layout.material[atlas.homes]]
        return Outlooks(points, dict(of_home), atlas.homes[chances >= LIKELY_SHARE * chances.max(initial=0)])

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._point: int | None = None
        self._spent: set[int] = set()
        sector = self.atlas.sectors[self.seat.id]
        likely = (np.intersect1d(sector, self.prepared.likely), self.prepared.likely)
        self._rounds = (*(likely if self.by_risk else ()), sector, self.atlas.homes)

    def elsewhere(self) -> Plan | None:
        points, number = self.prepared.points, self._point
        if number is not None and math.dist(self.beliefs.place_mm, points[number].place_mm) < THERE_MM:
            self._spent.add(number)
        heard = self.hears_stranger()
        if heard or self.beliefs.cycle % RECHOOSE_CYCLES == 0 or number is None or not self._serves(number):
            number = self._point = self._next_point()
        if number is None:
            return super().elsewhere()
        plan = self.travel(points[number].area, "searching", 0, points[number].place_mm)
        return plan._replace(claims=False)

    def _serves(self, number: int) -> bool:
        area, place_mm, homes = self.prepared.points[number]
        if number in self._spent or self.is_shelved(area) or not any(map(self.is_worth_a_look, homes)):
            return False
        return not (self.beliefs.is_dangerous(area) or self.beliefs.debris.traps(area, place_mm))

    def _next_point(self) -> int | None:
        beliefs, atlas = self.beliefs, self.atlas
        at_hand = self.shortlist(self.prepared.likely if self.by_risk else atlas.homes, HOMES_AT_ONCE)
        at_hand = [
            home for home in at_hand if math.dist(beliefs.place_mm, atlas.centroids_mm[home]) < NEAR_MM
        ]
        for homes in (self.near_cry, *self._rounds):
            is_shared = homes is self.prepared.likely or homes is atlas.homes
            if not (wanted := self.shortlist(self._left_to_me(homes) if is_shared else homes, HOMES_AT_ONCE)):
                continue
            chosen = self._dominate({*wanted, *at_hand} if len(self.near_cry) == 0 else set(wanted))
            if self._point is not None and self._serves(self._point):
                chosen[self.prepared.points[self._point].area] = self._point
            if (area := self.driver.nearest(chosen)) is not None:
                return chosen[area]
        return None

    def _left_to_me(self, homes: Ints) -> Ints:
        """Those to which few free platoons of this service are nearer."""
        beliefs, seats, centroids_mm = self.beliefs, self.atlas.seats, self.atlas.layout.shapes.centroids_mm
        places = [
            errand.area
            for errand in beliefs.errands.values()
            if not errand.claims and beliefs.cycle - errand.cycle <= RETELL_CYCLES
            if seats[errand.subject].role is self.seat.role and seats[errand.subject].id != self.seat.id
        ]
        homes = homes[~beliefs.searched[homes]]
        distances_mm = cdist(centroids_mm[[beliefs.area, *places]], centroids_mm[homes])
        return homes[(distances_mm[1:] <= distances_mm[0]).sum(axis=0) < SEARCHERS_PER_HOME]

    def _dominate(self, wanted: set[int]) -> dict[int, int]:
        """By area, the chosen point that adds most."""
        points, of_home, _ = self.prepared
        usable: set[int] = set()
        for home in wanted:
            *outside, inside = of_home[home]
            usable.update([*filter(self._serves, outside)] or filter(self._serves, [inside]))
        numbers = sorted(usable, key=lambda n: (math.dist(self.beliefs.place_mm, points[n].place_mm), n))
        chosen = dominate({number: points[number].homes for number in numbers}, wanted)
        return {points[number].area: number for number in reversed(chosen)}


def _find_viewpoints(atlas: Atlas) -> list[Viewpoint]:
    """For each area, one point for each different view that it offers."""
    layout, homes = atlas.layout, atlas.homes
    eyes_mm = _along_doors(atlas)
    outlines = np.array([shapely.Polygon(layout.outline_mm(area)) for area in range(len(atlas.ids))])
    eyes, areas = shapely.STRtree(outlines).query(shapely.points(eyes_mm), predicate="intersects")
    outdoors = ~layout.shapes.is_building[areas]
    eyes_mm, areas = eyes_mm[eyes[outdoors]], areas[outdoors]
    walls = shapely.linestrings(layout.shapes.edges_mm[layout.shapes.beyond < 0].reshape(-1, 2, 2))
    cramped = shapely.STRtree(walls).query(shapely.points(eyes_mm), "dwithin", OFF_WALL_MM)[0]
    eyes_mm, areas = np.delete(eyes_mm, cramped, axis=0), np.delete(areas, cramped)

    viewer, alike = Viewer(layout, atlas.rules.sight), defaultdict(list)
    for first in range(0, len(areas), EYES_AT_ONCE):
        views = viewer.points(eyes_mm[first : first + EYES_AT_ONCE], layout.shapes.centroids_mm[homes], False)
        for eye, view in enumerate(views, first):
            alike[areas.item(eye), frozenset(homes[view].tolist())].append(eyes_mm[eye].tolist())
    points = [Viewpoint(a, tuple(spots[len(spots) // 2]), view) for (a, view), spots in alike.items() if view]
    return points + [Viewpoint(home, atlas.centroids_mm[home], frozenset({home})) for home in homes.tolist()]


def _along_doors(atlas: Atlas) -> Floats:
    """Points on the lines from each home's middle out through its doors, as far as one can see."""
    graph = atlas.graph
    owners = np.repeat(np.arange(len(atlas.ids)), np.diff(graph.first_gate))
    doors = np.flatnonzero(atlas.is_home[owners])
    middles_mm = atlas.layout.shapes.centroids_mm[owners[doors]]
    outwards = graph.middles_mm[doors] - middles_mm
    outwards /= np.maximum(np.linalg.norm(outwards, axis=1, keepdims=True), 1.0)
    steps_mm = STEP_MM * np.arange(1, min(atlas.rules.sight.range_mm, PACE_MM) // STEP_MM)
    return (middles_mm[:, None] + outwards[:, None] * steps_mm[:, None]).reshape(-1, 2).round()
