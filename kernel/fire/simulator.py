"""One cycle of fire, stage by stage."""

from ...protocol.actions import Extinguish
from ...protocol.messages import Reason
from ..step import Step
from ..world import World
from .air import Air
from .heat import Heat
from .radiation import Radiation
from .water import Tanks


class Fire:
    def __init__(self, world: World) -> None:
        self.world = world
        if world.rules.fire.enabled:
            self.tanks = Tanks(world)
            self.heat = Heat(world)
            self.air = Air(world)
            self.radiation = Radiation(world)

    def advance(self, step: Step) -> None:
        if not self.world.rules.fire.enabled:
            for row, _ in step.commands(Extinguish):
                step.refuse(row, Reason.BAD_TARGET, "there is no fire in this match; choose another action")
            return

        heat = self.heat
        heat.ignite(step.buildings.ignited)
        self.tanks.refill(step)
        for area, water in self.tanks.throw(step):
            heat.wet(area, water)
        heat.burn()
        heat.cool()
        heat.gain(self.air.exchange(heat.temperature_c))
        heat.gain(self.radiation.exchange(heat.temperature_c, heat.energy))
        heat.cool()

        self.world.buildings.fieryness[:] = heat.fieryness()
        self.world.buildings.temperature_c[:] = heat.temperature_c
