from itertools import islice

import numpy as np
import pytest
from msgspec.structs import replace

from aftershock.kernel.league.fidelity import Comparison
from aftershock.kernel.league.log import LeagueLog
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import Role
from aftershock.protocol.entities import BURNING

LEAST = {
    "entities seen": 0.99,
    "hearing on noiseless channels": 1,
    "voices heard": 1,
    "digging": 1,
    "load": 1,
    "unload": 1,
    "beds": 1,
    "cycles whose debris removed is within 5%": 1,
    "platoon's area after a move": 0.9,
    "civilian's area after a move": 0.9,
    "platoon stuck or not": 0.95,
    "civilian stuck or not": 0.95,
}


@pytest.fixture(scope="module")
def kobe(league):
    log = LeagueLog(league / "recordings" / "kobe-ait.log.xz")
    return log.scenario, list(islice(log, 80))


def test_each_step_follows_the_leagues_log(kobe):
    tallies = Comparison(*kobe).tallies
    assert {name: tallies[name].share for name, least in LEAST.items() if tallies[name].share < least} == {}


def test_the_comparison_notices_other_rules(kobe):
    scenario, cycles = kobe
    rules = scenario.rules
    rules = replace(rules, clear=replace(rules.clear, rate_m2=5), sight=replace(rules.sight, range_mm=25_000))
    tallies = Comparison(replace(scenario, rules=rules), cycles[:12]).tallies
    assert tallies["entities seen"].share < 0.9
    assert tallies["cycles whose debris removed is within 5%"].share < 0.5


def test_quakes_are_within_the_leagues_spread(league):
    blueprint, figures = load_blueprint(str(league / "maps" / "kobe")), []
    for seed in range(1, 13):
        simulation = Simulation(blueprint.draw(seed))
        simulation.step({})
        simulation.step({})
        world = simulation.world
        costs = [blockade.cost_m2 for blockade in world.debris.blockades.values()]
        figures.append(
            (len(costs), sum(costs), np.count_nonzero(world.people.buriedness[world.has_role(Role.CIVILIAN)]))
        )
    assert (abs(np.mean(figures, axis=0) - (1_539.5, 10_172.1, 33.7)) < (58.0, 591.1, 4.3)).all()


def test_fire_grows_as_in_the_leagues_log_among_the_same_buildings(league):
    log = LeagueLog(league / "recordings" / "kobe-fire-idle.log.xz")
    logged = {
        building.id: building.fieryness for cycle in islice(log, 50) for building in cycle.changes.buildings
    }
    counts = []
    for seed in range(5):
        simulation = Simulation(replace(log.scenario, people=(), seed_text=str(seed)))
        for _ in range(50):
            simulation.step({})
        counts.append(np.isin(simulation.world.buildings.fieryness, BURNING).sum())
    assert np.mean(counts) == pytest.approx(sum(state in BURNING for state in logged.values()), rel=0.15)
