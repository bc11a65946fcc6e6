"""A brigade that heads for a fire while it has water, and otherwise follows pheromone or wanders."""

import math
from collections import Counter
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from ...protocol.actions import Move, Rest
from ...protocol.city import Role
from ..atlas import Atlas
from ..methods.ant_colony import Trails, without_loops
from ..mind import Mind
from ..news import Trail
from ..roles.duty import Plan
from ..roles.fire_fighter import FireFighter

BASE = 1.0
"""The pheromone on an edge that no ant has used."""
MAP_TRAIL = 30.0
"""On each step of the shortest way to water, where that is known from the map."""
LEG_MM, LEG_STEPS = 40_000, 60
"""A walk is drawn ahead until it ends about a cycle's travel away, or has this many steps."""
RETELL_CYCLES = 3
MOST_TOLD = 60


class AntBrigade(FireFighter):
    water_known = True
    """Whether the map shows refuges and hydrants. In the paper's setting they must be found."""
    alpha = 2.0
    """The weight of pheromone. With `beta` also 0, the search is random."""
    beta = 0.5
    """The weight of a step's shortness."""
    evaporation = 0.01
    """The share of a trail that is lost in a cycle."""
    deposit_m = 10_000.0
    """Q: a way of L metres gains Q / L on each step, and less if it ends at a slower tap."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> dict[int, int]:
        """If water is known, the next area on the way to it. A hydrant is slow, so refuges come first."""
        sources = atlas.refuges or atlas.hydrants
        if not (cls.water_known and sources):
            return {}
        graph, places_mm, count = atlas.graph, atlas.layout.shapes.centroids_mm, len(atlas.ids)
        starts = np.repeat(np.arange(count), np.diff(graph.first_gate))
        lengths_mm = 1 + np.hypot(*(places_mm[starts] - places_mm[graph.into]).T)
        lengths_mm[atlas.is_home[starts]] = np.inf
        roads = csr_array(
            (lengths_mm, (starts.astype(np.int32), graph.into.astype(np.int32))), (count, count)
        )
        onward = dijkstra(roads, indices=sources, min_only=True, return_predecessors=True)[1]
        return {area: to for area, to in enumerate(onward.tolist()) if to >= 0}

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.trails = Trails(self.alpha, self.beta, min(1.0, max(0.0, self.evaporation)), BASE)
        self._sources = {*self.atlas.refuges, *self.atlas.hydrants}
        self._path: list[int] = []
        """The areas passed since leaving water, and then since the tank ran dry."""
        self._is_searching = False
        self._visits: Counter[int] = Counter()
        self._heading: list[int] = []
        """The route of the last cycle's move."""
        self._leg: list[int] = []
        self._told_at = 0

    def observe(self) -> None:
        beliefs, laid = self.beliefs, self.trails.laid
        passed = self._heading.index(beliefs.area) + 1 if beliefs.area in self._heading else 0
        self._path = without_loops([*self._path, *self._heading[:passed], beliefs.area])
        self._heading = []
        self.trails.evaporate()
        for news in beliefs.hearsay:
            if isinstance(news, Trail):
                heard = 2.0**news.strength_steps * (1 - self.trails.evaporation) ** (
                    beliefs.cycle - news.cycle
                )
                laid[news.subject][news.onward] = max(heard, laid[news.subject].get(news.onward, 0.0))
        in_company = any(person.role is Role.FIRE_BRIGADE for person in beliefs.percept.people)
        if in_company and beliefs.cycle - self._told_at >= RETELL_CYCLES:
            self._announce()

    def elsewhere(self) -> Plan | None:
        plan = super().elsewhere()
        if plan and isinstance(plan.action, Move):
            self._heading = [self.atlas.layout.index_of[area] for area in plan.action.path]
        return plan

    def _refill(self) -> Plan | None:
        beliefs, source = self.beliefs, self._water_in_sight()
        if source == beliefs.area:
            if self._is_searching:
                self._lay(self._path)
            self._path, self._leg, self._is_searching = [source], [], False
            return Plan(Rest(), "refilling", source, claims=False)
        if not self._is_searching:
            # The way by which it came from water is a known route back.
            if self._path[0] in self._sources:
                self._lay(self._path[::-1])
            self._path, self._is_searching, self._visits = [beliefs.area], True, Counter([beliefs.area])
        if beliefs.area in self._leg[-1:]:
            self._leg = []
        if source is not None:
            self._leg = []
            return self.travel(source, "going for water", patience_cycles=2)
        self._leg = self._leg or self._draw_leg()
        if not self._leg:
            return None
        goal = self._leg[-1]
        action = self.driver.go(goal)
        if self.driver.blocked:
            self._leg = []
        return Plan(action, "searching for water", goal, claims=False)

    def _water_in_sight(self) -> int | None:
        """A refuge before a hydrant, which serves only the brigade with the lowest id on it."""
        percept, atlas, index_of = self.beliefs.percept, self.atlas, self.atlas.layout.index_of
        for other in percept.people:
            area = index_of.get(other.position, -1)
            is_ahead = area != self.beliefs.area or other.id < self.seat.id
            if other.role is Role.FIRE_BRIGADE and area in atlas.hydrants and is_ahead:
                self.shelve(area)
        for areas in (percept.buildings, percept.roads):
            found = {index_of[area.id] for area in areas} & self._sources
            if open_sources := {area for area in found if not self.is_shelved(area)}:
                return self.driver.nearest(open_sources)
            if self.water_known and atlas.refuges:
                break
        return None

    def _draw_leg(self) -> list[int]:
        """Steps by the colony's rule, each to one of the roads that this trip has passed least often."""
        atlas, start, visits = self.atlas, self.beliefs.area, self._visits
        area, leg = start, []
        for _ in range(LEG_STEPS):
            # A refuge is entered only once it is seen, so that not knowing of it means something.
            roads = [to for to in atlas.layout.adjacent[area] if not atlas.layout.shapes.is_building[to]]
            roads = roads or list(atlas.layout.adjacent[area])
            if not roads or atlas.distance_mm(start, area) >= LEG_MM:
                break
            if area in self.prepared and self.prepared[area] not in self.trails.laid[area]:
                self.trails.deposit((area, self.prepared[area]), MAP_TRAIL)
            fewest = min(visits[to] for to in roads)
            lengths_mm = {to: 1_000 + atlas.distance_mm(area, to) for to in roads if visits[to] == fewest}
            area = self.trails.step(area, lengths_mm, self.mind.random)
            visits[area] += 1
            leg.append(area)
            ends = (self.prepared.get(area, -1), *self.trails.laid.get(area, ()))
            if any(to in self._sources and not self.is_shelved(to) for to in ends):
                break
        return without_loops([start, *leg])[1:]

    def _lay(self, way: list[int]) -> None:
        rules = self.atlas.rules.water
        rate = rules.refuge_refill if way[-1] in self.atlas.refuges else rules.hydrant_refill
        outcome = self.deposit_m * rate / max(1, rules.refuge_refill, rules.hydrant_refill)
        length_m = sum(self.atlas.distance_mm(*step) for step in pairwise(way)) / 1000
        self.trails.deposit(way, outcome / max(1.0, length_m))
        self._announce()

    def _announce(self) -> None:
        """The strongest step out of each area, strongest first."""
        beliefs = self.beliefs
        steps = [
            (*max((t, to) for to, t in laid.items()), area) for area, laid in self.trails.laid.items() if laid
        ]
        for strength, onward, area in sorted(steps, reverse=True)[:MOST_TOLD]:
            if strength > BASE:
                level = min(Trail.STEPS, int(math.log2(strength)))
                beliefs.witnessed.append(Trail(beliefs.cycle, area, onward, level))
        self._told_at = beliefs.cycle
