import pytest
from msgspec.structs import replace

from aftershock.agents.registry import load_team
from aftershock.kernel.records import Loss
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.comms import Channel, Comms, Noise
from aftershock.protocol.messages import Decision
from aftershock.protocol.rules import classic
from play import A, B, C, D, Game
from towns import CALM, street


@pytest.fixture(params=["greedy", "vanguard"])
def name(request):
    return request.param


def play(name, simulation, cycles=None, order=1):
    """Let a team play, with no command refused; return its agents."""
    team = load_team(name)(simulation.briefing)
    agents = {seat.id: team.agent(seat, seat.id) for seat in simulation.seats[::order]}
    for _ in range(cycles or simulation.world.rules.cycles):
        simulation.step({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        assert not simulation.record.refusals
        # vanguard bids for the radio, and sends again what did not fit.
        assert name == "vanguard" or all(fate.lost is not Loss.BANDWIDTH for fate in simulation.record.fates)
    return agents


def show_changes(game):
    """Bring what a test has set by hand into the percepts."""
    game.simulation._snapshots.take_all()
    game.play()


def drive(game, who, goal, cycles):
    briefing = game.simulation.briefing
    agent = load_team("greedy")(briefing).agent(next(seat for seat in briefing.seats if seat.id == who), 1)
    beliefs, driver = agent.beliefs, agent.driver
    for _ in range(cycles):
        beliefs.update(game.sees(who), ())
        driver.observe()
        game.simulation.step({who: Decision(driver.go(beliefs.atlas.layout.index_of[goal]))})
    return driver


def test_a_driver_gets_out_of_a_pocket_and_through_a_gap_by_the_wall():
    game = Game((Role.AMBULANCE_TEAM, 1))
    game.block(2, 36_000, 0, 40_000, 6_000)
    game.block(2, 28_000, 5_000, 36_000, 6_000)
    game.block(3, 40_000, 0, 44_000, 6_000)

    drive(game, A, 5, cycles=10)

    assert game.area_of(A) == 5


def test_a_driver_knows_when_only_the_police_can_help():
    game = Game((Role.AMBULANCE_TEAM, 1))
    game.block(2, 28_000, 0, 34_000, 8_000)

    assert drive(game, A, 5, cycles=4).blocked


def test_others_can_follow_the_lane_that_the_police_cut():
    game = Game((Role.POLICE_FORCE, 1), (Role.AMBULANCE_TEAM, 1))
    game.block(2, 22_000, 0, 38_000, 8_000)
    game.block(4, 62_000, 5_000, 78_000, 8_000)

    drive(game, A, 104, cycles=14)
    drive(game, B, 104, cycles=4)

    assert game.area_of(A) == game.area_of(B) == 104


def test_police_get_out_of_a_heap_that_swallows_their_whole_cut():
    game = Game((Role.POLICE_FORCE, 1))
    game.block(1, 0, 0, 20_000, 8_000)

    drive(game, A, 3, cycles=20)

    assert game.area_of(A) == 3


@pytest.mark.parametrize("rules", [CALM, classic(CALM)], ids=["league", "classic"])
def test_a_trapped_team_frees_itself_and_brings_a_buried_civilian_to_the_refuge(name, rules):
    people = (Role.POLICE_FORCE, 1), (Role.AMBULANCE_TEAM, 2), (Role.FIRE_BRIGADE, 2), (Role.CIVILIAN, 105)
    game = Game(*people, city=street(kinds={101: AreaKind.REFUGE}), rules=rules)
    game.block(2, 26_000, 0, 34_000, 8_000)
    game.block(5, 82_000, 6_000, 98_000, 8_000)
    game.set(D, buriedness=5, hp=8_000)
    game.world.buildings.brokenness[game.world.layout.index_of[105]] = 50
    show_changes(game)

    play(name, game.simulation, 60)

    assert game.area_of(D) == 101


def test_a_brigade_puts_out_a_fire(name):
    game = Game((Role.FIRE_BRIGADE, 2), rules=classic(CALM), fires=(103,))

    play(name, game.simulation, 15)

    assert game.world.buildings.fieryness[game.world.layout.index_of[103]] in (4, 5)


def test_centres_pass_news_from_one_service_to_another(name):
    kinds = {101: AreaKind.POLICE_OFFICE, 102: AreaKind.AMBULANCE_CENTRE}
    people = (Role.POLICE_FORCE, 112), (Role.AMBULANCE_TEAM, 103), (Role.CIVILIAN, 112)
    game = Game(*people, city=street(12, kinds), rules=classic(CALM))
    for who in (A, B, C):
        game.set(who, buriedness=50)
    show_changes(game)

    agents = play(name, game.simulation, 7)

    heard = agents[B].beliefs.victims[game.world.layout.index_of[112]]
    assert (heard.buried, heard.stranded, heard.buriedness) == (2, 0, 50)


@pytest.mark.parametrize("rule_set", ["league", "classic"])
def test_a_team_beats_idle_in_whatever_order_its_agents_think(name, rule_set):
    scenario = load_blueprint("tiny", rule_set).draw(1)
    idle, forwards, backwards = (Simulation(scenario) for _ in range(3))

    while not idle.finished:
        idle.step({})
    play(name, forwards)
    play(name, backwards, order=-1)

    assert forwards.score > idle.score
    assert forwards.state_hash == backwards.state_hash


@pytest.mark.parametrize(
    "comms",
    [
        Comms(channels=()),
        Comms(
            channels=(
                Channel("voice", enabled=False),
                Channel("radio", bandwidth=16),
                Channel("radio", bandwidth=20),
            )
        ),
        Comms(channels=(Channel("voice", message_bytes=1), Channel("radio", bandwidth=3))),
        Comms(channels=(Channel("radio", output_noise=Noise(0.1, 0.2, 0.02)),), centre_subscriptions=0),
        Comms("say-tell", send_limit=1, tell=Channel("radio", message_bytes=9, bandwidth=20)),
        Comms("say-tell", tell=Channel("radio", enabled=False)),
    ],
)
def test_a_team_keeps_within_any_limits_on_talking(name, comms):
    scenario = load_blueprint("town").draw(1)

    play(name, Simulation(replace(scenario, rules=replace(scenario.rules, comms=comms))), 25)


def test_a_team_keeps_moving_with_no_refuge_centre_or_civilian(name):
    game = Game((Role.POLICE_FORCE, 1), (Role.AMBULANCE_TEAM, 1), (Role.FIRE_BRIGADE, 1), rules=classic(CALM))

    agents = play(name, game.simulation, 20)

    assert all(agent.beliefs.searched[agent.beliefs.atlas.homes].all() for agent in agents.values())
