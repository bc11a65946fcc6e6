"""The city as a graph of gates, and the cheapest way through it.

A gate is the way from one area into a neighbour. A link crosses an area from one gate to another, along
the line that traffic follows. So debris that blocks a doorway does not close the street in front of it.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints, compiled
from ...protocol.geometry import encloses, gap2_to_box
from ...protocol.layout import Layout, Shapes, offsets

NO_GATE = -1
INSET_MM = 500.0
INDOORS_MM = 30_000.0
"""Added for passing through a building, which may burn or fall."""


class Graph(NamedTuple):
    first_gate: Ints
    """The gates out of area a are those from `first_gate[a]` to `first_gate[a + 1]`."""
    into: Ints
    back: Ints
    """The gate that leads the other way, or NO_GATE."""
    edges_mm: Floats
    middles_mm: Floats
    insets_mm: Floats
    """x, y just before the gate, then x, y just past it."""
    first_link: Ints
    """The links from gate g, one for each gate out of `into[g]`, start here."""
    lengths_mm: Floats
    """By link."""


class Prices(NamedTuple):
    """What obstacles cost a mover, as the distance that it would rather travel."""

    contact_mm: float
    """For a link that meets debris."""
    per_covered_mm: float
    shut_mm: float
    """For a gate that it has failed to reach."""
    unseen_factor: float
    half_life_cycles: float
    """The police may have come by since: a sighting this old counts half."""


def build_graph(layout: Layout) -> Graph:
    shapes = layout.shapes
    first, into = shapes.first_neighbour, shapes.neighbours
    back, edges_mm, insets_mm = _gates(shapes)
    middles_mm = (edges_mm[:, :2] + edges_mm[:, 2:]) / 2
    counts = np.diff(first)[into]
    first_link = offsets(counts)
    entries = np.repeat(np.arange(len(into)), counts)
    exits = first[into[entries]] + np.arange(len(entries)) - first_link[entries]
    lengths_mm = np.hypot(*(middles_mm[exits] - middles_mm[entries]).T)
    lengths_mm += INDOORS_MM * shapes.is_building[into[entries]]
    return Graph(first, into, back, edges_mm, middles_mm, insets_mm, first_link, lengths_mm)


@compiled
def _gates(shapes: Shapes) -> tuple[Ints, Floats, Floats]:
    first, count = shapes.first_neighbour, len(shapes.neighbours)
    back, edges, insets = np.full(count, NO_GATE), np.empty((count, 4)), np.empty((count, 4))
    for area in range(len(first) - 1):
        start, stop = shapes.first_edge[area], shapes.first_edge[area + 1]
        for gate in range(first[area], first[area + 1]):
            other, edge = shapes.neighbours[gate], start
            while shapes.beyond[edge] != other:
                edge += 1
            for side in range(4):
                edges[gate, side] = shapes.edges_mm[edge, side]
            x1, y1, x2, y2 = edges[gate, 0], edges[gate, 1], edges[gate, 2], edges[gate, 3]
            x, y, scale = (x1 + x2) / 2, (y1 + y2) / 2, INSET_MM / max(math.hypot(x2 - x1, y2 - y1), 1.0)
            dx, dy = (y1 - y2) * scale, (x2 - x1) * scale
            if not encloses(x + dx / 50, y + dy / 50, shapes.edges_mm, start, stop):
                dx, dy = -dx, -dy
            insets[gate, 0], insets[gate, 1], insets[gate, 2], insets[gate, 3] = (
                x + dx,
                y + dy,
                x - dx,
                y - dy,
            )
            for opposite in range(first[other], first[other + 1]):
                if shapes.neighbours[opposite] == area:
                    back[gate] = opposite
    return back, edges, insets


@compiled
def cheapest_way(
    graph: Graph, prices: Prices, covered_mm: Floats, shut: Floats, seen_at: Ints, cycle: int,
    start: int, to_gates_mm: Floats, goals: Ints, boxes_mm: Floats, limit_mm: float, entered_mm: Floats,
) -> Ints:  # fmt: skip
    """The gates on the way to the goal that is cheapest to enter; none if no goal can be reached.

    A* towards boxes that hold all goals, which are sorted. `to_gates_mm` prices the way out of `start`.
    It gives up past the limit, and lowers `entered_mm`, if not empty, to the price of each area it came to.
    """
    # Most searches are short, so only the smallest table is cleared.
    is_reached, cost = np.zeros(len(graph.into), np.bool_), np.empty(len(graph.into))
    came_from: Ints = np.empty(len(graph.into), np.int32)
    heap = [(0.0, 0.0, NO_GATE)]
    while heap:
        _, so_far, entry = heapq.heappop(heap)
        if entry != NO_GATE and so_far > cost[entry]:
            continue
        if so_far > limit_mm:
            break
        area = start if entry == NO_GATE else graph.into[entry]
        if len(entered_mm):
            entered_mm[area] = min(entered_mm[area], so_far)
        if _holds(goals, area):
            return _trace(came_from, entry)
        trust = 1.0 / (1.0 + (cycle - seen_at[area]) / prices.half_life_cycles)
        for gate in range(graph.first_gate[area], graph.first_gate[area + 1]):
            nth = gate - graph.first_gate[area]
            if entry == NO_GATE:
                step = to_gates_mm[nth]
            else:
                link = graph.first_link[entry] + nth
                step = graph.lengths_mm[link] * (1.0 if seen_at[area] else prices.unseen_factor)
                if covered_mm[link] > 0:
                    step += trust * (prices.contact_mm + prices.per_covered_mm * covered_mm[link])
            total = so_far + step + trust * prices.shut_mm * shut[gate]
            if total < (cost[gate] if is_reached[gate] else np.inf):
                is_reached[gate], cost[gate], came_from[gate] = True, total, entry
                x, y = graph.middles_mm[gate, 0], graph.middles_mm[gate, 1]
                gap2 = np.inf
                for box in range(len(boxes_mm)):
                    gap2 = min(gap2, gap2_to_box(x, y, boxes_mm, box))
                heapq.heappush(heap, (total + math.sqrt(gap2), total, gate))
    return np.empty(0, np.int64)


@compiled
def _holds(ascending: Ints, value: int) -> bool:
    low, high = 0, len(ascending) - 1
    while low < high:
        middle = (low + high) // 2
        if ascending[middle] < value:
            low = middle + 1
        else:
            high = middle
    return ascending[low] == value


@compiled
def _trace(came_from: Ints, last: int) -> Ints:
    count, gate = 0, last
    while gate != NO_GATE:
        count, gate = count + 1, came_from[gate]
    gates = np.empty(count, np.int64)
    for k in range(count - 1, -1, -1):
        gates[k], last = last, came_from[last]
    return gates
