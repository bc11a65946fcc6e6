"""One kind of work, and the nearest-first choice of where to do it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...protocol.actions import Action
from ..atlas import Point
from ..beliefs import ERRAND_CYCLES
from ..mind import Mind, Part

PATIENCE_CYCLES, SHELF_CYCLES = 8, 15


class Plan(NamedTuple):
    action: Action
    note: str
    area: int
    """Where the work is."""
    claims: bool = True
    """Whether teammates should count this platoon as working there."""


class Duty(Part, ABC):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.beliefs, self.driver = mind.beliefs, mind.driver
        self._shelved: dict[int, int] = {}
        self._blocked_cycles = 0

    def observe(self) -> None:
        """Called each cycle, whichever duty is then followed."""

    def at_hand(self) -> Plan | None:
        """Work that is under way or right here. It comes before any duty's `elsewhere`."""
        return None

    @abstractmethod
    def elsewhere(self) -> Plan | None:
        """A step towards work, if any is known."""

    def choose(self, wanted: Mapping[int, int]) -> int | None:
        """The ordered or else nearest area that wants more platoons than have claimed it from nearer by."""
        beliefs, atlas = self.beliefs, self.atlas
        places = dict(wanted)
        for errand in beliefs.claims() if wanted else ():
            if places.get(errand.target):
                other = atlas.seats[errand.subject]
                if other.role is self.seat.role and other.id != self.seat.id:
                    theirs = atlas.distance_mm(errand.area, errand.target), other.id
                    mine = atlas.distance_mm(beliefs.area, errand.target), self.seat.id
                    places[errand.target] -= theirs < mine
        choice = {area for area, count in places.items() if count > 0}
        choice -= {area for area in (*self.put_aside(), *beliefs.fires) if not self.is_open(area)}
        return self.driver.nearest({self.ordered} if self.ordered in choice else choice)

    @property
    def ordered(self) -> int:
        """The area to which this platoon was lately sent, or -1."""
        order = self.beliefs.orders.get(self.atlas.seat_index[self.seat.id])
        return order.target if order and self.beliefs.cycle - order.cycle <= ERRAND_CYCLES else -1

    def travel(
        self, area: int, note: str, patience_cycles: int = PATIENCE_CYCLES, spot_mm: Point | None = None
    ) -> Plan:
        """Head for an area. If the way stays blocked, leave it alone for a while."""
        action = self.driver.go(area, spot_mm)
        self._blocked_cycles = self._blocked_cycles + 1 if self.driver.blocked else 0
        if self._blocked_cycles > patience_cycles:
            self.shelve(area)
        return Plan(action, note, area)

    def shelve(self, area: int) -> None:
        self._shelved = {other: until for other, until in self._shelved.items() if until > self.beliefs.cycle}
        self._shelved[area], self._blocked_cycles = self.beliefs.cycle + SHELF_CYCLES, 0

    def put_aside(self) -> Collection[int]:
        """The areas that may be shelved: a few, of what can be thousands with work."""
        return self._shelved

    def is_shelved(self, area: int) -> bool:
        return self._shelved.get(area, 0) > self.beliefs.cycle

    def is_open(self, area: int) -> bool:
        return not (self.is_shelved(area) or self.beliefs.is_dangerous(area))
