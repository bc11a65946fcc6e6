"""The seam between a team and its way of talking."""

from abc import ABC, abstractmethod

from ...protocol.city import Seat
from ...protocol.messages import Decision, Percept
from ..atlas import Atlas
from ..beliefs import Beliefs
from ..news import News


class Talker(ABC):
    """One agent's ears and voice."""

    @abstractmethod
    def hear(self, percept: Percept) -> list[News]:
        """What this cycle's messages say. Called before the beliefs are updated."""

    @abstractmethod
    def speak(self, beliefs: Beliefs) -> Decision:
        """This cycle's messages and tuning. Called after the agent has chosen its action."""


class Strategy(ABC):
    """A whole team's way of talking. It holds settings only, since all agents share it."""

    @abstractmethod
    def talker(self, atlas: Atlas, seat: Seat, seed: int) -> Talker: ...
