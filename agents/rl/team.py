"""A trained policy as an ordinary team."""

from abc import abstractmethod
from collections.abc import Callable

from numpy.typing import ArrayLike

from ...protocol.city import Seat
from ...protocol.messages import Briefing, Decision, Percept
from ..registry import load_team
from ..sdk import Agent, Team
from .lineup import Lineup
from .senses import Observation, Pilot, Senses
from .streets import Streets

Policy = Callable[[Observation], ArrayLike]


class PolicyTeam(Team):
    """Set `lineup` to the one that was trained with, and implement `policy`."""

    lineup = Lineup()

    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        self._senses = Senses(briefing, self.lineup, Streets(briefing.city))
        self._teammates = teammates_for(briefing, self.lineup)

    @abstractmethod
    def policy(self, seat: Seat, seed: int) -> Policy:
        """One seat's way from observation to action. Keep any memory in it, and draw from `seed`."""

    def agent(self, seat: Seat, seed: int) -> Agent:
        if self._teammates and seat.role not in self.lineup.learned:
            return self._teammates.agent(seat, seed)
        return _Learner(self.briefing, seed, Pilot(self._senses, seat), self.policy(seat, seed))


def teammates_for(briefing: Briefing, lineup: Lineup) -> Team | None:
    """The scripted team, if any seat is left for it."""
    if all(seat.role in lineup.learned for seat in briefing.seats):
        return None
    return load_team(lineup.teammates)(briefing)


class _Learner(Agent):
    def __init__(self, briefing: Briefing, seed: int, pilot: Pilot, policy: Policy) -> None:
        super().__init__(briefing, pilot.seat, seed)
        self._pilot, self._policy = pilot, policy

    def think(self, percept: Percept) -> Decision:
        return self._pilot.decide(self._policy(self._pilot.observe(percept)))
