"""What every agent of a composed team does: listen, look, give orders if it leads, and speak."""

from msgspec.structs import replace

from ...protocol.messages import Briefing, Decision, Percept
from ..mind import Mind
from ..sdk import Agent
from ..talk.strategy import Strategy


class Member(Agent):
    """As it stands, a centre."""

    def __init__(self, briefing: Briefing, mind: Mind) -> None:
        super().__init__(briefing, mind.seat, mind.seed)
        self.mind, self.beliefs = mind, mind.beliefs
        self.strategy: Strategy = mind.part("strategy")

    def think(self, percept: Percept) -> Decision:
        self.perceive(percept)
        return self.speak()

    def perceive(self, percept: Percept) -> None:
        self.beliefs.update(percept, self.strategy.hear(percept))
        self.mind.part("routing").observe()
        if followers := self.strategy.followers:
            for order in self.mind.part("orders").give(followers):
                self.beliefs.witness(order)

    def speak(self) -> Decision:
        return replace(self.strategy.speak(), beliefs=self.beliefs.report())
