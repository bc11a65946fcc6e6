"""Choosing the way. The driver follows it, and asks again when the debris on it changes."""

from collections.abc import Collection

from ...protocol.arrays import Ints
from ..mind import Part
from .graph import Prices


class Router(Part):
    """A* over the gates, with debris priced as it was last seen."""

    def way(self, goals: Collection[int], prices: Prices) -> Ints:
        """The gates from where this agent stands to the cheapest goal; none if there is no way."""
        beliefs = self.mind.beliefs
        return beliefs.debris.way(beliefs.area, beliefs.place_mm, goals, prices)
