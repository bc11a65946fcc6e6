"""`greedy`'s strategy: tell what is new, once, by radio and by voice."""

from collections.abc import Iterable

from ...protocol.messages import Speak
from ..news import News
from .buffered import Buffered
from .centre import for_relay
from .outlets import Outlet

REMINDER_PERIOD = 4


class Fresh(Buffered):
    def relayed(self, outlet: Outlet) -> Iterable[News]:
        return for_relay(self.mind) if self.is_centre else ()

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        my_turn = outlet.is_voice and (self.mind.beliefs.cycle + self.seat.id) % REMINDER_PERIOD == 0
        return self.message(outlet, self.digest() if self.is_centre or my_turn else ())
