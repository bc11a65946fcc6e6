from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from aftershock.agents.atlas import Atlas
from aftershock.agents.news import Victims
from aftershock.agents.registry import load_team
from aftershock.agents.vanguard.lookouts import find_lookouts
from aftershock.agents.vanguard.prognosis import Prognosis
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.comms import Channel, Comms
from aftershock.protocol.sight import Viewer
from play import Game
from towns import CALM, street

BRIGADE, AMBULANCE, CIVILIAN = Role.FIRE_BRIGADE, Role.AMBULANCE_TEAM, Role.CIVILIAN
VOICE = Channel("voice", range_mm=30_000, message_bytes=256, messages=1)


class Match:
    def __init__(self, simulation, team="vanguard"):
        self.simulation = simulation
        made = load_team(team)(simulation.briefing)
        self.agents = {seat.id: made.agent(seat, seat.id) for seat in simulation.seats}

    def play(self, cycles):
        for _ in range(cycles):
            percepts = self.simulation.percepts
            self.simulation.step({who: agent.think(percepts[who]) for who, agent in self.agents.items()})
        return self.simulation.record.decisions


def staged(*people, hurt, **settings):
    game = Game(*people, **settings)
    for who, columns in hurt.items():
        game.set(who, **columns)
    game.simulation._snapshots.take_all()
    game.play(cycles=3)
    return game, Match(game.simulation)


def test_a_lookout_in_the_street_sees_the_middle_of_its_home():
    atlas = Atlas(Simulation(load_blueprint("tiny").draw(1)).briefing)
    areas, spots_mm = find_lookouts(atlas)
    viewer, middles_mm = Viewer(atlas.layout, atlas.rules.sight), atlas.layout.shapes.centroids_mm

    outdoors = [home for home in atlas.homes if areas[home] != home]

    assert len(outdoors) > 0.8 * len(atlas.homes)
    assert all(viewer.points(spots_mm[[home]], middles_mm[[home]], False) == [[0]] for home in outdoors)


def test_lost_health_tells_apart_injuries_that_both_round_to_no_damage():
    atlas = Atlas(Simulation(load_blueprint("tiny", "league").draw(1)).briefing)
    slight, serious = (Prognosis(atlas).of(Victims(40, 0, buried=1, hp_lost_steps=lost)) for lost in (0, 1))

    assert 0 < slight.damage < serious.damage < atlas.rules.sight.damage_precision
    assert serious.death_cycle < slight.death_cycle


def test_of_two_victims_equally_far_the_worse_hurt_gets_the_larger_crew():
    people = *[(BRIGADE, 4)] * 6, (CIVILIAN, 101), (CIVILIAN, 107)
    game, match = staged(*people, hurt={1007: {"buriedness": 60}, 1008: {"buriedness": 60}}, city=street(7))
    match.play(1)
    for agent in match.agents.values():
        for home, steps in ((101, 0), (107, 2)):
            area = game.world.layout.index_of[home]
            agent.beliefs.witness(Victims(4, area, buried=1, buriedness=60, damage_steps=steps))

    crews = Counter(decision.target for decision in match.play(2).values())

    assert crews[107] > max(crews[101], 2)


def test_an_ambulance_is_there_when_the_digging_ends():
    people = (BRIGADE, 106), (AMBULANCE, 1), (CIVILIAN, 106)
    city = street(kinds={101: AreaKind.REFUGE})
    game, match = staged(*people, hurt={1003: {"buriedness": 14, "hp": 8_000}}, city=city)

    while game.get(1003, "buriedness"):
        match.play(1)
    match.play(1)

    assert game.get(1003, "carrier") == game.world.row_of[1002]


def test_without_radio_a_voice_passes_on_that_work_is_done():
    people = [(BRIGADE, road) for road in (1, 2, 3, 4)]
    rules = replace(CALM, comms=Comms(channels=(VOICE,)))
    game, match = staged(*people, hurt={who: {"buriedness": 99} for who in range(1001, 1005)}, rules=rules)
    home, first, last = game.world.layout.index_of[106], match.agents[1001], match.agents[1004]

    for buried in (1, 0):
        first.perceive(game.sees(1001))
        first.beliefs.witness(Victims(game.simulation.cycle, home, buried=buried, buriedness=30 * buried))
        game.simulation.step({1001: first.speak()})
        match.play(4)
        assert (home in last.beliefs.victims) == bool(buried)


@pytest.mark.parametrize("bandwidth", [40, 120])
def test_the_price_fills_a_narrow_radio_and_seldom_overfills_it(bandwidth):
    match = Match(Simulation(load_blueprint("town", "league", {"radio.bandwidth": bandwidth}).draw(1)))
    match.play(8)

    offered = [
        sum(len(m.data) for decision in match.play(1).values() for m in decision.messages if m.channel)
        for _ in range(30)
    ]

    assert 0.4 < np.mean(offered) / bandwidth < 1.1


@pytest.mark.parametrize(
    ("team", "rule_set", "strategy"),
    [
        ("vanguard", "league", "Priced"),
        ("vanguard", "classic", "Attentive"),
        ("greedy+priced", "classic", "ByLeader"),
    ],
)
def test_the_strategy_suits_the_rules(team, rule_set, strategy):
    match = Match(Simulation(load_blueprint("tiny", rule_set).draw(1)), team)
    assert {type(agent.strategy).__name__ for agent in match.agents.values()} == {strategy}
