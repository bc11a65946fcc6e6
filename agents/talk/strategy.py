"""The seam between a team and its way of talking."""

from collections.abc import Iterator, Sequence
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

    def understood(self, percept: Percept) -> Iterator[tuple[Heard, tuple[News, ...]]]:
        """Each intact message from another teammate, with its news."""
        teammates, unpack = self.atlas.seat_index, self.codec.unpack
        for heard in percept.heard:
            is_teammate = heard.sender in teammates and heard.sender != self.seat.id
            if is_teammate and (items := unpack(heard.data, percept.cycle)) is not None:
                yield heard, items
