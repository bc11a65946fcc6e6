import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test
from pettingzoo.utils import parallel_to_aec

from aftershock.agents.rl import ACTIONS, Lineup
from aftershock.launch.rl import RescueEnv
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import Reason

DICE = Path(__file__).with_name("dice.py")
EXAMPLE = Path(__file__).parents[3] / "examples" / "learn_to_douse.py"
BRIGADES = Lineup(("fire_brigade",))
SHORT = {"cycles": 12}
dice = runpy.run_path(str(DICE))


def rest(env):
    return dict.fromkeys(env.agents, (0, 0, 0))


def play(env, seed):
    """Yield each step's results."""
    observations, _ = env.reset(seed)
    while env.agents:
        results = env.step({name: dice["act"](seen) for name, seen in observations.items()})
        observations = results[0]
        yield results


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("lineup", "rules"), [(None, "classic"), (BRIGADES, "league")])
def test_pettingzoos_own_api_and_seed_tests_pass(lineup, rules):
    def make():
        return RescueEnv("tiny", lineup, rules=rules, settings=SHORT)

    parallel_api_test(make())
    parallel_seed_test(make)
    state_test(parallel_to_aec(make()), make())


@pytest.mark.parametrize("rules", ["classic", "league"])
def test_what_the_mask_allows_is_not_refused_and_observations_stay_in_their_space(rules):
    env, done = RescueEnv("town", rules=rules, settings={"cycles": 50}), set()
    for observations, _, _, _, infos in play(env, 3):
        name = env.possible_agents[env.simulation.cycle % env.max_num_agents]
        assert env.observation_space(name).contains(observations[name])
        assert not any(info["overruled"] for info in infos.values())
        assert {refusal.reason for info in infos.values() for refusal in info["refusals"]} <= {Reason.TAKEN}
        done |= {type(decision.action).__name__ for decision in env.simulation.record.decisions.values()}
    assert done >= {"Move", "Load", "Unload", "Clear", "ClearArea", "Extinguish"}


def test_every_agent_gets_the_change_in_score_and_all_end_together():
    env = RescueEnv("tiny")
    env.reset(5)
    first_score = env.simulation.score
    _, rewards, terminations, truncations, _ = zip(*play(env, 5), strict=True)

    assert env.simulation.score < first_score
    for name in env.possible_agents:
        assert sum(reward[name] for reward in rewards) == pytest.approx(env.simulation.score - first_score)
        assert [ended[name] for ended in terminations] == [False] * 59 + [True]
        assert not any(cut[name] for cut in truncations)


def test_a_policy_plays_the_same_match_in_processes_as_in_training(shell):
    env = RescueEnv("tiny", dice["Dice"].lineup, settings={"cycles": 25})
    list(play(env, 4))  # An earlier match must leave no trace.
    list(play(env, 11))
    shutil.copy(DICE, shell.folder)

    result = json.loads(shell.run("run tiny --team dice:Dice --seed 11 --cycles 25 --json")[0])

    assert (result["agent_processes"], result["missed_turns"]) == (9, 0)
    assert result["state_hash"] == env.simulation.state_hash


def test_resets_without_a_seed_give_new_matches_that_follow_from_the_last_seed():
    def seeds(first):
        env = RescueEnv("tiny")
        return [env.reset(seed) and env.simulation.world.scenario.seed for seed in (first, None, None)]

    assert seeds(7) == seeds(np.int64(7))
    assert len({*seeds(7), *seeds(8)}) == 6


@pytest.mark.parametrize("rules", ["classic", "league"])
def test_a_message_reaches_a_teammate_unless_the_channel_loses_it(rules):
    def heard(settings):
        env = RescueEnv("tiny", rules=rules, settings=settings)
        env.reset(1)
        for _ in range(3):
            observations, *_ = env.step(rest(env) | {"fire_brigade_0": (0, 2, 0b1010_0001)})
        row = env.fields.table(observations["fire_brigade_1"]["observation"], "heard")[0]
        return {name for name, value in zip(env.fields.columns["heard"], row, strict=True) if value}

    assert heard({}) == {"present", "radio_0", "fire_brigade", "length", "bit_0", "bit_2", "bit_7"}
    assert heard({"radio.loss": 1}) == set()


