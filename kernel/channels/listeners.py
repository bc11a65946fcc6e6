"""The seats as listeners: what is meant for each, and what each has chosen to hear."""

from collections import Counter

import numpy as np

from ...protocol.arrays import Bools, Floats
from ...protocol.city import CENTRES, PLATOONS, SERVICE_OF
from ...protocol.comms import Comms
from ...protocol.entities import BURNT_OUT
from ...protocol.faults import Loss
from ...protocol.messages import Decision, Reason
from ..world import World
from .message import Message

UNNAMED = np.iinfo(np.int16).max
"""The rank of a sender that a listener has not asked for."""


class Listeners:
    """Arrays have a row for each of `World.seats`."""

    def __init__(self, world: World, comms: Comms) -> None:
        self.world, self.comms = world, comms
        seats = world.seats
        self.ids = [seat.id for seat in seats]
        self.index_of = {id_: index for index, id_ in enumerate(self.ids)}
        self.is_centre = np.array([seat.role in CENTRES for seat in seats], np.bool_)
        self.platoon_rows = np.array([world.row_of[s.id] for s in seats if s.role in PLATOONS], np.int64)
        self.centre_areas = np.array(
            [world.layout.index_of[seat.id] for seat in seats if seat.role in CENTRES], np.int64
        )
        self.subscribed = np.zeros((len(seats), len(comms.active)), np.bool_)

        if comms.say_tell:
            services = np.array([SERVICE_OF[seat.role] for seat in seats])
            # Both tables are by listener, then sender.
            self.hears_tell = (services[:, None] == services) | (self.is_centre[:, None] & self.is_centre)
            self.hears_tell |= comms.tell_reaches_all
            self.rank = np.where(self.hears_tell & self.is_centre, np.int16(0), np.int16(UNNAMED))
            platoons = Counter(SERVICE_OF[seat.role] for seat in seats if seat.role in PLATOONS)
            self.limits = np.array(
                [comms.hears(seat.role, platoons[SERVICE_OF[seat.role]]) for seat in seats], np.int64
            )

    def tune(self, seat: int, decision: Decision) -> dict[Reason, str]:
        """Apply the choice that this match's way of talking has a use for. Returns what is wrong with it."""
        if self.comms.say_tell:
            return {} if decision.listen_first is None else self._prefer(seat, decision.listen_first)
        return {} if decision.subscribe is None else self._subscribe(seat, decision.subscribe)

    def addressed(self, number: int, messages: list[Message]) -> Bools:
        """By listener, then message: whether it is meant for them, were they in range."""
        is_voice = self.comms.active[number].kind == "voice"
        if not self.comms.say_tell:
            listening = ~self.is_centre if is_voice else self.subscribed[:, number]
            return np.repeat(listening[:, None], len(messages), axis=1)
        senders = np.array([message.sender.seat for message in messages])
        others = np.arange(len(self.ids))[:, None] != senders
        return others & (~self.is_centre[:, None] if is_voice else self.hears_tell[:, senders])

    def places_mm(self) -> Floats:
        places_mm = np.empty((len(self.ids), 2))
        places_mm[~self.is_centre] = np.trunc(self.world.people.place_mm[self.platoon_rows])
        places_mm[self.is_centre] = self.world.layout.shapes.centroids_mm[self.centre_areas]
        return places_mm

    def deaf(self) -> dict[int, Loss]:
        """By seat: those lost to a fault and, under say and tell, burnt-out centres. Other dead hear."""
        deaf = {}
        if self.comms.say_tell:
            burnt = self.world.buildings.fieryness[self.centre_areas] == BURNT_OUT
            deaf = dict.fromkeys(np.flatnonzero(self.is_centre)[burnt].tolist(), Loss.LISTENER_DEAD)
        return deaf | {self.index_of[id_]: cause for id_, cause in self.world.casualties.items()}

    def _subscribe(self, seat: int, numbers: tuple[int, ...]) -> dict[Reason, str]:
        limit = self.comms.centre_subscriptions if self.is_centre[seat] else self.comms.platoon_subscriptions
        if len(numbers) > limit:
            return {
                Reason.TOO_MANY_SUBSCRIPTIONS: f"you subscribed to {len(numbers)} channels and the limit is "
                f"{limit}, so the old subscriptions stay; list fewer"
            }
        count, faults = len(self.comms.channels), {}
        self.subscribed[seat] = False
        for number in numbers:
            if 0 <= number < count:
                self.subscribed[seat, number] = True
            else:
                faults[Reason.BAD_CHANNEL] = (
                    f"there is no channel {number} to subscribe to; this match has {count}, numbered from 0"
                )
        return faults

    def _prefer(self, seat: int, senders: tuple[int, ...]) -> dict[Reason, str]:
        if unknown := [id_ for id_ in senders if id_ not in self.index_of]:
            return {
                Reason.BAD_TARGET: f"listen_first names {unknown[0]}, which is no platoon or centre, so the "
                "old choice stays; name only seats"
            }
        chosen = [self.index_of[id_] for id_ in dict.fromkeys(senders)]
        self.rank[seat] = UNNAMED
        self.rank[seat, chosen] = np.arange(len(chosen))
        return {}
