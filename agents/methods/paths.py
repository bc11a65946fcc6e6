"""Shortest paths from many sources at once, on a graph that is first reduced to its junctions."""

import heapq
from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from ...protocol.arrays import Bools, Floats, Ints, compiled


def spread(graph: csr_array, costs: Floats, stops: Bools | None = None) -> Ints:
    """Dijkstra from every node whose cost is finite, in place. Returns each node's source, or -1.

    A path may end at a stop, but not pass through it.
    """
    stops = np.zeros(len(costs), np.bool_) if stops is None else stops
    return _spread(graph.indptr, graph.indices.astype(np.int64), graph.data, costs, stops)


@compiled
def _spread(first: Ints, to: Ints, lengths: Floats, costs: Floats, stops: Bools) -> Ints:
    sources = np.full(len(costs), -1)
    heap = [(costs[node], node) for node in range(len(costs)) if costs[node] < np.inf]
    heapq.heapify(heap)
    for _, node in heap:
        sources[node] = node
    while heap:
        cost, node = heapq.heappop(heap)
        if cost > costs[node] or (stops[node] and sources[node] != node):
            continue
        for edge in range(first[node], first[node + 1]):
            other = to[edge]
            if cost + lengths[edge] < costs[other]:
                costs[other], sources[other] = cost + lengths[edge], sources[node]
                heapq.heappush(heap, (costs[other], other))
    return sources


def costs_at(count: int, sources: Iterable[int]) -> Floats:
    costs = np.full(count, np.inf)
    costs[list(sources)] = 0.0
    return costs


def undirected(count: int, ends: Ints, lengths: Floats) -> csr_array:
    """From rows of two nodes, with positive lengths. Of parallel edges the shortest is kept."""
    ends, lengths = np.concatenate((ends, ends[:, ::-1])), np.tile(lengths, 2)
    order = np.argsort(lengths, kind="stable")
    order = order[ends[order, 0] != ends[order, 1]]
    kept = order[np.unique(ends[order, 0] * count + ends[order, 1], return_index=True)[1]]
    return csr_array((lengths[kept], ends[kept].T.astype(np.int32)), shape=(count, count))


def without_dead_ends(graph: csr_array, removable: Bools) -> Bools:
    """The nodes that remain when removable ones with one neighbour or none are taken off, again and again."""
    degrees, kept = np.diff(graph.indptr), np.ones(len(removable), np.bool_)
    leaves = np.flatnonzero(removable & (degrees <= 1)).tolist()
    while leaves:
        kept[leaf := leaves.pop()] = False
        for other in graph.indices[graph.indptr[leaf] : graph.indptr[leaf + 1]]:
            degrees[other] -= 1
            if degrees[other] == 1 and removable[other]:
                leaves.append(other)
    return kept


class Simplified:
    """An undirected graph with dead ends folded in and each chain made one edge. Distances stay exact."""

    def __init__(self, graph: csr_array) -> None:
        count = graph.shape[0]
        core = without_dead_ends(graph, np.ones(count, np.bool_))
        self._graph, self._is_junction = graph, core & ((graph > 0) @ core.astype(np.int64) > 2)
        self.junctions = np.flatnonzero(self._is_junction)

        # Without its junctions the graph falls into pieces, each of which has at most two ways out.
        rows, columns = graph.nonzero()
        inner = ~self._is_junction[rows] & ~self._is_junction[columns]
        inside = csr_array((graph.data[inner], (rows[inner], columns[inner])), shape=graph.shape)
        pieces = connected_components(inside, directed=False)[1]
        exits = np.flatnonzero(~self._is_junction[rows] & self._is_junction[columns])
        exits = exits[np.argsort(pieces[rows[exits]], kind="stable")]
        is_second = np.diff(pieces[rows[exits]], prepend=-1) == 0
        number, nowhere = np.cumsum(self._is_junction) - 1, len(self.junctions)
        self._ends, self._offsets = np.full((2, count), nowhere), np.full((2, count), np.inf)
        for side, edges in enumerate((exits[~is_second], exits[is_second])):
            self._offsets[side, rows[edges]] = graph.data[edges]
            spread(inside, self._offsets[side])
            end_of = np.full(count, nowhere)
            end_of[pieces[rows[edges]]] = number[columns[edges]]
            self._ends[side] = end_of[pieces]
        self._ends[0, self.junctions], self._offsets[0, self.junctions] = number[self.junctions], 0.0

        chains, direct = rows[exits[is_second]], self._is_junction[rows] & self._is_junction[columns]
        ends = np.concatenate((self._ends[:, chains].T, number[np.stack((rows, columns), 1)[direct]]))
        lengths = np.concatenate((self._offsets[:, chains].sum(axis=0), graph.data[direct]))
        self._reduced = undirected(nowhere + 1, ends, lengths)

    def distances(self, sources: Iterable[int]) -> Floats:
        """From the nearest source to every node of the whole graph."""
        nearby = costs_at(len(self._is_junction), sources)
        spread(self._graph, nearby, stops=self._is_junction)
        at_junctions = np.append(nearby[self.junctions], np.inf)
        spread(self._reduced, at_junctions)
        return np.minimum(nearby, (at_junctions[self._ends] + self._offsets).min(axis=0))
