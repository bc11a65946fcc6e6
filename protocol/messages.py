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
    """Not one valid message, or a decision for a cycle that has not come. A seated agent loses its turn."""
    VERSION = "version"
    """The kernel speaks another version of the protocol."""
    NO_SEAT = "no_seat"
    """No such seat is free; or a decision came before a join, or a second join on one connection."""
    BAD_TOKEN = "bad_token"
    """The token is missing, or is not this seat's."""
    LATE = "late"
    """The decision's cycle was over. It is not played."""
    ALREADY_DECIDED = "already_decided"
    """A second answer in one cycle. The first stands."""
    AGENT_ERROR = "agent_error"
    """The decision's own `error`, echoed."""
    TOO_EARLY = "too_early"
    """A decision before the first percept, or a command before `rules.first_active_cycle`."""
    DEAD = "dead"
    """The platoon is dead, or the centre destroyed."""
    BURIED = "buried"
    """The platoon is buried and can only talk, or the civilian to be loaded is buried."""
    WRONG_ROLE = "wrong_role"
    """This role cannot take that action, or a centre used a voice channel."""
    BAD_TARGET = "bad_target"
    """The id or point is nothing that this command can work on here."""
    BAD_PATH = "bad_path"
    """An area of the path is unknown or not next to the one before, or the point is incomplete."""
    OUT_OF_RANGE = "out_of_range"
    """The blockade or the building is too far away."""
    STUCK = "stuck"
    """The platoon stands in debris, and cannot move until that is cleared."""
    TAKEN = "taken"
    """Another ambulance has the civilian, or another connection has reclaimed the seat."""
    FULL = "full"
    """The ambulance has a passenger already."""
    EMPTY = "empty"
    """The ambulance has nobody to unload."""
    BAD_WATER = "bad_water"
    """The amount is negative, or more than the hose throws or the tank holds."""
    BAD_CHANNEL = "bad_channel"
    """There is no such channel, or it is switched off."""
    MESSAGE_SIZE = "message_size"
    """A message is empty, or longer than its channel takes."""
    TOO_MANY_MESSAGES = "too_many_messages"
    """More messages than a sender may send in a cycle. The last ones are dropped."""
    TOO_MANY_SUBSCRIPTIONS = "too_many_subscriptions"
    """The list is too long, so the old subscriptions stay."""


class Speak(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    channel: Int32
    """The channel's number."""
    data: bytes
    """At least one byte. The kernel never looks inside."""


class Heard(Struct, frozen=True, gc=False):
    sender: int
    """The id of a seat or of a civilian."""
    channel: int
    """The channel's number."""
    data: bytes
    """Empty after a dropout, and possibly corrupted."""


class BeliefReport(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where an agent believes there is work: each area's id, and the cycle that the belief dates from."""

    victims: Annotated[tuple[tuple[Int32, Count], ...], Meta(max_length=MAX_BELIEFS)] = ()
    """Areas in which someone needs help."""
    fires: Annotated[tuple[tuple[Int32, Count], ...], Meta(max_length=MAX_BELIEFS)] = ()
    """Buildings that burn."""


class _Message(Struct, frozen=True, tag_field="type"):
    pass


class Inquiry(_Message, frozen=True, tag="inquiry"):
    """Asks for the briefing without taking a seat, so that a team can prepare once for all its agents."""

    version: Int32
    """Of the protocol."""


class Briefing(_Message, frozen=True, tag="briefing"):
    """What everyone may know before the match."""

    city: City
    """The map, before the quake."""
    rules: Rules
    """The limits of cycle 1. Faults and later changes are not told."""
    seats: tuple[Seat, ...]
    """Every platoon and centre, in ascending order of id."""


class Join(_Message, frozen=True, tag="join", omit_defaults=True):
    """Asks for a seat: the one named, or else the first free one of these roles, or else any."""

    version: Int32
    """Of the protocol."""
    name: Label = ""
    """The team's, for the results."""
    seat: Int32 | None = None
    """A seat's id."""
    roles: Annotated[tuple[Role, ...], Meta(max_length=len(Role))] = ()
    """Those that the agent can play."""
    briefed: bool = False
    """The agent has the briefing already, so the welcome leaves it out."""
    token: Label = ""
    """Reclaims the seat that this token was given for."""


class Welcome(_Message, frozen=True, tag="welcome"):
    version: int
    """Of the protocol."""
    token: str
    """Secret. Only its holder can act in this seat."""
    seat: Seat
    """The seat that the agent now holds."""
    seed: int
    """A one-way hash of the match's seed and the seat's id."""
    briefing: Briefing | None
    """Nil if the join was `briefed`."""


class Refusal(_Message, frozen=True, tag="refusal"):
    reason: Reason
    """For programs."""
    detail: str
    """The value, the limit and the remedy, for people."""


class Percept(_Message, frozen=True, tag="percept"):
    """The world after the previous cycle, as far as this agent can see and hear it."""

    cycle: int
    """From 1. The decision must repeat it."""
    me: Person | None
    """Nil for a centre."""
    people: tuple[Person, ...] = ()
    """The others in sight, passengers included."""
    roads: tuple[Road, ...] = ()
    """Those in sight."""
    buildings: tuple[Building, ...] = ()
    """Those in sight."""
    beds: tuple[Beds, ...] = ()
    """Of the refuge that one is in. An ambulance centre sees all."""
    heard: tuple[Heard, ...] = ()
    """By channel, then sender, then order of sending."""
    refusals: tuple[Refusal, ...] = ()
    """Of the previous cycle's commands."""


class Decision(_Message, frozen=True, tag="decision", omit_defaults=True, forbid_unknown_fields=True):
    """An agent's whole turn. The SDK fills in `cycle` and `token`."""

    action: Action | None = None
    """Nil is rest. A centre cannot act."""
    messages: Annotated[tuple[Speak, ...], Meta(max_length=MAX_MESSAGES)] = ()
    """Heard in the next cycle. Talking does not use up the action."""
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
    """The percept's. Always give it."""
    token: Label = ""
    """The welcome's. Always give it."""


class End(_Message, frozen=True, tag="end"):
    cycles: int
    """How many were played."""
    score: float
    """The final score."""
    finished: bool
    """False if the match was stopped early."""


FromAgent = Inquiry | Join | Decision
FromKernel = Briefing | Welcome | Percept | Refusal | End
