"""New fires, from exploding gas stations and from chance. A flagged building burns from the next cycle."""

import numpy as np

from ...maps.seeds import stream
from ...protocol.city import AreaKind
from ..step import Step
from ..world import World
from .heat import HEATING


class Ignition:
    def __init__(self, world: World) -> None:
        self.world = world
        if world.rules.fire.enabled:
            self.rng = stream(world.scenario.seed, "fire/ignition")
            self.next_to_ignite = self.rng.permutation(np.flatnonzero(world.layout.shapes.is_building))
            self.unexploded = world.layout.is_kind(AreaKind.GAS_STATION)

    def advance(self, step: Step) -> None:
        rules, buildings, shapes = self.world.rules.fire, self.world.buildings, self.world.layout.shapes
        if not rules.enabled:
            return

        buildings.exploding[:] = self.unexploded & (step.buildings.fieryness == HEATING)
        self.unexploded &= ~buildings.exploding
        for centroid_mm in shapes.centroids_mm[buildings.exploding]:
            gaps_mm = np.maximum(shapes.boxes_mm[:, :2] - centroid_mm, centroid_mm - shapes.boxes_mm[:, 2:])
            buildings.ignited |= shapes.is_building & (gaps_mm <= rules.explosion_range_mm).all(axis=1)

        count = self.rng.poisson(rules.ignitions_per_cycle)
        buildings.ignited[self.next_to_ignite[:count]] = True
        self.next_to_ignite = self.next_to_ignite[count:]
