"""Platoons report up. Centres merge, exchange, and send digests and orders down."""

from collections.abc import Iterable, Sequence

from ...protocol.city import CENTRES, PLATOONS, SERVICE_OF
from ...protocol.messages import Speak
from ..mind import Mind
from ..news import Errand, News, Order
from .gossip import Gossiping
from .outlets import Outlet


def for_relay(mind: Mind) -> list[News]:
    """Under say and tell a platoon hears few of its own service, and no other, unless someone relays."""
    if not mind.atlas.rules.comms.say_tell:
        return []
    seats, service = mind.atlas.seats, SERVICE_OF[mind.seat.role]
    return [
        news
        for news in mind.beliefs.hearsay
        if not isinstance(news, Errand | Order)
        or news.calls_for_work
        or SERVICE_OF[seats[news.subject].role] is service
    ]


class ByCentre(Gossiping):
    """With no radio, or no centre from the start, it gossips too. It does not notice a centre's loss."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        service = SERVICE_OF[self.seat.role]
        colleagues = [seat for seat in self.atlas.seats if SERVICE_OF[seat.role] is service]
        self.centres = [seat.id for seat in colleagues if seat.role in CENTRES]
        self.platoons = [self.atlas.seat_index[seat.id] for seat in colleagues if seat.role in PLATOONS]

    @property
    def followers(self) -> Sequence[int]:
        """Several centres of one service share its platoons."""
        return self.platoons[self.centres.index(self.seat.id) :: len(self.centres)] if self.is_centre else ()

    @property
    def centre_serves(self) -> bool:
        return self.has_radio and bool(self.centres)

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        if self.is_centre:
            return for_relay(self.mind)
        return () if self.centre_serves else super().relayed(outlet)

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        if outlet.is_voice and not self.centre_serves:
            return self.gossip(outlet)
        if outlet.is_voice:
            # Through two centres, news takes three cycles to reach another service's platoon next door.
            return self.message(outlet) if self.comms.say_tell else ()
        if not self.is_centre:
            return self.message(outlet)
        messages = self.message(outlet, self.digest(), if_empty=True)
        if self.comms.say_tell and outlet.is_unshared:
            # All that its platoons can hear, less one message for what is said to them.
            for _ in range(min(self.comms.send_limit, (self.comms.hear_limit - 1) // len(self.centres)) - 1):
                if not (more := self.message(outlet)):
                    break
                messages += more
        return messages
