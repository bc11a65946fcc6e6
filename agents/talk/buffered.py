"""What the considerate strategies share: a buffer for each channel, emptied in one's own time slots."""

from collections.abc import Iterable
from itertools import chain

from ...protocol.city import CENTRES
from ...protocol.messages import Decision, Percept, Speak
from ..mind import Mind
from ..news import News
from .buffer import Buffer
from .outlets import Outlet, outlets, shared_radios
from .strategy import Strategy


class Buffered(Strategy):
    stale_cycles = 20
    """News that has waited this long for room is dropped."""
    reminders = 6
    """How much of the open work one digest goes through, for those who missed it."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.comms = self.atlas.rules.comms
        self.is_centre = self.seat.role in CENTRES
        self.outlets = outlets(self.comms, self.atlas.seats, self.seat, self.codec.least_bytes)
        self.has_radio = bool(shared_radios(self.comms))
        self.buffers = {outlet.channel: Buffer(self.stale_cycles) for outlet in self.outlets}
        self.last_heard: dict[int, int] = {}
        """By sender's id, the latest cycle in which a message came."""
        self.spoken: list[News] = []
        """What came by voice in this cycle."""
        self._voices = {number for number, channel in enumerate(self.comms.active) if channel.kind == "voice"}
        self._tuned = self._is_rationed = self.comms.say_tell
        self._reminded = 0

    def hear(self, percept: Percept) -> list[News]:
        items: list[News] = []
        common: list[News] = []
        self.spoken = []
        for heard, told in self.understood(percept):
            self.last_heard[heard.sender] = percept.cycle
            items += told
            if heard.channel in self._voices:
                self.spoken += told
            # Where hearing is unlimited, what one heard on the radio everyone heard.
            elif not self._is_rationed:
                common += told
        self.note_common(common)
        return items

    def note_common(self, items: list[News]) -> None:
        """Everyone has heard these."""
        for buffer in self.buffers.values():
            buffer.drop(items)

    def speak(self) -> Decision:
        beliefs = self.mind.beliefs
        for outlet in self.outlets:
            self.buffers[outlet.channel].add(self.relayed(outlet), hearsay=True)
            self.buffers[outlet.channel].add(beliefs.witnessed)
        if beliefs.cycle < self.atlas.rules.first_active_cycle:
            return Decision()
        due = (outlet for outlet in self.outlets if beliefs.cycle % outlet.period == outlet.turn)
        messages = tuple(message for outlet in due for message in self.compose(outlet))
        if self._tuned:
            return Decision(messages=messages)
        self._tuned = True
        limit = self.comms.centre_subscriptions if self.is_centre else None
        return Decision(messages=messages, subscribe=shared_radios(self.comms)[:limit])

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        """Which of this cycle's hearsay is to be passed on through an outlet."""
        return ()

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        """This slot's messages."""
        return self.message(outlet)

    def message(self, outlet: Outlet, filler: Iterable[News] = (), if_empty: bool = False) -> list[Speak]:
        """One message from the outlet's buffer, topped up with the filler; or none."""
        cycle, buffer = self.mind.beliefs.cycle, self.buffers[outlet.channel]
        waiting = buffer.ranked(cycle)
        keys = {news.key for news in waiting}
        items = chain(waiting, (news for news in filler if news.key not in keys))
        data, packed = self.codec.pack(items, cycle, outlet.message_bytes)
        buffer.drop(packed)
        return (
            [Speak(outlet.channel, data)]
            if (packed or if_empty) and len(data) <= outlet.message_bytes
            else []
        )

    def digest(self, count: int | None = None) -> Iterable[News]:
        """The next few pieces of open work, round and round. Only what is taken counts as told."""
        work = self.mind.beliefs.open_work()
        for _ in range(min(count or self.reminders, len(work))):
            yield work[self._reminded % len(work)]
            self._reminded += 1
