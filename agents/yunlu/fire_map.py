"""One brigade's picture of the fires: how hot each is by now, and where an unseen one may be."""

from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints
from ...protocol.entities import BURNING, BURNT_OUT
from ..beliefs import Beliefs
from ..news import Fire, Victims
from .fuel import Fuel, burn

FUEL_LEFT = {1: (0.66, 1.0), 2: (0.33, 0.66), 3: (0.0, 0.33)}
"""By fieryness."""
WARM_C, UNSEEN_CYCLES = 3, 8
TELLING_SHARE = 0.03
"""A building that gets this share of another's heat shows whether that one burns."""


class Fires(NamedTuple):
    areas: Ints
    heat_c: Floats
    left: Floats
    """The share of fuel."""
    fieryness: Ints


class FireMap:
    def __init__(self, beliefs: Beliefs, fuel: Fuel) -> None:
        self.beliefs, self.fuel = beliefs, fuel
        count = len(fuel.floor_m2)
        self.heat_c, self.left = np.zeros(count), np.ones(count)
        self.dated = np.zeros(count, np.int64)
        """The cycle for which `heat_c` holds."""
        self.seen_at = np.zeros(count, np.int64)
        """When anyone is last known to have looked."""
        self.suspects: dict[int, int] = {}
        """Buildings that may burn, and since when."""
        self.warm: list[int] = []
        """Those in sight that are heated but do not burn."""
        self.fires = self._gather()

    def update(self) -> None:
        beliefs, index_of = self.beliefs, self.beliefs.atlas.layout.index_of
        for area, news in beliefs.fires.items():
            if news.cycle > self.seen_at[area]:
                self._read(area, news.cycle, news.heat_c, news.burning)
        for heard in beliefs.hearsay:
            if isinstance(heard, Victims | Fire) and heard.subject not in beliefs.fires:
                self.seen_at[heard.subject] = max(heard.cycle, self.seen_at[heard.subject])
        self.warm = []
        for building in beliefs.percept.buildings:
            area, heat_c = index_of[building.id], building.temperature_c or 0
            self._read(area, beliefs.cycle, heat_c, building.fieryness)
            if heat_c >= WARM_C and building.fieryness not in (*BURNING, BURNT_OUT):
                self.warm.append(area)
        self.fires = self._gather()
        self.suspects = {
            area: since
            for area, since in self.suspects.items()
            if self.seen_at[area] < since and area not in beliefs.fires
        }

    def suspect_neighbours(self) -> None:
        """A warm building that no known fire explains has a hidden one beside it."""
        beliefs, shares = self.beliefs, self.fuel.shares
        for area in self.warm:
            row = slice(shares.indptr[area], shares.indptr[area + 1])
            beside = shares.indices[row][shares.data[row] > TELLING_SHARE]
            if self.heat_c[beside].max(initial=0) < self.fuel.fabric.ignition_c[area]:
                unseen = self.fuel.flammable[beside] & (
                    self.seen_at[beside] <= max(0, beliefs.cycle - UNSEEN_CYCLES)
                )
                for other in beside[unseen].tolist():
                    self.suspects.setdefault(other, beliefs.cycle)

    def water_for(self, areas: Ints, heat_c: Floats) -> Floats:
        """What cools burning buildings right down."""
        return heat_c * self.fuel.fabric.capacity[areas] / self.beliefs.atlas.rules.fire.water_cooling

    def ahead(self, cycles: Ints) -> Floats:
        """Each fire's temperature after so many more cycles, if it is left alone."""
        heat_c = self.fires.heat_c.copy()
        burn(self.fuel.fabric, self.fires.areas, heat_c, self.fires.left.copy(), cycles)
        return heat_c

    def douse(self, area: int, water: int) -> None:
        """Reckon with one's own water. A fire that should be out, but is not in sight, is to be checked."""
        beliefs, fabric = self.beliefs, self.fuel.fabric
        next_c = self.ahead(np.ones_like(self.fires.areas))[self.fires.areas == area][0]
        cooling_c = water * beliefs.atlas.rules.fire.water_cooling / fabric.capacity[area]
        self.heat_c[area], self.dated[area] = max(0.0, next_c - cooling_c), beliefs.cycle + 1
        is_out = self.heat_c[area] < fabric.ignition_c[area]
        if self.seen_at[area] == beliefs.cycle:
            beliefs.witnessed.append(
                Fire.of(beliefs.cycle, area, beliefs.fires[area].burning, self.heat_c[area])
            )
        elif is_out:
            beliefs.witness(Fire(beliefs.cycle, area))
            self.suspects[area] = beliefs.cycle + 1

    def _read(self, area: int, cycle: int, heat_c: float, fieryness: int) -> None:
        self.heat_c[area], self.dated[area], self.seen_at[area] = heat_c, cycle, cycle
        if fieryness in FUEL_LEFT:
            least, most = FUEL_LEFT[fieryness]
            spent = heat_c / self.fuel.fabric.fuel_c[area]
            self.left[area] = max(least + 0.02, min(self.left[area], most, 1 - spent))
        elif fieryness == BURNT_OUT:
            self.left[area] = 0.0

    def _gather(self) -> Fires:
        known, cycle = self.beliefs.fires, self.beliefs.cycle
        areas = np.fromiter(known, np.int64, len(known))
        heat_c, left = self.heat_c[areas], self.left[areas]
        burn(self.fuel.fabric, areas, heat_c, left, cycle - self.dated[areas])
        # Its neighbours may keep alight a fire that would die alone.
        heat_c = np.maximum(heat_c, self.fuel.fabric.ignition_c[areas])
        self.heat_c[areas], self.left[areas], self.dated[areas] = heat_c, left, cycle
        return Fires(areas, heat_c, left, np.array([news.burning for news in known.values()], np.int64))
