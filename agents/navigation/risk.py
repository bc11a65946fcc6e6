"""Routing by Risk-Aware Graph Search, over roads whose debris is a matter of chance until it is seen."""

from collections.abc import Collection
from typing import ClassVar, NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints
from ...protocol.errors import InputError
from ..atlas import Atlas
from ..methods.rags import UncertainGraph, sweep, walk
from .exposure import debris_chances, link_ends
from .graph import Graph, Prices
from .router import Router

COVERED_SHARE = 0.5
"""Of a link that meets debris, as far as can be told without seeing it."""
PRIOR_LINKS = 20.0
"""The map's forecast weighs as much as seeing this many blocked links."""


class Links(NamedTuple):
    areas: Ints
    exits: Ints
    u_turns: Ints
    chances: Floats


class RiskAware(Router):
    """The driver follows a whole route, so the walk goes on beyond sight at the costs that are expected."""

    confidence = 0.6
    """A route is dropped if another is cheaper with more than this probability. At 0.5 this is A*."""
    routes = 4
    """The most that are kept to any one gate."""
    caution = 0.12
    """The chance that unseen debris, if it is there, holds one up. This matches A*'s `unseen_factor`."""

    prepared: ClassVar[Links]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Links:
        if not (0.5 <= cls.confidence < 1 and cls.routes >= 1 and 0 <= cls.caution <= 1):
            raise InputError(
                "routing needs a confidence from 0.5 to under 1, routes from 1, and caution from 0 to 1"
            )
        lone = UncertainGraph(np.zeros(2, np.int64), np.empty(0, np.int64), np.empty(0), np.empty(0))
        walk(sweep(lone, 0, np.ones(1, np.bool_)), lone.means)
        graph = atlas.graph
        entries, exits = link_ends(graph)
        return Links(
            graph.into[entries], exits, np.flatnonzero(graph.back[entries] == exits), debris_chances(atlas)
        )

    def way(self, goals: Collection[int], prices: Prices, graph: Graph | None = None) -> Ints:
        beliefs, graph = self.mind.beliefs, graph or self.atlas.graph
        if beliefs.area in goals:
            return np.empty(0, np.int64)
        # The vertices are the gates, and then the place where this agent stands.
        out = np.arange(graph.first_gate[beliefs.area], graph.first_gate[beliefs.area + 1])
        out_mm = beliefs.debris.to_gates_mm(beliefs.area, beliefs.place_mm, prices)
        means_mm, variances = self.link_costs(prices, graph)
        uncertain = UncertainGraph(
            np.append(graph.first_link, len(means_mm) + len(out)),
            np.concatenate((self.prepared.exits, out)),
            np.concatenate((means_mm, out_mm + prices.shut_mm * beliefs.debris.shut[out])),
            np.concatenate((variances, np.zeros(len(out)))),
        )
        is_goal = np.zeros(len(self.atlas.ids), np.bool_)
        is_goal[list(goals)] = True
        paths = sweep(
            uncertain, len(graph.into), np.append(is_goal[graph.into], False), self.confidence, self.routes
        )
        return uncertain.heads[walk(paths, uncertain.means)]

    def link_costs(self, prices: Prices, graph: Graph) -> tuple[Floats, Floats]:
        """Each link's mean and variance. An obstacle is there at its whole price, or not at all."""
        beliefs, links = self.mind.beliefs, self.prepared
        covered_mm, seen_at = beliefs.debris.sightings()
        trust = (1 / (1 + (beliefs.cycle - seen_at) / prices.half_life_cycles))[links.areas]
        seen, blocked = seen_at[links.areas] > 0, covered_mm > 0
        # The forecast is scaled by how it has fared on the roads seen so far.
        scale = (blocked.sum() + PRIOR_LINKS) / (links.chances[seen].sum() + PRIOR_LINKS)
        chances = np.where(seen, trust, self.caution * np.minimum(scale * links.chances, 1))
        feared_mm = prices.contact_mm + prices.per_covered_mm * COVERED_SHARE * self.atlas.graph.lengths_mm
        found_mm = blocked * (prices.contact_mm + prices.per_covered_mm * covered_mm)
        obstacles_mm = np.where(seen, found_mm, feared_mm)
        obstacles_mm += prices.shut_mm * beliefs.debris.shut[links.exits]
        means_mm = graph.lengths_mm + chances * obstacles_mm
        # Turning back in a gate can get round debris. Anywhere else it only poses as another route.
        rough = np.bincount(links.areas[blocked], minlength=len(seen_at)) > 0
        means_mm[links.u_turns[~rough[graph.into[links.exits[links.u_turns]]]]] = np.inf
        return means_mm, chances * (1 - chances) * obstacles_mm**2
