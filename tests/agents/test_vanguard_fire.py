import numpy as np
import pytest
from msgspec.structs import replace

from aftershock.agents.atlas import Atlas
from aftershock.agents.news import Victims
from aftershock.agents.registry import load_team
from aftershock.agents.vanguard.blaze import Blaze
from aftershock.agents.vanguard.fates import Fates
from aftershock.agents.vanguard.heat import town_of
from aftershock.agents.vanguard.hoses import AHEAD_CYCLES, TO_TAP, Crews, Fires, share_out
from aftershock.agents.yunlu.fuel import Fuel
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.entities import BURNING
from aftershock.protocol.errors import InputError
from aftershock.protocol.rules import classic
from play import A, B, Game
from towns import CALM, street

RULES = classic(CALM)
TANK, HOSE = 15_000.0, 3_000.0


def play(simulation, cycles, team_name="vanguard"):
    """Each cycle's decisions, none of them refused."""
    team, decisions = load_team(team_name)(simulation.briefing), []
    agents = {seat.id: team.agent(seat, seat.id) for seat in simulation.seats}
    for _ in range(cycles):
        decisions.append({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        simulation.step(decisions[-1])
        assert not simulation.record.refusals
    return decisions


def blaze_of(game):
    atlas = Atlas(game.simulation.briefing)
    return Blaze(town_of(atlas, Fuel(atlas)))


def shared(needs, water, travel):
    count, hands = len(needs), len(water)
    by_cycle = np.repeat(np.array(needs, float)[:, None], AHEAD_CYCLES + 1, axis=1)
    fires = Fires(np.arange(count), np.zeros(count, int), by_cycle, np.full(count, 1.2), np.zeros(count))
    crews = Crews(
        np.array(water, float), np.full(hands, TO_TAP), np.full(hands, 3.0), np.array(travel, float)
    )
    return share_out(fires, crews, TANK, HOSE)


def test_one_late_reading_of_a_fire_tells_that_its_neighbour_has_been_warmed():
    tall = replace(street(), areas=tuple(replace(a, floors=3 * a.floors) for a in street().areas))
    game = Game(city=tall, rules=RULES, fires=(103,))
    blaze, fire, beside = blaze_of(game), *(game.world.layout.index_of[n] for n in (103, 104))
    game.play(cycles=14)
    truth_c = game.world.buildings.temperature_c

    blaze.turn_to(15)
    blaze.read(15, fire, truth_c[fire], game.world.buildings.fieryness[fire])
    blaze.reckon()

    assert truth_c[beside] > 10
    # Roughly: the simulator measures its shares with random rays, and the air is not modelled.
    assert 1 / 3 < blaze.heat_c[beside] / truth_c[beside] < 3


def test_a_throw_that_is_heard_of_late_counts_from_when_it_was_made():
    game = Game(rules=RULES)
    blaze, area = blaze_of(game), game.world.layout.index_of[103]
    blaze.turn_to(8)
    blaze.read(3, area, 60, 1)
    blaze.reckon()
    assert blaze.heat_c[area] > 100

    blaze.douse(3, area, 3_000)
    blaze.reckon()

    assert blaze.heat_c[area] < 47


def test_two_brigades_take_a_small_fire_each_and_a_large_one_together():
    assert sorted(shared([2_000, 2_000], [TANK] * 2, np.zeros((2, 2)))[0]) == [0, 1]
    assert shared([20_000], [TANK] * 2, np.zeros((2, 1)))[0].tolist() == [0, 0]


def test_the_empty_go_for_water_and_no_fire_in_reach_gets_more_than_it_needs():
    rng = np.random.default_rng(1)
    for _ in range(100):
        needs, water = rng.uniform(100, 9_000, 3), rng.integers(0, 4, 6) * 5_000

        jobs, throws = shared(needs, water, np.zeros((6, 3)))

        assert (jobs[water == 0] == TO_TAP).all()
        assert (jobs != TO_TAP).any()
        assert all(np.minimum(throws, HOSE)[jobs == k].sum() <= need + 1e-6 for k, need in enumerate(needs))


def test_brigades_find_a_far_fire_and_put_it_out_with_less_than_a_tank():
    game = Game((Role.FIRE_BRIGADE, 1), (Role.FIRE_BRIGADE, 1), rules=RULES, fires=(106,))

    play(game.simulation, 12)

    assert not np.isin(game.world.buildings.fieryness, BURNING).any()
    assert 0 < 2 * RULES.water.tank - game.get(A, "water") - game.get(B, "water") < RULES.water.tank


@pytest.mark.parametrize("kinds", [{101: AreaKind.REFUGE}, {1: AreaKind.HYDRANT}, {}])
def test_a_brigade_refills_wherever_there_is_water(kinds):
    rules = replace(RULES, water=replace(RULES.water, tank=1_000))
    game = Game((Role.FIRE_BRIGADE, 6), city=street(kinds=kinds), rules=rules, fires=(106,))

    decisions = play(game.simulation, 20)

    assert any(cycle[A].note == "refilling" for cycle in decisions) == bool(kinds)


def test_police_look_for_fires_only_where_brigades_do_not_dig():
    def notes(rule_set):
        decisions = play(Simulation(load_blueprint("town", rule_set).draw(1)), 4)
        return {decision.note for cycle in decisions for decision in cycle.values()}

    assert "looking for fires" in notes("classic") - notes("league")


def test_forecasting_brigades_ask_for_the_beliefs_that_they_need():
    with pytest.raises(InputError, match="watchful"):
        play(Game((Role.FIRE_BRIGADE, 1), rules=RULES).simulation, 1, "greedy+firefighting=forecast")


def test_a_later_reading_settles_whether_a_victim_will_outlast_the_match():
    fates = Fates(Atlas(Simulation(load_blueprint("town", "classic").draw(1)).briefing))

    early, well = (fates.fate(Victims(cycle, 0, buried=1)) for cycle in (5, 40))
    badly = fates.fate(Victims(5, 0, buried=1, damage_steps=2))

    assert well.peril < 0.05 < early.peril < 0.6 < badly.peril
    assert badly.death_cycle < 100


def test_a_digger_passes_a_victim_who_will_live_for_one_who_will_not():
    people = (Role.AMBULANCE_TEAM, 2), (Role.CIVILIAN, 102), (Role.CIVILIAN, 103)
    game = Game(*people, city=street(kinds={101: AreaKind.REFUGE}), rules=replace(RULES, cycles=60))
    game.play(cycles=3)
    team = load_team("vanguard")(game.simulation.briefing)
    digger, index_of = team.agent(game.simulation.seats[0], 1), game.world.layout.index_of
    for home, steps in ((102, 0), (103, 4)):
        digger.beliefs.witness(Victims(3, index_of[home], buried=1, buriedness=20, damage_steps=steps))
    digger.beliefs.cycle = 4

    assert digger.duties["digging"]._choose() == index_of[103]
