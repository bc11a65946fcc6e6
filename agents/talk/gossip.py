"""Voice only: keep what is heard, and pass it on to whoever comes near."""

from collections.abc import Iterable

from ...protocol.messages import Decision, Speak
from ..mind import Mind
from ..news import News
from .buffered import Buffered
from .outlets import ROOMY_BYTES, Outlet


class Gossiping(Buffered):
    """Stores and forwards by voice. The relay strategies fall back on this."""

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        return self.mind.beliefs.hearsay if outlet.is_voice else ()

    def gossip(self, outlet: Outlet) -> list[Speak]:
        """Nobody knows who listens behind a wall, so the room left always goes to old news."""
        return self.message(outlet, self.digest(ROOMY_BYTES))


class Gossip(Gossiping):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.outlets = [outlet for outlet in self.outlets if outlet.is_voice]

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        return self.gossip(outlet)

    def speak(self) -> Decision:
        return Decision(messages=super().speak().messages)
