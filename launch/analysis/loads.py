"""What is asked of each channel in a cycle, in the unit of the limit that binds it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from ...kernel.records import Cycle, Fate
from ...protocol.city import PLATOONS, SERVICE_OF, Role
from ...protocol.comms import Channel, Comms
from ...protocol.faults import Loss
from ...protocol.limits import INT32_MAX
from ...protocol.rules import Rules, in_force


class Unit(StrEnum):
    BYTES = "bytes sent"
    SERVICE_BYTES = "bytes from the busiest service"
    ARRIVALS = "messages for the busiest platoon"
    SENDINGS = "messages from the busiest sender"


class Gauge(NamedTuple):
    name: str
    unit: Unit
    limit: int | None
    settings: Channel


class Load(NamedTuple):
    messages: int
    """That seats sent in this cycle, whatever became of them."""
    bytes: int
    load: int
    """In the gauge's unit."""


def _binding_limit(comms: Comms, channel: Channel) -> tuple[Unit, int | None]:
    if channel.bandwidth is not None:
        return Unit.SERVICE_BYTES if comms.say_tell else Unit.BYTES, channel.bandwidth
    if comms.say_tell:
        return Unit.ARRIVALS, comms.hear_limit if comms.hear_limit < INT32_MAX else None
    if channel.messages is not None:
        return Unit.SENDINGS, channel.messages
    return Unit.BYTES, None


class Loads:
    def __init__(self, rules: Rules, seats: Mapping[int, Role]) -> None:
        self._rules, self._seats = rules, seats
        self._platoons = [seat for seat, role in seats.items() if role in PLATOONS]

    def gauges(self, cycle: int) -> list[Gauge]:
        """By channel. A schedule can change them from one cycle to the next."""
        comms = in_force(self._rules, cycle).comms
        names = ["say", "tell"] if comms.say_tell else [f"{c.kind} {k}" for k, c in enumerate(comms.active)]
        return [Gauge(names[k], *_binding_limit(comms, c), c) for k, c in enumerate(comms.active)]

    def measure(self, cycle: Cycle) -> list[Load]:
        """By channel."""
        sent: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for sender, decision in cycle.decisions.items():
            for message in decision.messages:
                sent[message.channel].append((sender, len(message.data)))
        loads = []
        for number, gauge in enumerate(self.gauges(cycle.number)):
            total = sum(size for _, size in sent[number])
            shares: Counter[object] = Counter()
            match gauge.unit:
                case Unit.BYTES:
                    shares[None] = total
                case Unit.SERVICE_BYTES:
                    for sender, size in sent[number]:
                        shares[SERVICE_OF[self._seats[sender]]] += size
                case Unit.SENDINGS:
                    shares.update(sender for sender, _ in sent[number])
                case Unit.ARRIVALS:
                    shares.update(self._arrivals([fate for fate in cycle.fates if fate.channel == number]))
            loads.append(Load(len(sent[number]), total, max(shares.values(), default=0)))
        return loads

    def _arrivals(self, fates: list[Fate]) -> dict[int, int]:
        """What competed for each platoon's hearing. Civilians' cries are free."""
        arrivals: Counter[int] = Counter()
        for fate in fates:
            if fate.sender in self._seats:
                arrivals.update(fate.heard_by)
                for loss in (Loss.HEAR_LIMIT, Loss.DROPOUT, Loss.CORRUPTED):
                    arrivals.update((fate.lost_by or {}).get(loss, ()))
        return {platoon: arrivals[platoon] for platoon in self._platoons}
