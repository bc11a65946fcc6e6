"""Looking for fires, by police forces and spare brigades: one that is found early takes less water."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ...protocol.arrays import Bools, Floats, Ints
from ...protocol.city import PLATOONS, Role
from ...protocol.sight import Viewer
from ..atlas import Atlas
from ..mind import Mind
from ..roles.coordination import Coordination
from ..roles.duty import Duty, Plan
from .crews import errands_of
from .heat import fights_fire
from .police import MatchedPolice
from .watch import Watchful

FARTHEST_CYCLES = 12.0
LOOK_CYCLES, BARRED_CYCLES, STALE_CYCLES = 1.5, 10, 6
HOT_SHARE = 0.7
"""Of the temperature of ignition: a building that is reckoned so hot may burn."""
SPENT = 0.3
"""With this share of its fuel left, it no longer matters."""
DEFERENCE = 0.25


class _Prepared(NamedTuple):
    sees: csr_array
    """By road, then building."""
    seen_at_start: Bools


class Scouts(Coordination):
    """Duties in order of priority, but looking for fires comes first while there is enough to look at."""

    prepared: ClassVar[_Prepared | None]
    police_worth = 0.25
    """The least that a look must be worth for each cycle, in ordinary homes that nobody has seen."""
    brigade_worth = 0.04
    """A brigade looks only when it has neither a fire nor a need of water."""
    half_life_cycles = 15.0
    """Of the worth of a first look."""
    warmth = 30.0
    """The worth of a home that could explain a neighbour's warmth, for each unit of its share."""
    checking = 1.5
    """Of one that is reckoned to have caught fire, or to have been put out, unseen."""
    loyalty = 1.3

    @classmethod
    def prepare(cls, atlas: Atlas) -> _Prepared | None:
        if not fights_fire(atlas.rules):
            return None
        viewer, shapes, count = Viewer(atlas.layout, atlas.rules.sight), atlas.layout.shapes, len(atlas.ids)
        roads = np.flatnonzero(~shapes.is_building)
        views = zip(roads.tolist(), viewer.views(shapes.centroids_mm[roads]), strict=True)
        pairs = [(road, seen) for road, view in views for seen in view.tolist()]
        ends = np.array(pairs, np.int64).reshape(-1, 2).T
        seen_at_start = np.zeros(count, np.bool_)
        for seat in atlas.seats:
            if seat.role in PLATOONS:
                seen_at_start[viewer.areas(float(seat.x_mm), float(seat.y_mm))] = True
        return _Prepared(csr_array((np.ones(len(pairs)), tuple(ends)), (count, count)), seen_at_start)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._post: int | None = None
        self._barred_until = np.zeros(len(self.atlas.ids), np.int32)

    def choose(self, duties: Mapping[str, Duty]) -> Plan | None:
        beliefs = self.mind.beliefs
        if not (isinstance(beliefs, Watchful) and beliefs.blaze) or self.seat.role is Role.AMBULANCE_TEAM:
            return super().choose(duties)
        for duty in duties.values():
            if plan := duty.at_hand():
                return plan
        if self.seat.role is Role.FIRE_BRIGADE:
            plan = duties["firefighting"].elsewhere() or self._scout(beliefs, self.brigade_worth)
        else:
            police = duties["clearing"]
            plan = police.for_brigades() if isinstance(police, MatchedPolice) else None
            plan = plan or self._scout(beliefs, self.police_worth)
        for slot, duty in duties.items():
            if not plan and slot != "firefighting":
                plan = duty.elsewhere()
        return plan

    def _scout(self, beliefs: Watchful, least_worth: float) -> Plan | None:
        """A step towards the road from which most is to be seen for the journey."""
        assert self.prepared
        driver, role = self.mind.driver, self.seat.role
        if role is not Role.POLICE_FORCE and beliefs.debris.traps(beliefs.area, beliefs.place_mm):
            return None
        worth, doubt = self._first_looks(beliefs), self._doubts(beliefs)
        doubtful = np.flatnonzero(doubt)
        worth[doubtful] += doubt[doubtful] * DEFERENCE ** self._police_nearer(doubtful)
        worth = self.prepared.sees @ (worth * self._danger) * (self._barred_until <= beliefs.cycle)
        worth[beliefs.area] = 0
        if self._post is not None:
            worth[self._post] *= self.loyalty
        if worth.max() > least_worth * LOOK_CYCLES:
            worth /= LOOK_CYCLES + driver.cycles_away(FARTHEST_CYCLES)
            self._post = post = int(worth.argmax())
            if worth[post] > least_worth:
                action = driver.go(post)
                self._barred_until[post] = driver.blocked * (beliefs.cycle + BARRED_CYCLES)
                return Plan(action, "looking for fires", post, claims=False)
        return None

    def _first_looks(self, beliefs: Watchful) -> Floats:
        """What others saw from where they began will be told. The rest is at first left to the nearest."""
        assert self.prepared
        assert beliefs.blaze
        is_unseen, lives = (
            (beliefs.blaze.read_at == 0) & ~self.prepared.seen_at_start,
            beliefs.cycle / self.half_life_cycles,
        )
        return is_unseen * 0.5**lives / self._ranks ** (1 / (1 + lives))

    def _doubts(self, beliefs: Watchful) -> Floats:
        assert beliefs.blaze
        blaze, town = beliefs.blaze, beliefs.blaze.town
        is_hot, ages = blaze.heat_c > HOT_SHARE * town.fabric.ignition_c, beliefs.cycle - blaze.read_at
        doubt = self.checking * (is_hot != blaze.was_burning) * np.minimum(1, ages / STALE_CYCLES) ** 2
        doubt *= blaze.left > SPENT
        for area, cycle in beliefs.oddly_warm.items():
            links = slice(town.first[area], town.first[area + 1])
            beside = town.neighbour[links]
            if not blaze.was_burning[beside].any():
                is_stale = blaze.read_at[beside] < max(1, cycle - STALE_CYCLES)
                doubt[beside] += self.warmth * town.share[links] * is_stale
        return doubt

    @cached_property
    def _danger(self) -> Floats:
        """Of a fire in each building, where 1 is ordinary."""
        fuel = self.mind.beliefs.prepared.fuel
        danger = np.sqrt(fuel.energy * fuel.flammable * (0.05 + fuel.shares @ np.minimum(fuel.stake, 1)))
        return danger * fuel.flammable.sum() / max(danger.sum(), 1e-9)

    @cached_property
    def _ranks(self) -> Floats:
        """By area: 1, and the police forces that began nearer to it."""
        places_mm = self.atlas.layout.shapes.centroids_mm
        mine_mm, ranks = np.hypot(*(places_mm - (self.seat.x_mm, self.seat.y_mm)).T), np.ones(len(places_mm))
        for seat in self.atlas.seats:
            if seat.role is Role.POLICE_FORCE:
                ranks += np.hypot(*(places_mm - (seat.x_mm, seat.y_mm)).T) < mine_mm
        return ranks

    def _police_nearer(self, areas: Ints) -> Ints:
        """How many free police forces were last heard of nearer to each area."""
        beliefs, places_mm = self.mind.beliefs, self.atlas.layout.shapes.centroids_mm
        others = [
            errand.area
            for errand in errands_of(beliefs, Role.POLICE_FORCE)
            if not errand.claims and self.atlas.seats[errand.subject] is not self.seat
        ]
        gaps_mm = np.linalg.norm(places_mm[[beliefs.area, *others], None] - places_mm[areas], axis=2)
        return (gaps_mm[1:] < gaps_mm[0]).sum(axis=0)
