"""One kind of work, and the nearest-first choice of where to do it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ...protocol.actions import Action
from ..beliefs import RETELL_CYCLES, Beliefs
from ..navigation.driver import Driver

ERRAND_CYCLES = 2 * RETELL_CYCLES
"""A teammate's errand that is not heard of again lapses after this long."""
PATIENCE_CYCLES, SHELF_CYCLES = 8, 15


class Plan(NamedTuple):
    action: Action
    note: str
    area: int
    """Where the work is."""
    claims: bool = True
    """Whether teammates should count this platoon as working there."""


class Duty(ABC):
    def __init__(self, beliefs: Beliefs, driver: Driver) -> None:
        self.beliefs, self.driver, self.atlas = beliefs, driver, beliefs.atlas
        self._shelved: dict[int, int] = {}
        self._blocked_cycles = 0

    def at_hand(self) -> Plan | None:
        """Work that is under way or right here. It comes before any duty's `elsewhere`."""
        return None

    @abstractmethod
    def elsewhere(self) -> Plan | None:
        """A step towards work, if any is known."""

    def choose(self, wanted: Mapping[int, int]) -> int | None:
        """The nearest area that wants more platoons than have claimed it from nearer by."""
        beliefs, atlas = self.beliefs, self.atlas
        rivals: Counter[int] = Counter()
        for errand in beliefs.errands.values() if wanted else ():
            if errand.claims and errand.target in wanted and beliefs.cycle - errand.cycle <= ERRAND_CYCLES:
                other = atlas.seats[errand.subject]
                if other.role is beliefs.seat.role and other.id != beliefs.seat.id:
                    theirs = atlas.distance_mm(errand.area, errand.target), other.id
                    mine = atlas.distance_mm(beliefs.area, errand.target), beliefs.seat.id
                    rivals[errand.target] += theirs < mine
        short = (area for area, count in wanted.items() if rivals[area] < count)
        return self.driver.nearest({a for a in short if not (self.is_shelved(a) or beliefs.is_dangerous(a))})

    def travel(self, area: int, note: str, patience_cycles: int = PATIENCE_CYCLES) -> Plan:
        """Head for an area. If the way stays blocked, leave it alone for a while."""
        action = self.driver.go(area)
        self._blocked_cycles = self._blocked_cycles + 1 if self.driver.blocked else 0
        if self._blocked_cycles > patience_cycles:
            self.shelve(area)
        return Plan(action, note, area)

    def shelve(self, area: int) -> None:
        self._shelved[area], self._blocked_cycles = self.beliefs.cycle + SHELF_CYCLES, 0

    def is_shelved(self, area: int) -> bool:
        return self._shelved.get(area, 0) > self.beliefs.cycle