def test_a_forbidden_action_becomes_rest_and_silence_and_is_reported():
    env = RescueEnv("tiny", Lineup(message_bytes=3), settings={"radio.message_bytes": 2})
    env.reset(1)
    calm = dict.fromkeys(env.agents, (0, 0, 0, 0, 0))
    wrong = {"fire_brigade_0": (ACTIONS.index("unload"), 0, 0, 0, 0), "fire_station_0": (0, 2, 1, 2, 3)}
    for _ in range(3):
        *_, infos = env.step(calm | wrong)

    assert {name for name, info in infos.items() if info["overruled"]} == set(wrong)
    assert not env.simulation.record.refusals


def test_the_state_holds_what_no_agent_sees():
    env = RescueEnv("tiny")
    env.reset(1)
    before = env.state()
    world = env.simulation.world
    seen = {person.id for percept in env.simulation.percepts.values() for person in percept.people}
    hidden = next(
        row for row, id_ in enumerate(world.ids) if id_ not in seen and world.roles[row] == "civilian"
    )
    world.people.buriedness[hidden] = 50

    assert (env.state() - before).sum() == pytest.approx(0.5)
    assert env.state_space.contains(env.state())


def test_rendering_follows_the_match():
    for mode in RescueEnv.metadata["render_modes"]:
        env = RescueEnv("tiny", render_mode=mode)
        env.reset(1)
        before = env.render()
        env.step(rest(env))
        after = env.render()
        if mode == "ansi":
            assert "blockades: 0" in before
            assert "blockades: 0" not in after
        else:
            assert (after.shape[1:], after.dtype) == ((960, 3), np.uint8)
            assert (before[60:] != after[60:]).any()


@pytest.mark.parametrize(
    "action", [3, (0, 0), (55, 0, 0), (-1, 0, 0), (0, 0, 256), (0.5, 0, 0), None, (0, [1], 0)]
)
def test_an_action_outside_the_space_is_refused_and_plays_nothing(action):
    env = RescueEnv("tiny", BRIGADES)
    env.reset(1)
    with pytest.raises(InputError, match=r"fire_brigade \d+: .* is no action; give 3 whole numbers"):
        env.step(rest(env) | {"fire_brigade_1": action})
    assert env.simulation.cycle == 1


def test_mistakes_name_their_remedy():
    env = RescueEnv("tiny", BRIGADES, settings={"cycles": 1})
    for mistake, remedy in [
        (env.state, r"call reset\(\) first"),
        (lambda: env.reset() and env.step({}), "fire_brigade_0 has no action"),
        (lambda: env.step(rest(env) | {"bob": (0, 0, 0)}), "no agent is called 'bob'"),
        (env.render, "with a render_mode"),
        (lambda: env.step(rest(env)) and env.step({}), "the match is over"),
        (lambda: Lineup(("fire_brigades",)), "did you mean 'fire_brigade'"),
        (lambda: Lineup("fire_brigade"), "list the roles"),
        (lambda: Lineup(message_bytes=0), "from 1 to 256"),
        (lambda: RescueEnv("tiny", Lineup(teammates="gredy")), "did you mean 'greedy'"),
        (lambda: RescueEnv("tiny", render_mode="human"), "choose from ansi, rgb_array"),
    ]:
        with pytest.raises(InputError, match=remedy):
            mistake()


def test_kobe_has_the_spaces_of_tiny_and_the_same_agents_for_every_seed(league):
    env, tiny = RescueEnv(league / "maps" / "kobe", settings={"cycles": 4}), RescueEnv("tiny")
    ids = []
    for seed in (1, 2):
        *_, (observations, _, _, _, infos) = play(env, seed)
        assert list(observations) == env.possible_agents
        assert all(map(tiny.observation_space("fire_brigade_0").contains, observations.values()))
        ids.append(infos["fire_brigade_0"]["seat"])
    assert ids[0] != ids[1]


def test_playing_a_policy_needs_no_extra():
    check = "import sys, aftershock.agents.rl; assert not {'pettingzoo', 'gymnasium'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_example_learns_to_prefer_the_hose_and_its_saved_weights_play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLE))
    env = RescueEnv("tiny", Lineup(("fire_brigade",), "idle"), settings={"cycles": 20})
    *_, weights = example["train"](env, 15, np.random.default_rng(1))
    example["save"](weights)
    team = example["Dousers"](env.simulation.briefing)

    assert example["VERBS"][weights[:, 0].argmax()] == "extinguish"
    assert (team.weights == weights).all()
    seat = next(seat for seat in env.simulation.seats if seat.role == "fire_brigade")
    assert team.agent(seat, 1).think(env.simulation.percepts[seat.id]).action is not None
