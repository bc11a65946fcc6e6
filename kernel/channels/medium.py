"""What happens to a message for all its listeners alike."""

from collections import Counter, defaultdict
from itertools import compress

from ...maps.seeds import stream
from ...protocol.city import SERVICE_OF, Service
from ...protocol.comms import Channel, Comms
from ...protocol.faults import Loss
from ..world import World
from .message import NO_SEAT, Message, by_channel
from .noise import flip_bits, noise_streams


class Medium:
    def __init__(self, world: World, comms: Comms) -> None:
        self.comms = comms
        self.overflow_jams = world.rules.bugs.overflow_jams_radio
        self.noise_rngs = noise_streams(world.scenario.seed, "input")
        self.jitter_rng = stream(world.scenario.seed, "channels/jitter")
        self.fair_rng = stream(world.scenario.seed, "channels/bandwidth")

    def carry(self, channels: tuple[Channel, ...], messages: list[Message]) -> None:
        """Mark messages lost, damage them and set when they are due. They come by ascending sender."""
        stages = (self._fail, self._limit_count, self._limit_bandwidth, self._damage, self._delay)
        for number, sent in by_channel(messages):
            for stage in stages:
                stage(channels[number], sent)

    def _fail(self, channel: Channel, messages: list[Message]) -> None:
        for message in self._struck(messages, channel.input_noise.failure, Loss.FAILURE):
            message.lost = Loss.FAILURE

    def _limit_count(self, channel: Channel, messages: list[Message]) -> None:
        """As in the league, a message that failed does not use up its sender's count."""
        if channel.messages is None:
            return
        counts: Counter[int] = Counter()
        for message in self._charged(messages):
            if not message.lost:
                counts[message.sender.id] += 1
                if counts[message.sender.id] > channel.messages:
                    message.lost = Loss.SEND_LIMIT

    def _limit_bandwidth(self, channel: Channel, messages: list[Message]) -> None:
        """A message that failed does use up bandwidth."""
        if channel.bandwidth is None:
            return
        queue = [message for message in self._charged(messages) if message.lost is not Loss.SEND_LIMIT]
        used: defaultdict[Service | None, int] = defaultdict(int)
        by_service = self.comms.say_tell
        for message in self._in_turns(queue) if self.comms.fair else queue:
            budget = SERVICE_OF[message.sender.role] if by_service else None
            total = used[budget] + len(message.data)
            if total > channel.bandwidth:
                message.lost = message.lost or Loss.BANDWIDTH
            if total <= channel.bandwidth or self.overflow_jams:
                used[budget] = total

    def _damage(self, channel: Channel, messages: list[Message]) -> None:
        noise = channel.input_noise
        passing = [message for message in messages if not message.lost]
        for message in self._struck(passing, noise.dropout, Loss.DROPOUT):
            message.carried = b""
        if noise.bit_error:
            rng = self.noise_rngs[Loss.CORRUPTED]
            payloads = flip_bits([message.carried for message in passing], noise.bit_error, rng)
            for message, payload in zip(passing, payloads, strict=True):
                message.carried = payload

    def _delay(self, channel: Channel, messages: list[Message]) -> None:
        for message in messages:
            message.due_cycle += channel.delay
        if jitter := channel.faults.jitter:
            extras = self.jitter_rng.integers(jitter + 1, size=len(messages)).tolist()
            for message, extra in zip(messages, extras, strict=True):
                message.due_cycle += extra

    def _struck(self, messages: list[Message], chance: float, loss: Loss) -> list[Message]:
        if not chance:
            return []
        return list(compress(messages, (self.noise_rngs[loss].random(len(messages)) < chance).tolist()))

    def _charged(self, messages: list[Message]) -> list[Message]:
        """Under say and tell, civilians' cries are free."""
        return [m for m in messages if m.sender.seat != NO_SEAT] if self.comms.say_tell else messages

    def _in_turns(self, messages: list[Message]) -> list[Message]:
        """Everyone's first message, in a drawn order, then everyone's second: a flood wins no more turns."""
        queues = defaultdict(list)
        for message in messages:
            queues[message.sender.id].append(message)
        senders = list(queues.values())
        turns = defaultdict(list)
        for sender in self.fair_rng.permutation(len(senders)).tolist():
            for turn, message in enumerate(senders[sender]):
                turns[turn].append(message)
        return [message for turn in turns.values() for message in turn]
