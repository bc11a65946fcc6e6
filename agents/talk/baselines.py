"""The two ends: saying nothing, and saying everything."""

from ...protocol.city import CENTRES
from ...protocol.messages import Decision, Percept, Speak
from ..mind import Mind
from ..news import News
from .outlets import ROOMY_BYTES, shared_radios, usable_channels
from .strategy import Strategy


class Silent(Strategy):
    """The floor. Civilians' cries are still heard."""

    def hear(self, percept: Percept) -> list[News]:
        return []


class Flood(Strategy):
    """Each cycle, passes on all that was seen or newly heard, on every channel, heedless of others."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._comms = comms = self.atlas.rules.comms
        self._radios = shared_radios(comms)
        self._channels = list(self._radios)
        if self.seat.role in CENTRES:
            self._radios = self._radios[: comms.centre_subscriptions]
        else:
            self._channels += usable_channels(comms, "voice")

    def speak(self) -> Decision:
        beliefs, comms, first_cycle = self.mind.beliefs, self._comms, self.atlas.rules.first_active_cycle
        if beliefs.cycle < first_cycle:
            return Decision()
        messages = []
        for number in self._channels:
            channel, items = comms.active[number], [*beliefs.witnessed, *beliefs.hearsay]
            size_bytes = min(channel.message_bytes or ROOMY_BYTES, channel.bandwidth or ROOMY_BYTES)
            count = comms.send_limit // len(self._channels) if comms.say_tell else channel.messages or 4
            if channel.bandwidth:
                count = min(count, channel.bandwidth // size_bytes)
            for _ in range(count):
                data, packed = self.codec.pack(items, beliefs.cycle, size_bytes)
                if not packed:
                    break
                messages.append(Speak(number, data))
                del items[: len(packed)]
        tune = not comms.say_tell and beliefs.cycle == max(1, first_cycle)
        return Decision(messages=tuple(messages), subscribe=self._radios if tune else None)
