"""Risk-Aware Graph Search (Chung et al. 2015, 2019), where an edge's cost is revealed on reaching its tail.

`sweep` collects the paths that might turn out cheapest. `walk` then goes, at each vertex, to the successor
whose remaining paths most probably hold the cheapest. Costs are independent normals.
"""

import heapq
import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Bools, Floats, Ints, compiled

END = -1
KNOT_SDS = np.linspace(-6.0, 6.0, 41)
LEAST_SD = 1e-6
"""A certain cost is integrated as a normal this narrow."""


class UncertainGraph(NamedTuple):
    first: Ints
    """The edges out of vertex v are those from `first[v]` to `first[v + 1]`."""
    heads: Ints
    means: Floats
    """Not negative. An edge whose mean is infinite is not there."""
    variances: Floats


class Paths(NamedTuple):
    """A row for each path, in order of mean, and a column for each step."""

    edges: Ints
    """Padded with END, of which every row has at least one."""
    means: Floats
    """Of the path from this step on."""
    variances: Floats


def sweep(
    graph: UncertainGraph, start: int, is_goal: Bools, confidence: float | None = 0.6, most: int = 2**62
) -> Paths:
    """The loop-free paths to a goal that no other dominates, there or on the way.

    A path dominates one that it undercuts with more than this `confidence`, from 0.5 to under 1. With None,
    it dominates one whose mean and variance are both greater. A vertex keeps the `most` of least mean.
    """
    margin_sds = math.nan if confidence is None else NormalDist().inv_cdf(confidence)
    return Paths(*_sweep(graph, start, is_goal, margin_sds, most))


@compiled
def _sweep(
    graph: UncertainGraph, start: int, is_goal: Bools, margin_sds: float, most: int
) -> tuple[Ints, Floats, Floats]:
    # Paths are kept in order of mean, so none can dominate an earlier one. All goals count as one vertex.
    goal = len(is_goal)
    latest, counts = np.full(goal + 1, END), np.zeros(goal + 1, np.int64)
    kept = [(0.0, 0.0, END)][:0]  # mean, variance, and the path kept before this one at its vertex
    steps = [(END, END, start)][:0]  # the path that it extends, the edge, and the vertex reached
    on_path = np.full(goal, END)
    heap = [(0.0, 0.0, END, END)]
    while heap and counts[goal] < most:
        mean, variance, parent, edge = heapq.heappop(heap)
        vertex = start if edge == END else graph.heads[edge]
        at = goal if is_goal[vertex] else vertex
        if (
            counts[at] >= most
            or _is_dominated(mean, variance, kept, latest[at], margin_sds)
            or _is_dominated(mean, variance, kept, latest[goal], margin_sds)
        ):
            continue
        path = len(kept)
        kept.append((mean, variance, latest[at]))
        steps.append((parent, edge, vertex))
        latest[at] = path
        counts[at] += 1
        if at == goal:
            continue
        earlier = path
        while earlier != END:
            on_path[steps[earlier][2]], earlier = path, steps[earlier][0]
        for edge in range(graph.first[vertex], graph.first[vertex + 1]):
            head = graph.heads[edge]
            if on_path[head] != path and counts[head] < most and graph.means[edge] < np.inf:
                heapq.heappush(heap, (mean + graph.means[edge], variance + graph.variances[edge], path, edge))

    ends, depths = np.empty(counts[goal], np.int64), np.zeros(counts[goal], np.int64)
    path, deepest = latest[goal], 0
    for row in range(counts[goal] - 1, -1, -1):
        ends[row], earlier, path = path, steps[path][0], kept[path][2]
        while earlier != END:
            depths[row], earlier = depths[row] + 1, steps[earlier][0]
        deepest = max(deepest, depths[row])
    shape = len(ends), deepest + 1
    edges, means, variances = np.full(shape, END), np.zeros(shape), np.zeros(shape)
    for row, path in enumerate(ends):
        for step in range(depths[row] - 1, -1, -1):
            path, edge, _ = steps[path]
            edges[row, step] = edge
            means[row, step] = means[row, step + 1] + graph.means[edge]
            variances[row, step] = variances[row, step + 1] + graph.variances[edge]
    return edges, means, variances


@compiled
def _is_dominated(
    mean: float, variance: float, kept: list[tuple[float, float, int]], rival: int, margin_sds: float
) -> bool:
    while rival != END:
        its_mean, its_variance, rival = kept[rival]
        if math.isnan(margin_sds):
            if its_mean < mean and its_variance < variance:
                return True
        elif mean - its_mean > margin_sds * math.sqrt(variance + its_variance):
            return True
    return False


@compiled
def walk(paths: Paths, costs: Floats) -> Ints:
    """The edges taken; none if there is no path. An edge's cost is read only on reaching its tail.

    Comparisons can go in a circle, so successors challenge the leader in the order of their least mean.
    """
    edges = paths.edges
    alive, taken = np.ones(len(edges), np.bool_), np.empty(edges.shape[1], np.int64)
    for step in range(edges.shape[1]):
        leader = END
        for row in range(len(edges)):
            edge = edges[row, step]
            is_new = alive[row] and edge != END
            for earlier in range(row if is_new else 0):
                is_new &= not alive[earlier] or edges[earlier, step] != edge
            if is_new and leader == END:
                leader = edge
            elif is_new:
                held = _totals(paths, alive, step, leader, costs[leader])
                if chance_cheaper(_totals(paths, alive, step, edge, costs[edge]), held) > 0.5:
                    leader = edge
        if leader == END:
            return taken[:step]
        taken[step] = leader
        for row in range(len(edges)):
            alive[row] &= edges[row, step] == leader
    return taken


@compiled
def _totals(paths: Paths, alive: Bools, step: int, edge: int, cost: float) -> Floats:
    totals, count = np.empty((len(alive), 2)), 0
    for row in range(len(alive)):
        if alive[row] and paths.edges[row, step] == edge:
            totals[count, 0] = cost + paths.means[row, step + 1]
            totals[count, 1] = paths.variances[row, step + 1]
            count += 1
    return totals[:count]


@compiled
def chance_cheaper(these: Floats, those: Floats) -> float:
    """That the least of these normals is below the least of those. Each is a row of mean and variance."""
    # Knots follow each normal's own width, so a narrow one beside a wide one is not missed.
    knots = [0.0][:0]
    for normals in (these, those):
        for k in range(len(normals)):
            for sds in KNOT_SDS:
                heapq.heappush(knots, normals[k, 0] + sds * max(math.sqrt(normals[k, 1]), LEAST_SD))
    chance, low, own_low, other_low = 0.0, knots[0], 1.0, 1.0
    while knots:
        high = heapq.heappop(knots)
        own, other = _all_above(these, (low + high) / 2), _all_above(those, (low + high) / 2)
        own_high, other_high = _all_above(these, high), _all_above(those, high)
        # The trapezoid rule for ∫ S_those dF_these on one panel and on two, extrapolated as in Simpson's.
        whole = (own_low - own_high) * (other_low + other_high) / 2
        halves = ((own_low - own) * (other_low + other) + (own - own_high) * (other + other_high)) / 2
        chance += (4 * halves - whole) / 3
        low, own_low, other_low = high, own_high, other_high
    return chance


@compiled
def _all_above(normals: Floats, cost: float) -> float:
    chance = 1.0
    for k in range(len(normals)):
        chance *= (
            math.erfc((cost - normals[k, 0]) / (math.sqrt(2) * max(math.sqrt(normals[k, 1]), LEAST_SD))) / 2
        )
    return chance
