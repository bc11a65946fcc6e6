import numpy as np
import pytest

from aftershock.agents.methods.fuzzy_q import FuzzyQ


def test_one_update_weighs_both_memberships_and_replies_to_the_predicted_action():
    learner = FuzzyQ(np.array([[[2.0, 0], [0, 0]], [[9, 1], [0, 3]]]), np.array([[1.0, 5], [7, 0]]))
    theirs = np.array([0.5, 0.3])

    target = 1 + 0.9 * learner.worth(np.array([0.4, 0.6]), theirs)
    learner.learn(np.array([0.8, 0.0]), theirs, (0, 0), target, rate=0.5)

    assert learner.values[0, 0, 0] == pytest.approx(2.34)
    assert learner.values[1, 0, 0] == 9


def test_crisp_states_and_a_fixed_teammate_give_value_iteration():
    random, crisp, states = np.random.default_rng(3), np.eye(5), np.arange(5)
    habit, following = random.integers(2, size=5), random.integers(5, size=(5, 3, 2))
    rewards = random.normal(size=(5, 3, 2))
    exact = np.zeros((5, 3))
    for _ in range(200):
        exact = rewards[states, :, habit] + 0.8 * exact.max(axis=1)[following[states, :, habit]]
    learner = FuzzyQ(np.zeros((5, 3, 2)), np.zeros((5, 2)))

    for state, action in random.integers((5, 3), size=(4_000, 2)):
        theirs, after = habit[state], crisp[following[state, action, habit[state]]]
        learner.observe(crisp[state], theirs)
        target = rewards[state, action, theirs] + 0.8 * learner.worth(after, after)
        learner.learn(crisp[state], crisp[state], (action, theirs), target, rate=0.5)

    assert np.allclose(learner.values[states, :, habit], exact, atol=1e-6)
    assert [learner.choose(state, state) for state in crisp] == exact.argmax(axis=1).tolist()
