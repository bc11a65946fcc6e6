"""Who sends on a radio with collisions. Groups take turns, and in a group's turn a joint policy decides."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np

from ...protocol.city import SERVICE_OF
from ...protocol.messages import Percept, Speak
from ..atlas import Atlas
from ..methods.decpomdp.model import DecPomdp
from ..methods.decpomdp.policy import JointPolicy, Policy
from ..methods.decpomdp.problems import SEND, together
from ..mind import Mind
from ..news import News
from ..talk.codec import Codec
from ..talk.fresh import Fresh
from ..talk.outlets import ROOMY_BYTES, Outlet, outlets
from .planning import check_ranges, plan

EMPTY, HOLDING, COLLIDED = range(3)
MOST_ARRIVAL = 0.9
"""If news were certain, it would cost nothing to let one sender have every turn."""


def shared_turn(senders: int, arrival: float, collisions: float, has_echo: bool) -> DecPomdp:
    """The broadcast channel as a match has it. Each message that gets through earns 1.

    A sender sees its own buffer, and sends nothing if that is empty. Where it hears its own echo, it notices
    a collision and keeps the message. The first step only fills the buffers.
    """
    states = list(product(range(3), repeat=senders))
    actions = list(product(range(2), repeat=senders))
    transition, reward = (
        np.zeros((len(actions), len(states), len(states))),
        np.zeros((len(actions), len(states))),
    )
    refilled, held = np.array([1 - arrival, arrival, 0]), np.eye(3)[HOLDING]
    for (a, chosen), (s, buffers) in product(enumerate(actions), enumerate(states)):
        sends = [action == SEND and buffer != EMPTY for action, buffer in zip(chosen, buffers, strict=True)]
        survival = (1 - collisions) ** max(0, sum(sends) - 1)
        sent = survival * refilled + (1 - survival) * np.eye(3)[COLLIDED] if has_echo else refilled
        transition[a, s] = together(
            [sent if sends[i] else refilled if buffer == EMPTY else held for i, buffer in enumerate(buffers)]
        )
        reward[a, s] = sum(sends) * survival
    return DecPomdp(
        tuple("S" + "".join(map(str, buffers)) for buffers in states),
        (("send", "wait"),) * senders,
        (("empty", "holding", "collided"),) * senders,
        np.eye(len(states))[0],
        transition,
        np.broadcast_to(np.eye(len(states)), transition.shape),
        reward,
    )


@lru_cache(64)
def _solve(senders: int, arrival: float, collisions: float, has_echo: bool, turns: int) -> JointPolicy:
    return plan(shared_turn(senders, arrival, collisions, has_echo), turns)


class _Place(NamedTuple):
    channel: int
    period: int
    turn: int
    policy: Policy


class Contention(Fresh):
    """Says what `Fresh` says, but by radio only when the policy lets it."""

    prepared: ClassVar[Any]
    """The codec, and each seat's place by its id."""
    group_size = 2
    """With 1, senders simply take turns."""
    collisions = 1.0
    """The chance that two senders overlap. Agents are not told the true one."""
    news_rate = 0.5
    """The chance that a seat gets something to say in a cycle."""
    turns = 6
    """How many of its turns a group plans for, before it starts the policy again."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> Any:
        check_ranges(cls, "strategy", group_size=(1, 3), collisions=(0, 1), news_rate=(0.01, 1), turns=(1, 6))
        codec = super().prepare(atlas)
        places = {}
        for channel, senders in _senders_by_channel(atlas, codec):
            count = -(-len(senders) // cls.group_size)
            # A group's next turn must wait for the echo of its last.
            period = max(count, 1 + atlas.rules.comms.active[channel].delay)
            arrival = min(MOST_ARRIVAL, 1 - (1 - cls.news_rate) ** period)
            for turn in range(count):
                group = senders[turn::count]
                policies = _solve(
                    len(group), arrival, cls.collisions, not atlas.rules.comms.say_tell, cls.turns
                )
                for seat_id, policy in zip(group, policies, strict=True):
                    places[seat_id] = _Place(channel, period, turn, policy)
        return codec, places

    @property
    def codec(self) -> Codec:
        return self.prepared[0]

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        place: _Place | None = self.prepared[1].get(self.seat.id)
        self._place = place
        self._observed: list[int] = []
        self._unconfirmed: Sequence[News] = ()
        """What was last sent by radio, until its echo comes."""
        if place:
            channel = self.comms.active[place.channel]
            share_bytes = max(self.codec.least_bytes, (channel.bandwidth or sys.maxsize) // self.group_size)
            size_bytes = min(
                channel.message_bytes or ROOMY_BYTES, share_bytes, channel.bandwidth or share_bytes
            )
            self.outlets[0] = self.outlets[0]._replace(
                message_bytes=size_bytes, period=place.period, turn=place.turn
            )

    def hear(self, percept: Percept) -> list[News]:
        mine = (heard for heard in percept.heard if heard.sender == self.seat.id and heard.data)
        if self._place and any(heard.channel == self._place.channel for heard in mine):
            self._unconfirmed = ()
        return super().hear(percept)

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        if outlet.is_voice or not self._place:
            return super().compose(outlet)
        cycle, buffer = self.mind.beliefs.cycle, self.buffers[outlet.channel]
        lost, self._unconfirmed = self._unconfirmed, ()
        buffer.add(lost)
        holds = buffer.ranked(cycle) or (self.is_centre and self.mind.beliefs.open_work())
        # The step follows from the cycle, so that a group stays in step whatever its members miss.
        step = cycle // outlet.period % self.turns
        before = (self._observed + [EMPTY] * step)[:step]
        self._observed = [*before, COLLIDED if lost else HOLDING if holds else EMPTY]
        if self._place.policy.act(self._observed) != SEND:
            return ()
        messages = list(super().compose(outlet))
        if messages and not self.comms.say_tell:
            self._unconfirmed = self.codec.unpack(messages[0].data, cycle + 1) or ()
        return messages


def _senders_by_channel(atlas: Atlas, codec: Codec) -> Iterable[tuple[int, list[int]]]:
    """The seats that can collide. Under say and tell, each service has the radio to itself."""
    comms, senders = atlas.rules.comms, defaultdict(list)
    for seat in atlas.seats:
        service = SERVICE_OF[seat.role] if comms.say_tell and not comms.tell_reaches_all else None
        for outlet in outlets(comms, atlas.seats, seat, codec.least_bytes):
            if not outlet.is_voice:
                senders[outlet.channel, service].append(seat.id)
    return [(channel, ids) for (channel, _), ids in senders.items()]
