"""Who will die before the match ends, for scores that count the living and hardly weigh their health."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from ...protocol.entities import FULL_HP
from ...protocol.rules import Rules
from ..atlas import Atlas
from ..news import Victims
from .prognosis import Prognosis

DOUBT = 0.04
"""The share by which a reckoned lifetime may be off."""
GROWTH = 0.012
"""Of damage that fits no injury of the quake, in a cycle."""
ONCE_BURIED = 0.2
"""The share of those who lie free who were dug out, and so bear that injury too."""


def counts_lives(rules: Rules) -> bool:
    return rules.score.function in ("classic", "civilians-alive") and not rules.score.absolute_health


class Fate(NamedTuple):
    peril: float
    """The chance of dying before the end, if nobody helps."""
    death_cycle: float
    """If so."""


class Fates(Prognosis):
    def __init__(self, atlas: Atlas) -> None:
        super().__init__(atlas)
        self.fate = lru_cache(maxsize=512)(self._fate)

    def _fate(self, victims: Victims) -> Fate:
        end, deaths = self._atlas.rules.cycles, self._death_cycle
        weights = self._fitting(victims) * self._chance
        if not victims.buried:
            weights = ONCE_BURIED * weights + self._fitting(victims) * self._chance_unburied
        if not weights.any():
            damage, hp = self.of(victims).damage, FULL_HP - victims.hp_lost_steps * self._atlas.hp_step
            damage = max(damage, 1.5 * (FULL_HP - hp) / victims.cycle)
            deaths = np.array([victims.cycle + np.log1p(GROWTH * max(hp, 0) / damage) / GROWTH])
            weights = np.ones(1)
        perils = weights * expit((end - deaths) / (DOUBT * end)) + 1e-12
        return Fate(float(perils.sum() / weights.sum()), min(end, float(perils @ deaths / perils.sum())))
