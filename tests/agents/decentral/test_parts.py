from collections import Counter

import pytest

from aftershock.agents.decentral import meeting
from aftershock.agents.decentral.contention import COLLIDED, HOLDING, shared_turn
from aftershock.agents.decentral.planning import plan
from aftershock.agents.methods.decpomdp.policy import Policy
from aftershock.agents.methods.decpomdp.problems import MOVES, SEND, WAIT
from aftershock.agents.news import Victims
from aftershock.agents.registry import load_team
from aftershock.kernel.simulation import Simulation
from aftershock.protocol.city import Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.rules import classic
from aftershock.protocol.settings import apply_settings
from towns import CALM, scenario, street

ONE, OTHER, RADIO = 1001, 1002, 1


def match(team, settings, rules=CALM, roles=(Role.POLICE_FORCE, Role.POLICE_FORCE)):
    """Two platoons at the ends of a long street."""
    people = zip(roles, (1, 30), strict=True)
    simulation = Simulation(scenario(*people, city=street(30), rules=apply_settings(rules, settings)))
    made = load_team(team)(simulation.briefing)
    return simulation, {seat.id: made.agent(seat, seat.id) for seat in simulation.seats}


def chatter(team, rules=CALM, cycles=20):
    """Both find something in every cycle. Return the radio senders by cycle, and the agents."""
    simulation, agents = match(team, {"radio.collisions": 1}, rules)
    senders = []
    for _ in range(cycles):
        for who, agent in agents.items():
            agent.perceive(simulation.percepts[who])
            agent.beliefs.witness(Victims(simulation.cycle, 2 * simulation.cycle + who % 2, buried=1))
        decisions = {who: agent.speak() for who, agent in agents.items()}
        senders.append({who for who, d in decisions.items() if any(m.channel == RADIO for m in d.messages)})
        simulation.step(decisions)
    return senders[4:], agents


def test_where_every_overlap_is_fatal_the_solved_policy_sends_one_at_a_time():
    senders, agents = chatter("greedy+contention+strategy.news_rate=0.9")
    _, heedless = chatter("greedy")

    assert Counter(map(frozenset, senders)) == {frozenset({ONE}): 8, frozenset({OTHER}): 8}
    assert len(agents[ONE].beliefs.victims) > 1.5 * len(heedless[ONE].beliefs.victims)


def test_where_overlaps_are_thought_rare_it_sends_both():
    senders, _ = chatter("greedy+contention+strategy.news_rate=0.9+strategy.collisions=0.1", classic(CALM))
    assert all(both == {ONE, OTHER} for both in senders)


def test_with_little_news_both_try_and_after_a_collision_one_gives_way():
    policies = plan(shared_turn(2, 0.1, 1.0, has_echo=True), 3)
    assert [policy.act([HOLDING]) for policy in policies] == [SEND, SEND]
    assert {policy.act([HOLDING, COLLIDED]) for policy in policies} == {SEND, WAIT}


def test_a_sender_that_misses_its_echo_sends_the_news_again():
    simulation, agents = match("greedy+contention+strategy.group_size=1", {"radio.blackout@1-8": 1})
    for _ in range(14):
        for who, agent in agents.items():
            agent.perceive(simulation.percepts[who])
        if simulation.cycle == 4:
            agents[ONE].beliefs.witness(Victims(4, 45, buried=1))
        simulation.step({who: agent.speak() for who, agent in agents.items()})
    assert 45 in agents[OTHER].beliefs.victims


def news_crosses(team):
    """Whether what one platoon knows reaches the other, when neither has any work and there is no radio."""
    simulation, agents = match(team, {"radio.enabled": False}, roles=(Role.FIRE_BRIGADE,) * 2)
    for agent in agents.values():
        agent.duties = {}
    for _ in range(30):
        simulation.step({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        if simulation.cycle == 7:
            agents[ONE].beliefs.witness(Victims(6, 58, buried=1))
    return 58 in agents[OTHER].beliefs.victims


def test_partners_meet_and_talk_because_the_policy_leads_them_together(monkeypatch):
    team = "greedy+gossip+coordination=meetings+coordination.rest_cycles=5"
    assert news_crosses(team)
    assert not news_crosses("greedy+gossip")

    stay = Policy([[list(MOVES).index("stay")]] * 4, [[[0] * 4]] * 3)
    monkeypatch.setattr(meeting, "_solve", lambda *_: (stay, stay))
    assert not news_crosses(team)


def test_an_option_that_would_make_the_problem_too_large_is_refused():
    with pytest.raises(InputError, match="group_size is 9; give a number from 1 to 3"):
        match("greedy+contention+strategy.group_size=9", {})
