from random import Random

import pytest

from aftershock.agents.methods.ant_colony import Trails, without_loops


def test_a_step_is_drawn_by_pheromone_and_shortness():
    trails = Trails(alpha=1, beta=2, evaporation=0, base=1)
    trails.deposit([0, 2], 1)

    assert trails.chances(0, {1: 1, 2: 4}) == pytest.approx([8 / 9, 1 / 9])


def test_a_constant_deposit_tends_to_deposit_over_evaporation():
    trails = Trails(alpha=1, beta=0, evaporation=0.2, base=0)
    trails.deposit([0, 1], 7)

    for rounds in range(1, 20):
        trails.evaporate()
        trails.deposit([0, 1], 3)
        assert trails.laid[0][1] == pytest.approx(3 / 0.2 + (7 - 3 / 0.2) * 0.8**rounds)


def test_most_colonies_settle_on_the_short_arm_of_a_double_bridge():
    settled = 0
    for seed in range(40):
        random, trails = Random(seed), Trails(alpha=2, beta=0, evaporation=0.1, base=1)
        for _ in range(30):
            arms = [trails.step(0, {1: 1, 2: 2}, random) for _ in range(10)]
            trails.evaporate()
            for length in arms:
                trails.deposit([0, length], 1 / length)
        settled += trails.chances(0, {1: 1, 2: 2})[0] > 0.9

    assert settled >= 32


def test_loops_are_erased():
    assert without_loops([1, 2, 3, 4, 2, 5, 5, 6, 1, 7, 3]) == [1, 7, 3]
