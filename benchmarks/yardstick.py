"""Where a team loses hit points, beside an all-knowing planner: `python benchmarks/yardstick.py SCENARIO`.

The planner is `vanguard` with the truth put into its beliefs: every victim's exact damage, and all debris.
It is a yardstick and never an entrant, and it is no bound: a better plan could beat it.
"""

import argparse
import statistics
from collections import Counter
from types import SimpleNamespace

import numpy as np

from aftershock.agents.news import Victims
from aftershock.agents.vanguard.prognosis import Outlook
from aftershock.kernel.simulation import Simulation
from aftershock.kernel.world import NOBODY, People
from aftershock.launch.rehearsal import Rehearsal
from aftershock.maps.load import load_blueprint
from aftershock.maps.scenario import Scenario
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.entities import Road

PLANNER = "all-knowing"
CAUSES = (
    "the quake",
    "unseen",
    "waiting for diggers",
    "being dug",
    "waiting for a ride",
    "carried",
    "no bed",
)
INJURIES_SHOW_CYCLE = 3


class Oracle:
    def __init__(self, simulation: Simulation, agents: dict) -> None:
        self._world, self._agents = simulation.world, list(agents.values())
        self._outlooks: dict[int, Outlook] = {}
        self._debris_versions = [0] * len(self._world.layout.ids)
        self._is_refuge = self._world.layout.is_kind(AreaKind.REFUGE)
        exact = SimpleNamespace(of=lambda victims: self._outlooks.get(victims.subject, Outlook(1.0, np.inf)))
        for agent in self._agents:
            for slot in getattr(agent, "duties", {}).keys() & {"digging", "carrying"}:
                agent.duties[slot].prepared = exact

    def tell(self, cycle: int) -> None:
        debris, layout = self._world.debris, self._world.layout
        changed = [
            area for area, version in enumerate(debris.versions) if version != self._debris_versions[area]
        ]
        roads = [Road(int(layout.ids[area]), tuple(debris.on_road[area].values())) for area in changed]
        self._debris_versions = list(debris.versions)
        victims = self._victims(cycle)
        for agent in self._agents:
            agent.beliefs.debris.see(roads, cycle)
            agent.beliefs.searched[:] = True
            agent.beliefs.victims = dict(victims)

    def _victims(self, cycle: int) -> dict[int, Victims]:
        people, found = self._world.people, {}
        needy = (people.hp > 0) & (people.carrier == NOBODY) & ~self._is_refuge[people.area]
        needy &= (people.buriedness > 0) | ((people.damage > 0) & self._world.has_role(Role.CIVILIAN))
        for area in np.unique(people.area[needy]).tolist():
            rows = np.flatnonzero(needy & (people.area == area))
            worst = max(rows, key=lambda row: (people.buriedness[row] > 0, people.damage[row]))
            buried = int(np.count_nonzero(people.buriedness[rows]))
            found[area] = Victims(cycle, area, buried, len(rows) - buried, int(people.buriedness[worst]))
            damage = max(1.0, float(people.damage[worst]))
            self._outlooks[area] = Outlook(damage, cycle + people.hp[worst] / damage)
        return found


def causes(before: People, after: People, seen: np.ndarray, is_refuge: np.ndarray, cycle: int) -> np.ndarray:
    """For each person, what this cycle's loss is put down to."""
    carried = before.carrier != NOBODY
    cases = {
        "the quake": np.full(len(seen), cycle <= INJURIES_SHOW_CYCLE),
        "carried": carried,
        "no bed": is_refuge[before.area],
        "being dug": after.buriedness < before.buriedness,
        "unseen": ~seen,
        "waiting for diggers": before.buriedness > 0,
    }
    return np.select(list(cases.values()), list(cases), "waiting for a ride")


def play(scenario: Scenario, name: str) -> tuple[float, Counter[str]]:
    rehearsal = Rehearsal(scenario, "vanguard" if name == PLANNER else name)
    simulation, world, lost_hp = rehearsal.simulation, rehearsal.world, Counter[str]()
    oracle = Oracle(simulation, rehearsal.agents) if name == PLANNER else None
    civilians, is_refuge = (
        np.flatnonzero(world.has_role(Role.CIVILIAN)),
        world.layout.is_kind(AreaKind.REFUGE),
    )
    seen = np.full(len(world.ids), oracle is not None)
    while not simulation.finished:
        cycle, before = simulation.cycle, world.people.copy()
        if cycle >= INJURIES_SHOW_CYCLE:
            seen[
                [world.row_of[one.id] for percept in simulation.percepts.values() for one in percept.people]
            ] = True
            if oracle:
                oracle.tell(cycle)
        rehearsal.play_cycle()
        why = causes(before, world.people, seen, is_refuge, cycle)
        for row in civilians:
            lost_hp[why[row]] += int(before.hp[row] - world.people.hp[row])
    return simulation.score, lost_hp


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("--teams", nargs="+", default=["greedy", "vanguard", PLANNER])
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103])
    arguments = parser.parse_args()
    blueprint = load_blueprint(arguments.scenario, "league")
    print("| Team | Score |", " | ".join(CAUSES), "|\n|" + "---|" * (2 + len(CAUSES)))
    for name in arguments.teams:
        scores, losses = zip(*(play(blueprint.draw(seed), name) for seed in arguments.seeds), strict=True)
        thousands = (f"{statistics.mean(lost[cause] for lost in losses) / 1000:.1f}" for cause in CAUSES)
        print(f"| {name} | {statistics.mean(scores):.1f} |", " | ".join(thousands), "|", flush=True)


if __name__ == "__main__":
    main()
