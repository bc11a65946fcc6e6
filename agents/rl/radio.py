"""A learned seat's talking: which channels it has, and how what it hears is observed."""

from array import array
from collections import Counter
from functools import lru_cache

from ...protocol.city import CENTRES, Seat
from ...protocol.messages import Briefing, Heard
from ..talk.outlets import shared_radios, usable_channels
from .lineup import ROLES, Lineup
from .spaces import OUTLETS

_BITS = [array("f", (byte >> k & 1 for k in range(7, -1, -1))).tobytes() for byte in range(256)]


def ranks(seats: tuple[Seat, ...]) -> dict[int, int]:
    """By seat id, its place among the seats of its role. Ids may change with the seed; ranks do not."""
    counts: Counter[str] = Counter()
    found = {}
    for seat in seats:
        found[seat.id] = counts[seat.role]
        counts[seat.role] += 1
    return found


class Radio:
    def __init__(self, briefing: Briefing, lineup: Lineup) -> None:
        self._comms = comms = briefing.rules.comms
        self._lineup = lineup
        voices = usable_channels(comms, "voice")
        self._radios = shared_radios(comms)[: len(OUTLETS) - 1]
        self.channels = dict(enumerate(voices[:1])) | dict(enumerate(self._radios, start=1))
        """By place in `OUTLETS`."""
        self._marks = [
            (1, *(self.channels.get(outlet) == number for outlet in range(len(OUTLETS))))
            for number in range(len(comms.active))
        ]
        sizes, rank = Counter(seat.role for seat in briefing.seats), ranks(briefing.seats)
        self.badges = {
            seat.id: (*(seat.role is role for role in ROLES), rank[seat.id] / sizes[seat.role])
            for seat in briefing.seats
        }
        """By seat id, the columns that tell who it is."""
        self._row = lru_cache(1_024)(self._row_of)

    def outlets(self, seat: Seat) -> list[int]:
        """Those on which the rules let this seat send a whole message."""
        comms, size = self._comms, self._lineup.message_bytes
        if comms.say_tell and not comms.send_limit:
            return []
        return [
            outlet
            for outlet, number in self.channels.items()
            if (channel := comms.active[number]).kind == "radio" or seat.role not in CENTRES
            if size <= min(channel.message_bytes or size, channel.bandwidth or size)
        ]

    def subscriptions(self, seat: Seat) -> tuple[int, ...] | None:
        if self._comms.say_tell:
            return None
        return self._radios[: self._comms.centre_subscriptions] if seat.role in CENTRES else self._radios

    def hear(self, seat: Seat, heard: tuple[Heard, ...]) -> tuple[bytes, int]:
        """The rows of the first messages from other seats, and the number of civilians' cries."""
        of_seats = [message for message in heard if message.sender in self.badges]
        of_others = [message for message in of_seats if message.sender != seat.id]
        return b"".join(map(self._row, of_others[: self._lineup.messages_heard])), len(heard) - len(of_seats)

    def _row_of(self, message: Heard) -> bytes:
        size = self._lineup.message_bytes
        data = message.data[:size]
        head = array("f", (*self._marks[message.channel], *self.badges[message.sender], len(data) / size))
        return head.tobytes() + b"".join(map(_BITS.__getitem__, data.ljust(size, b"\0")))
