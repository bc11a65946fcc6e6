"""What happened in one cycle, as a recording keeps it."""

from msgspec import Struct

from ..protocol.entities import Beds, Blockade, Building, Person
from ..protocol.faults import Loss
from ..protocol.messages import Decision, Refusal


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
    destroyed_centres: tuple[int, ...] = ()
    """By a fault, which leaves their buildings as they are."""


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
