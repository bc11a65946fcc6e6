"""Sharing a radio by price: news is sent when it is worth more than its bits cost.

Everyone hears how full the channel was, and moves the price the same way, so no slots are handed out and
whoever has the most to say gets the room. A sender that misses its own echo sends again.
"""

from collections.abc import Iterable

from ...protocol.messages import Percept, Speak
from ..atlas import Atlas
from ..mind import Mind, Part
from ..news import News
from ..talk.centre import ByCentre
from ..talk.codec import Codec
from ..talk.leader import ByLeader
from ..talk.outlets import ROOMY_BYTES, Outlet
from .lore import Lore
from .worth import Worth

LEAST_PRICE, FIRST_PRICE, GREATEST_PRICE = 0.002, 0.3, 1.5
"""Worth for each bit."""
SCARCE_PRICE = 0.01
"""Above this, voices carry what the radio cannot."""
JITTER = 0.8
NARROW_BYTES = 500
REMINDER_PERIOD = 12


class Priced(ByCentre):
    aimed_load = 0.85
    gain = 0.6
    """How hard the price follows the load."""

    @classmethod
    def for_match(cls, atlas: Atlas) -> type[Part]:
        """Under say and tell, it is hearing that is scarce."""
        return ByLeader if atlas.rules.comms.say_tell else cls

    @classmethod
    def prepare(cls, atlas: Atlas) -> Codec:
        """Where every byte counts, the checksum is shorter than other strategies'."""
        radios = [channel for channel in atlas.rules.comms.active if channel.kind == "radio"]
        is_narrow = any((radio.bandwidth or NARROW_BYTES) < NARROW_BYTES for radio in radios)
        return Codec(len(atlas.ids), len(atlas.seats), check_bytes=2 if is_narrow else 3)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        radio = next((outlet for outlet in self.outlets if not outlet.is_voice), None)
        channel = self.comms.active[radio.channel] if radio else None
        self._number = radio.channel if radio else None
        self._bandwidth = (channel and channel.bandwidth) or 1 << 20
        self._echo_cycles = 1 + (channel.delay if channel else 0)
        self._worth = Worth(mind.beliefs)
        self._lore = Lore(mind.beliefs)
        self._common: set[News] = set()
        self._unconfirmed: dict[int, list[News]] = {}
        self._price = min(FIRST_PRICE, 0.7 * len(self.atlas.seats) / self._bandwidth)
        if radio and channel:
            most_bytes = max(self.codec.least_bytes, self._bandwidth // 10)
            size = min(channel.message_bytes or ROOMY_BYTES, most_bytes, self._bandwidth)
            self.outlets[0] = radio._replace(message_bytes=size, period=1, turn=0)
            # What does not fit is not heard, so a channel with no room for one more must count as full.
            self.aimed_load = min(self.aimed_load, max(0.3, 1 - size / self._bandwidth))

    def hear(self, percept: Percept) -> list[News]:
        if self._number is not None and percept.cycle > self.atlas.rules.first_active_cycle:
            heard = [message for message in percept.heard if message.channel == self._number]
            intact = [len(message.data) for message in heard if message.data]
            load = sum(intact) * len(heard) / max(1, len(intact)) / self._bandwidth
            self._price *= 2 ** (self.gain * (load - self.aimed_load) * (3 if load > self.aimed_load else 1))
            self._price = min(max(self._price, LEAST_PRICE), GREATEST_PRICE)
            items = self._unconfirmed.pop(percept.cycle - self._echo_cycles, [])
            if any(message.sender == self.seat.id and message.data for message in heard):
                self._worth.note_sent(items)
            else:
                self.buffers[self._number].add(items)
        return super().hear(percept)

    def note_common(self, items: list[News]) -> None:
        super().note_common(items)
        self._worth.note_told(items)
        self._common = set(items) if self._is_scarce else set()
        self._lore.forget(self._common)

    @property
    def _is_scarce(self) -> bool:
        return not self.has_radio or self._price > SCARCE_PRICE

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        if not (outlet.is_voice and self._is_scarce):
            return ()
        spoken = [news for news in self.mind.beliefs.hearsay if news not in self._common]
        self._lore.learn((*spoken, *self.mind.beliefs.witnessed))
        return spoken

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        if outlet.is_voice:
            return self.message(outlet, self._lore.recite()) if self._is_scarce else ()
        cycle, buffer = self.mind.beliefs.cycle, self.buffers[outlet.channel]
        # A jittered price keeps those with equal news from all speaking, or all keeping quiet, at once.
        price = self._price * 2 ** self.mind.random.uniform(-JITTER, JITTER)
        offers = [
            (self._worth.of(news), self.codec.record(news, cycle)[1], news) for news in buffer.ranked(cycle)
        ]
        offers = sorted((o for o in offers if o[0] > price * o[1]), key=lambda offer: -offer[0] / offer[1])
        if sum(worth - price * bits for worth, bits, _ in offers) < price * 8 * self.codec.trailer_bytes:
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
