"""Playing a training match cycle by cycle, with both the agents' minds and the truth in view."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from typing import NamedTuple

from ...agents.mind import Part
from ...agents.registry import load_team
from ...agents.roles.platoon import Platoon
from ...agents.teams.composed import Composed
from ...kernel.simulation import Simulation
from ...maps.load import load_blueprint
from ...maps.seeds import agent_seed
from ...protocol.messages import Decision

SCENARIO = "town"


class Bout(NamedTuple):
    seed: int
    rule_set: str
    cycles: int


def bouts(seeds: list[int], rule_sets: tuple[str, ...], cycles: int) -> list[Bout]:
    """The rule sets take turns."""
    return [Bout(seed, rule_set, cycles) for seed, rule_set in zip(seeds, cycle(rule_sets))]


class Rehearsal:
    def __init__(self, bout: Bout, team_name: str, kinds: Mapping[str, type[Part]] | None = None) -> None:
        """`kinds` are prepared parts, by slot, that take the place of the team's own."""
        blueprint = load_blueprint(SCENARIO, bout.rule_set, {"cycles": str(bout.cycles)})
        self.simulation = simulation = Simulation(blueprint.draw(bout.seed))
        self.world = simulation.world
        team = load_team(team_name)(simulation.briefing)
        assert isinstance(team, Composed)
        team.kinds.update(kinds or {})
        self._agents = {s.id: team.agent(s, agent_seed(bout.seed, s.id)) for s in simulation.seats}
        self.platoons = {who: agent for who, agent in self._agents.items() if isinstance(agent, Platoon)}

    def cycles(self) -> Iterator[dict[int, Decision]]:
        """Each cycle's decisions by id, before they take effect."""
        simulation = self.simulation
        while not simulation.finished:
            decisions = {who: agent.think(simulation.percepts[who]) for who, agent in self._agents.items()}
            yield decisions
            simulation.step(decisions)
