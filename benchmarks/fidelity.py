"""Compare our game with the league's: `python benchmarks/fidelity.py FOLDER`, with maps/ and recordings/."""

import sys
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from aftershock.kernel.league.fidelity import Comparison
from aftershock.kernel.league.log import LeagueLog
from aftershock.kernel.score import Scorer
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.maps.scenario import Scenario
from aftershock.protocol.city import ROAD_KINDS, Material, Role
from aftershock.protocol.entities import BURNING, BURNT_OUT

FIRE_CYCLES = (10, 25, 50, 100, 150, 200)


def one_step_at_a_time(path: Path) -> None:
    log = LeagueLog(path)
    comparison = Comparison(log.scenario, list(log))
    print(f"\n{path.name}")
    for name, tally in sorted(comparison.tallies.items()):
        print(f"  {name:<45}{tally.share:8.2%} of {tally.cases}")
    ours, theirs = np.sum(comparison.debris_removed_m2, axis=0)
    print(f"  debris removed: {ours:.1f} m², against {theirs:.1f}")
    print(f"  score of the last recorded state: {Scorer(comparison.recorded).score():.4f}")


def idle_figures(scenario: Scenario) -> list[float]:
    simulation = Simulation(scenario)
    world, figures = simulation.world, []
    while not simulation.finished:
        simulation.step({})
        if world.cycle == 2:
            costs_m2 = [blockade.cost_m2 for blockade in world.debris.blockades.values()]
            buried = np.count_nonzero(world.people.buriedness[world.has_role(Role.CIVILIAN)])
            figures += [len(costs_m2), sum(costs_m2), buried]
        if world.cycle == 100:
            figures.append(simulation.score)
    return [*figures, simulation.score, simulation.civilians_alive]


def fire_growth(scenario: Scenario) -> list[int]:
    simulation, counts = Simulation(replace(scenario, people=())), []
    for cycle in range(1, max(FIRE_CYCLES) + 1):
        simulation.step({})
        if cycle in FIRE_CYCLES:
            fieryness = simulation.world.buildings.fieryness
            counts.append((np.isin(fieryness, BURNING).sum(), (fieryness == BURNT_OUT).sum()))
    return np.transpose(counts).ravel().tolist()


def with_league_buildings(scenario: Scenario) -> Scenario:
    """The floors and materials that the league's server draws for this seed. They decide most of a fire."""
    seed = int(scenario.seed_text, 16)
    key = seed.to_bytes(seed.bit_length() // 8 + 1).ljust(16, b"\0")
    twister = np.random.RandomState(np.frombuffer(key, ">u4").astype(np.uint32))

    def pick(weights: tuple[int, ...]) -> int:
        bits, total = int(twister.randint(2**32, dtype=np.uint32)) >> 1, sum(weights)
        drawn = total * bits >> 31 if total.bit_count() == 1 else bits % total
        return int(np.searchsorted(np.cumsum(weights), drawn + 1))

    areas, rules = {area.id: area for area in scenario.city.areas}, scenario.rules.construction
    buildings = [area for area in areas.values() if area.kind not in ROAD_KINDS]
    buckets = max(16, 1 << int(len(buildings) / 0.75).bit_length())
    for area in sorted(buildings, key=lambda area: (area.id ^ area.id >> 16) % buckets):
        floors = pick(rules.floor_weights) + 1
        areas[area.id] = replace(area, floors=floors, material=tuple(Material)[pick(rules.material_weights)])
    return replace(scenario, city=replace(scenario.city, areas=tuple(areas.values())))


def show(title: str, names: list[str], rows: list) -> None:
    print(f"\n{title}")
    for name, column in zip(names, np.transpose(rows), strict=True):
        print(f"  {name:<30}{column.mean():10.1f} ± {column.std(ddof=1):.1f}")


def main(league: Path) -> None:
    for name in ("kobe-ait.log.xz", "test-ait.log.7z"):
        one_step_at_a_time(league / "recordings" / name)

    kobe = load_blueprint(str(league / "maps" / "kobe"))
    names = ["blockades", "repair cost, m²", "buried civilians", "score at 100", "final score", "alive"]
    show("kobe, idle, seeds 1 to 12", names, [idle_figures(kobe.draw(seed)) for seed in range(1, 13)])

    burning = load_blueprint(str(league / "maps" / "kobe-fire"))
    names = [f"{state} at {cycle}" for state in ("burning", "burnt out") for cycle in FIRE_CYCLES]
    paired = [with_league_buildings(burning.draw(seed)) for seed in range(11, 16)]
    assert (
        paired[0].city.areas == LeagueLog(league / "recordings" / "kobe-fire-idle.log.xz").scenario.city.areas
    )
    show("kobe-fire, the league's buildings of seeds 11 to 15", names, list(map(fire_growth, paired)))
    rows = [fire_growth(burning.draw(seed)) for seed in range(1, 101)]
    for count in (5, 100):
        show(f"kobe-fire, our own draws, seeds 1 to {count}", names, rows[:count])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
