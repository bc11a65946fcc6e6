"""Crossing costs (Rebhuhn et al. 2015): each sector's network prices its four headings by the traffic in it.

A vehicle plans over the sectors at those costs, and then in detail within the sectors that it chose.
"""

import heapq
import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ...protocol.arrays import Floats, Ints, compiled, lean

NORTH, SOUTH, EAST, WEST = range(HEADINGS := 4)
HIDDEN = 4
NETWORK_GENES = (HEADINGS + 1) * HIDDEN + (HIDDEN + 1) * HEADINGS
DEAREST = 8.0
"""A cost multiplies distance, by 1 to this."""


class Design(IntEnum):
    """How a sector tells types of vehicle apart."""

    PLAIN = 0
    """It does not."""
    WEIGHTED = 1
    """Each heading's input is a weighted sum of that heading's counts."""
    CROSS_WEIGHTED = 2
    """Each input is a weighted sum of all counts."""
    MULTI_MIND = 3
    """A network for each type sees that type's counts, and their outputs are averaged."""

    def genes(self, types: int) -> int:
        extra = (0, HEADINGS * types, HEADINGS * HEADINGS * types, NETWORK_GENES * (types - 1))
        return NETWORK_GENES + extra[self]


DESIGNS = {design.name.lower().replace("_", "-"): design for design in Design}


class Ways(NamedTuple):
    """A directed graph in the plane. No edge is shorter than the straight line."""

    first: Ints
    heads: Ints
    lengths: Floats
    places: Floats

    @classmethod
    def of(cls, graph: csr_array, places: Floats) -> "Ways":
        first, heads = graph.indptr.astype(np.int64), graph.indices.astype(np.int64)
        return cls(first, heads, graph.data.astype(np.float64), np.ascontiguousarray(places, np.float64))

    def between(self, sector_of: Ints) -> "Ways":
        """The graph of the sectors' middles, given each node's sector."""
        count = sector_of.max() + 1
        middles = np.array([self.places[sector_of == sector].mean(axis=0) for sector in range(count)])
        touch = np.zeros((count, count), np.bool_)
        touch[np.repeat(sector_of, np.diff(self.first)), sector_of[self.heads]] = True
        return Ways.of(csr_array(touch * np.linalg.norm(middles[:, None] - middles, axis=2)), middles)


@lean
def heading_of(places: Floats, start: int, end: int) -> int:
    east, north = places[end, 0] - places[start, 0], places[end, 1] - places[start, 1]
    if abs(north) >= abs(east):
        return NORTH if north >= 0 else SOUTH
    return EAST if east > 0 else WEST


@compiled
def crossing_costs(design: int, genes: Floats, counts: Floats) -> Floats:
    """By sector and heading. `genes` has a row for each sector; `counts` is by sector, type and heading."""
    sectors, types, _ = counts.shape
    minds = types if design == Design.MULTI_MIND.value else 1
    shares, inputs, hidden = np.zeros((sectors, HEADINGS)), np.empty(HEADINGS), np.empty(HIDDEN)
    for sector in range(sectors):
        for mind in range(minds):
            for heading in range(HEADINGS):
                inputs[heading] = _input(design, genes, counts, sector, mind, heading)
            at = mind * NETWORK_GENES
            for unit in range(HIDDEN):
                hidden[unit], at = _neuron(genes, sector, at, inputs), at + HEADINGS + 1
            for heading in range(HEADINGS):
                shares[sector, heading] += (1 + _neuron(genes, sector, at, hidden)) / (2 * minds)
                at += HIDDEN + 1
    for sector in range(sectors):
        for heading in range(HEADINGS):
            shares[sector, heading] = math.exp(math.log(DEAREST) * shares[sector, heading])
    return shares


@lean
def _input(design: int, genes: Floats, counts: Floats, sector: int, mind: int, heading: int) -> float:
    if design == Design.MULTI_MIND.value:
        return counts[sector, mind, heading]
    total, types = 0.0, counts.shape[1]
    for kind in range(types):
        at = heading * types + kind
        if design == Design.CROSS_WEIGHTED.value:
            for other in range(HEADINGS):
                total += genes[sector, NETWORK_GENES + at * HEADINGS + other] * counts[sector, kind, other]
        else:
            weight = genes[sector, NETWORK_GENES + at] if design == Design.WEIGHTED.value else 1.0
            total += weight * counts[sector, kind, heading]
    return total


@lean
def _neuron(genes: Floats, sector: int, at: int, inputs: Floats) -> float:
    """A softsign, from -1 to 1."""
    total = genes[sector, at + len(inputs)]
    for k in range(len(inputs)):
        total += genes[sector, at + k] * inputs[k]
    return total / (1 + abs(total))


@compiled
def corridor(sectors: Ways, costs: Floats, start: int, goal: int) -> Ints:
    """The sectors on the cheapest way. Half of each hop is priced by the sector left, half by the next."""
    prices = np.empty_like(sectors.lengths)
    for sector in range(len(costs)):
        for hop in range(sectors.first[sector], sectors.first[sector + 1]):
            onward = sectors.heads[hop]
            heading = heading_of(sectors.places, sector, onward)
            prices[hop] = sectors.lengths[hop] * (costs[sector, heading] + costs[onward, heading]) / 2
    priced = Ways(sectors.first, sectors.heads, prices, sectors.places)
    return a_star(priced, np.ones(len(costs)), start, goal)


@compiled
def a_star(ways: Ways, factors: Floats, start: int, goal: int) -> Ints:
    """The nodes of the cheapest way, with both ends; none if there is no way.

    An edge costs its length times its head's factor, from 1 to infinity.
    """
    came_from, costs = np.empty(len(factors), np.int64), np.full(len(factors), np.inf)
    costs[start], heap = 0.0, [(0.0, 0.0, start)]
    while heap:
        _, so_far, node = heapq.heappop(heap)
        if node == goal:
            nodes = [goal]
            while nodes[-1] != start:
                nodes.append(came_from[nodes[-1]])
            return np.array(nodes[::-1])
        if so_far > costs[node]:
            continue
        for edge in range(ways.first[node], ways.first[node + 1]):
            head = ways.heads[edge]
            total = so_far + ways.lengths[edge] * factors[head]
            if total < costs[head]:
                costs[head], came_from[head] = total, node
                dx, dy = (
                    ways.places[goal, 0] - ways.places[head, 0],
                    ways.places[goal, 1] - ways.places[head, 1],
                )
                heapq.heappush(heap, (total + math.sqrt(dx * dx + dy * dy), total, head))
    return np.empty(0, np.int64)
