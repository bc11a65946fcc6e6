"""A message on its way, and who sent it."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from ...protocol.city import Role
from ...protocol.faults import Loss

NO_SEAT = -1


class Sender(Struct, frozen=True, gc=False):
    id: int
    role: Role
    seat: int
    """The index in `World.seats`, or NO_SEAT for a civilian."""
    row: int | None
    """Among the people. A centre has none."""


class Message(Struct, gc=False):
    sender: Sender
    channel: int
    data: bytes
    """As sent."""
    carried: bytes
    """As the medium leaves it."""
    origin_mm: tuple[int, int]
    sent_cycle: int
    due_cycle: int
    lost: Loss | None = None


def by_channel(messages: Iterable[Message]) -> list[tuple[int, list[Message]]]:
    """In ascending order of channel, and otherwise as given."""
    groups = defaultdict(list)
    for message in messages:
        groups[message.channel].append(message)
    return sorted(groups.items())
