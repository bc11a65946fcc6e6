"""Why messages are lost, and each channel fault whole: its cause, its settings and whom it strikes.

The kernel runs every class in `FAULTS`. Agents are never told the settings.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from .limits import Chance, Distance, Int32, Section

Mask = NDArray[np.bool_]
Points = NDArray[np.float64]


class Loss(StrEnum):
    """Why a message did not arrive as it was sent."""

    TOO_EARLY = "too_early"
    SENDER_DEAD = "sender_dead"
    BAD_CHANNEL = "bad_channel"
    DISABLED = "disabled"
    SIZE = "size"
    SEND_LIMIT = "send_limit"
    BANDWIDTH = "bandwidth"
    FAILURE = "failure"
    DROPOUT = "dropout"
    CORRUPTED = "corrupted"
    HEAR_LIMIT = "hear_limit"
    OUT_OF_RANGE = "out_of_range"
    LISTENER_DEAD = "listener_dead"
    NO_LISTENER = "no_listener"
    MATCH_ENDED = "match_ended"
    CENTRE_DESTROYED = "centre_destroyed"
    AGENT_KILLED = "agent_killed"
    BLACKOUT = "blackout"
    JAMMED = "jammed"
    PARTITION = "partition"
    COLLISION = "collision"
    BURST = "burst"
    UNKNOWN = "unknown"
    """A league log shows that nobody heard it, but not why."""


class ChannelFaults(Section, frozen=True, omit_defaults=True):
    """Each is also a short key, such as `radio.jitter`."""

    jitter: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """Each message is late by a further 0 to this many cycles."""
    blackout: Chance = 0.0
    """The share of cycles in which nothing gets through."""
    jammed: Chance = 0.0
    """The share of the city's areas in a round, jammed district that the seed places."""
    jam_zones_mm: Annotated[tuple[tuple[Int32, Int32, Distance], ...], Meta(max_length=100)] = ()
    """x, y and radius of further jammed districts."""
    partitions: Annotated[int, Meta(ge=1, le=1_000)] = 1
    """The city falls into this many strips of equally many areas, in a direction that the seed draws."""
    partition_lines_mm: Annotated[tuple[tuple[Int32, Int32, Int32, Int32], ...], Meta(max_length=100)] = ()
    """x, y, x, y: two points on each further line that no message crosses."""
    collisions: Chance = 0.0
    """The chance that two senders of one cycle overlap."""
    burst_loss: Chance = 0.0
    """The share of cycles that each listener spends in a burst of loss."""
    burst_cycles: Annotated[float, Meta(ge=1, le=1_000_000)] = 10.0
    """A burst's mean length."""


class Site(NamedTuple):
    """What a fault knows for the whole match."""

    channel: int
    seats: int
    areas_mm: Points
    stream: Callable[[str], np.random.Generator]
    """The fault's own random numbers. One label always gives the same ones."""


class Air(NamedTuple):
    """The messages that arrive on one channel in one cycle."""

    cycle: int
    senders: NDArray[np.int64]
    """Each message's sender's id."""
    origins_mm: Points
    listeners_mm: Points
    audible: Mask
    """By listener, then message: meant for the listener, and in range."""


class Fault:
    """One is made for each channel, and lasts the match."""

    loss: ClassVar[Loss]

    def __init__(self, site: Site) -> None:
        self.site = site

    def strike(self, faults: ChannelFaults, air: Air) -> Mask | bool:
        """Which copies are lost: anything that broadcasts to listeners by messages."""
        raise NotImplementedError


class Blackout(Fault):
    loss = Loss.BLACKOUT

    def strike(self, faults: ChannelFaults, air: Air) -> Mask | bool:
        return faults.blackout > 0 and self.site.stream(str(air.cycle)).random() < faults.blackout


