from itertools import repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import dijkstra

from aftershock.agents.methods.coevolution import Coevolution
from aftershock.agents.methods.paths import undirected
from aftershock.agents.methods.sector_costs import (
    DEAREST,
    EAST,
    HEADINGS,
    NETWORK_GENES,
    WEST,
    Design,
    Ways,
    a_star,
    corridor,
    crossing_costs,
)
from aftershock.agents.methods.sector_traffic import POPULATION, Demand, Pace, Traffic


def ways_of(places, ends):
    places, ends = np.array(places, float), np.array(ends)
    graph = undirected(len(places), ends, np.linalg.norm(places[ends[:, 0]] - places[ends[:, 1]], axis=1))
    return Ways.of(graph, places), graph


DIAMOND, _ = ways_of([(0, 0), (4, 3), (4, -3), (8, 0)], [(0, 1), (0, 2), (1, 3), (2, 3)])


def two_routes():
    """Ten vehicles, each from a sector of its own by the north or the south; one step, on that route."""
    places = [(0, 0)] * 10 + [(3, 4), (3, -4), (6, 0)]
    ways, _ = ways_of(places, [(end, route) for end in (*range(10), 12) for route in (10, 11)])
    trips = np.array([(0, origin, 12, origin % 2) for origin in range(10)])
    return Traffic(ways, np.arange(13), 2, Pace(stride=5, radius=1, cell=1)), Demand(trips, 1)


def test_ten_vehicles_on_one_route_have_45_conflicts():
    traffic, demand = two_routes()

    outcome = traffic.run(Design.PLAIN, np.zeros((13, NETWORK_GENES)), demand)

    assert (outcome.fitness("linear"), outcome.fitness("quadratic"), outcome.deliveries) == (
        -45,
        -(45**2),
        10,
    )


@pytest.mark.parametrize("design", Design)
@pytest.mark.parametrize("fitness", ["linear", "quadratic"])
def test_evolution_splits_them_five_and_five(design, fitness):
    (traffic, demand), random = two_routes(), np.random.default_rng(3)
    teams = traffic.random_teams(design, POPULATION, random) / 10

    *_, team = traffic.evolve(design, fitness, teams, repeat([demand], 15), random)

    assert traffic.run(design, team, demand).conflicts.tolist() == [10, 10]


def test_a_generation_plays_every_parent_once_and_keeps_the_best_teams():
    random = np.random.default_rng(1)
    parents, played = random.random((5, 3, 40)), []
    evolution = Coevolution(parents, random)

    fitnesses = evolution.advance(lambda team: played.append(team) or team.sum())

    assert len(played) == 10
    assert ((np.array(played)[:, None] == parents).all(axis=3).sum(axis=0) == 1).all()
    assert evolution.populations.sum(axis=(1, 2)) == pytest.approx(np.sort(fitnesses)[:4:-1])


@pytest.mark.parametrize("design", Design)
def test_only_the_plain_network_cannot_tell_types_apart(design):
    random = np.random.default_rng(2)
    genes, counts = random.normal(size=(5, design.genes(3))), random.random((5, 3, HEADINGS))

    costs = crossing_costs(int(design), genes, counts)

    assert ((costs > 1) & (costs < DEAREST)).all()
    swapped = crossing_costs(int(design), genes, counts[:, ::-1].copy())
    assert np.allclose(costs, swapped) == (design is Design.PLAIN)
    for gene in np.eye(design.genes(3)):
        assert not np.array_equal(costs, crossing_costs(int(design), genes + gene, counts))


def test_a_dear_heading_is_avoided_in_that_direction_only():
    costs = np.ones((4, HEADINGS))
    costs[1, EAST] = costs[2, WEST] = 2

    assert corridor(DIAMOND, costs, 0, 3).tolist() == [0, 2, 3]
    assert corridor(DIAMOND, costs, 3, 0).tolist() == [3, 1, 0]


@given(st.integers(0, 10**6))
def test_a_star_equals_dijkstra_on_the_allowed_nodes(seed):
    random = np.random.default_rng(seed)
    ways, graph = ways_of(random.random((15, 2)), random.integers(0, 15, (30, 2)))

    nodes = a_star(ways, np.where(np.arange(15) < 12, 1, np.inf), 0, 11)

    length = np.linalg.norm(np.diff(ways.places[nodes], axis=0), axis=1).sum() if len(nodes) else np.inf
    assert length == pytest.approx(dijkstra(graph[:12, :12], indices=0)[11])
