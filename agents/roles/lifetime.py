"""When a victim will die, if nobody comes."""

from typing import NamedTuple

from ...protocol.entities import FULL_HP
from ..atlas import Atlas
from ..mind import Mind, Part
from ..news import Victims

HORIZON_CYCLES = 500
"""Every later death counts as one in this cycle."""


class Reading(NamedTuple):
    cycle: float
    hp_lost: float
    damage: float
    mean_damage: float
    """Since the start."""

    @classmethod
    def of(cls, cycle: int, hp_lost: float, damage: float) -> "Reading":
        return cls(cycle, hp_lost, damage, hp_lost / cycle)


class Outlook(NamedTuple):
    reading: Reading
    death_cycle: float


def as_told(atlas: Atlas, victims: Victims) -> Reading:
    damage = victims.damage_steps * atlas.rules.sight.damage_precision
    return Reading.of(victims.cycle, min(victims.hp_lost_steps * atlas.hp_step, FULL_HP), damage)


class Lifetime(Part):
    """The straight line: health goes on falling as it does now."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._outlooks: dict[int, Outlook] = {}

    def outlook(self, victims: Victims) -> Outlook:
        """For the worst hurt in an area."""
        known = self._outlooks.get(victims.subject)
        if known is None or known.reading.cycle < victims.cycle:
            reading = self.read(victims)
            death_cycle = max(min(self.death_cycle(reading), HORIZON_CYCLES), victims.cycle + 1)
            known = self._outlooks[victims.subject] = Outlook(reading, death_cycle)
        return known

    def read(self, victims: Victims) -> Reading:
        """Called once for each report on an area, in order of age."""
        return as_told(self.atlas, victims)

    def death_cycle(self, reading: Reading) -> float:
        # A damage that rounds to 0 is, on average, a quarter of the precision.
        damage = reading.damage or self.atlas.rules.sight.damage_precision / 4
        return reading.cycle + (FULL_HP - reading.hp_lost) / max(damage, reading.mean_damage)
