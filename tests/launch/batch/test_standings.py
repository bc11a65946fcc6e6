import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from aftershock.launch.batch.curves import half_point, point
from aftershock.launch.batch.ranking import points, ranks
from aftershock.launch.batch.standings import Standings
from aftershock.launch.batch.statistics import estimate, holm, p_value


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([100, 99, 98], [6, 5, 4]),
        ([100, 60, 10], [6, 4, 1]),
        ([100, 100, 50], [6, 6, 4]),
        ([100, 0, 0], [6, 1, 1]),
        ([0, 0, 0], [6, 6, 6]),
        ([0.4, 0.1], [4, 2]),
    ],
)
def test_points_follow_the_leagues_table(scores, expected):
    assert points(scores) == expected


@given(st.lists(st.floats(0, 1000), min_size=1, max_size=12))
def test_a_better_score_earns_more_points_until_they_run_out(scores):
    won = points(scores)
    assert max(won) == 2 * len(scores)
    for score, mine in zip(scores, won, strict=True):
        for other, theirs in zip(scores, won, strict=True):
            assert mine == theirs if score == other else score < other or mine > theirs or mine == theirs == 1


def test_order_is_by_points_and_then_by_score():
    assert ranks([(10, 5.0), (11, 1.0), (10, 6.0), (10, 5.0)]) == [3, 1, 2, 3]


def test_interval_and_p_value_agree_with_scipy():
    values = np.random.default_rng(1).normal(0.5, 1, 7)
    known, found = stats.ttest_1samp(values, 0), estimate(values)
    assert (found.low, found.high) == pytest.approx(tuple(known.confidence_interval()))
    assert p_value(values) == pytest.approx(known.pvalue)
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_one_seed_or_two_like_wins_prove_nothing():
    assert estimate([3.0]).low is None
    assert (p_value([3.0]), p_value([1, 1])) == (1, 0.5)


def test_pairing_finds_a_small_steady_lead_under_large_quakes():
    rng = np.random.default_rng(2)
    quakes = rng.uniform(50, 150, 8)
    scores = np.array([[quakes + rng.normal(lead, 0.1, 8)] for lead in (0, 1)])
    standings = Standings(["b", "a"], ["town"], scores)
    first, second = (row.score_by_scenario["town"] for row in standings.table)
    assert first.low < second.mean
    assert [(c.team, c.could_be_luck) for c in standings.comparisons] == [("a", False)] * 2


def test_equal_teams_are_seldom_told_apart():
    rng = np.random.default_rng(3)
    tables = [Standings("abc", ["town"], rng.normal(100, 10, (3, 1, 6))) for _ in range(200)]
    for scenario in (None, "town"):
        told = [any(not c.could_be_luck for c in t.comparisons if c.scenario == scenario) for t in tables]
        assert np.mean(told) < 0.08


def half(values, scores, ceiling=20.0):
    seeds = np.array([0.0, 5.0])
    return half_point(
        [point(v, seeds + s, seeds + 10, seeds + ceiling) for v, s in zip(values, scores, strict=True)]
    )


def test_half_point_is_interpolated_from_the_mild_end():
    assert half([0, 0.5, 1], [20, 18, 10]) == (0.6875, "loses half at 0.688")
    assert half([0, 100, 200], [10, 14, 18]) == (125, "loses half at 125")
    assert half(["none", "low"], [19, 11]) == ("low", "has lost half at low")


def test_no_half_point_is_named_where_there_is_none():
    assert half([0, 1], [20, 19]) == (None, "keeps more than half throughout")
    assert half([0, 1], [12, 10]) == (None, "has lost half at every value")
    assert "gains nothing" in half([0, 1], [12, 8], ceiling=9)[1]
