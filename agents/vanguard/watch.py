"""Beliefs that reckon every building's temperature, and tell the readings that others cannot foresee."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

import numpy as np

from ...protocol.arrays import Floats
from ...protocol.entities import BURNING, BURNT_OUT
from ...protocol.messages import Percept
from ..atlas import Atlas
from ..mind import Mind
from ..news import Doused, Fire, News
from ..yunlu.brigade import Posts
from ..yunlu.fuel import Fuel
from .beliefs import Surveying
from .blaze import KEPT_CYCLES, Blaze
from .heat import Town, fights_fire, forecast, town_of
from .hoses import AHEAD_CYCLES, Crews, share_out, survey

FIRST_READING_CYCLE = 2
SURPRISE_C, SURPRISE_SHARE = 8.0, 0.15
"""A reading is told if it is this much off the reckoning."""
WARM_C, WARMTH_CYCLES = 2, 10
"""Warmth that no known fire explains is remembered for so long."""
GAS_STAKE = 6.0


class Ground(NamedTuple):
    """What follows from the map."""

    fuel: Fuel
    town: Town
    posts: Posts
    stakes: Floats
    """By area, how bad it is that it catches fire: 1 for wood."""


class Watchful(Surveying):
    """Without fire, or where brigades dig, it is `surveying`."""

    prepared: ClassVar[Ground | None]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Ground | None:
        if not fights_fire(atlas.rules):
            return None
        fuel = Fuel(atlas)
        stakes = np.where(fuel.is_gas_station, np.minimum(fuel.stake, GAS_STAKE), fuel.stake**2)
        ground = Ground(fuel, town_of(atlas, fuel), Posts(atlas), stakes)
        _warm_up(ground)
        return ground

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.blaze = Blaze(self.prepared.town) if self.prepared and self.seat.id != self.seat.area else None
        self.oddly_warm: dict[int, int] = {}
        """Buildings warmer than the known fires explain, and when they were read."""
        self._throws: set[tuple[int, int]] = set()

    def update(self, percept: Percept, heard: Iterable[News]) -> None:
        heard = list(heard)
        super().update(percept, heard)
        if self.blaze is None or self.cycle < FIRST_READING_CYCLE:
            return
        blaze = self.blaze
        blaze.turn_to(self.cycle)
        self._throws = {throw for throw in self._throws if throw[0] > self.cycle - KEPT_CYCLES}
        self.oddly_warm = {a: at for a, at in self.oddly_warm.items() if at > self.cycle - WARMTH_CYCLES}
        for news in heard:
            if isinstance(news, Doused):
                self.note_throw(news)
            elif isinstance(news, Fire) and news.cycle > blaze.read_at[news.subject]:
                # Only a building that is burnt out can be so hot and not burn.
                is_spent = news.heat_c > blaze.town.fabric.ignition_c[news.subject]
                self._read(blaze, news.cycle, news.subject, news.heat_c, news.burning or BURNT_OUT * is_spent)
        blaze.reckon()
        self._look(blaze)
        blaze.reckon()

    def note_throw(self, news: Doused) -> None:
        if self.blaze and (news.cycle, news.subject) not in self._throws:
            self._throws.add((news.cycle, news.subject))
            water = self.atlas.rules.water.hose_limit * news.hose_steps / Doused.STEPS
            self.blaze.douse(news.cycle, news.area, water)

    def _look(self, blaze: Blaze) -> None:
        for building in self.percept.buildings:
            area, heat_c = self.atlas.layout.index_of[building.id], building.temperature_c or 0
            fieryness, is_first = building.fieryness or 0, not blaze.read_at[area]
            is_off = abs(heat_c - blaze.heat_c.item(area)) > SURPRISE_C + SURPRISE_SHARE * heat_c
            self._read(blaze, self.cycle, area, heat_c, fieryness)
            if blaze.town.flammable[area] and (is_first or is_off or self.oddly_warm.get(area) == self.cycle):
                burning, steps = fieryness * (fieryness in BURNING), heat_c**0.5
                steps = round(steps) if burning else int(steps)
                self.witnessed.append(Fire(self.cycle, area, burning, min(steps, Fire.STEPS)))

    def _read(self, blaze: Blaze, cycle: int, area: int, heat_c: int, fieryness: int) -> None:
        if not fieryness and heat_c >= WARM_C + 3 * blaze.heat_c.item(area):
            self.oddly_warm[area] = cycle
        blaze.read(cycle, area, heat_c, fieryness)


def _warm_up(ground: Ground) -> None:
    """Call each compiled kernel, so that no turn pays for loading it."""
    blaze, nobody = Blaze(ground.town), np.zeros(0)
    blaze.reckon()
    ahead_c, gain_c = forecast(ground.town, blaze.heat_c, blaze.left, AHEAD_CYCLES)
    fires = survey(ground.town, ground.stakes, ahead_c, blaze.left, gain_c, gain_c)
    share_out(fires, Crews(nobody, np.zeros(0, np.int64), nobody, np.zeros((0, len(fires.areas)))), 1.0, 1.0)
