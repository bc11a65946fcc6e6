"""Particle-swarm search with constriction (Clerc and Kennedy 2002), and assignment by it."""

import math
from collections.abc import Callable

import numpy as np

from ...protocol.arrays import Floats, Ints

PULL = 2.05
"""Towards a particle's own best, and again towards the swarm's."""
PARTICLES, STEPS = 24, 60


def constriction(phi: float) -> float:
    return 2 / abs(2 - phi - math.sqrt(phi * phi - 4 * phi))


def minimise(cost: Callable[[Floats], Floats], places: Floats, random: np.random.Generator) -> Floats:
    """The best place found. `places` has a row for each particle, and `cost` prices all rows at once."""
    chi, speeds = constriction(2 * PULL), np.zeros_like(places)
    bests, best_costs = places.copy(), cost(places)
    for _ in range(STEPS):
        own, shared = PULL * random.random((2, *places.shape))
        speeds = chi * (speeds + own * (bests - places) + shared * (bests[best_costs.argmin()] - places))
        places = places + speeds
        costs = cost(places)
        better = costs < best_costs
        bests[better], best_costs[better] = places[better], costs[better]
    return bests[best_costs.argmin()]


def assign_greedily(costs: Floats) -> Ints:
    """For each row of a square matrix, a column of its own: the cheapest pair first."""
    columns, taken = np.full(len(costs), -1), set()
    for pair in np.argsort(costs, axis=None, kind="stable").tolist():
        row, column = divmod(pair, len(costs))
        if column not in taken and columns[row] < 0:
            columns[row] = column
            taken.add(column)
    return columns


def assign_by_swarm(costs: Floats, random: np.random.Generator) -> Ints:
    """As `assign_greedily`, whose answer stands unless the swarm beats it, or if some cost is infinite.

    A particle has a key for each row, and the row with the n-th key gets column n.
    """
    greedy, columns = assign_greedily(costs), np.arange(len(costs))
    if not np.isfinite(costs).all():
        return greedy
    places = greedy + random.normal(size=(PARTICLES, len(costs))) * np.linspace(0, 4, PARTICLES)[:, None]
    keys = minimise(lambda keys: costs[keys.argsort(axis=1), columns].sum(axis=1), places, random)
    return keys.argsort().argsort()
