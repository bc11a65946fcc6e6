"""Which channels a seat sends on, and its fair share of each."""

import math
from typing import NamedTuple

from ...protocol.city import CENTRES, SERVICE_OF, Seat
from ...protocol.comms import Channel, Comms

ROOMY_BYTES = 256
"""Where the rules set no limit, a message is kept to this."""


class Outlet(NamedTuple):
    channel: int
    is_voice: bool
    message_bytes: int
    period: int
    """Where a share is too small to hold anything, senders take turns: once in so many cycles."""
    turn: int
    is_unshared: bool
    """Only the size of a message is limited, so sending more takes nothing from others."""


def shared_radios(comms: Comms) -> tuple[int, ...]:
    """The widest radio channels, as many as a platoon can listen to."""
    radios = usable_channels(comms, "radio")
    radios.sort(key=lambda n: -(comms.active[n].bandwidth or math.inf))
    return tuple(radios if comms.say_tell else radios[: comms.platoon_subscriptions])


def outlets(comms: Comms, seats: tuple[Seat, ...], seat: Seat, least_bytes: int) -> list[Outlet]:
    """At most one radio channel, then at most one voice channel."""
    found = []
    if radios := shared_radios(comms):
        peers = [s for s in seats if not comms.say_tell or SERVICE_OF[s.role] is SERVICE_OF[seat.role]]
        rank, nth = divmod(peers.index(seat), len(radios))
        senders = len(peers[nth :: len(radios)])
        found.append(_share(radios[nth], comms.active[radios[nth]], senders, rank, least_bytes))
    voices = usable_channels(comms, "voice")
    if voices and seat.role not in CENTRES:
        found.append(_share(voices[0], comms.active[voices[0]], 1, 0, least_bytes))
    return found[: comms.send_limit] if comms.say_tell else found


def usable_channels(comms: Comms, kind: str) -> list[int]:
    return [
        number
        for number, channel in enumerate(comms.active)
        if channel.kind == kind and channel.enabled
        if 0 not in (channel.bandwidth, channel.message_bytes, channel.messages)
    ]


def _share(number: int, channel: Channel, senders: int, rank: int, least_bytes: int) -> Outlet:
    size, period = channel.message_bytes or ROOMY_BYTES, 1
    if channel.bandwidth is not None:
        period = math.ceil(senders / max(1, channel.bandwidth // least_bytes))
        size = min(size, channel.bandwidth // math.ceil(senders / period))
    return Outlet(
        number,
        channel.kind == "voice",
        size,
        period,
        rank % period,
        channel.bandwidth is None and channel.messages is None,
    )
