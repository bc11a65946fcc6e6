"""Which messages pass on what their sender had just heard.

A message's bytes are the team's own affair, so this is inference from who heard what and sent next.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ...kernel.records import Cycle, Fate
from ...protocol.city import CENTRES, Role

RUN_BYTES = 8
"""Two messages that share so many bytes in a row say the same thing."""
LEAST_BYTES = 4
"""A message shorter than a run must be repeated whole, and be at least this long."""


class Relay(NamedTuple):
    sources: tuple[int, ...]
    """The seats whose messages are passed on."""
    repeats: bool
    """Their bytes recur. Otherwise the sender is a centre, and only the order of events suggests it."""


class _Message:
    def __init__(self, fate: Fate) -> None:
        self.sender, self.data = fate.sender, fate.data

    @cached_property
    def runs(self) -> set[bytes]:
        return {self.data[at : at + RUN_BYTES] for at in range(len(self.data) - RUN_BYTES + 1)}

    def repeats(self, heard: "_Message") -> bool:
        if len(self.data) < RUN_BYTES or len(heard.data) < RUN_BYTES:
            short, long = sorted((self.data, heard.data), key=len)
            return len(short) >= LEAST_BYTES and short in long
        return not self.runs.isdisjoint(heard.runs)


_ByAudience = Mapping[frozenset[int], list[_Message]]


class Relays:
    def __init__(self, seats: Mapping[int, Role]) -> None:
        self._seats = seats
        self._heard: dict[int, _ByAudience] = {}
        """By the cycle at whose start it was heard, while messages of that cycle are on their way."""
        self._on_their_way: Counter[int] = Counter()

    def trace(self, cycle: Cycle) -> list[Relay | None]:
        """For each of the cycle's fates. Give every cycle, in order."""
        arriving: defaultdict[frozenset[int], list[_Message]] = defaultdict(list)
        audiences: dict[tuple[int, ...], frozenset[int]] = {}
        relays: list[Relay | None] = []
        for fate in cycle.fates:
            if not fate.heard_by or fate.sender not in self._seats:
                relays.append(None)
                continue
            if (audience := audiences.get(fate.heard_by)) is None:
                audience = audiences[fate.heard_by] = frozenset(fate.heard_by)
            message = _Message(fate)
            arriving[audience].append(message)
            relays.append(self._relay(message, audience, self._heard.get(fate.sent_cycle, {})))
        self._on_their_way[cycle.number] = sum(len(given.messages) for given in cycle.decisions.values())
        self._on_their_way -= Counter(fate.sent_cycle for fate in cycle.fates if fate.sender in self._seats)
        self._heard = {number: heard for number, heard in self._heard.items() if number in self._on_their_way}
        self._heard[cycle.number + 1] = arriving
        return relays

    def _relay(self, sent: _Message, reached: frozenset[int], heard: _ByAudience) -> Relay | None:
        """Only news counts: someone hears the relay who neither heard nor sent the original."""
        carried: list[_Message] = []
        for audience, messages in heard.items():
            if sent.sender in audience and (newcomers := reached - audience):
                carried += [m for m in messages if m.sender != sent.sender and newcomers != {m.sender}]
        if repeated := {message.sender for message in carried if sent.repeats(message)}:
            return Relay(tuple(sorted(repeated)), True)
        if carried and self._seats[sent.sender] in CENTRES:
            return Relay(tuple(sorted({message.sender for message in carried})), False)
        return None
