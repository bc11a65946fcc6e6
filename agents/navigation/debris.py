"""What one agent knows of the debris, and the routes that follow from it."""

import math
from collections.abc import Collection, Iterable

import numpy as np

from ...protocol.arrays import Floats, Ints, lazy_zeros
from ...protocol.entities import Blockade, Road
from ...protocol.layout import Layout
from .contact import NO_BLOCKADE, NO_SIDES, blockade_at, covered_mm, measure_links, sides_of
from .graph import NO_GATE, Graph, Prices, cheapest_way

HEARSAY = -1
"""A digest that no sighting has."""
NO_GOAL, EVERYWHERE = np.array([-1]), np.array([[-np.inf, -np.inf, np.inf, np.inf]])
FEW_GOALS = 32
"""A search is drawn to each of so many. With more, one is near anyway."""


class DebrisMap:
    def __init__(self, layout: Layout, graph: Graph) -> None:
        self._layout, self._graph = layout, graph
        self._cycle = 0
        self._blockades: dict[int, int] = {}
        """A digest of each road's blockades, to notice a change by."""
        self._sides: dict[int, Floats] = {}
        # Narrow types, which hold these whole numbers exactly: there may be a thousand agents on one host.
        self._covered_mm: Floats = lazy_zeros(len(graph.lengths_mm), np.float32)
        self._seen_at: Ints = lazy_zeros(len(layout.ids), np.int32)
        self._in_sight: list[int] = []
        self.shut: Floats = lazy_zeros(len(graph.into), np.float32)
        """By gate: how often the agent has failed to reach it, since the debris there last changed."""
        self.changed: set[int] = set()
        """The roads that look different in this cycle."""

    def see(self, roads: Iterable[Road], cycle: int) -> None:
        index_of = self._layout.index_of
        self._cycle, self._in_sight, self.changed = cycle, [], set()
        for road in roads:
            area = index_of[road.id]
            self._in_sight.append(area)
            if (hash(road.blockades) if road.blockades else None) != self._blockades.get(area):
                self._replace(area, road.blockades)
                self.changed.add(area)
        self._seen_at[self._in_sight] = cycle

    def forget(self, area: int, cycle: int, covered_mm: float = 0.0) -> None:
        """Take an area as open, or as so far covered, on the word of someone who was there in that cycle."""
        if cycle > self._seen_at[area]:
            self._seen_at[area] = cycle
            if area in self._blockades:
                self._replace(area, ())
            if covered_mm:
                self._blockades[area] = HEARSAY
                self._covered_mm[self._links_across(area)] = covered_mm

    def lengthwise_mm(self, road: int) -> float:
        """How much of the longest way across a road is covered."""
        links = self._links_across(road)
        return float(self._covered_mm[max(links, key=self._graph.lengths_mm.item)]) if links else 0.0

    def barring_mm(self) -> Floats:
        """`lengthwise_mm` of every area."""
        barring_mm = np.zeros(len(self._seen_at))
        barring_mm[list(self._blockades)] = list(map(self.lengthwise_mm, self._blockades))
        return barring_mm

    def _links_across(self, area: int) -> list[int]:
        graph = self._graph
        entries = graph.back[graph.first_gate[area] : graph.first_gate[area + 1]].tolist()
        firsts = [graph.first_link.item(entry) for entry in entries if entry != NO_GATE]
        return [first + nth for first in firsts for nth in range(len(entries))]

    def sides_on(self, areas: Iterable[int]) -> Floats:
        return np.concatenate([NO_SIDES, *(self._sides[area] for area in areas if area in self._sides)])

    def sides_in_sight(self) -> Floats:
        return self.sides_on(self._in_sight)

    def traps(self, area: int, place_mm: tuple[float, float]) -> bool:
        """Whether someone standing here is held fast."""
        sides = self._sides.get(area)
        return sides is not None and blockade_at(float(place_mm[0]), float(place_mm[1]), sides) != NO_BLOCKADE

    def sightings(self) -> tuple[Floats, Ints]:
        """How much of each link was covered, and the cycle in which each area was last seen, or 0."""
        return self._covered_mm, self._seen_at

    def to_gates_mm(self, area: int, place_mm: tuple[float, float], prices: Prices) -> Floats:
        """The price of reaching each gate out of an area, from a place in it."""
        graph, sides = self._graph, self._sides.get(area)
        to_gates_mm = []
        for x_mm, y_mm in graph.insets_mm[graph.first_gate[area] : graph.first_gate[area + 1], :2].tolist():
            price_mm = math.dist(place_mm, (x_mm, y_mm))
            if sides is not None and (
                mm := covered_mm(float(place_mm[0]), float(place_mm[1]), x_mm, y_mm, sides)
            ):
                price_mm += prices.contact_mm + prices.per_covered_mm * mm
            to_gates_mm.append(price_mm)
        return np.array(to_gates_mm, np.float64)

    def way(
        self, area: int, place_mm: tuple[float, float], goals: Collection[int], prices: Prices,
        graph: Graph | None = None,
    ) -> Ints:  # fmt: skip
        """The gates to the cheapest goal. None are returned from inside a goal, or if there is no way."""
        ascending = np.sort(np.fromiter(goals, np.int64, len(goals)))
        boxes_mm = self._layout.shapes.boxes_mm[ascending]
        if len(goals) > FEW_GOALS:
            boxes_mm = np.concatenate((boxes_mm[:, :2].min(axis=0), boxes_mm[:, 2:].max(axis=0)))[None]
        return self._search(
            graph or self._graph, area, place_mm, prices, ascending, boxes_mm, math.inf, np.empty(0)
        )

    def prices_mm(self, area: int, place_mm: tuple[float, float], prices: Prices, limit_mm: float) -> Floats:
        """What it costs to enter each area; infinite past the limit."""
        entered_mm = np.full(len(self._seen_at), np.inf)
        self._search(self._graph, area, place_mm, prices, NO_GOAL, EVERYWHERE, limit_mm, entered_mm)
        return entered_mm

    def past_debris(self, gates: Ints, reach_mm: float) -> int | None:
        """The area after the last debris on a way, if it meets any within reach."""
        graph = self._graph
        links = graph.first_link[gates[:-1]] + gates[1:] - graph.first_gate[graph.into[gates[:-1]]]
        barred = np.flatnonzero(self._covered_mm[links] * (np.cumsum(graph.lengths_mm[links]) <= reach_mm))
        return int(graph.into[gates[barred[-1] + 1]]) if len(barred) else None

    def _search(
        self, graph: Graph, area: int, place_mm: tuple[float, float], prices: Prices, goals: Ints,
        boxes_mm: Floats, limit_mm: float, entered_mm: Floats,
    ) -> Ints:  # fmt: skip
        return cheapest_way(
            graph, prices, self._covered_mm, self.shut, self._seen_at, self._cycle,
            area, self.to_gates_mm(area, place_mm, prices), goals, boxes_mm, limit_mm, entered_mm,
        )  # fmt: skip

    def _replace(self, area: int, blockades: tuple[Blockade, ...]) -> None:
        graph = self._graph
        if blockades:
            self._blockades[area], self._sides[area] = hash(blockades), sides_of(blockades)
        else:
            del self._blockades[area]
            self._sides.pop(area, None)
        measure_links(graph, area, self._sides.get(area, NO_SIDES), self._covered_mm)
        for gate in range(graph.first_gate[area], graph.first_gate[area + 1]):
            self.shut[gate] = 0
            if graph.back[gate] != NO_GATE:
                self.shut[graph.back[gate]] = 0
