import math
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftershock.agents.methods.decpomdp import tree
from aftershock.agents.methods.decpomdp.bounds import BOUNDS
from aftershock.agents.methods.decpomdp.games import FREE, best_rule
from aftershock.agents.methods.decpomdp.jesp import best_response, climb, random_policies, solve_jesp
from aftershock.agents.methods.decpomdp.limits import Limits
from aftershock.agents.methods.decpomdp.maa import solve_maa
from aftershock.agents.methods.decpomdp.model import DecPomdp
from aftershock.agents.methods.decpomdp.occupancy import NEVER, cluster
from aftershock.agents.methods.decpomdp.problems import broadcast_channel, meeting_grid
from aftershock.agents.methods.decpomdp.reader import read_dpomdp

SEEDS = st.integers(0, 2**32)
SMALL = st.sampled_from(
    [
        ((2, 2), (2, 2), 3),
        ((3, 2), (2, 3), 2),
        ((2, 2, 2), (2, 1, 2), 2),
        ((2,), (2,), 3),
        ((2, 3), (1, 2), 1),
    ]
)
"""Actions, observations and horizon, few enough to enumerate."""


def random_model(seed, actions, sights, states=3):
    random = np.random.default_rng(seed)

    def rows(*shape):
        table = random.random(shape) * (random.random(shape) < 0.6)
        table[..., 0] += table.sum(axis=-1) == 0
        return table / table.sum(axis=-1, keepdims=True)

    def names(counts):
        return tuple(tuple(map(str, range(count))) for count in counts)

    joint = math.prod(actions)
    tables = rows(states), rows(joint, states, states), rows(joint, states, math.prod(sights))
    reward, discount = random.normal(size=(joint, states)), random.choice([1, 1, 0.9, 0.3, 0])
    return DecPomdp(names([states])[0], names(actions), names(sights), *tables, reward, float(discount))


def histories(sights, horizon):
    return [seen for length in range(horizon) for seen in product(range(sights), repeat=length)]


def values_of(model, horizon, trees):
    """By each agent's policy tree, which is a row of actions by history. Shares no code with the solvers."""
    places = [{seen: k for k, seen in enumerate(histories(len(own), horizon))} for own in model.observations]

    def onward(mass, seen):
        chosen = np.ix_(*[own[:, at[past]] for own, at, past in zip(trees, places, seen, strict=True)])
        action = np.ravel_multi_index(np.broadcast_arrays(*chosen), model.action_counts)
        value = (mass * model.reward[action]).sum(axis=-1)
        if len(seen[0]) + 1 < horizon:
            reached = (mass[..., None] * model.transition[action]).sum(axis=-2)
            for k, outcome in enumerate(np.ndindex(*model.observation_counts)):
                later = [(*past, now) for past, now in zip(seen, outcome, strict=True)]
                value += model.discount * onward(reached * model.observation[action, :, k], later)
        return value

    return onward(model.start, [()] * model.agents)


def all_trees(model, horizon):
    return [
        np.array(list(product(range(len(actions)), repeat=len(histories(len(sights), horizon)))))
        for actions, sights in zip(model.actions, model.observations, strict=True)
    ]


def as_trees(model, horizon, policies):
    return [
        np.array([[policy.act(seen) for seen in histories(len(sights), horizon)]])
        for policy, sights in zip(policies, model.observations, strict=True)
    ]


@given(SEEDS, SMALL, st.sampled_from(list(BOUNDS)), st.booleans(), st.booleans())
def test_maa_matches_enumeration(seed, size, bound, clusters, recursive):
    model, horizon = random_model(seed, *size[:2]), size[2]

    solution = solve_maa(model, horizon, bound, clusters=clusters, recursive=recursive)

    best = values_of(model, horizon, all_trees(model, horizon)).max()
    assert solution.optimal
    assert solution.value == pytest.approx(best, abs=1e-9)
    assert values_of(model, horizon, as_trees(model, horizon, solution.policies)) == pytest.approx(best)
    bounds = [kind(model, Limits()).values(model.start, horizon).max() for kind in BOUNDS.values()]
    assert all(looser >= tighter - 1e-9 for looser, tighter in pairwise([*bounds, best]))


@pytest.mark.parametrize("seed", range(6))
def test_carried_parts_and_unfinished_games_change_no_value(seed, monkeypatch):
    model = replace(random_model(seed, (2, 2), (2, 2)), discount=1 - seed % 2 / 10)
    expected = solve_maa(model, 4, "bg", recursive=False).value
    monkeypatch.setattr(tree, "FEW_JOINT_TYPES", 1)
    monkeypatch.setattr(tree, "GAME_EFFORT", 300)

    assert solve_maa(model, 4).value == pytest.approx(expected, abs=1e-9)


