"""The team that does nothing: the floor against which others are measured."""

from ...protocol.messages import Decision, Percept
from ..sdk import Agent


class Idle(Agent):
    def think(self, percept: Percept) -> Decision:
        return Decision()
