"""Runs the faults of `protocol.faults` on the messages that arrive."""

from collections.abc import Iterator

import numpy as np

from ...maps.seeds import stream
from ...protocol.arrays import Bools
from ...protocol.faults import FAULTS, Air, ChannelFaults, Fault, Loss, Site
from ..world import World
from .listeners import Listeners
from .message import Message


class Interference:
    def __init__(self, world: World, listeners: Listeners) -> None:
        self.world, self.listeners = world, listeners
        self.by_channel: dict[int, list[Fault]] = {}

    def strike(
        self, settings: ChannelFaults, messages: list[Message], audible: Bools
    ) -> Iterator[tuple[Loss, Bools | bool]]:
        """Whom each fault strikes. The messages are of one channel, and all due now."""
        number = messages[0].channel
        if number not in self.by_channel:
            self.by_channel[number] = [self._make(kind, number) for kind in FAULTS]
        air = Air(
            cycle=messages[0].due_cycle,
            senders=np.array([message.sender.id for message in messages], np.int64),
            origins_mm=np.array([message.origin_mm for message in messages], np.float64),
            listeners_mm=self.listeners.places_mm(),
            audible=audible,
        )
        return ((fault.loss, fault.strike(settings, air)) for fault in self.by_channel[number])

    def _make(self, kind: type[Fault], number: int) -> Fault:
        world = self.world

        def own_stream(label: str) -> np.random.Generator:
            return stream(world.scenario.seed, f"faults/{kind.loss}/{label}")

        return kind(Site(number, len(world.seats), world.layout.shapes.centroids_mm, own_stream))
