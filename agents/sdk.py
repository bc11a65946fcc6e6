"""What a team implements. The same classes play behind every door."""

from abc import ABC, abstractmethod
from functools import cached_property
from logging import Logger

from ..protocol.city import Seat
from ..protocol.messages import Briefing, Decision, Percept
from .logs import log_of


class Agent(ABC):
    """One platoon or centre."""

    def __init__(self, briefing: Briefing, seat: Seat, seed: int) -> None:
        """Draw anything random from `seed`, and the match can be replayed."""
        self.briefing = briefing
        self.seat = seat
        self.seed = seed

    @cached_property
    def log(self) -> Logger:
        """This seat's own log."""
        return log_of(self.seat)

    @abstractmethod
    def think(self, percept: Percept) -> Decision: ...


class Team(ABC):
    """Built once for a match, before its agents' processes are forked.

    Prepare on the static city here, and call each compiled kernel once. What the agents share must
    not change afterwards: in one process that would let them talk outside the channels.
    """

    def __init__(self, briefing: Briefing) -> None:
        self.briefing = briefing

    @abstractmethod
    def agent(self, seat: Seat, seed: int) -> Agent: ...
