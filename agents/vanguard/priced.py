"""Sharing a radio by price: news is sent when it is worth more than its bits cost.

Everyone hears how full the channel was, and moves the price the same way, so no slots are handed out and
whoever has the most to say gets the room. A sender that misses its own echo sends again.
"""

from collections.abc import Iterable

from ...protocol.messages import Percept, Speak
from ..atlas import Atlas
from ..mind import Mind
from ..news import Errand, News
from ..talk.buffered import Buffered
from ..talk.codec import Codec
from ..talk.leader import ByLeader
from ..talk.outlets import ROOMY_BYTES, Outlet

LEAST_PRICE, GREATEST_PRICE = 0.002, 0.3
"""Worth for each bit."""
REMINDER_PERIOD = 12


class Priced(ByLeader):
    """Under say and tell, where hearing is what is scarce, it relays by centres and leaders instead."""

    aimed_load = 0.75
    gain = 1.2
    """How hard the price follows the load."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> Codec:
        # The league's channels never flip bits, and ours seldom do: two bytes of checksum are enough.
        return Codec(len(atlas.ids), len(atlas.seats), check_bytes=2)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        radio = next((outlet for outlet in self.outlets if not outlet.is_voice), None)
        channel = self.comms.active[radio.channel] if radio else None
        self._number = radio.channel if radio and not self.comms.say_tell else None
        self._bandwidth = (channel and channel.bandwidth) or 1 << 20
        self._echo_cycles = 1 + (channel.delay if channel else 0)
        self._unconfirmed: dict[int, list[News]] = {}
        self._price = min(GREATEST_PRICE, 0.25 * len(self.atlas.seats) / self._bandwidth)
        if radio and channel and self._number is not None:
            most_bytes = max(self.codec.least_bytes, self._bandwidth // 10)
            size = min(channel.message_bytes or ROOMY_BYTES, most_bytes, self._bandwidth)
            self.outlets[0] = radio._replace(message_bytes=size, period=1, turn=0)

    def hear(self, percept: Percept) -> list[News]:
        if self._number is not None and percept.cycle > self.atlas.rules.first_active_cycle:
            heard = [message for message in percept.heard if message.channel == self._number]
            intact = [len(message.data) for message in heard if message.data]
            load = sum(intact) * len(heard) / max(1, len(intact)) / self._bandwidth
            self._price *= 2 ** (self.gain * (load - self.aimed_load) * (3 if load > self.aimed_load else 1))
            self._price = min(max(self._price, LEAST_PRICE), GREATEST_PRICE)
            items = self._unconfirmed.pop(percept.cycle - self._echo_cycles, [])
            if items and not any(message.sender == self.seat.id for message in heard):
                self.buffers[self._number].add(items)
        return super().hear(percept) if self.comms.say_tell else Buffered.hear(self, percept)

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        if self.comms.say_tell:
            return super().relayed(outlet)
        return self.mind.beliefs.hearsay if outlet.is_voice and not self.has_radio else ()

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        if self.comms.say_tell:
            return super().compose(outlet)
        if outlet.is_voice:
            if not self.has_radio:
                return self.gossip(outlet)
            return self.message(outlet) if self._price > 5 * LEAST_PRICE else ()
        cycle, buffer = self.mind.beliefs.cycle, self.buffers[outlet.channel]
        offers = [
            (self._worth(news), self.codec.record(news, cycle)[1], news) for news in buffer.ranked(cycle)
        ]
        offers = sorted(
            (o for o in offers if o[0] > self._price * o[1]), key=lambda offer: -offer[0] / offer[1]
        )
        gain = sum(worth - self._price * bits for worth, bits, _ in offers)
        # A jittered threshold keeps those with equal news from all speaking, or all keeping quiet, at once.
        if gain < self._price * 8 * self.codec.trailer_bytes * self.mind.random.uniform(0.2, 3):
            return ()
        items = [news for _, _, news in offers]
        if self._price <= LEAST_PRICE and (cycle + self.seat.id) % REMINDER_PERIOD == 0:
            items += self.digest()
        data, packed = self.codec.pack(items, cycle, outlet.message_bytes)
        if not packed:
            return ()
        buffer.drop(packed)
        self._unconfirmed[cycle] = packed
        return [Speak(outlet.channel, data)]

    def _worth(self, news: News) -> float:
        """Where a platoon is matters most when it has claimed work, which others might take as well."""
        if isinstance(news, Errand):
            return 8.0 if news.blocked else 7.0 if news.claims else 3.0
        return news.worth * (2.0 if news.calls_for_work else 0.6)
