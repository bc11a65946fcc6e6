"""Looking first where someone is likeliest to lie, and leaving to others what is nearer to them."""

import math
from collections import Counter
from typing import ClassVar, NamedTuple

import numpy as np

from ...protocol.actions import Clear, ClearArea
from ...protocol.arrays import Floats, Ints
from ...protocol.city import Role
from ..atlas import Atlas
from ..mind import Mind
from ..navigation.roadmap import DETOUR, PACE_MM
from ..news import Barred
from ..roles.duty import Plan
from ..roles.search import Search
from .crews import LAPSE_CYCLES
from .lookouts import find_lookouts
from .odds import Odds, Priors

ARRIVED_MM, CLOSE_MM = 1_200, 12_000
SHORTLIST = 30
SURVEYED_CYCLES = 6.0
BARRED_CYCLES, BARRED_MM = 40, 30_000


class _Prepared(NamedTuple):
    lookouts: Ints
    spots_mm: Floats
    priors: Priors


class LikeliestSearch(Search):
    prepared: ClassVar[_Prepared]
    sector_bonus = 1.5
    look_cycles = 1.0
    """Added to every journey."""
    loyalty = 1.4
    deference = 0.6
    """A home's worth is multiplied by this for each idle teammate who is nearer to it."""
    taken = 0.1
    """And by this if such a teammate is bound for it."""
    barred = 0.1
    """And by this if debris has turned a teammate back."""
    barred_for_police = 2.0
    patience_cycles = 2

    @classmethod
    def prepare(cls, atlas: Atlas) -> _Prepared:
        return _Prepared(*find_lookouts(atlas), Priors(atlas))

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._odds = Odds(self.prepared.priors, self.beliefs)
        self._home: int | None = None
        self._to_enter: set[int] = set()
        self._tries: Counter[int] = Counter()
        self._barred_until = np.zeros(len(self.atlas.ids), np.int32)

    def observe(self) -> None:
        self._odds.update()
        for news in self.beliefs.hearsay:
            if isinstance(news, Barred):
                self._barred_until[news.subject] = news.cycle + BARRED_CYCLES

    def elsewhere(self) -> Plan | None:
        beliefs, home = self.beliefs, self._likeliest()
        if home is None:
            return super().elsewhere()
        self._home, (x_mm, y_mm) = home, self.prepared.spots_mm[home].tolist()
        distance_mm = math.dist(beliefs.place_mm, (x_mm, y_mm))
        if distance_mm < ARRIVED_MM:
            self._to_enter.add(home)
        if home in self._to_enter:
            action = self.driver.go(home)
        else:
            action = self.driver.go(int(self.prepared.lookouts[home]), (x_mm, y_mm))
        if not beliefs.debris.traps(beliefs.area, beliefs.place_mm):
            self._tries[home] += distance_mm < CLOSE_MM and not isinstance(action, Clear | ClearArea)
            if self.driver.blocked or self._tries[home] > self.patience_cycles:
                self._give_up(home, distance_mm)
        return Plan(action, "searching", home, claims=False)

    def _give_up(self, home: int, distance_mm: float) -> None:
        del self._tries[home]
        if self.seat.role is Role.POLICE_FORCE and home not in self._to_enter:
            self._to_enter.add(home)
            return
        self.shelve(home)
        if distance_mm < BARRED_MM:
            self._barred_until[home] = self.beliefs.cycle + BARRED_CYCLES
            self.beliefs.witnessed.append(Barred(self.beliefs.cycle, home))

    def _likeliest(self) -> int | None:
        beliefs, odds = self.beliefs, self._odds.of_all()
        odds[self.atlas.sectors[self.seat.id]] *= self.sector_bonus
        if self._home is not None:
            odds[self._home] *= self.loyalty
        homes = np.flatnonzero(odds)
        if not len(homes):
            return None
        barred = self.barred_for_police if self.seat.role is Role.POLICE_FORCE else self.barred
        odds = odds[homes] * np.where(self._barred_until[homes] > beliefs.cycle, barred, 1)
        distances_mm = np.hypot(*(self.prepared.spots_mm[homes] - beliefs.place_mm).T)
        cycles = self.driver.cycles_away(SURVEYED_CYCLES)[self.prepared.lookouts[homes]]
        cycles = np.minimum(cycles, SURVEYED_CYCLES + DETOUR * distances_mm / PACE_MM)
        worth = odds / (self.look_cycles + cycles)
        best = np.argsort(-worth, kind="stable")[: SHORTLIST + len(self._shelved)]
        best = best[[self.is_worth_a_look(home) for home in homes[best].tolist()]][:SHORTLIST]
        if not len(best):
            return None
        return int(homes[best[np.argmax(worth[best] * self._left_to_me(homes[best], distances_mm[best]))]])

    def _left_to_me(self, homes: Ints, distances_mm: Floats) -> Floats:
        me, oldest = self.atlas.seat_index[self.seat.id], self.beliefs.cycle - LAPSE_CYCLES
        idle = [
            (errand.area, errand.target)
            for errand in self.beliefs.errands.values()
            if errand.cycle >= oldest and errand.subject != me and not (errand.claims or errand.blocked)
        ]
        areas, targets = np.array(idle, np.int64).reshape(-1, 2).T
        gaps_mm = self.atlas.layout.shapes.centroids_mm[areas][:, None] - self.prepared.spots_mm[homes]
        theirs_mm, is_bound = np.hypot(gaps_mm[..., 0], gaps_mm[..., 1]), targets[:, None] == homes
        # Those bound for a home have come nearer since they spoke.
        is_taken = (is_bound & (theirs_mm < distances_mm + PACE_MM * (homes != self._home))).any(axis=0)
        return self.deference ** (theirs_mm < distances_mm).sum(axis=0) * np.where(is_taken, self.taken, 1)
