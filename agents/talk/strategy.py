"""The seam between a team and its way of talking."""

from collections.abc import Sequence
from typing import ClassVar

from ...protocol.messages import Decision, Heard, Percept
from ..atlas import Atlas
from ..mind import Part
from ..news import News
from .codec import Codec


class Strategy(Part):
    """One agent's ears and voice. As it stands it understands the codec, and says nothing."""

    prepared: ClassVar[Codec]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Codec:
        return Codec(len(atlas.ids), len(atlas.seats))

    @property
    def codec(self) -> Codec:
        return self.prepared

    @property
    def followers(self) -> Sequence[int]:
        """The platoons, by their place among the seats, to which this agent now gives orders."""
        return ()

    def hear(self, percept: Percept) -> list[News]:
        """What this cycle's messages say. Called before the beliefs are updated."""
        return [news for _, items in self.understood(percept) for news in items]

    def speak(self) -> Decision:
        """The messages and the tuning of this cycle's decision. Called after the action is chosen."""
        return Decision()

    def understood(self, percept: Percept) -> list[tuple[Heard, tuple[News, ...]]]:
        """Each intact message from another teammate, with its news."""
        teammates, me = self.atlas.seat_index, self.seat.id
        heard = [message for message in percept.heard if message.sender in teammates and message.sender != me]
        told = self.codec.unpack_all([message.data for message in heard], percept.cycle)
        return [(message, items) for message, items in zip(heard, told, strict=True) if items is not None]
