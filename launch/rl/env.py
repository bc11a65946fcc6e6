"""One `Simulation` behind PettingZoo's parallel API. A step is a cycle."""

import operator
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from ...agents.registry import locate_team
from ...agents.rl.lineup import Lineup
from ...agents.rl.radio import ranks
from ...agents.rl.senses import Observation, Pilot, Senses
from ...agents.rl.spaces import VERSION, Fields, Vector
from ...agents.rl.streets import Streets
from ...agents.rl.team import teammates_for
from ...kernel.simulation import Simulation
from ...maps.load import DEFAULT_SCENARIO, load_blueprint
from ...maps.seeds import agent_seed, stream
from ...protocol.city import Seat
from ...protocol.codec import decode_from_agent, encode_for_kernel
from ...protocol.errors import InputError, suggest
from ...protocol.messages import Decision
from ..analysis.picture import draw_pixels
from ..analysis.state import State
from .truth import true_state

RENDER_MODES = ("rgb_array", "ansi")
FRAME_WIDTH_PX = 960

Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class RescueEnv(ParallelEnv):  # type: ignore[misc]
    """Agents are named by role and rank, as in `fire_brigade_0`. All stay until the match ends."""

    metadata = {"name": f"aftershock_v{VERSION}", "render_modes": RENDER_MODES, "is_parallelizable": True}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | Path = DEFAULT_SCENARIO,
        lineup: Lineup | None = None,
        *,
        rules: str | None = None,
        settings: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InputError(f"there is no render mode '{render_mode}'; {suggest(render_mode, RENDER_MODES)}")
        self.render_mode, self.lineup = render_mode, lineup or Lineup()
        locate_team(self.lineup.teammates)
        self._blueprint = load_blueprint(str(scenario), rules, settings)
        for notice in self._blueprint.notices:
            warnings.warn(notice, stacklevel=2)
        self._next_seed = self._blueprint.default_seed
        self._simulation: Simulation | None = None

        # The seed moves people and changes their ids, but not their numbers or the streets.
        sample = Simulation(self._blueprint.draw(self._next_seed))
        self._streets = Streets(sample.briefing.city)
        self.possible_agents = list(self._learners(sample))
        if not self.possible_agents:
            roles = ", ".join(sorted({seat.role for seat in sample.seats}))
            raise InputError(f"{scenario} has no seat to learn; its roles are: {roles}")
        self.agents: list[str] = []
        self.fields = Fields(self.lineup)
        self.observation_spaces = {name: self._observation_space() for name in self.possible_agents}
        self.action_spaces = {
            name: spaces.MultiDiscrete([*self.fields.choices]) for name in self.possible_agents
        }
        self.state_space = spaces.Box(-1, 1, true_state(sample.world, self._streets).shape, np.float32)

    @property
    def simulation(self) -> Simulation:
        """The match in hand, with its `score` and `state_hash`."""
        if self._simulation is None:
            raise InputError("no match has begun; call reset() first")
        return self._simulation

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.MultiDiscrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> tuple[Observations, Infos]:
        """Begin the match of `aftershock run --seed`. Without a seed, the last match's seed draws one."""
        seed = self._next_seed if seed is None else operator.index(seed)
        scenario = self._blueprint.draw(seed)
        simulation = Simulation(scenario)
        senses = Senses(simulation.briefing, self.lineup, self._streets)
        team = teammates_for(simulation.briefing, self.lineup)
        self._teammates = [
            (seat.id, team.agent(seat, agent_seed(seed, seat.id)))
            for seat in simulation.seats
            if team and seat.role not in self.lineup.learned
        ]
        self._pilots = {name: Pilot(senses, seat) for name, seat in self._learners(simulation).items()}
        self._scene = State(scenario, simulation.start) if self.render_mode else None
        self._simulation, self._next_seed = simulation, int(stream(seed, "next match").integers(2**63))
        self.agents = list(self.possible_agents)
        return self._observe()

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        simulation = self.simulation
        if simulation.finished:
            raise InputError("the match is over; call reset() for another")
        if odd := actions.keys() ^ self._pilots.keys():
            name = min(odd, key=str)
            problem = f"no agent is called {name!r}" if name in actions else f"{name} has no action"
            raise InputError(f"{problem}; give one action for each of env.agents")
        decisions = {pilot.seat.id: pilot.decide(actions[name]) for name, pilot in self._pilots.items()}
        for seat_id, agent in self._teammates:
            # Through the wire's validation, as behind any door.
            decision = decode_from_agent(encode_for_kernel(agent.think(simulation.percepts[seat_id])))
            assert isinstance(decision, Decision)
            decisions[seat_id] = decision
        score_before = simulation.score
        simulation.step(decisions)
        if self._scene:
            self._scene.apply(simulation.record.changes)

        names, (observations, infos) = self.agents, self._observe()
        if simulation.finished:
            self.agents = []
        rewards = dict.fromkeys(names, simulation.score - score_before)
        # The last cycle is the game's own end, and agents see it coming, so nothing is truncated.
        return (
            observations,
            rewards,
            dict.fromkeys(names, simulation.finished),
            dict.fromkeys(names, False),
            infos,
        )

    def state(self) -> Vector:
        return true_state(self.simulation.world, self._streets)

    def render(self) -> NDArray[np.uint8] | str:
        simulation = self.simulation
        if self._scene is None:
            raise InputError(
                f"nothing can be rendered; make the environment with a render_mode: {RENDER_MODES}"
            )
        scenario = simulation.world.scenario
        title = f"{scenario.name}, after cycle {simulation.cycle - 1}, score {simulation.score:.2f}"
        if self.render_mode == "rgb_array":
            return draw_pixels(scenario, self._scene, title, FRAME_WIDTH_PX)
        counts = self._scene.census()._asdict()
        return "\n".join((title, *(f"{name.replace('_', ' ')}: {n}" for name, n in counts.items())))

    def _learners(self, simulation: Simulation) -> dict[str, Seat]:
        rank = ranks(simulation.seats)
        seats = sorted(simulation.seats, key=lambda seat: seat.role)
        return {f"{seat.role}_{rank[seat.id]}": seat for seat in seats if seat.role in self.lineup.learned}

    def _observation_space(self) -> spaces.Dict:
        vector = spaces.Box(-1, 1, self.fields.units.shape, np.float32)
        masks = spaces.Tuple(map(spaces.MultiBinary, self.fields.choices))
        return spaces.Dict({"observation": vector, "action_mask": masks})

    def _observe(self) -> tuple[Observations, Infos]:
        percepts, observations, infos = self.simulation.percepts, {}, {}
        for name, pilot in self._pilots.items():
            percept = percepts[pilot.seat.id]
            observations[name] = pilot.observe(percept)
            infos[name] = {"seat": pilot.seat.id, "refusals": percept.refusals, "overruled": pilot.overruled}
        return observations, infos
