"""A message's way from a decision to a percept: admission, the medium, then reception."""

from collections import defaultdict
from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from ...protocol.faults import Loss
from ...protocol.messages import Decision, Heard, Refusal
from ...protocol.rules import in_force
from ...protocol.schedule import turning_cycles
from ..records import Fate
from ..step import Step
from ..world import World
from .admission import Admission
from .listeners import Listeners
from .medium import Medium
from .message import Message
from .reception import Reception


class Routed(NamedTuple):
    heard: dict[int, tuple[Heard, ...]]
    """For every seat's next percept, by channel, then sender, then order of sending."""
    fates: tuple[Fate, ...]
    """Of the messages whose way ended in this cycle."""
    refusals: dict[int, list[Refusal]]
    """For the seats that broke a rule: one for each reason, at most."""


class Channels:
    def __init__(self, world: World) -> None:
        self.rules = world.rules
        self.turning_cycles = turning_cycles(self.rules.schedule)
        comms = in_force(self.rules, 1).comms
        self.channels = comms.active
        """As they are in this cycle. The stages keep those of the first, which agents were told."""
        listeners = Listeners(world, comms)
        self.admission = Admission(world, listeners)
        self.medium = Medium(world, comms)
        self.reception = Reception(world, listeners)
        self.in_flight: defaultdict[int, list[Message]] = defaultdict(list)
        """By the cycle at whose end they reach their listeners."""

    def route(self, step: Step, decisions: Mapping[int, Decision]) -> Routed:
        """Call once a cycle, after the simulators, with every seat's and civilian's decision by id."""
        if step.cycle in self.turning_cycles:
            self.channels = in_force(self.rules, step.cycle).comms.active
        messages, refusals = self.admission.admit(step, self.channels, decisions)
        self.medium.carry(self.channels, [message for message in messages if not message.lost])
        ended = []
        for message in messages:
            if message.lost:
                ended.append(message)
            else:
                self.in_flight[message.due_cycle].append(message)

        arriving = sorted(self.in_flight.pop(step.cycle, []), key=attrgetter("sender.id"))
        heard, fates = self.reception.deliver(self.channels, arriving)
        if step.cycle == self.rules.cycles:
            for cycle in sorted(self.in_flight):
                for message in self.in_flight.pop(cycle):
                    message.lost = Loss.MATCH_ENDED
                    ended.append(message)
        fates += [Fate(m.sender.id, m.channel, m.data, m.sent_cycle, (), m.lost) for m in ended]
        return Routed(heard, tuple(fates), refusals)