class Jamming(Fault):
    """Nothing leaves or enters a jammed district, or gets anywhere within it."""

    loss = Loss.JAMMED

    def __init__(self, site: Site) -> None:
        self._middle_mm = site.stream("place").choice(site.areas_mm)
        self._areas_away_mm = np.sort(np.hypot(*(site.areas_mm - self._middle_mm).T))

    def strike(self, faults: ChannelFaults, air: Air) -> Mask | bool:
        zones_mm: list[tuple[float, float, float]] = list(faults.jam_zones_mm)
        if faults.jammed:
            radius_mm = _cuts(self._areas_away_mm, np.array([faults.jammed]))[0]
            zones_mm.append((self._middle_mm[0], self._middle_mm[1], radius_mm))
        if not zones_mm:
            return False
        x_mm, y_mm, radii_mm = np.array(zones_mm, np.float64).T

        def inside(points_mm: Points) -> Mask:
            away_mm = np.hypot(points_mm[:, :1] - x_mm, points_mm[:, 1:] - y_mm)
            return np.asarray((away_mm <= radii_mm).any(axis=1))

        return inside(air.listeners_mm)[:, None] | inside(air.origins_mm)


class Partition(Fault):
    loss = Loss.PARTITION

    def __init__(self, site: Site) -> None:
        angle = site.stream("direction").uniform(0, np.pi)
        self._across = np.array([np.cos(angle), np.sin(angle)])
        self._areas_across_mm = np.sort(site.areas_mm @ self._across)

    def strike(self, faults: ChannelFaults, air: Air) -> Mask | bool:
        parted: Mask | bool = False
        ends_mm = air.listeners_mm, air.origins_mm
        if faults.partitions > 1:
            borders_mm = _cuts(self._areas_across_mm, np.arange(1, faults.partitions) / faults.partitions)
            here, there = (np.searchsorted(borders_mm, points_mm @ self._across) for points_mm in ends_mm)
            parted = here[:, None] != there
        for x1, y1, x2, y2 in faults.partition_lines_mm:
            here, there = ((points_mm - (x1, y1)) @ (y2 - y1, x1 - x2) > 0 for points_mm in ends_mm)
            parted = parted | (here[:, None] != there)
        return parted


class Collisions(Fault):
    """Pure ALOHA. A sender's messages go out together, and are lost to whoever hears another's over them."""

    loss = Loss.COLLISION

    def strike(self, faults: ChannelFaults, air: Air) -> Mask | bool:
        if not faults.collisions:
            return False
        senders, first, sender_of = np.unique(air.senders, return_index=True, return_inverse=True)
        starts = self.site.stream(f"{self.site.channel}/{air.cycle}").random(len(senders))
        # The cycle is taken as a ring, so that no moment of it is safer than another.
        overlap = np.abs((starts[:, None] - starts + 0.5) % 1 - 0.5) <= faults.collisions / 2
        np.fill_diagonal(overlap, False)
        interferers = air.audible[:, first].astype(np.float32) @ overlap.astype(np.float32)
        return np.asarray(interferers[:, sender_of] > 0)


class Bursts(Fault):
    """The Gilbert model: each listener's reception is good or bad, and changes as a Markov chain.

    A listener is in a burst while its level is below `burst_loss`. Levels are drawn anew now and then.
    """

    loss = Loss.BURST

    def __init__(self, site: Site) -> None:
        self._rng = site.stream(str(site.channel))
        self._levels = self._rng.random(site.seats)
        self._cycle = 0

    def strike(self, faults: ChannelFaults, air: Air) -> Mask | bool:
        if not faults.burst_loss:
            return False
        cycles_between_draws = faults.burst_cycles * (1 - faults.burst_loss)
        # Quiet cycles are caught up with, so that every team meets the same bursts.
        for _ in range(self._cycle, air.cycle):
            due, fresh = self._rng.random((2, len(self._levels)))
            self._levels = np.where(due * cycles_between_draws < 1, fresh, self._levels)
        self._cycle = air.cycle
        return self._levels[:, None] < faults.burst_loss


FAULTS: tuple[type[Fault], ...] = (Blackout, Jamming, Partition, Collisions, Bursts)
"""The first that strikes a copy is its cause of loss."""


def _cuts(ascending: NDArray[np.float64], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each share, a value that has that share of the others below it."""
    between = np.concatenate(([-np.inf], (ascending[1:] + ascending[:-1]) / 2, [np.inf]))
    return between[np.rint(shares * len(ascending)).astype(np.int64)]
