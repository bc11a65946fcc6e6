"""How long journeys take, for weighing one task against another. Debris is left to the router."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import ClassVar

import numpy as np
from scipy.sparse import csr_array

from ...protocol.arrays import Floats
from ..atlas import Atlas
from ..methods.paths import Simplified, undirected
from ..mind import Part

PACE_MM = 32_000.0
"""What a platoon covers in a cycle, with corners and crowds."""
DETOUR = 1.3
"""How much longer streets are than a straight line."""
REMEMBERED = 100
"""More than the jobs that a platoon weighs at once. Each takes 8 bytes an area, in every process."""


def area_graph(atlas: Atlas, roads_only: bool = False) -> csr_array:
    """Neighbouring areas, by the way from one centroid through their gate to the other."""
    graph, shapes = atlas.graph, atlas.layout.shapes
    ends = np.stack((np.repeat(np.arange(len(atlas.ids)), np.diff(graph.first_gate)), graph.into), axis=1)
    lengths_mm = 1 + np.linalg.norm(shapes.centroids_mm[ends] - graph.middles_mm[:, None], axis=2).sum(axis=1)
    kept = ~(roads_only & shapes.is_building[ends].any(axis=1))
    return undirected(len(atlas.ids), ends[kept], lengths_mm[kept])


class Roadmap(Part):
    """By the straight line."""

    prepared: ClassVar[Callable[[tuple[int, ...]], Floats]]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Callable[[tuple[int, ...]], Floats]:
        return lru_cache(REMEMBERED)(cls.measure(atlas))

    @classmethod
    def measure(cls, atlas: Atlas) -> Callable[[Sequence[int]], Floats]:
        return partial(_straight_cycles, atlas.layout.shapes.centroids_mm)

    def cycles_to(self, *goals: int) -> Floats:
        """From each area to the nearest goal; infinite where there is no way."""
        return type(self).prepared(goals)


class SimplifiedRoadmap(Roadmap):
    """By the streets, searched from all goals at once on the graph of junctions."""

    @classmethod
    def measure(cls, atlas: Atlas) -> Callable[[Sequence[int]], Floats]:
        streets = Simplified(area_graph(atlas) / PACE_MM)
        streets.distances(())
        return streets.distances


def _straight_cycles(centroids_mm: Floats, goals: Sequence[int]) -> Floats:
    distances_mm = np.linalg.norm(centroids_mm[:, None] - centroids_mm[list(goals)], axis=2)
    return distances_mm.min(axis=1, initial=np.inf) * DETOUR / PACE_MM
