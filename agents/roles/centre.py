"""A centre gives no orders. It keeps what it hears, and passes on what its talker chooses."""

from msgspec.structs import replace

from ...protocol.messages import Briefing, Decision, Percept
from ..beliefs import Beliefs
from ..sdk import Agent
from ..talk.strategy import Talker


class Centre(Agent):
    def __init__(self, briefing: Briefing, seed: int, beliefs: Beliefs, talker: Talker) -> None:
        super().__init__(briefing, beliefs.seat, seed)
        self.beliefs, self.talker = beliefs, talker

    def think(self, percept: Percept) -> Decision:
        self.beliefs.update(percept, self.talker.hear(percept))
        return replace(self.talker.speak(self.beliefs), beliefs=self.beliefs.report())
