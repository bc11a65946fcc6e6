from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.agents.catalogue import SLOTS
from aftershock.agents.news import Opened, Victims
from aftershock.agents.registry import load_team
from aftershock.agents.talk.buffer import Buffer
from aftershock.agents.talk.outlets import outlets
from aftershock.kernel.records import Loss
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role, Seat
from aftershock.protocol.comms import Channel, Comms
from aftershock.protocol.messages import Heard
from aftershock.protocol.rules import classic
from play import Game
from towns import CALM, street

STRATEGIES = list(SLOTS["strategy"].parts)
AMBULANCE, POLICE = Role.AMBULANCE_TEAM, Role.POLICE_FORCE
CENTRES = {101: AreaKind.AMBULANCE_CENTRE, 102: AreaKind.POLICE_OFFICE}


class Talk:
    """Everyone is pinned down, so that news can travel only by talking."""

    def __init__(self, team, *people, kinds=None):
        self.game = Game(*people, city=street(30, kinds), rules=classic(CALM))
        self.simulation = simulation = self.game.simulation
        made = load_team(team)(simulation.briefing)
        self.agents = {seat.id: made.agent(seat, seat.id) for seat in simulation.seats}
        self.mute = set()

    def play(self, cycles, witness=None, news=None):
        for _ in range(cycles):
            decisions = {}
            for who, agent in self.agents.items():
                agent.perceive(self.simulation.percepts[who])
                if who == witness:
                    agent.beliefs.witness(replace(news, cycle=self.simulation.cycle))
                    witness = None
                if who not in self.mute:
                    decisions[who] = agent.speak()
            self.simulation.step(decisions)

    def who_knows_of(self, area):
        return {who for who, agent in self.agents.items() if area in agent.beliefs.victims}


SOMEONE_BURIED = Victims(0, 45, buried=1, buriedness=30)


def test_gossip_is_stored_and_forwarded_by_voice_alone():
    talk = Talk("greedy+gossip", *[(POLICE, road) for road in (1, 2, 3, 4, 20)])
    talk.play(6, 1001, SOMEONE_BURIED)
    assert talk.who_knows_of(45) == {1001, 1002, 1003, 1004}


def test_centres_carry_a_report_to_another_service_and_send_an_order_down():
    talk = Talk("greedy+centre+orders=nearest", (POLICE, 28), (AMBULANCE, 8), kinds=CENTRES)
    talk.play(5, 1001, SOMEONE_BURIED)
    assert 1002 in talk.who_knows_of(45)
    assert talk.agents[1002].duties["digging"].ordered == 45


def spread_out():
    """Twelve ambulances, out of earshot of each other; the last has a police force beside it."""
    return [(AMBULANCE, road) for road in range(5, 29, 2)] + [(POLICE, 28)]


@pytest.mark.parametrize(("strategy", "informed"), [("leader", 12), ("centre", 1)])
def test_with_the_centres_silent_only_leaders_take_a_report_beyond_earshot(strategy, informed):
    talk = Talk(f"greedy+{strategy}", *spread_out(), kinds=CENTRES)
    talk.play(3)
    talk.mute = {101, 102}
    talk.play(8)
    talk.play(8, 1013, SOMEONE_BURIED)
    assert len(talk.who_knows_of(45) - {1013, 101, 102}) == informed


def test_a_silent_leader_is_replaced_and_resumes_when_it_returns():
    talk = Talk("greedy+leader", *[(AMBULANCE, road) for road in (5, 9, 13)])

    def leaders():
        return [talk.agents[who].strategy.leader for who in (1002, 1003)]

    talk.play(20)
    assert leaders() == [1001, 1001]
    talk.mute = {1001}
    talk.play(14)
    assert leaders() == [1002, 1002]
    talk.mute = set()
    talk.play(4)
    assert leaders() == [1001, 1001]


def test_a_buffer_lets_the_worthiest_out_first_and_drops_what_is_stale_or_known():
    buffer = Buffer(stale_cycles=5)
    stale, told, routine, urgent = Victims(1, 1, 1), Victims(9, 2, 1), Opened(9, 3), Victims(8, 4, 1)
    buffer.add([stale, told, routine, urgent, Victims(7, 4)])
    buffer.drop([Victims(9, 2, 1), Opened(8, 3)])
    assert buffer.ranked(10) == [urgent, routine]


@given(st.integers(1, 120), st.lists(st.integers(10, 4_000), min_size=1, max_size=3))
def test_time_slots_give_everyone_a_turn_within_the_bandwidth(count, bandwidths):
    comms = Comms(
        channels=tuple(Channel("radio", bandwidth=size) for size in bandwidths), platoon_subscriptions=3
    )
    seats = tuple(Seat(number, POLICE, 1, 0, 0) for number in range(count))
    load = Counter()
    for seat in seats:
        (outlet,) = outlets(comms, seats, seat, least_bytes=10)
        assert outlet.message_bytes >= 10
        load[outlet.channel, outlet.turn] += outlet.message_bytes
    assert all(size <= bandwidths[channel] for (channel, _), size in load.items())


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(data=st.binary(max_size=40))
def test_foreign_bytes_change_no_belief(strategy, data):
    talk = Talk(f"greedy+{strategy}", (POLICE, 1), (POLICE, 2))
    percept = replace(
        talk.simulation.percepts[1001], cycle=9, heard=(Heard(1002, 1, data), Heard(7, 0, data))
    )
    talk.agents[1001].think(percept)
    assert talk.agents[1001].beliefs.hearsay == []


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(
    ("rule_set", "settings"),
    [("classic", {}), ("league", {"radio.bandwidth": 40}), ("league", {"radio.enabled": False})],
)
def test_every_strategy_keeps_the_rules_and_all_that_have_a_share_keep_to_it(strategy, rule_set, settings):
    simulation = Simulation(load_blueprint("tiny", rule_set, settings).draw(1))
    team = load_team(f"greedy+{strategy}+orders=nearest")(simulation.briefing)
    agents = {seat.id: team.agent(seat, 1) for seat in simulation.seats}
    for _ in range(25):
        simulation.step({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        assert not simulation.record.refusals
        losses = {fate.lost for fate in simulation.record.fates}
        assert strategy in ("flood", "priced", "attentive") or Loss.BANDWIDTH not in losses
    assert any(len(agent.beliefs.errands) > 1 for agent in agents.values()) == (strategy != "silent")
