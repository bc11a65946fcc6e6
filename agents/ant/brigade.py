"""A brigade that heads for a fire while it has water, and otherwise follows pheromone or wanders."""

import math
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from ...protocol.actions import Rest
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
LEG_MM = 45_000
"""How far a walk is drawn ahead: about a cycle's travel."""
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
    """Q: a way of L metres gains Q / L on each step."""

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
        """The areas passed since the tank ran dry."""
        self._leg: list[int] = []
        self._told_at = 0

    def at_hand(self) -> Plan | None:
        """No work, but each cycle's care of the trails."""
        beliefs, laid = self.beliefs, self.trails.laid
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
        return None

    def _refill(self) -> Plan | None:
        beliefs, source = self.beliefs, self._water_in_sight()
        if source == beliefs.area:
            if self._path:
                self._lay([*self._path, source])
            self._path, self._leg = [], []
            return Plan(Rest(), "refilling", source, claims=False)
        self._keep_track()
        if source is not None:
            self._leg = []
            return self.travel(source, "going for water", patience_cycles=2)
        self._leg = self._leg or self._draw_leg()
        if not self._leg:
            return None
        goal = self._leg[-1]
        plan = self.travel(goal, "searching for water", patience_cycles=0)
        if self.is_shelved(goal):
            self._leg = []
        return plan._replace(claims=False)

    def _water_in_sight(self) -> int | None:
        """A refuge before a hydrant, which serves only the brigade with the lowest id on it."""
        percept, atlas, index_of = self.beliefs.percept, self.atlas, self.atlas.layout.index_of
        taken = {p.position for p in percept.people if p.role is Role.FIRE_BRIGADE and p.id < self.seat.id}
        for areas in (percept.buildings, [road for road in percept.roads if road.id not in taken]):
            found = {index_of[area.id] for area in areas} & self._sources
            if open_sources := {area for area in found if not self.is_shelved(area)}:
                return self.driver.nearest(open_sources)
            if self.water_known and atlas.refuges:
                break
        return None

    def _keep_track(self) -> None:
        area = self.beliefs.area
        passed = self._leg.index(area) + 1 if area in self._leg else 0
        self._path += self._leg[:passed] or [area]
        del self._leg[:passed]

    def _draw_leg(self) -> list[int]:
        """Steps by the colony's rule. Where it can, an ant keeps off the areas that it has passed."""
        atlas, area, passed = self.atlas, self.beliefs.area, set(self._path)
        leg: list[int] = []
        length_mm = 0.0
        while length_mm < LEG_MM:
            onward = {*atlas.layout.adjacent[area], *self.trails.laid.get(area, ())}
            # A refuge is entered only once it is seen, so that not knowing of it means something.
            onward = {to for to in onward if not atlas.layout.shapes.is_building[to]}
            allowed = (
                {to for to in onward - passed if not self.is_shelved(to)} or onward - {*leg[-2:]} or onward
            )
            if not allowed:
                break
            if area in self.prepared and self.prepared[area] not in self.trails.laid[area]:
                self.trails.deposit((area, self.prepared[area]), MAP_TRAIL)
            lengths_mm = {to: 1_000 + atlas.distance_mm(area, to) for to in sorted(allowed)}
            area = self.trails.step(area, lengths_mm, self.mind.random)
            leg.append(area)
            passed.add(area)
            length_mm += lengths_mm[area]
            if any(to in self._sources for to in self.trails.laid.get(area, ())):
                break
        return without_loops(leg)

    def _lay(self, path: list[int]) -> None:
        way = without_loops(path)
        length_m = sum(self.atlas.distance_mm(*step) for step in pairwise(way)) / 1000
        self.trails.deposit(way, self.deposit_m / max(1.0, length_m))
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
