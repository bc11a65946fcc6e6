"""What a centre or a leader tells its platoons to do. A duty follows an order while the work is there."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...protocol.city import SERVICE_OF, Role
from ..mind import Part
from ..news import Order
from .duty import ERRAND_CYCLES


class Orders(Part):
    """Gives none."""

    def give(self, followers: Sequence[int]) -> Iterator[Order]:
        """The followers are of this agent's own service, by their place among the seats."""
        yield from ()


class NearestOrders(Orders):
    """Sends the nearest platoons that have claimed nothing to the work that is short of hands."""

    crew = 4

    def give(self, followers: Sequence[int]) -> Iterator[Order]:
        beliefs, seats = self.mind.beliefs, self.atlas.seats
        role = seats[followers[0]].role
        wanted = self._wanted(role)
        errands = [errand for errand in beliefs.errands.values() if seats[errand.subject].role is role]
        busy = {e.subject: e.target for e in errands if e.claims and beliefs.cycle - e.cycle <= ERRAND_CYCLES}
        wanted.subtract(busy.values())
        places = {errand.subject: errand.area for errand in errands}
        free = {
            seat: places.get(seat, self.atlas.layout.index_of[seats[seat].area])
            for seat in followers
            if seat not in busy
        }
        pairs = [
            (self.atlas.distance_mm(place, area), seat, area)
            for seat, place in free.items()
            for area in +wanted
        ]
        for _, seat, area in sorted(pairs):
            if seat in free and wanted[area] > 0:
                del free[seat]
                wanted[area] -= 1
                yield Order(beliefs.cycle, seat, area)

    def _wanted(self, role: Role) -> Counter[int]:
        beliefs, wanted = self.mind.beliefs, Counter[int]()
        digs = SERVICE_OF[role] is self.atlas.rules.care.diggers
        for area, victims in beliefs.victims.items():
            wanted[area] += (
                digs * self.crew * victims.buried + (role is Role.AMBULANCE_TEAM) * victims.stranded
            )
            wanted[area] += role is Role.POLICE_FORCE and area not in beliefs.opened
        return wanted
