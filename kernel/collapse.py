"""Quakes break buildings, and their walls fall on the roads."""

import numpy as np
import shapely

from ..maps.seeds import stream
from ..protocol.arrays import Floats
from .rubble import blockade_of, rings, solids
from .step import Step
from .tables import table
from .world import World

ARC_TOLERANCE_MM = 100.0


class Collapse:
    def __init__(self, world: World) -> None:
        self._world = world
        self._random = stream(world.scenario.seed, "collapse")
        self._intensity = {shock.cycle: shock.intensity for shock in world.scenario.aftershocks} | {1: 1.0}
        self._fallen_share = np.zeros(len(world.layout.ids))

    def advance(self, step: Step) -> None:
        if step.cycle not in self._intensity:
            return
        self._break_buildings()
        if self._world.rules.collapse.blockades:
            self._drop_debris(self._fall_distances_mm(self._intensity[step.cycle]))

    def _break_buildings(self) -> None:
        """At full strength, even in a weak aftershock, as in the league."""
        world, rules = self._world, self._world.rules.collapse
        chances = np.cumsum(table(rules.chance), axis=1)[world.layout.material]
        grade = (self._random.random(len(chances))[:, None] >= chances).sum(axis=1)
        mean, sd = (
            np.append(table(grades), 0.0)[grade] for grades in (rules.brokenness_mean, rules.brokenness_sd)
        )
        drawn = (
            np.clip(self._random.normal(mean, sd), 0, 100).astype(np.int64) * world.layout.shapes.is_building
        )
        np.maximum(world.buildings.brokenness, drawn, out=world.buildings.brokenness)

    def _fall_distances_mm(self, intensity: float) -> Floats:
        world, rules = self._world, self._world.rules.collapse
        height_mm = 1000 * rules.floor_height_m * np.array([area.floors for area in world.layout.city.areas])
        spread = rules.greatest_extent - rules.least_extent
        extent = rules.least_extent + spread * self._random.random(len(height_mm))
        severity = np.trunc(world.buildings.brokenness * min(1.0, intensity)) / 100
        share = np.maximum(0.0, 1 - self._fallen_share) * severity * extent
        self._fallen_share += share
        return height_mm * share

    def _drop_debris(self, distances_mm: Floats) -> None:
        layout, debris = self._world.layout, self._world.debris
        fallen, roads = np.flatnonzero(distances_mm > 0), np.flatnonzero(~layout.shapes.is_building)
        if not len(fallen) or not len(roads):
            return
        buildings = solids([layout.city.areas[area].outline_mm for area in fallen.tolist()])
        distances_mm = distances_mm[fallen]
        # A quarter circle is halved until it is flat to within the tolerance.
        halvings = np.log2(np.pi / 2 * np.sqrt(distances_mm / (6 * ARC_TOLERANCE_MM)))
        sides = 2 ** np.maximum(0, np.ceil(halvings)).astype(np.int64)
        heaps = np.empty_like(buildings)
        for count in np.unique(sides).tolist():
            chosen = sides == count
            heaps[chosen] = shapely.buffer(buildings[chosen], distances_mm[chosen], quad_segs=count)

        surfaces = solids([layout.city.areas[area].outline_mm for area in roads.tolist()])
        heap, road = shapely.STRtree(surfaces).query(heaps, "intersects")
        order = np.lexsort((heap, road))
        heap, road = heap[order], road[order]
        pieces = rings(
            shapely.intersection(heaps[heap], surfaces[road]), self._world.rules.bugs.holes_are_solid
        )
        for piece, road_id in zip(pieces, layout.ids[roads[road]].tolist(), strict=True):
            for ring in piece:
                if blockade := blockade_of(ring, debris.new_id(), road_id):
                    debris.put(blockade)
