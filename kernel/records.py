"""What happened in one cycle, as a recording keeps it."""

from enum import StrEnum

from msgspec import Struct

from ..protocol.entities import Beds, Blockade, Building, Person
from ..protocol.messages import Decision, Refusal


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
    UNKNOWN = "unknown"
    """A league log shows that nobody heard it, but not why."""


class Fate(Struct, frozen=True, gc=False, omit_defaults=True):
    """What became of one message. Only seats count as listeners.

    With no listener and no loss, the message comes from a league log that lacks the next cycle's percepts.
    """

    sender: int
    channel: int
    data: bytes
    sent_cycle: int
    heard_by: tuple[int, ...] = ()
    """Those who get it intact, in the next cycle's percept."""
    lost: Loss | None = None
    """Set when it never got as far as any listener."""
    lost_by: dict[Loss, tuple[int, ...]] | None = None
    """Listeners who missed it, or got it empty or corrupted."""


class Changes(Struct, frozen=True, omit_defaults=True):
    """Each entity that changed, whole and exact."""

    people: tuple[Person, ...] = ()
    buildings: tuple[Building, ...] = ()
    beds: tuple[Beds, ...] = ()
    blockades: tuple[Blockade, ...] = ()
    removed_blockades: tuple[int, ...] = ()


class Cycle(Struct, frozen=True, tag="cycle", tag_field="type"):
    number: int
    seen: dict[int, tuple[int, ...]]
    """For each seat, the areas and people in this cycle's percept. A road shows all its blockades."""
    decisions: dict[int, Decision]
    """As given, refused or not, without token and cycle. A seat that missed its turn has none."""
    refusals: dict[int, tuple[Refusal, ...]]
    changes: Changes
    fates: tuple[Fate, ...]
    """Of the messages that were lost in this cycle or are heard in the next."""
    score: float
    state_hash: str
    """Covers the world and all that was heard, in this cycle and every earlier one."""
