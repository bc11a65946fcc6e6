"""The rules of talking. Say and tell, and voice and radio, are settings of one kind of channel."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from .city import CENTRES, Role
from .faults import ChannelFaults
from .limits import INT32_MAX, MAX_MESSAGES, Chance, Count, Distance, Section

SAY, TELL = 0, 1
"""The channel numbers under say and tell."""


class Noise(Section, frozen=True):
    failure: Chance = 0.0
    """The message is lost."""
    dropout: Chance = 0.0
    """The message arrives empty."""
    bit_error: Chance = 0.0
    """Each bit is flipped, with no warning."""


class Channel(Section, frozen=True):
    """A limit of None is no limit."""

    kind: Literal["voice", "radio"]
    """Voice reaches the platoons in range; radio, those who listen to the channel."""
    enabled: bool = True
    """Whether it carries anything."""
    range_mm: Distance | None = None
    """The greatest distance from sender to listener."""
    message_bytes: Count | None = None
    """The largest message."""
    messages: Count | None = None
    """For each sender and cycle."""
    bandwidth: Count | None = None
    """Bytes a cycle, shared by all senders; under say and tell, by each service."""
    delay: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """Cycles beyond the usual one."""
    input_noise: Noise = Noise()
    """Strikes once, for all listeners alike."""
    output_noise: Noise = Noise()
    """Strikes each listener separately."""
    faults: ChannelFaults = ChannelFaults()
    """Agents are told of no fault and no noise."""

    def without_faults(self) -> "Channel":
        return replace(self, input_noise=Noise(), output_noise=Noise(), faults=ChannelFaults())

    def unlimited(self) -> "Channel":
        """A voice keeps its range, which is how a crying civilian is found."""
        return Channel(self.kind, range_mm=self.range_mm if self.kind == "voice" else None)


class Comms(Section, frozen=True):
    model: Literal["channels", "say-tell"] = "channels"
    """Which of the two groups of settings below is in force."""
    fair: bool = False
    """When a limit bites, a seeded draw decides who is heard. Otherwise the lowest id is."""
    ideal: bool = False
    """The ceiling: `unlimited` holds instead, whatever else is set."""

    channels: Annotated[tuple[Channel, ...], Meta(max_length=256)] = (
        Channel("voice", range_mm=30_000, message_bytes=256, messages=1, input_noise=Noise(dropout=0.1)),
        Channel("radio", bandwidth=4_000),
    )
    """Under `channels`: a channel's number is its place in this list, from 0."""
    platoon_subscriptions: Count = 2
    """Under `channels`: how many channels a platoon may listen to."""
    centre_subscriptions: Count = 2
    """Under `channels`: how many a centre may."""

    say: Channel = Channel("voice", range_mm=30_000, message_bytes=256)
    """Under `say-tell`, as are the rest: channel 0."""
    tell: Channel = Channel("radio", message_bytes=256)
    """Channel 1."""
    send_limit: Count = 4
    """Say and tell together, for each sender and cycle."""
    hear_limit: Count = 4
    """For a platoon, and the least for a centre."""
    centre_hears_per_platoon: Count = 2
    """Messages a cycle, for each platoon of the centre's service."""
    tell_reaches_all: bool = False
    """Otherwise it stays within a service, except between centres."""

    @property
    def say_tell(self) -> bool:
        return self.model == "say-tell"

    @property
    def active(self) -> tuple[Channel, ...]:
        """The channels of this match, by number."""
        return (self.say, self.tell) if self.say_tell else self.channels

    def hears(self, role: Role, platoons_in_service: int) -> int:
        """How many messages a seat hears in a cycle under say and tell, civilians' cries apart."""
        relayed = self.centre_hears_per_platoon * platoons_in_service if role in CENTRES else 0
        return max(self.hear_limit, relayed)

    def unlimited(self) -> "Comms":
        """The same model and channel numbers, on which everyone can reach everyone without limit."""
        channels = tuple(channel.unlimited() for channel in self.channels)
        if all(channel.kind == "voice" for channel in channels):
            channels += (Channel("radio"),)
        return Comms(
            self.model,
            self.fair,
            channels=channels,
            platoon_subscriptions=max(self.platoon_subscriptions, len(channels)),
            centre_subscriptions=max(self.centre_subscriptions, len(channels)),
            say=self.say.unlimited(),
            tell=self.tell.unlimited(),
            send_limit=MAX_MESSAGES,
            hear_limit=INT32_MAX,
            tell_reaches_all=True,
        )

    def without_faults(self) -> "Comms":
        channels = tuple(channel.without_faults() for channel in self.channels)
        return replace(
            self, channels=channels, say=self.say.without_faults(), tell=self.tell.without_faults()
        )
