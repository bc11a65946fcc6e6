from itertools import combinations
from math import ceil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import connected_components, dijkstra

from aftershock.agents.methods.dominating import dominate
from aftershock.agents.methods.paths import Simplified, undirected
from aftershock.agents.methods.spanning import repairs
from aftershock.agents.methods.swarm import assign_by_swarm, assign_greedily, constriction, minimise

seeded = given(st.integers(0, 2**32).map(np.random.default_rng))
quick = settings(max_examples=40, deadline=None, derandomize=True)


@quick
@seeded
def test_the_simplified_graph_gives_dijkstras_distances(random):
    edges = random.integers(1, 45)
    graph = undirected(30, random.integers(0, 30, (edges, 2)), random.uniform(1, 9, edges))
    sources = random.choice(30, random.integers(1, 4), replace=False)

    assert Simplified(graph).distances(sources) == pytest.approx(
        dijkstra(graph, indices=sources, min_only=True)
    )


def test_chains_and_dead_ends_are_not_junctions():
    ends = np.array([(0, 1), (1, 2), (0, 3), (3, 2), (0, 2), (1, 4), (4, 5), (4, 6)])

    assert Simplified(undirected(7, ends, np.ones(8))).junctions.tolist() == [0, 2]


@quick
@seeded
def test_repairs_are_the_cheapest_that_join_every_region(random):
    regions, roads = 5, np.arange(5, 14)
    pairs = [(n, n + 1) for n in range(4)] + [random.choice(regions, 2, replace=False) for _ in range(5)]
    ends = np.array([(road, region) for road, pair in zip(roads, pairs, strict=True) for region in pair])
    graph, costs = undirected(14, ends, np.ones(len(ends))), np.append(np.zeros(5), random.uniform(1, 9, 9))

    def joins(cleared):
        kept = [*range(regions), *cleared]
        return connected_components(graph[kept][:, kept])[0] == 1

    found = list(repairs(graph, costs))

    assert joins(found)
    best = min(costs[list(cleared)].sum() for cleared in combinations(roads, 4) if joins(cleared))
    assert costs[found].sum() == pytest.approx(best)


@quick
@seeded
def test_a_greedy_dominating_set_sees_all_within_the_harmonic_bound(random):
    views = {n: {n, *np.flatnonzero(random.random(9) < 0.25).tolist()} for n in range(9)}
    everything = set(views)

    chosen = dominate(views, everything)

    assert set().union(*(views[n] for n in chosen)) == everything
    covers = (c for size in range(1, 10) for c in combinations(views, size))
    fewest = next(c for c in covers if set().union(*(views[n] for n in c)) == everything)
    assert len(chosen) <= len(fewest) * sum(1 / k for k in range(1, max(map(len, views.values())) + 1))


@pytest.mark.parametrize("count", [3, 7, 11, 12])
def test_a_path_is_dominated_by_a_third_of_it(count):
    assert len(dominate({n: {n - 1, n, n + 1} for n in range(count)}, set(range(count)))) == ceil(count / 3)


def test_constriction_is_clerc_and_kennedys():
    assert constriction(4.1) == pytest.approx(0.729844, abs=1e-6)


def test_a_swarm_finds_the_bottom_of_a_bowl():
    random = np.random.default_rng(1)

    best = minimise(lambda places: ((places - 3) ** 2).sum(axis=1), random.uniform(-9, 9, (24, 3)), random)

    assert best == pytest.approx([3, 3, 3], abs=0.05)


def test_swarm_assignments_lie_between_greedy_and_the_hungarian_optimum():
    random, rows, totals = np.random.default_rng(2), np.arange(8), np.zeros(3)
    for _ in range(30):
        costs = random.random((8, 8))
        found = linear_sum_assignment(costs)[1], assign_by_swarm(costs, random), assign_greedily(costs)
        best, swarm, greedy = sums = [costs[rows, columns].sum() for columns in found]
        assert sorted(found[1]) == rows.tolist()
        assert best - 1e-9 <= swarm <= greedy + 1e-9
        totals += sums

    assert totals[1] - totals[0] < 0.7 * (totals[2] - totals[0])


def test_assignment_falls_back_on_greedy_where_some_way_is_missing():
    costs = np.array([[1.0, 2.0, 9.0], [2.0, 9.0, 9.0], [np.inf, 9.0, 3.0]])

    assert assign_by_swarm(costs, np.random.default_rng(0)).tolist() == [0, 1, 2]
