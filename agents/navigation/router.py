"""Choosing the way. The driver follows it, and asks again when the debris on it changes."""

from collections.abc import Collection

from ...protocol.arrays import Ints
from ..mind import Part
from .graph import Graph, Prices


class Router(Part):
    """A* over the gates, with debris priced as it was last seen."""

    def observe(self) -> None:
        """Called each cycle in every agent, once its beliefs are updated."""

    def way(self, goals: Collection[int], prices: Prices, graph: Graph | None = None) -> Ints:
        """The gates from where this agent stands to the cheapest goal; none if there is no way.

        `graph` is the atlas's, with some links made longer.
        """
        beliefs = self.mind.beliefs
        return beliefs.debris.way(beliefs.area, beliefs.place_mm, goals, prices, graph)
