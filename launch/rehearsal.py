"""Playing a match cycle by cycle, with both the agents' minds and the truth in view.

There is no door and no recording, and an agent's exception ends the match.
"""

from collections.abc import Iterator, Mapping

from ..agents.mind import Part
from ..agents.registry import load_team
from ..agents.roles.platoon import Platoon
from ..agents.teams.composed import Composed
from ..kernel.simulation import Simulation
from ..maps.scenario import Scenario
from ..maps.seeds import agent_seed
from ..protocol.messages import Decision


class Rehearsal:
    def __init__(
        self, scenario: Scenario, team_name: str, kinds: Mapping[str, type[Part]] | None = None
    ) -> None:
        """`kinds` are prepared parts, by slot, that take the place of the team's own."""
        self.simulation = simulation = Simulation(scenario)
        self.world = simulation.world
        team = load_team(team_name)(simulation.briefing)
        if kinds:
            assert isinstance(team, Composed)
            team.kinds.update(kinds)
        self.agents = {s.id: team.agent(s, agent_seed(scenario.seed, s.id)) for s in simulation.seats}
        self.platoons = {who: agent for who, agent in self.agents.items() if isinstance(agent, Platoon)}

    def think(self, who: int) -> Decision:
        return self.agents[who].think(self.simulation.percepts[who])

    def play_cycle(self) -> dict[int, Decision]:
        """The decisions by id, which have taken effect."""
        decisions = self._decide()
        self.simulation.step(decisions)
        return decisions

    def cycles(self) -> Iterator[dict[int, Decision]]:
        """Each cycle's decisions by id, before they take effect."""
        while not self.simulation.finished:
            yield (decisions := self._decide())
            self.simulation.step(decisions)

    def _decide(self) -> dict[int, Decision]:
        return {who: self.think(who) for who in self.agents}
