"""Looking first where someone is likeliest to lie, and leaving to others what is nearer to them."""

import math
from collections import Counter
from typing import ClassVar, NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints
from ..atlas import Atlas
from ..mind import Mind
from ..roles.duty import Plan
from ..roles.search import Search
from .crews import LAPSE_CYCLES
from .lookouts import find_lookouts
from .odds import Odds, Priors

ARRIVED_MM, CLOSE_MM = 1_200, 12_000
SHORTLIST = 40


class _Prepared(NamedTuple):
    lookouts: Ints
    spots_mm: Floats
    priors: Priors


class LikeliestSearch(Search):
    prepared: ClassVar[_Prepared]
    sector_bonus = 1.5
    near_mm = 25_000.0
    """Added to every distance: even the nearest look takes a cycle."""
    loyalty = 1.4
    deference = 0.4
    """A home's worth is multiplied by this for each idle teammate who is nearer to it."""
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

    def observe(self) -> None:
        self._odds.update()

    def elsewhere(self) -> Plan | None:
        beliefs, home = self.beliefs, self._likeliest()
        if home is None:
            return super().elsewhere()
        self._home, (x_mm, y_mm) = home, self.prepared.spots_mm[home].tolist()
        distance_mm = math.dist(beliefs.place_mm, (x_mm, y_mm))
        if distance_mm < ARRIVED_MM:
            self._to_enter.add(home)
        if home in self._to_enter:
            plan = self.travel(home, "searching", patience_cycles=0)
        else:
            plan = self.travel(int(self.prepared.lookouts[home]), "searching", 0, (x_mm, y_mm))
        self._tries[home] += distance_mm < CLOSE_MM
        if self.driver.blocked or self._tries[home] > self.patience_cycles:
            self.shelve(home)
            del self._tries[home]
        return plan._replace(area=home, claims=False)

    def _likeliest(self) -> int | None:
        beliefs, odds = self.beliefs, self._odds.of_all()
        odds[self.atlas.sectors[self.seat.id]] *= self.sector_bonus
        if self._home is not None:
            odds[self._home] *= self.loyalty
        homes = np.flatnonzero(odds)
        distances_mm = np.hypot(*(self.prepared.spots_mm[homes] - beliefs.place_mm).T)
        worth = odds[homes] / (self.near_mm + distances_mm)
        best = np.argsort(-worth, kind="stable")[:SHORTLIST]
        best = best[[self.is_worth_a_look(home) for home in homes[best].tolist()]] if len(best) else best
        if not len(best):
            return None
        me, oldest = self.atlas.seat_index[self.seat.id], beliefs.cycle - LAPSE_CYCLES
        idle = [
            errand.area
            for errand in beliefs.errands.values()
            if errand.cycle >= oldest and errand.subject != me and not (errand.claims or errand.blocked)
        ]
        gaps_mm = self.atlas.layout.shapes.centroids_mm[idle][:, None] - self.prepared.spots_mm[homes[best]]
        nearer = (np.hypot(gaps_mm[..., 0], gaps_mm[..., 1]) < distances_mm[best]).sum(axis=0)
        return int(homes[best[np.argmax(worth[best] * self.deference**nearer)]])
