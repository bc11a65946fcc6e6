"""What happens to a message for each listener separately."""

from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...maps.seeds import stream
from ...protocol.arrays import Bools, Floats, lean
from ...protocol.comms import Channel
from ...protocol.faults import ChannelFaults, Loss
from ...protocol.layout import offsets
from ...protocol.messages import Heard
from ..records import Fate
from ..world import World
from .hearing import drop_heard
from .interference import Interference
from .listeners import Listeners
from .message import NO_SEAT, Message, by_channel
from .noise import flip_bits, noise_streams

T = TypeVar("T")

Outcomes = NDArray[np.int8]
"""By listener, then message: UNADDRESSED, INTACT or the code of a loss."""
UNADDRESSED, INTACT = 0, 1
CODE = {loss: code for code, loss in enumerate(Loss, start=INTACT + 1)}
NO_FAULTS = ChannelFaults()


class Reception:
    def __init__(self, world: World, listeners: Listeners) -> None:
        self.comms = listeners.comms
        self.listeners = listeners
        self.interference = Interference(world, listeners)
        self.noise_rngs = noise_streams(world.scenario.seed, "output")
        self.fair_rng = stream(world.scenario.seed, "channels/hearing")

    def deliver(
        self, channels: tuple[Channel, ...], arriving: list[Message]
    ) -> tuple[dict[int, tuple[Heard, ...]], list[Fate]]:
        if not arriving:
            return dict.fromkeys(self.listeners.ids, ()), []
        groups = by_channel(arriving)
        messages = [message for _, group in groups for message in group]
        outcomes = np.hstack([self._reach(number, channels[number], group) for number, group in groups])
        if self.comms.say_tell:
            self._limit_hearing(outcomes, messages)
        heard = self._hand_over(channels, outcomes, messages)
        return dict(zip(self.listeners.ids, heard, strict=True)), self._fates(outcomes, messages)

    def _reach(self, number: int, channel: Channel, messages: list[Message]) -> Outcomes:
        outcomes = self.listeners.addressed(number, messages).astype(np.int8)
        for stage in (self._limit_range, self._deafen, self._interfere, self._fail, self._drop_out):
            stage(channel, messages, outcomes)
        return outcomes

    def _limit_range(self, channel: Channel, messages: list[Message], outcomes: Outcomes) -> None:
        if channel.range_mm is None:
            return
        origins_mm = np.array([message.origin_mm for message in messages], np.float64)
        # Distance counts in whole millimetres. A voice is not meant for those it cannot reach.
        outcome = UNADDRESSED if channel.kind == "voice" else CODE[Loss.OUT_OF_RANGE]
        _mark_far(self.listeners.places_mm(), origins_mm, float(channel.range_mm + 1), outcome, outcomes)

    def _deafen(self, channel: Channel, messages: list[Message], outcomes: Outcomes) -> None:
        for seat, loss in self.listeners.deaf().items():
            outcomes[seat, outcomes[seat] == INTACT] = CODE[loss]

    def _interfere(self, channel: Channel, messages: list[Message], outcomes: Outcomes) -> None:
        if channel.faults != NO_FAULTS:
            for loss, struck in self.interference.strike(channel.faults, messages, outcomes == INTACT):
                outcomes[struck & (outcomes == INTACT)] = CODE[loss]

    def _fail(self, channel: Channel, messages: list[Message], outcomes: Outcomes) -> None:
        self._strike(outcomes, channel.output_noise.failure, Loss.FAILURE)

    def _drop_out(self, channel: Channel, messages: list[Message], outcomes: Outcomes) -> None:
        emptied = np.array([not message.carried for message in messages])
        outcomes[emptied & (outcomes == INTACT)] = CODE[Loss.DROPOUT]
        self._strike(outcomes, channel.output_noise.dropout, Loss.DROPOUT)

    def _strike(self, outcomes: Outcomes, chance: float, loss: Loss) -> None:
        if chance:
            struck = self.noise_rngs[loss].random(outcomes.shape) < chance
            outcomes[struck & (outcomes == INTACT)] = CODE[loss]

    def _limit_hearing(self, outcomes: Outcomes, messages: list[Message]) -> None:
        if (self.listeners.limits >= len(messages)).all():
            return
        senders = np.array([message.sender.seat for message in messages], np.int64)
        # Civilians' cries are free.
        waiting = np.ascontiguousarray(_arrives(outcomes) & (senders != NO_SEAT))
        listeners = self.listeners
        drop_heard(waiting, senders, listeners.rank, listeners.limits, self.comms.fair, self.fair_rng)
        outcomes[waiting] = CODE[Loss.HEAR_LIMIT]

    def _hand_over(
        self, channels: tuple[Channel, ...], outcomes: Outcomes, messages: list[Message]
    ) -> list[tuple[Heard, ...]]:
        """What each listener hears. Bits flip last, so that only what is heard pays for it."""
        arrives, count = _arrives(outcomes), len(messages)
        # Listeners share one copy of a message, or of its empty form, unless they get it corrupted.
        copies = [Heard(m.sender.id, m.channel, m.carried) for m in messages]
        copies += [Heard(m.sender.id, m.channel, b"") for m in messages]
        whole = np.arange(count, dtype=np.int32)
        copy_of = np.where(outcomes == CODE[Loss.DROPOUT], whole + count, whole)
        chances = [channel.output_noise.bit_error for channel in channels]
        rng = self.noise_rngs[Loss.CORRUPTED]
        for k, message in enumerate(messages):
            if not chances[message.channel] and message.carried == message.data:
                continue
            hearers = np.flatnonzero(outcomes[:, k] == INTACT).tolist()
            payloads = flip_bits([message.carried] * len(hearers), chances[message.channel], rng)
            for hearer, payload in zip(hearers, payloads, strict=True):
                if payload != message.data:
                    outcomes[hearer, k] = CODE[Loss.CORRUPTED]
                if payload != message.carried:
                    copy_of[hearer, k] = len(copies)
                    copies.append(Heard(message.sender.id, message.channel, payload))
        return _pick(copies, copy_of, arrives)

    def _fates(self, outcomes: Outcomes, messages: list[Message]) -> list[Fate]:
        ids = self.listeners.ids
        by_message = np.ascontiguousarray(outcomes.T)
        seats = np.broadcast_to(np.arange(len(ids)), by_message.shape)
        lost_by: list[dict[Loss, tuple[int, ...]]] = [{} for _ in messages]
        codes = set(np.unique(by_message[by_message > INTACT]).tolist())
        for loss, code in CODE.items():
            if code in codes:
                for losses, missed in zip(lost_by, _pick(ids, seats, by_message == code), strict=True):
                    if missed:
                        losses[loss] = missed
        fates = []
        for m, intact, losses in zip(messages, _pick(ids, seats, by_message == INTACT), lost_by, strict=True):
            lost = None if intact or losses else Loss.NO_LISTENER
            fates.append(Fate(m.sender.id, m.channel, m.data, m.sent_cycle, intact, lost, losses or None))
        return fates


def _arrives(outcomes: Outcomes) -> Bools:
    return (outcomes == INTACT) | (outcomes == CODE[Loss.DROPOUT])


@lean
def _mark_far(places_mm: Floats, origins_mm: Floats, far_mm: float, outcome: int, outcomes: Outcomes) -> None:
    for listener in range(len(places_mm)):
        x, y = places_mm[listener, 0], places_mm[listener, 1]
        for k in range(len(origins_mm)):
            is_far = (x - origins_mm[k, 0]) ** 2 + (y - origins_mm[k, 1]) ** 2 >= far_mm**2
            if is_far and outcomes[listener, k] == INTACT:
                outcomes[listener, k] = outcome


def _pick(items: list[T], which: NDArray[Any], chosen: Bools) -> list[tuple[T, ...]]:
    """For each row, the items that `which` names where `chosen` is true."""
    picked = tuple(np.fromiter(items, object, len(items))[which[chosen]].tolist())
    return [picked[start:stop] for start, stop in pairwise(offsets(chosen.sum(axis=1)).tolist())]
