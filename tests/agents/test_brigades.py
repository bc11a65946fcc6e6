import json

import numpy as np
import pytest
from msgspec.structs import replace

from aftershock.agents.atlas import Atlas
from aftershock.agents.learned import read_learned
from aftershock.agents.registry import load_team
from aftershock.agents.yunlu.fuel import Fuel, burn
from aftershock.agents.yunlu.layers import VALUES_SHAPE, Table
from aftershock.agents.yunlu.zones import find_zones, zone_value
from aftershock.kernel.simulation import Simulation
from aftershock.launch.training.course import Course, run_course
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.entities import BURNING
from aftershock.protocol.errors import InputError
from aftershock.protocol.rules import classic
from aftershock.protocol.settings import parse_assignments
from play import A, B, Game
from towns import CALM, street

BRIGADES = "greedy+leader+firefighting=zones+coordination=fuzzy-q"
ANTS = "ant+firefighting.water_known=false"
RULES = classic(CALM)


def play(simulation, team_name, cycles):
    """Each cycle's decisions, none of them refused; and the agents."""
    team = load_team(team_name)(simulation.briefing)
    agents = {seat.id: team.agent(seat, seat.id) for seat in simulation.seats}
    decisions = []
    for _ in range(cycles):
        decisions.append({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        simulation.step(decisions[-1])
        assert not simulation.record.refusals
    return decisions, agents


def town_actions(team_name, rule_set="classic", settings=("fire.ignitions_per_cycle=1.5",)):
    simulation = Simulation(load_blueprint("town", rule_set, parse_assignments(settings)).draw(15))
    decisions, _ = play(simulation, team_name, 20)
    return [[decision.action for decision in cycle.values()] for cycle in decisions]


def burning(game):
    return np.isin(game.world.buildings.fieryness, BURNING).sum()


@pytest.fixture(scope="module")
def usual_actions():
    return town_actions(BRIGADES)


def test_eva_f_counts_only_buildings_on_fire():
    assert zone_value(np.full(3, 500), np.full(3, 4), np.array([2, 4, 8])).tolist() == [4000, 0, 0]


def test_a_brigade_reckons_the_heat_of_a_lone_fire_and_who_gets_it():
    game = Game(rules=RULES, fires=(103,))
    fuel, area = Fuel(Atlas(game.simulation.briefing)), game.world.layout.index_of[103]
    game.play(cycles=8)
    heat_c = np.array([70.5])

    burn(fuel.fabric, np.array([area]), heat_c, np.ones(1), np.array([8]))

    assert heat_c[0] == pytest.approx(game.world.buildings.temperature_c[area], rel=0.15)
    assert fuel.shares[[area]].indices.tolist() == [area - 1, area + 1]


def test_fires_that_can_light_each_other_are_one_zone_and_nearer_zones_join_sooner():
    tall = replace(street(14), areas=tuple(replace(a, floors=3 * a.floors) for a in street(14).areas))
    atlas = Atlas(Game(city=tall, rules=RULES).simulation.briefing)
    fuel, fires = Fuel(atlas), np.array([atlas.layout.index_of[n] for n in (101, 102, 104, 114)])
    unburnt = fuel.flammable & ~np.isin(np.arange(len(atlas.ids)), fires)

    zones, _ = find_zones(fuel, atlas.layout.shapes.centroids_mm, fires, np.ones(4, int), unburnt, 30)

    assert zones.burning_m2.tolist() == [1152, 1152, 576, 576]
    assert zones.joins_in[0] == zones.joins_in[2] < zones.joins_in[3]


def test_brigades_find_a_far_fire_and_throw_little_more_than_it_needs():
    game = Game((Role.FIRE_BRIGADE, 1), (Role.FIRE_BRIGADE, 1), rules=RULES, fires=(106,))

    play(game.simulation, BRIGADES, 12)

    assert not burning(game)
    assert 2 * RULES.water.tank - game.get(A, "water") - game.get(B, "water") < RULES.water.tank


@pytest.mark.parametrize("team_name", [BRIGADES, "ant", ANTS])
@pytest.mark.parametrize("kinds", [{101: AreaKind.REFUGE}, {1: AreaKind.HYDRANT}, {}])
def test_a_brigade_refills_wherever_there_is_water(team_name, kinds):
    rules = replace(RULES, water=replace(RULES.water, tank=1_000))
    game = Game((Role.FIRE_BRIGADE, 6), city=street(kinds=kinds), rules=rules, fires=(106,))

    decisions, _ = play(game.simulation, team_name, 15)

    assert any(cycle[A].note == "refilling" for cycle in decisions) == bool(kinds)


@pytest.mark.parametrize(
    "change",
    ["forecast=false", "eva_f=0", "pareto=false", "rule_weight=0", "sharing=false", "scouting=false"],
)
def test_each_method_steers_the_brigades(usual_actions, change):
    assert town_actions(f"{BRIGADES}+firefighting.{change}") != usual_actions


def test_the_learned_table_steers_the_brigades(usual_actions, tmp_path):
    shipped = read_learned("coordination", Table)
    swapped = np.reshape(shipped.values, VALUES_SHAPE)[:, ::-1].ravel().tolist()
    file = tmp_path / "table.json"
    file.write_text(json.dumps({"method": "coordination", "values": swapped, "habits": shipped.habits}))

    assert town_actions(f"{BRIGADES}+coordination.table={file}") != usual_actions


def test_a_table_of_the_wrong_size_is_refused(tmp_path):
    file = tmp_path / "table.json"
    file.write_text(json.dumps({"method": "coordination", "values": [1.0], "habits": []}))

    with pytest.raises(InputError, match="wrong size"):
        town_actions(f"{BRIGADES}+coordination.table={file}")


def test_training_gives_the_same_table_for_the_same_seed(tmp_path):
    tables = [
        run_course("coordination", Course(seed, 1, tmp_path / name, print))[0].read_bytes()
        for name, seed in (("a", 1), ("b", 1))
    ]

    assert tables[0] == tables[1]
    assert np.ptp(read_learned("coordination", Table, str(tmp_path / "a/coordination.json")).values) > 1


@pytest.mark.parametrize("team_name", [BRIGADES, ANTS])
def test_brigades_fight_fires_under_league_rules_with_no_radio(team_name):
    actions = town_actions(team_name, "league", ("fire.enabled=true", "radio.enabled=false"))

    assert any(type(action).__name__ == "Extinguish" for cycle in actions for action in cycle)


@pytest.mark.parametrize(("strategy", "is_told"), [("gossip", True), ("silent", False)])
def test_an_ant_says_the_way_to_the_water_that_it_has_found(strategy, is_told):
    rules = replace(RULES, water=replace(RULES.water, tank=1_000))
    people = (Role.FIRE_BRIGADE, 8), (Role.FIRE_BRIGADE, 7)
    game = Game(*people, city=street(8, {101: AreaKind.REFUGE}), rules=rules, fires=(108,))
    game.set(B, buriedness=100)
    game.simulation._snapshots.take_all()
    game.play()

    _, agents = play(game.simulation, f"{ANTS}+{strategy}", 20)

    trails, index_of = agents[B].duties["firefighting"].trails, game.world.layout.index_of
    towards_water, _ = trails.chances(index_of[5], {index_of[4]: 1, index_of[6]: 1})
    assert (towards_water > 0.9) == is_told
