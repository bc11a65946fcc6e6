"""Police in sectors: a chief posts them, and each sector's leader hands out its work."""

import math
from collections import Counter
from typing import ClassVar, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ...protocol.city import Role
from ..atlas import Atlas
from ..methods.spanning import repairs
from ..mind import Mind
from ..navigation.roadmap import area_graph
from ..news import Opened, Posting
from ..roles.duty import Plan
from ..roles.orders import nearest_first
from ..roles.police import Police
from .sectors import Sectors, divide

FIRE_ROUTE_MM = 40_000
"""A fire this near to one whose route was opened needs none of its own."""
NEAR_MM = 45_000
"""A job this near is done whatever its sector."""
IN_PASSING_MM, SEARCHED_SHARE = 12_000, 0.99
"""Until the search is all but done, a road of the tree is cleared only in passing."""
HOMES_PER_JOB = 25
"""So many unsearched homes weigh as much as one known job."""


class Roster(NamedTuple):
    sectors: Sectors
    roads: csr_array
    postings: dict[int, int]
    """The opening ones, which need no talking. By seat, in order of rank; the sectorless are left out."""


class SectorPolice(Police):
    squad = 4
    """Police forces for each sector."""
    sectorless = 0.2
    """Where fire is on, the share with no sector. They open routes from fires to refuges, then search."""
    swarm = True
    """Whether a particle swarm improves on the greedy postings."""
    period = 15
    """Cycles between reassignments; 0 for none."""
    leaders = True
    """Whether each sector's first police force gives orders to the others."""
    tree = True
    """Whether they clear the spanning tree of their sector's blocked roads."""
    prepared: ClassVar[Roster]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Roster:
        police = [n for n, seat in enumerate(atlas.seats) if seat.role is Role.POLICE_FORCE]
        police = police[max(0, int(cls.sectorless * len(police)) * atlas.rules.fire.enabled) :]
        count = max(1, round(len(police) / max(1, cls.squad)))
        sectors = divide(area_graph(atlas), atlas.layout.shapes.centroids_mm, count)
        places = [atlas.layout.index_of[atlas.seats[seat].area] for seat in police]
        random = np.random.default_rng(0) if cls.swarm else None
        sizes = np.bincount(sectors.of_area).astype(np.float64)
        posts = sectors.post(places, sizes, random).tolist() if police else []
        return Roster(sectors, area_graph(atlas, roads_only=True), dict(zip(police, posts, strict=True)))

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._me = self.atlas.seat_index[self.seat.id]
        self._sector_of = self.prepared.sectors.of_area
        self._random = np.random.default_rng(mind.seed) if self.swarm else None
        self._is_chief = False
        self._tree: dict[int, list[int]] = {}
        self._tree_cycle = 0
        self._routed: list[int] = []

    def posting(self, seat: int) -> int:
        told = self.beliefs.postings.get(seat)
        is_sound = told and told.sector < len(self.prepared.sectors.distances_mm)
        return told.sector if told and is_sound else self.prepared.postings[seat]

    def observe(self) -> None:
        if self._me not in self.prepared.postings:
            return
        if self.period > 0 and self.beliefs.cycle % self.period == 0 and self._chairs():
            self._reassign()
        if self.leaders:
            self._hand_out()

    def next_job(self) -> Plan | None:
        if self._me not in self.prepared.postings:
            return self._open_fire_route()
        jobs, sector, here = self.jobs(), self.posting(self._me), self.beliefs.area
        own = [
            area
            for area in jobs
            if self._sector_of[area] == sector or self.atlas.distance_mm(area, here) < NEAR_MM
        ]
        return self.take_job(own) or self.take_job(jobs) or self._clear_tree(sector)

    def _chairs(self) -> bool:
        """The first in rank is chief. Each other takes over after a period more of silence than the last."""
        beliefs, rank = self.beliefs, list(self.prepared.postings).index(self._me)
        latest = max((posting.cycle for posting in beliefs.postings.values()), default=0)
        is_mine = self._is_chief and latest <= beliefs.cycle - self.period and not self._outranked()
        self._is_chief = is_mine or beliefs.cycle - latest >= (rank + 1) * self.period
        return self._is_chief

    def _outranked(self) -> bool:
        """A chief always posts itself, and nobody above it."""
        beliefs = self.beliefs
        return any(
            s < self._me and p.cycle >= beliefs.cycle - self.period for s, p in beliefs.postings.items()
        )

    def _reassign(self) -> None:
        beliefs, atlas, sectors = self.beliefs, self.atlas, self.prepared.sectors
        count, unsearched = len(sectors.distances_mm), atlas.homes[~beliefs.searched[atlas.homes]]
        loads = np.full(count, 0.5)
        loads += np.bincount(self._sector_of[self.jobs()], minlength=count)
        loads += np.bincount(self._sector_of[unsearched], minlength=count) / HOMES_PER_JOB
        police = [seat for seat in self.prepared.postings if seat >= self._me]
        posts = sectors.post([beliefs.last_place(seat) for seat in police], loads, self._random)
        for seat, sector in zip(police, posts.tolist(), strict=True):
            if seat == self._me or sector != self.posting(seat):
                beliefs.witness(Posting(beliefs.cycle, seat, sector))

    def _hand_out(self) -> None:
        beliefs, sector = self.beliefs, self.posting(self._me)
        squad = [seat for seat in self.prepared.postings if self.posting(seat) == sector]
        if squad[0] == self._me:
            wanted = Counter(area for area in self.jobs() if self._sector_of[area] == sector)
            for order in nearest_first(beliefs, squad, wanted) if wanted else ():
                beliefs.witness(order)

    def _clear_tree(self, sector: int) -> Plan | None:
        beliefs = self.beliefs
        if not self.tree:
            return None
        if beliefs.area in self._tree:
            beyond = self._tree.pop(beliefs.area)
            self.shelve(beliefs.area)
            farthest = max(
                beyond, key=lambda road: math.dist(self.atlas.centroids_mm[road], beliefs.place_mm)
            )
            self._onward = [farthest]
            return self.elsewhere()
        if beliefs.cycle - self._tree_cycle >= 3:
            self._tree_cycle, costs_mm = beliefs.cycle, beliefs.debris.barring_mm()
            is_barred = costs_mm[self._sector_of == sector].any()
            self._tree = repairs(self.prepared.roads, costs_mm) if is_barred else {}
        roads = [road for road in self._tree if self._sector_of[road] == sector]
        if beliefs.searched[self.atlas.homes].sum() < SEARCHED_SHARE * len(self.atlas.homes):
            roads = [road for road in roads if self.atlas.distance_mm(road, beliefs.area) < IN_PASSING_MM]
        road = self.choose(dict.fromkeys(roads, 1))
        return None if road is None else self.travel(road, "joining two regions")

    def _open_fire_route(self) -> Plan | None:
        """To the door of the nearest fire, and from there to a refuge."""
        beliefs, atlas = self.beliefs, self.atlas
        shapes, routed = atlas.layout.shapes, self._routed
        doorsteps = {
            road: fire
            for fire in (beliefs.fires if atlas.refuges else ())
            if all(atlas.distance_mm(fire, other) > FIRE_ROUTE_MM for other in routed)
            for road in atlas.layout.adjacent[fire]
            if not shapes.is_building[road] and road not in beliefs.opened
        }
        road = self.choose(dict.fromkeys(doorsteps, 1))
        if road != beliefs.area:
            return None if road is None else self.travel(road, "opening the way to a fire")
        routed.append(doorsteps[beliefs.area])
        beliefs.witness(Opened(beliefs.cycle, beliefs.area))
        self._onward = atlas.refuges
        return self.elsewhere()
