"""Each part changes what a team does, under both rule sets."""

import json

import numpy as np
import pytest
from msgspec.structs import replace

from aftershock.agents.axiom.skills import FEATURES, Skill
from aftershock.agents.axiom.survival import INPUTS
from aftershock.agents.methods.neural import parameter_count
from aftershock.agents.news import Fire, Victims
from aftershock.agents.registry import load_team
from aftershock.protocol.actions import Extinguish, Load, Rescue
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.rules import classic
from play import A, B, C, D, Game
from towns import CALM, street

LEAGUE = replace(CALM, fire=replace(CALM.fire, enabled=True))
BOTH = pytest.mark.parametrize("rules", [LEAGUE, classic(CALM)], ids=["league", "classic"])
CITY = street(12, {101: AreaKind.REFUGE})


def digger(rules):
    return Role.FIRE_BRIGADE if rules is LEAGUE else Role.AMBULANCE_TEAM


def learned(folder, method, **content):
    path = folder / f"{method}.json"
    path.write_text(json.dumps({"format": 1, "method": method, **content}))
    return path


def play(game, team, cycles, told=()):
    """Each cycle's decisions. `told` is what everyone knows from the start."""
    simulation = game.simulation
    team = load_team(team)(simulation.briefing)
    agents = {seat.id: team.agent(seat, seat.id) for seat in simulation.seats}
    for agent in agents.values():
        for news in told:
            agent.beliefs.witness(news)
    history = []
    for _ in range(cycles):
        history.append({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        simulation.step(history[-1])
        assert not simulation.record.refusals
    return history


def buried(game, who, buriedness, hp_lost_steps=1):
    game.set(who, buriedness=buriedness, hp=10_000 - 1_000 * hp_lost_steps, damage=10)
    return Victims(1, int(game.get(who, "area")), 1, 0, buriedness, hp_lost_steps, 1)


@BOTH
def test_a_verdict_turns_a_brigade_and_without_one_the_usual_rule_decides(rules, tmp_path):
    def attacked(team):
        game = Game((Role.FIRE_BRIGADE, 4), city=CITY, rules=rules, fires=(104, 107))
        game.play(cycles=3)
        index_of = game.world.layout.index_of
        told = [Fire.of(1, index_of[104], 1, 900), Fire.of(3, index_of[107], 1, 50)]
        return [decisions[A].target for decisions in play(game, team, 1, told)]

    def genetic(lower, upper, weight):
        file = learned(tmp_path, "genetic", evaluator={"weights": [1] * 4, "lower": lower, "upper": upper})
        return attacked(
            f"yunlu+firefighting=genetic+firefighting.file={file}+firefighting.verdict_weight={weight}"
        )

    assert genetic(0, 1e9, 9) == attacked("yunlu")
    cuts = np.geomspace(0.2, 20, 7).tolist()
    assert any(genetic(cut, cut, 9) != attacked("yunlu") for cut in cuts)


@BOTH
def test_the_network_sends_a_digger_past_a_victim_whom_it_gives_up(rules, tmp_path):
    def goal(team):
        game = Game((digger(rules), 5), (Role.CIVILIAN, 104), (Role.CIVILIAN, 111), city=CITY, rules=rules)
        return play(game, team, 1, [buried(game, B, 10), buried(game, C, 50)])[0][A].target

    # One neuron in each layer passes on the third input, so only those far off have a chance.
    parameters = np.zeros(parameter_count(INPUTS))
    parameters[[2 * 10, 60, 126, 132]] = 3, 4, 4, -3
    file = learned(tmp_path, "neural", parameters=parameters.tolist())

    assert (goal("yunlu"), goal(f"yunlu+digging=neural+digging.file={file}")) == (104, 111)


@BOTH
def test_the_digger_hands_its_victim_to_the_nearest_that_asks(rules):
    def rescue(team):
        people = (
            (digger(rules), 106),
            (Role.AMBULANCE_TEAM, 12),
            (Role.AMBULANCE_TEAM, 9),
            (Role.CIVILIAN, 106),
        )
        game = Game(*people, city=CITY, rules=rules)
        return play(game, f"{team}+digging.crew=1", 18, [buried(game, D, 7)])

    history = rescue("greedy+handover=commit")

    assert {who for cycle in history for who in cycle if "as agreed" in cycle[who].note} == {C}
    assert [who for cycle in history for who in cycle if isinstance(cycle[who].action, Load)] == [C]
    assert [c[C].action for c in history] != [c[C].action for c in rescue("greedy")]


@BOTH
def test_with_no_word_from_the_digger_the_victim_is_still_fetched(rules):
    people = (digger(rules), 106), (Role.AMBULANCE_TEAM, 7), (Role.CIVILIAN, 106)
    game = Game(*people, city=CITY, rules=rules)

    history = play(game, "greedy+silent+handover=commit", 25, [buried(game, C, 2)])

    assert not any("as agreed" in cycle[B].note for cycle in history)
    assert any(isinstance(decision.action, Load) for cycle in history for decision in cycle.values())


@BOTH
@pytest.mark.parametrize(("skill", "digs"), [(Skill.DIG, True), (Skill.SEARCH, False)])
def test_the_skill_of_greatest_value_is_followed(rules, skill, digs, tmp_path):
    game = Game((digger(rules), 104), (Role.CIVILIAN, 104), city=CITY, rules=rules)
    weights = np.eye(len(Skill) * FEATURES)[skill * FEATURES].tolist()
    file = learned(tmp_path, "options", weights={f"{digger(rules).value}, digging": weights})

    told = buried(game, B, 30)
    game.play()

    history = play(game, f"yunlu+coordination=options+coordination.file={file}", 1, [told])

    assert isinstance(history[0][A].action, Rescue) == digs


@pytest.mark.parametrize(("skill", "fights"), [(Skill.FIGHT, True), (Skill.REFILL, False)])
def test_values_decide_between_fighting_and_refilling(skill, fights, tmp_path):
    game = Game((Role.FIRE_BRIGADE, 8), city=CITY, rules=classic(CALM), fires=(108,))
    game.play(cycles=3)
    game.play({A: Extinguish(110, 3_000)})
    weights = np.eye(len(Skill) * FEATURES)[skill * FEATURES].tolist()
    file = learned(tmp_path, "options", weights={"fire_brigade": weights})

    history = play(game, f"yunlu+coordination=options+coordination.file={file}", 1)

    assert isinstance(history[0][A].action, Extinguish) == fights


@BOTH
def test_the_shipped_files_play(rules):
    people = (Role.FIRE_BRIGADE, 3), (Role.AMBULANCE_TEAM, 5), (Role.POLICE_FORCE, 7), (Role.CIVILIAN, 104)
    game = Game(*people, city=CITY, rules=rules, fires=(110,))

    play(game, "yunlu+firefighting=genetic+digging=neural+handover=commit", 30, [buried(game, D, 5)])
    notes = [decision.note for decision in play(game, "yunlu+coordination=options", 3)[-1].values()]

    assert game.area_of(D) == 101
    assert "nothing to do" not in notes


@pytest.mark.parametrize(
    ("slot", "method", "content"),
    [("digging", "neural", {"parameters": [1]}), ("coordination", "options", {"weights": {"x": [1]}})],
)
def test_a_file_of_the_wrong_size_is_refused(slot, method, content, tmp_path):
    team = f"yunlu+{slot}={method}+{slot}.file={learned(tmp_path, method, **content)}"

    with pytest.raises(InputError, match=f"wrong size.*aftershock train {method}"):
        play(Game((Role.POLICE_FORCE, 1)), team, 1)
