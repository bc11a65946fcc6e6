"""The messages between an agent and the kernel. Each is one MessagePack map, named by its `type`."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from .actions import Action
from .city import City, Role, Seat
from .entities import Beds, Building, Person, Road
from .limits import MAX_MESSAGES, Count, Int32
from .rules import Rules

VERSION = 1
MAX_FRAME_BYTES = 1 << 18
"""The largest message that the kernel takes from an agent."""
MAX_NOTE_CHARACTERS = 500
MAX_BELIEFS = 2_000

Label = Annotated[str, Meta(max_length=100)]


class Reason(StrEnum):
    """Why something was refused."""

    MALFORMED = "malformed"
    VERSION = "version"
    NO_SEAT = "no_seat"
    BAD_TOKEN = "bad_token"
    LATE = "late"
    ALREADY_DECIDED = "already_decided"
    AGENT_ERROR = "agent_error"
    TOO_EARLY = "too_early"
    DEAD = "dead"
    BURIED = "buried"
    WRONG_ROLE = "wrong_role"
    BAD_TARGET = "bad_target"
    BAD_PATH = "bad_path"
    OUT_OF_RANGE = "out_of_range"
    STUCK = "stuck"
    TAKEN = "taken"
    FULL = "full"
    EMPTY = "empty"
    BAD_WATER = "bad_water"
    BAD_CHANNEL = "bad_channel"
    MESSAGE_SIZE = "message_size"
    TOO_MANY_MESSAGES = "too_many_messages"
    TOO_MANY_SUBSCRIPTIONS = "too_many_subscriptions"


class Speak(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    channel: Int32
    data: bytes


class Heard(Struct, frozen=True, gc=False):
    sender: int
    channel: int
    data: bytes
    """Empty after a dropout, and possibly corrupted."""


class BeliefReport(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where an agent believes there is work: each area's id, and the cycle that the belief dates from."""

    victims: Annotated[tuple[tuple[Int32, Count], ...], Meta(max_length=MAX_BELIEFS)] = ()
    fires: Annotated[tuple[tuple[Int32, Count], ...], Meta(max_length=MAX_BELIEFS)] = ()


class _Message(Struct, frozen=True, tag_field="type"):
    pass


class Inquiry(_Message, frozen=True, tag="inquiry"):
    """Asks for the briefing without taking a seat, so that a team can prepare once for all its agents."""

    version: Int32


class Briefing(_Message, frozen=True, tag="briefing"):
    """What everyone may know before the match."""

    city: City
    rules: Rules
    seats: tuple[Seat, ...]


class Join(_Message, frozen=True, tag="join", omit_defaults=True):
    """Asks for a seat: the one named, or else the first free one of these roles, or else any."""

    version: Int32
    name: Label = ""
    seat: Int32 | None = None
    roles: Annotated[tuple[Role, ...], Meta(max_length=len(Role))] = ()
    briefed: bool = False
    """The agent has the briefing already, so the welcome leaves it out."""
    token: Label = ""
    """Reclaims the seat that this token was given for."""


class Welcome(_Message, frozen=True, tag="welcome"):
    version: int
    token: str
    """Secret. Only its holder can act in this seat."""
    seat: Seat
    seed: int
    """A one-way hash of the match's seed and the seat's id."""
    briefing: Briefing | None


class Refusal(_Message, frozen=True, tag="refusal"):
    reason: Reason
    detail: str
    """The value, the limit and the remedy, for people."""


class Percept(_Message, frozen=True, tag="percept"):
    """The world after the previous cycle, as far as this agent can see and hear it."""

    cycle: int
    me: Person | None
    """Nil for a centre."""
    people: tuple[Person, ...] = ()
    roads: tuple[Road, ...] = ()
    buildings: tuple[Building, ...] = ()
    beds: tuple[Beds, ...] = ()
    heard: tuple[Heard, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    """Of the previous cycle's commands."""


class Decision(_Message, frozen=True, tag="decision", omit_defaults=True, forbid_unknown_fields=True):
    """An agent's whole turn. The SDK fills in `cycle` and `token`."""

    action: Action | None = None
    messages: Annotated[tuple[Speak, ...], Meta(max_length=MAX_MESSAGES)] = ()
    subscribe: Annotated[tuple[Int32, ...], Meta(max_length=256)] | None = None
    """Radio channels to listen to from now on."""
    listen_first: Annotated[tuple[Int32, ...], Meta(max_length=2_000)] | None = None
    """Senders to hear first from now on, where hearing is limited."""
    note: Annotated[str, Meta(max_length=MAX_NOTE_CHARACTERS)] = ""
    """For whoever reads the recording. It reaches no agent."""
    target: Int32 | None = None
    """The entity that the agent is working towards. Also only recorded."""
    beliefs: BeliefReport | None = None
    """For the measures of communication. Also only recorded."""
    error: Annotated[str, Meta(max_length=MAX_NOTE_CHARACTERS)] = ""
    """Why the agent could not decide. The turn ends at once and counts as missed."""
    cycle: Int32 = 0
    token: Label = ""


class End(_Message, frozen=True, tag="end"):
    cycles: int
    score: float
    finished: bool
    """False if the match was stopped early."""


FromAgent = Inquiry | Join | Decision
FromKernel = Briefing | Welcome | Percept | Refusal | End
