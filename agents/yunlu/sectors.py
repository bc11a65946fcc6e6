"""The police's sectors, and who is posted to which."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import floyd_warshall

from ...protocol.arrays import Floats, Ints
from ..methods.paths import costs_at, spread, undirected
from ..methods.swarm import assign_by_swarm, assign_greedily

CENTRING_ROUNDS = 3


class Sectors(NamedTuple):
    of_area: Ints
    distances_mm: Floats
    """Between sectors' hubs, from neighbour to neighbour."""

    def post(self, places: Sequence[int], loads: Floats, random: np.random.Generator | None) -> Ints:
        """Sectors for platoons in these areas, in proportion to the loads. Without `random`, greedily."""
        marks = (np.arange(len(places)) + 0.5) / len(places) * loads.sum()
        posts = np.searchsorted(np.cumsum(loads), marks)
        costs = self.distances_mm[self.of_area[list(places)]][:, posts]
        return posts[assign_by_swarm(costs, random) if random else assign_greedily(costs)]


def divide(graph: csr_array, places_mm: Floats, count: int) -> Sectors:
    """Each area goes to the hub that is nearest by road. Hubs start far apart, and move to the middle."""
    hubs = [0]
    while len(hubs) < min(count, len(places_mm)):
        spread(graph, distances_mm := costs_at(len(places_mm), hubs))
        hubs.append(int(distances_mm.argmax()))
    for _ in range(CENTRING_ROUNDS):
        nearest = spread(graph, costs_at(len(places_mm), hubs))
        for number, hub in enumerate(hubs):
            members = np.flatnonzero(nearest == hub)
            off_mm = np.linalg.norm(places_mm[members] - places_mm[members].mean(axis=0), axis=1)
            hubs[number] = int(members[off_mm.argmin()])
    hubs.sort()
    nearest = spread(graph, distances_mm := costs_at(len(places_mm), hubs))
    # An island with no hub goes to the first sector.
    of_area = np.searchsorted(hubs, nearest)
    rows, columns = graph.nonzero()
    across_mm = distances_mm[rows] + graph.data + distances_mm[columns]
    borders = undirected(len(hubs), of_area[np.stack((rows, columns), axis=1)], across_mm)
    return Sectors(of_area, floyd_warshall(borders))
