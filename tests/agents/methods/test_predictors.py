import numpy as np
import pytest

from aftershock.agents.methods.bayes import count_bayes
from aftershock.agents.methods.boosting import boost, says_yes
from aftershock.agents.methods.particles import ParticleFilter
from aftershock.agents.methods.trees import gain_and_ratio, grow_c45, grow_regression

# Quinlan's cases: outlook (sunny, overcast, rain), temperature (hot, mild, cool), humid, windy, play.
DAYS = "00100 00110 10101 21101 22001 22010 12011 01100 02001 21001 01011 11111 10001 21110"
WEATHER = np.array([list(map(int, day)) for day in DAYS.split()])


@pytest.mark.parametrize("seed", range(5))
def test_a_regression_trees_fork_is_the_exhaustive_least_squares_one(seed):
    random = np.random.default_rng(seed)
    samples, targets = random.random((30, 3)), random.random(30)

    tree = grow_regression(samples, targets, depth=1, least=1)

    def error(above):
        return sum(targets[side].var() * side.sum() for side in (above, ~above))

    every = [column > at for column in samples.T for at in np.sort(column)[:-1]]
    assert error(samples[:, tree.feature] > tree.value) == pytest.approx(min(map(error, every)))


def test_outlook_has_quinlans_gain_and_gain_ratio():
    counts = np.zeros((3, 2))
    np.add.at(counts, (WEATHER[:, 0], WEATHER[:, 4]), 1)

    assert gain_and_ratio(counts) == pytest.approx((0.247, 0.156), abs=5e-4)


def test_c45_keeps_the_rule_and_prunes_the_noise():
    samples = np.arange(100.0)[:, None]
    classes = (samples[:, 0] >= 50).astype(np.int64)
    classes[[10, 30, 80]] ^= 1

    tree = grow_c45(samples, classes, least=2)

    assert tree.value == 49.5
    assert [(branch.value, branch.branches) for branch in tree.branches] == [(0, None), (1, None)]


def test_unsmoothed_bayes_says_no_on_a_sunny_cool_humid_windy_day():
    bayes = count_bayes(WEATHER[:, :4], WEATHER[:, 4], (3, 3, 2, 2), smoothing=0.0)

    assert bayes.posterior((0, 2, 1, 1))[0] == pytest.approx(0.795, abs=5e-4)


def test_after_reweighting_the_last_stump_is_right_half_the_time():
    samples = np.random.default_rng(1).random((200, 2))
    answers = samples.sum(axis=1) > 1

    stumps, weights = boost(samples, answers, rounds=40)

    def wrong(stump):
        return np.array([says_yes([stump], sample) for sample in samples]) != answers

    error = wrong(stumps[0]).mean()
    assert abs(stumps[0].vote) == pytest.approx(np.log((1 - error) / error) / 2, abs=1e-5)
    assert weights[wrong(stumps[-1])].sum() == pytest.approx(0.5, abs=1e-5)
    assert np.mean([says_yes(stumps, sample) for sample in samples] != answers) < error / 3


def test_a_particle_filter_follows_the_kalman_filter():
    random, mean, variance = np.random.default_rng(1), 0.0, 1.0
    cloud = ParticleFilter(
        random.normal(size=(1, 20_000)), lambda x, r: 0.9 * x + r.normal(size=x.shape), random
    )
    for reading in (0.5, 1.7, 0.9, -0.8, 0.1):
        cloud.advance()
        cloud.observe(np.exp(-((cloud.states[0] - reading) ** 2) / 2))
        mean, variance = 0.9 * mean, 0.81 * variance + 1
        gain = variance / (variance + 1)
        mean, variance = mean + gain * (reading - mean), (1 - gain) * variance

        assert (cloud.states.mean(), cloud.states.var()) == pytest.approx((mean, variance), abs=0.03)
