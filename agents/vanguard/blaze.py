"""One platoon's reckoning of every building's temperature.

News comes late, so the last cycles are played again in each, with the readings and throws put in at their
dates. What results includes the fires that nobody has seen break out.
"""

from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints, compiled
from ...protocol.entities import BURNING, BURNT_OUT
from ..yunlu.fire_map import FUEL_LEFT
from ..yunlu.fuel import KINDLED, burn
from .heat import Town, advance

KEPT_CYCLES = 16
LONGEST_CYCLES = 60
UNREAD = -1.0


class Log(NamedTuple):
    """By cycle, round and round, then by area."""

    heat_c: Floats
    least_left: Floats
    most_left: Floats
    water: Floats


class Blaze:
    def __init__(self, town: Town) -> None:
        count = len(town.flammable)
        self.town, self.cycle = town, 0
        self.heat_c, self.left = np.zeros(count), np.ones(count)
        self.read_at: Ints = np.zeros(count, np.int64)
        """The cycle of the latest reading, or 0."""
        self.was_burning = np.zeros(count, np.bool_)
        """At that reading."""
        self._log = Log(*np.zeros((4, KEPT_CYCLES, count), np.float32))
        self._log.heat_c[:] = UNREAD
        self._oldest = np.stack((self.heat_c, self.left))
        """As they were before the log's first cycle."""

    def turn_to(self, cycle: int) -> None:
        while self.cycle < cycle:
            self.cycle += 1
            _replay(self.town, self._log, self._oldest[0], self._oldest[1], self.cycle, 1, 1)
            row = self.cycle % KEPT_CYCLES
            self._log.heat_c[row], self._log.water[row] = UNREAD, 0

    def reckon(self) -> None:
        self.heat_c[:], self.left[:] = self._oldest
        _replay(self.town, self._log, self.heat_c, self.left, self.cycle + 1, KEPT_CYCLES, KEPT_CYCLES - 1)

    def douse(self, cycle: int, area: int, water: float) -> None:
        if cycle > self.cycle - KEPT_CYCLES:
            self._log.water[cycle % KEPT_CYCLES, area] += water

    def read(self, cycle: int, area: int, heat_c: float, fieryness: int) -> None:
        is_burning, ignition_c = fieryness in BURNING, self.town.fabric.ignition_c.item(area)
        if cycle <= self.read_at[area]:
            return
        if is_burning:
            heat_c = max(heat_c, ignition_c)
            if not self.was_burning[area] and heat_c > 2 * self.heat_c[area]:
                self._date_back(cycle, area, heat_c, FUEL_LEFT[fieryness][1])
        self.read_at[area], self.was_burning[area] = cycle, is_burning
        least, most = FUEL_LEFT.get(fieryness, (0.0, float(fieryness != BURNT_OUT)))
        self._enter(cycle, area, heat_c, least + 0.02 * is_burning, most)

    def _date_back(self, cycle: int, area: int, heat_c: float, most_left: float) -> None:
        """A fire that nothing explains has been warming its neighbours for as long as it took to grow so."""
        fabric, areas = self.town.fabric, np.full(LONGEST_CYCLES, area)
        course_c, left = KINDLED * fabric.ignition_c[areas], np.ones(LONGEST_CYCLES)
        burn(fabric, areas, course_c, left, np.arange(LONGEST_CYCLES))
        is_as_far = course_c >= min(heat_c, course_c.max()) if most_left == 1 else left <= most_left
        age = int(is_as_far.argmax())
        back = min(age, cycle - self.read_at.item(area) - 1, cycle - self.cycle + KEPT_CYCLES - 1)
        if back > 0:
            self._enter(cycle - back, area, course_c[age - back], 0.0, left[age - back])

    def _enter(self, cycle: int, area: int, heat_c: float, least_left: float, most_left: float) -> None:
        """A reading that is older than the log goes into its first row."""
        at, log = (max(cycle, self.cycle - KEPT_CYCLES + 1) % KEPT_CYCLES, area), self._log
        log.heat_c[at], log.least_left[at], log.most_left[at] = heat_c, least_left, most_left


@compiled
def _replay(town: Town, log: Log, heat_c: Floats, left: Floats, first: int, rows: int, cycles: int) -> None:
    """From the row of the first cycle on, put in so many rows' readings and play so many cycles."""
    gain_c, water = np.zeros(len(heat_c)), np.zeros(len(heat_c))
    for step in range(rows):
        row = (first + step) % KEPT_CYCLES
        for area in town.buildings:
            water[area] = log.water[row, area]
            if log.heat_c[row, area] != UNREAD:
                heat_c[area] = log.heat_c[row, area]
                left[area] = min(max(left[area], log.least_left[row, area]), log.most_left[row, area])
        if step < cycles:
            advance(town, heat_c, left, water, gain_c)
