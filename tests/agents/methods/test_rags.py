from itertools import pairwise, permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm

from aftershock.agents.methods.rags import END, UncertainGraph, chance_cheaper, sweep, walk

NORMALS = st.lists(st.tuples(st.floats(0, 20), st.sampled_from([0, 0.01, 1, 30])), min_size=1, max_size=4)


def graph_of(count, edges):
    """From rows of tail, head, mean and variance, in order of tail."""
    tails, heads, means, variances = np.array(edges, float).reshape(-1, 4).T.copy()
    return UncertainGraph(np.searchsorted(tails, np.arange(count + 1)), heads.astype(int), means, variances)


def random_graph(seed, count=7):
    random = np.random.default_rng(seed)
    pairs = np.argwhere((random.random((count, count)) < 0.5) & ~np.eye(count, dtype=bool))
    rows = np.column_stack((pairs, random.uniform(0.1, 10, (len(pairs), 2))))
    edge_of = {tuple(pair): edge for edge, pair in enumerate(pairs.tolist())}
    orders = (order for size in range(count - 1) for order in permutations(range(1, count - 1), size))
    paths = ([edge_of.get(pair) for pair in pairwise((0, *order, count - 1))] for order in orders)
    return graph_of(count, rows), [path for path in paths if None not in path]


def found(graph, *rule):
    count = len(graph.first) - 1
    return [row[row != END].tolist() for row in sweep(graph, 0, np.arange(count) == count - 1, *rule).edges]


def test_the_chance_has_its_known_values():
    one = chance_cheaper(np.array([[3 + 8.0, 5]]), np.array([[2 + 10.0, 4]]))
    many = chance_cheaper(np.array([[12.0, 1], [13, 16], [15, 25]]), np.array([[12.0, 4], [13, 9]]))

    assert one == pytest.approx(0.630559, abs=1e-6)
    assert many == pytest.approx(0.58080, abs=1e-5)


def test_a_certain_cost_is_compared_exactly():
    certain = np.array([[10.0, 0]])

    assert chance_cheaper(certain, np.array([[11.0, 4]])) == pytest.approx(norm.cdf(0.5), abs=1e-5)
    assert chance_cheaper(certain, certain + np.array([0.01, 0])) == pytest.approx(1)
    assert chance_cheaper(certain, certain) == pytest.approx(0.5)


@given(NORMALS, NORMALS)
def test_the_two_orders_sum_to_one_and_agree_with_sampling(these, those):
    these, those, random = np.array(these), np.array(those), np.random.default_rng(1)
    own, other = (
        random.normal(n[:, 0], n[:, 1] ** 0.5 + 1e-6, (8_000, len(n))).min(1) for n in (these, those)
    )

    assert chance_cheaper(these, those) + chance_cheaper(those, these) == pytest.approx(1)
    assert chance_cheaper(these, those) == pytest.approx((own < other).mean(), abs=0.025)


@given(st.integers(0, 10**6))
def test_the_2015_rule_keeps_the_simple_paths_that_none_beats_in_both(seed):
    graph, simple = random_graph(seed)
    totals = [(graph.means[path].sum(), graph.variances[path].sum()) for path in simple]
    front = [
        p for p, (m, v) in zip(simple, totals, strict=True) if not any(a < m and b < v for a, b in totals)
    ]

    assert sorted(found(graph, None)) == sorted(front)


@given(st.integers(0, 10**6))
def test_even_odds_or_room_for_one_leave_the_least_mean(seed):
    graph, simple = random_graph(seed)
    least = sorted(simple, key=lambda path: graph.means[path].sum())[:1]

    assert found(graph, 0.5) == found(graph, 0.9, 1) == found(graph, 0.9)[:1] == least


@pytest.mark.parametrize(("confidence", "paths"), [(0.6, 1), (0.7, 2)])
def test_a_path_goes_when_another_undercuts_it_surely_enough(confidence, paths):
    # The first is cheaper with probability Φ(1/2) = 0.69.
    assert len(found(graph_of(2, [(0, 1, 10, 1), (0, 1, 11, 3)]), confidence)) == paths


def test_the_walk_prefers_open_options_and_takes_the_one_that_proves_cheap():
    fork = [(2, 3, 10.5, 25), (2, 3, 10.6, 25), (2, 3, 10.7, 25)]
    paths = sweep(graph_of(4, [(0, 1, 1, 0), (0, 2, 1, 0), (1, 3, 10, 1), *fork]), 0, np.arange(4) == 3)

    assert walk(paths, np.array([1, 1, 10, 12, 4, 9.0])).tolist() == [1, 4]
    assert walk(paths, np.array([1, 1, 0, 90, 99, 80.0])).tolist() == [1, 5], "it cannot see that far"
    assert walk(paths, np.array([1, 9, 10, 12, 4, 9.0])).tolist() == [0, 2]


@pytest.mark.parametrize("goal", [0, 1])
def test_nothing_is_walked_from_a_goal_or_without_a_way(goal):
    graph = graph_of(2, [(0, 1, np.inf, 0)])

    assert not len(walk(sweep(graph, 0, np.arange(2) == goal), graph.means))
