"""What a centre or a leader tells its platoons to do. A duty follows an order while the work is there."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...protocol.city import SERVICE_OF, Role
from ..beliefs import Beliefs
from ..mind import Part
from ..news import Order


class Orders(Part):
    """Gives none."""

    def give(self, followers: Sequence[int]) -> Iterator[Order]:
        """The followers are of this agent's own service, by their place among the seats."""
        yield from ()


class NearestOrders(Orders):
    """Sends the nearest platoons that have claimed nothing to the work that is short of hands."""

    crew = 4

    def give(self, followers: Sequence[int]) -> Iterator[Order]:
        return nearest_first(self.mind.beliefs, followers, self._wanted(self.atlas.seats[followers[0]].role))

    def _wanted(self, role: Role) -> Counter[int]:
        beliefs, wanted = self.mind.beliefs, Counter[int]()
        digs = SERVICE_OF[role] is self.atlas.rules.care.diggers
        for area, victims in beliefs.victims.items():
            wanted[area] += (
                digs * self.crew * victims.buried + (role is Role.AMBULANCE_TEAM) * victims.stranded
            )
            wanted[area] += role is Role.POLICE_FORCE and area not in beliefs.opened
        return wanted


def nearest_first(beliefs: Beliefs, followers: Sequence[int], wanted: Counter[int]) -> Iterator[Order]:
    """`wanted` counts the platoons that each area needs, with those who have claimed it."""
    atlas = beliefs.atlas
    role = atlas.seats[followers[0]].role
    busy = {e.subject: e.target for e in beliefs.claims() if atlas.seats[e.subject].role is role}
    wanted.subtract(busy.values())
    free = {seat: beliefs.last_place(seat) for seat in followers if seat not in busy}
    pairs = [(atlas.distance_mm(place, area), seat, area) for seat, place in free.items() for area in +wanted]
    for _, seat, area in sorted(pairs):
        if seat in free and wanted[area] > 0:
            del free[seat]
            wanted[area] -= 1
            yield Order(beliefs.cycle, seat, area)
