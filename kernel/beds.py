"""Refuges' beds and waiting lists."""

from collections import defaultdict

import numpy as np

from ..protocol.arrays import Bools
from ..protocol.city import AreaKind
from .step import Step
from .world import World


class Wards:
    """Each refuge has one first-in, first-out queue, whose head lies in its beds while the rest wait."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.queues: defaultdict[int, list[int]] = defaultdict(list)

    def admit(self, step: Step) -> tuple[Bools, Bools]:
        """Follow this cycle's loads and unloads; return who lies in a bed and who waits."""
        before, areas = step.people, self._world.layout.city.areas
        for ambulance, passenger in step.unloads:
            if areas[area := int(before.area[ambulance])].kind is AreaKind.REFUGE:
                self.queues[area].append(passenger)
        staying = (before.hp > 0) & (before.damage > 0)
        staying[[passenger for _, passenger in step.loads]] = False
        self._keep(staying)
        in_bed, waiting = np.zeros((2, len(staying)), np.bool_)
        for area, queue in self.queues.items():
            in_bed[queue[: areas[area].beds]] = waiting[queue[areas[area].beds :]] = True
        return in_bed, waiting

    def discharge(self) -> None:
        """Let the cured go, and publish the counts."""
        world = self._world
        self._keep(world.people.damage > 0)
        for area, queue in self.queues.items():
            world.buildings.occupied_beds[area] = occupied = min(
                len(queue), world.layout.city.areas[area].beds
            )
            world.buildings.waiting[area] = len(queue) - occupied

    def _keep(self, staying: Bools) -> None:
        stays = staying.tolist()
        for queue in self.queues.values():
            queue[:] = [row for row in queue if stays[row]]