@given(SEEDS)
def test_a_game_keeps_the_actions_that_are_fixed_and_finds_the_best_of_the_rest(seed):
    random, counts, choices = np.random.default_rng(seed), np.array([2, 2, 2]), np.array([2, 3, 2])
    payoff = random.normal(size=(8, 12))
    rule = np.where(random.random(6) < 0.3, random.integers(2, size=6), FREE)
    options = [
        range(count) if fixed == FREE else [fixed]
        for count, fixed in zip(choices.repeat(2), rule, strict=True)
    ]

    def worth(r):
        return sum(
            payoff[4 * a + 2 * b + c, 6 * r[a] + 2 * r[2 + b] + r[4 + c]] for a, b, c in np.ndindex(2, 2, 2)
        )

    best = max(product(*options), key=worth)
    assert best_rule(payoff, counts, choices, rule, -np.inf, 10**6)[:2] == pytest.approx(
        (worth(best), worth(best))
    )
    assert tuple(rule) == best


def test_the_three_bounds_on_dec_tiger(tiger):
    bounds = [kind(tiger, Limits()).values(tiger.start, 3).max() for kind in BOUNDS.values()]
    assert bounds == pytest.approx([38, 13.0154875, 8.815])


def test_histories_cluster_only_if_they_also_agree_about_the_other_agent():
    same, twice, other_partner = [[1, 2], [3, 4]], [[2, 4], [6, 8]], [[3, 4], [1, 2]]
    mass = np.array([same, np.zeros((2, 2)), other_partner, twice], float).reshape(8, 2) / 40

    labels, sizes = cluster(mass, np.array([4, 2]), True)

    assert (labels[:4].tolist(), sizes.tolist()) == ([0, NEVER, 1, 0], [2, 2])


@pytest.mark.parametrize(
    ("horizon", "value"), [(2, -4), (3, 5.190813), (4, 4.802755), (5, 7.026451), (7, 9.993568)]
)
def test_dec_tiger_has_its_published_values(tiger, horizon, value):
    assert solve_maa(tiger, horizon).value == pytest.approx(value, abs=1e-6)


def test_the_problems_built_in_code_have_their_published_values():
    assert solve_maa(broadcast_channel(), 25).value == pytest.approx(22.881523, abs=1e-6)
    assert solve_maa(meeting_grid(), 4).value == pytest.approx(2.241577, abs=1e-6)
    assert solve_maa(meeting_grid(discount=0.9), 2).value == pytest.approx(0.856)


@pytest.mark.parametrize(
    ("name", "horizon", "value"),
    [
        ("dectiger.dpomdp", 6, 10.381625),
        ("broadcastChannel.dpomdp", 10, 9.29),
        ("recycling.dpomdp", 10, 31.863889),
        ("GridSmall.dpomdp", 3, 1.550444),
        ("boxPushingUAI07.dpomdp.gz", 4, 98.593613),
    ],
)
def test_the_published_files_have_their_published_values(samples, name, horizon, value):
    model = replace(read_dpomdp(samples / name), discount=1)
    assert solve_maa(model, horizon).value == pytest.approx(value, abs=1e-6)


@given(SEEDS, SMALL)
def test_jesp_climbs_by_true_best_responses_to_where_no_agent_can_improve(seed, size):
    model, horizon = random_model(seed, *size[:2]), size[2]
    start = random_policies(model, horizon, np.random.default_rng(seed))

    def best_by_enumeration(policies, agent):
        trees = as_trees(model, horizon, policies)
        trees[agent] = all_trees(model, horizon)[agent]
        return values_of(model, horizon, trees).max()

    values, reached = zip(*climb(model, start, Limits()), strict=True)

    assert all(earlier < later for earlier, later in pairwise(values))
    assert values_of(model, horizon, as_trees(model, horizon, reached[-1])) == pytest.approx(values[-1])
    for agent in range(model.agents):
        assert best_response(model, start, agent, Limits())[0] == pytest.approx(
            best_by_enumeration(start, agent)
        )
        assert best_by_enumeration(reached[-1], agent) == pytest.approx(values[-1])


def test_restarts_find_the_optimum_but_jesp_never_claims_it(tiger):
    solution = solve_jesp(tiger, 3, restarts=30)
    assert (solution.value, solution.optimal) == (pytest.approx(5.1908125), False)


@pytest.mark.parametrize("work", [0, 3, 20, 100, 400])
@pytest.mark.parametrize("solve", [solve_maa, solve_jesp])
def test_a_stopped_solver_gives_a_whole_policy_and_true_bounds(tiger, solve, work):
    solution = solve(tiger, 6, limits=Limits(work=work))

    assert (solution.optimal, solution.stopped_by) == (False, "work")
    assert solution.value - 1e-6 <= 10.381625 <= solution.upper_bound + 1e-6
    assert values_of(tiger, 6, as_trees(tiger, 6, solution.policies)) == pytest.approx(solution.value)


def test_a_stopped_search_puts_short_optimal_plans_end_to_end(tiger):
    assert solve_maa(tiger, 30, limits=Limits(work=20_000)).value >= 10 * 5.1908


def test_the_clock_and_the_memory_both_stop_a_search(tiger):
    assert solve_maa(tiger, 40, limits=Limits(seconds=0.05)).stopped_by == "time"
    wide = random_model(1, (2, 2), (150, 150))
    assert solve_maa(wide, 4, limits=Limits(megabytes=1)).stopped_by == "memory"
