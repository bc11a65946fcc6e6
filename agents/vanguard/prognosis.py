"""How badly a victim is hurt, from readings that are rounded too coarsely to tell."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple

from ...protocol.arrays import Bools
from ...protocol.entities import FULL_HP
from ...protocol.injury import worsened
from ...protocol.rules import Injury
from ..atlas import Atlas
from ..news import Victims

HORIZON_CYCLES = 400
FIRST_HURT_CYCLE = 2


class Outlook(NamedTuple):
    damage: float
    """Hit points lost each cycle."""
    death_cycle: float
    """If nobody helps."""


class Prognosis:
    """The quake deals only a few combinations of injuries. Those that fit a reading are averaged."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, rules = atlas, atlas.rules.injury
        cases = list(product(_courses(rules.bury), _courses(rules.collapse)))
        self._damage = np.array([bury + collapse for (_, bury), (_, collapse) in cases])
        self._lost_hp = np.cumsum(self._damage, axis=1)
        self._death_cycle = (self._lost_hp < FULL_HP).sum(axis=1)
        self._chance = np.array([one * other for (one, _), (other, _) in cases])
        self._chance_unburied = np.array([other * (not bury.any()) for (_, bury), (other, _) in cases])
        self.of = lru_cache(maxsize=512)(self._of)

    def _fitting(self, victims: Victims) -> Bools:
        """Which combinations of injuries give this reading."""
        damage_step, hp_step = self._atlas.rules.sight.damage_precision, self._atlas.hp_step
        damage, lost_hp = victims.damage_steps * damage_step, victims.hp_lost_steps * hp_step
        then = min(victims.cycle, HORIZON_CYCLES) - 1
        fits = abs(self._damage[:, then] - damage) <= damage_step / 2 + 1
        fits &= abs(self._lost_hp[:, then] - lost_hp) <= 0.6 * hp_step
        return fits & (self._damage[:, then] > 0)

    def _of(self, victims: Victims) -> Outlook:
        weights, then = self._chance * self._fitting(victims), min(victims.cycle, HORIZON_CYCLES) - 1
        if not weights.any():
            # An aftershock or a fire has been at work.
            damage_step = self._atlas.rules.sight.damage_precision
            damage = max(victims.damage_steps * damage_step, damage_step // 4, 1)
            lost_hp = victims.hp_lost_steps * self._atlas.hp_step
            return Outlook(damage, victims.cycle + (FULL_HP - lost_hp) / damage)
        weights /= weights.sum()
        return Outlook(float(weights @ self._damage[:, then]), float(weights @ self._death_cycle))


def _courses(injury: Injury) -> list[tuple[float, np.ndarray]]:
    """For each severity in a fallen wooden house, and for none: its chance, and its damage by cycle."""
    chances = astuple(injury.chance.wood.all)
    pools, damage = np.array([*astuple(injury.damage), 0.0]), np.zeros((HORIZON_CYCLES, len(chances) + 1))
    noise = np.full(len(pools), injury.noise_mean)
    for cycle in range(FIRST_HURT_CYCLE, HORIZON_CYCLES):
        damage[cycle] = pools = np.minimum(worsened(pools, injury, noise), FULL_HP) * (pools > 0)
    return list(zip((*chances, max(0.0, 1 - sum(chances))), damage.T, strict=True))
