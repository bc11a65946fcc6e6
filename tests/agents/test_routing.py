import json

import numpy as np
import pytest

from aftershock.agents.atlas import Atlas
from aftershock.agents.learned import read_learned
from aftershock.agents.methods.sector_traffic import Demand
from aftershock.agents.navigation.crossings import LAPSE_CYCLES, SECTORS, Networks
from aftershock.agents.navigation.debris import DebrisMap
from aftershock.agents.navigation.exposure import debris_chances
from aftershock.agents.news import Crossing
from aftershock.agents.registry import load_team
from aftershock.kernel.simulation import Simulation
from aftershock.launch.training.course import Course
from aftershock.launch.training.sector_costs import evolve
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import CENTRES, PLATOONS
from aftershock.protocol.entities import Road
from aftershock.protocol.errors import InputError

RAGS, BY_SECTOR = "greedy+leader+routing=rags", "greedy+leader+routing=sectors"


@pytest.fixture(scope="module")
def quake():
    simulation = Simulation(load_blueprint("town").draw(3))
    simulation.step({})
    return simulation


def play(team_name, rule_set, silenced=(), cycles=14):
    """Every action, none of them refused; and the agents."""
    simulation = Simulation(load_blueprint("town", rule_set).draw(3))
    team = load_team(team_name)(simulation.briefing)
    agents = {seat.id: team.agent(seat, seat.id) for seat in simulation.seats if seat.role not in silenced}
    actions = []
    for _ in range(cycles):
        decisions = {who: agent.think(simulation.percepts[who]) for who, agent in agents.items()}
        simulation.step(decisions)
        assert not simulation.record.refusals
        actions += [decision.action for decision in decisions.values()]
    return actions, list(agents.values())


def mind_of(team_name, simulation):
    seat = next(seat for seat in simulation.seats if seat.role in PLATOONS)
    return load_team(team_name)(simulation.briefing).agent(seat, 1).mind


def ways(mind, goals):
    return [mind.part("routing").way([goal], mind.driver.prices).tolist() for goal in goals]


def roads(simulation):
    blockades = simulation.world.debris.blockades.values()
    return [Road(road, tuple(b for b in blockades if b.road == road)) for road in {b.road for b in blockades}]


@pytest.mark.parametrize("rule_set", ["classic", "league"])
def test_each_part_changes_what_platoons_do(rule_set):
    usual, _ = play("greedy+leader", rule_set)
    at_risk, _ = play(RAGS, rule_set)
    by_sector, agents = play(BY_SECTOR, rule_set)
    both, _ = play(f"{BY_SECTOR}+routing.roads=rags", rule_set)

    assert usual != at_risk != both != by_sector != usual
    assert all(len(agent.mind.part("routing").published) == SECTORS for agent in agents)


def test_leaders_publish_when_the_centres_are_lost():
    _, agents = play(BY_SECTOR, "classic", silenced=CENTRES, cycles=20)

    assert all(agent.mind.part("routing").costs() is not None for agent in agents)


def test_the_forecast_of_debris_fits_a_real_quake(quake):
    atlas = Atlas(quake.briefing)
    debris, chances = DebrisMap(atlas.layout, atlas.graph), debris_chances(atlas)
    debris.see(roads(quake), 2)
    blocked = debris.sightings()[0] > 0

    assert blocked.mean() == pytest.approx(chances.mean(), abs=0.07)
    assert blocked[chances > 0.5].mean() > 3 * blocked[chances < 0.2].mean()


def test_seeing_a_road_settles_its_cost_and_time_unsettles_it(quake):
    mind = mind_of(RAGS, quake)
    router, graph, prices = mind.part("routing"), mind.atlas.graph, mind.driver.prices
    assert router.link_costs(prices, graph)[1].any()

    mind.beliefs.cycle = 2
    mind.beliefs.debris.see([Road(area, ()) for area in mind.atlas.ids] + roads(quake), 2)
    assert not router.link_costs(prices, graph)[1].any()

    mind.beliefs.cycle = 30
    assert ((router.link_costs(prices, graph)[1] > 0) == (mind.beliefs.debris.sightings()[0] > 0)).all()


def test_risk_changes_some_routes_from_those_of_least_mean(quake):
    aware, blind = mind_of(RAGS, quake), mind_of(f"{RAGS}+routing.confidence=0.5", quake)
    goals = [goal for goal in aware.atlas.homes.tolist() if goal != aware.beliefs.area]

    found = ways(aware, goals)

    assert [aware.atlas.graph.into[gates[-1]] for gates in found] == goals
    assert found != ways(blind, goals)


def test_a_dear_sector_is_crossed_less_until_its_costs_lapse(quake):
    mind = mind_of(BY_SECTOR, quake)
    router, goals = mind.part("routing"), mind.atlas.homes[::3].tolist()

    def crossed():
        sector_of = router.prepared.of_area[mind.atlas.graph.into]
        return np.bincount(
            [s for gates in ways(mind, goals) for s in set(sector_of[gates])], minlength=SECTORS
        )

    usual = crossed()
    passing = usual - np.bincount(router.prepared.of_area[goals], minlength=SECTORS)
    passing[router.prepared.of_area[mind.beliefs.area]] = 0
    dear = passing.argmax()
    router.published = {s: Crossing(0, s, *[Crossing.STEPS * (s == dear)] * 4) for s in range(SECTORS)}
    assert crossed()[dear] < usual[dear]

    mind.beliefs.cycle = LAPSE_CYCLES + 1
    assert (crossed() == usual).all()


def test_one_seed_evolves_the_same_networks_and_a_team_can_use_them(quake, tmp_path):
    atlas, random = Atlas(quake.briefing), np.random.default_rng(1)
    demands = [
        Demand(np.column_stack((np.arange(20), random.choice(atlas.homes, (20, 2)), np.arange(20) % 3)), 30)
    ]

    first, second = (evolve(Course(4, 2, tmp_path, print), atlas, demands, demands) for _ in range(2))

    assert first == second
    assert first.genes.keys() == read_learned("sector-costs", Networks).genes.keys()
    (file := tmp_path / "own.json").write_text(json.dumps({"method": "sector-costs", "genes": first.genes}))
    mind = mind_of(
        f"{BY_SECTOR}+routing.file={file}+routing.network=multi-mind+routing.fitness=linear", quake
    )
    assert mind.part("routing").prepared.genes.tolist() == first.genes["multi-mind/linear"]


@pytest.mark.parametrize(
    ("team_name", "remedy"),
    [
        (f"{RAGS}+routing.confidence=1", "confidence from 0.5"),
        (f"{BY_SECTOR}+routing.network=multimind", "multi-mind"),
        (f"{BY_SECTOR}+routing.roads=rag", "rags"),
        (f"{BY_SECTOR}+routing.stray_factor=0", "from 1"),
    ],
)
def test_a_bad_option_is_refused_with_its_remedy(quake, team_name, remedy):
    with pytest.raises(InputError, match=remedy):
        mind_of(team_name, quake)
