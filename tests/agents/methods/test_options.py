from random import Random

import numpy as np
import pytest

from aftershock.agents.methods.gradient_td import GradientTD
from aftershock.agents.methods.options import Follower, Option, paired

RULES = pytest.mark.parametrize("rule", ["tdc", "gtd2"])


@RULES
def test_weights_tend_to_the_td_fixed_point(rule):
    features = np.array([[1.0, 0.2], [0.3, 1.0], [0.8, 0.7]])
    following, rewards, discounts = (
        features[[1, 2, 0]],
        np.array([1.0, -0.5, 2.0]),
        0.7 ** np.array([1, 3, 2]),
    )
    learner = GradientTD(2, rule)

    for rate in np.geomspace(0.2, 0.002, 3_000):
        for step in zip(features, rewards, discounts, following, strict=True):
            learner.learn(*step, (rate, rate))

    solution = np.linalg.solve(features.T @ (features - discounts[:, None] * following), features.T @ rewards)
    assert learner.weights == pytest.approx(solution, abs=0.02)


@RULES
def test_it_settles_where_plain_td_diverges(rule):
    learner, plain = GradientTD(1, rule), 1.0
    learner.weights[:] = 1.0

    for _ in range(1_000):
        learner.learn(np.ones(1), 0.0, 0.9, np.full(1, 2.0), (0.02, 0.2))
        plain += 0.02 * (0.9 * 2 * plain - plain)

    assert abs(learner.weights[0]) < 1e-3 < 1e6 < plain


@pytest.mark.parametrize("seed", range(3))
def test_one_hot_features_give_semi_markov_value_iteration(seed):
    random, end = np.random.default_rng(seed), 3
    leads_to, rewards = random.integers(0, end + 1, (3, 2)), random.random((3, 2))
    discounts, values = 0.7 ** random.integers(1, 5, (3, 2)), np.zeros((end + 1, 2))
    rows = [paired(state, [0, 1], 2) for state in np.eye(3)] + [np.empty(0)]
    learner = GradientTD(6)

    for _ in range(500):
        values[:end] = rewards + discounts * values[leads_to].max(axis=2)
        for at in np.ndindex(3, 2):
            learner.learn_greedily(
                rows[at[0]][at[1]], rewards[at], discounts[at], rows[leads_to[at]], (0.3, 0.1)
            )

    assert pytest.approx(values[:end], abs=1e-3) == learner.weights.reshape(2, 3).T


def test_an_option_runs_until_it_stops_and_then_the_best_that_can_act_starts():
    def option(actions, can_start=True, stop_chance=0.0):
        actions = iter(actions)
        return Option(lambda: can_start, lambda: next(actions, None), lambda: stop_chance)

    options = {
        0: option("x", can_start=False),
        1: option([None, "c"]),
        2: option("ab"),
        3: option("yz", True, 1.0),
    }
    follower = Follower(options, Random(1))

    steps = [(follower.act(sorted), follower.started) for _ in range(6)]

    assert [action for action, _ in steps] == ["a", "b", "c", "y", "z", None]
    assert [started for _, started in steps[:3]] == [(2, [2, 3]), None, (1, [1, 3])]
