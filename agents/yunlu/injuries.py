"""A particle filter for a victim's hidden injuries, which sight shows only rounded."""

import numpy as np
from msgspec.structs import astuple

from ...protocol.arrays import Floats
from ...protocol.entities import FULL_HP
from ...protocol.injury import worsened
from ...protocol.rules import Injury
from ..atlas import Atlas
from ..methods.particles import ParticleFilter
from ..roles.lifetime import HORIZON_CYCLES, Reading

PARTICLES = 128
QUAKE_CYCLE = 2
"""The first in which injuries grow."""
NEVER_BURIED = 0.1
"""The share of victims that is taken to have no injury from burial."""
TOLERANCE = 0.55
"""A particle fits within this share of the precision: a little over a half, since particles are few."""


class Injuries:
    """What the public rules say of the quake's victims. A particle is its two pools and the hp lost."""

    def __init__(self, atlas: Atlas) -> None:
        self._rules, random = atlas.rules.injury, np.random.default_rng(0)
        self.precisions = np.array([[atlas.hp_step], [atlas.rules.sight.damage_precision]])
        bury = _draw(self._rules.bury, random) * (random.random(PARTICLES) > NEVER_BURIED)
        self._unobserved = [np.stack((_draw(self._rules.collapse, random), bury, np.zeros(PARTICLES)))]
        for _ in range(HORIZON_CYCLES):
            self._unobserved.append(self.move(self._unobserved[-1], random))

    def unobserved(self, cycle: float) -> Floats:
        return self._unobserved[min(max(0, int(cycle) - QUAKE_CYCLE), HORIZON_CYCLES)]

    def move(self, states: Floats, random: np.random.Generator) -> Floats:
        moved, draws = np.empty_like(states), random.standard_normal((2, PARTICLES))
        for row, kind in enumerate((self._rules.collapse, self._rules.bury)):
            noise = kind.noise_mean + kind.noise_sd * draws[row]
            moved[row] = np.minimum(worsened(states[row], kind, noise), FULL_HP) * (states[row] > 0)
        moved[2] = states[2] + moved[0] + moved[1]
        return moved


class Track:
    """One victim's."""

    def __init__(self, injuries: Injuries, cycle: int, random: np.random.Generator) -> None:
        self._injuries, self._cycle, self._random = injuries, cycle, random
        self._filter = ParticleFilter(injuries.unobserved(cycle), injuries.move, random)

    def refine(self, told: Reading) -> Reading:
        cloud, cycle = self._filter, int(told.cycle)
        cloud.advance(cycle - self._cycle)
        self._cycle = cycle
        if not self._observe(told):
            # The report is of someone else in the same building, or else of a new injury.
            cloud.states = self._injuries.unobserved(cycle)
            if not self._observe(told):
                blur = self._random.uniform(-0.5, 0.5, (2, PARTICLES)) * self._injuries.precisions
                hp_lost, damage = np.abs(blur + np.array([[told.hp_lost], [told.damage]]))
                share = self._random.random(PARTICLES)
                cloud.states = np.stack((damage * share, damage * (1 - share), hp_lost))
        collapse, bury, lost = cloud.states.mean(axis=1).tolist()
        return Reading.of(cycle, min(lost, FULL_HP), collapse + bury)

    def _observe(self, told: Reading) -> bool:
        collapse, bury, hp_lost = self._filter.states
        misses = np.abs((hp_lost - told.hp_lost, collapse + bury - told.damage)) / self._injuries.precisions
        return self._filter.observe(1.0 * (misses.max(axis=0) <= TOLERANCE))


def _draw(kind: Injury, random: np.random.Generator) -> Floats:
    """As in a ruined wooden house, where nearly all are buried."""
    severities = np.searchsorted(np.cumsum(astuple(kind.chance.wood.all)), random.random(PARTICLES))
    return np.array([*astuple(kind.damage), 0.0])[severities]
