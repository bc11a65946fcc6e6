"""The brigades' tanks and hoses."""

import math

import numpy as np

from ...protocol.actions import Extinguish
from ...protocol.city import AreaKind, Role
from ...protocol.entities import BURNT_OUT
from ...protocol.messages import Reason
from ..step import Step
from ..world import World

RUINED = (3, 6, 7)
"""The fieryness at which a refuge gives no water."""


class Tanks:
    def __init__(self, world: World) -> None:
        self.world = world
        self.rules = world.rules.water
        self.brigades = np.flatnonzero(world.has_role(Role.FIRE_BRIGADE))
        self.is_refuge = world.layout.is_kind(AreaKind.REFUGE)
        self.is_hydrant = world.layout.is_kind(AreaKind.HYDRANT)
        self.gives_water = np.ones(BURNT_OUT + 1, np.bool_)
        self.gives_water[list(RUINED)] = False
        self.gives_water[BURNT_OUT] = world.rules.bugs.burnt_refuge_refills

    def refill(self, step: Step) -> None:
        areas = step.people.area[self.brigades]
        at_refuge = self.is_refuge[areas] & self.gives_water[step.buildings.fieryness[areas]]
        gained = at_refuge * self.rules.refuge_refill
        # A hydrant serves one brigade: that with the lowest id, which is the first row.
        occupied, first = np.unique(areas, return_index=True)
        gained[first[self.is_hydrant[occupied]]] = self.rules.hydrant_refill
        water = step.people.water[self.brigades] + gained
        self.world.people.water[self.brigades] = np.minimum(water, self.rules.tank)

    def throw(self, step: Step) -> list[tuple[int, int]]:
        """Take the water of each valid Extinguish from its tank. Returns the areas hit, and with how much."""
        thrown = []
        for row, command in step.commands(Extinguish):
            if fault := self._fault(step, row, command):
                step.refuse(row, *fault)
            else:
                self.world.people.water[row] -= command.water
                thrown.append((self.world.layout.index_of[command.target], command.water))
        return thrown

    def _fault(self, step: Step, row: int, command: Extinguish) -> tuple[Reason, str] | None:
        world, rules, target, water = self.world, self.rules, command.target, command.water
        if world.roles[row] is not Role.FIRE_BRIGADE:
            return Reason.WRONG_ROLE, f"your role is {world.roles[row]}; only a fire_brigade can extinguish"
        area = world.layout.index_of.get(target)
        if area is None or not world.layout.shapes.is_building[area]:
            return Reason.BAD_TARGET, f"{target} is not a building; aim at a building's id"
        if not 0 <= water <= rules.hose_limit:
            return Reason.BAD_WATER, (
                f"you asked for {water} units of water and the hose throws 0 to {rules.hose_limit} a cycle; "
                "ask for an amount in that range"
            )
        if water > world.people.water[row]:
            return Reason.BAD_WATER, (
                f"you asked for {water} units of water and the tank holds {world.people.water[row]}; "
                "ask for less, or refill at a refuge or hydrant"
            )
        (x_mm, y_mm), building = step.people.place_mm[row].tolist(), world.layout.city.areas[area]
        distance_mm = math.isqrt((int(x_mm) - building.x_mm) ** 2 + (int(y_mm) - building.y_mm) ** 2)
        if distance_mm > rules.hose_range_mm:
            return Reason.OUT_OF_RANGE, (
                f"the centroid of building {target} is {distance_mm} mm away and the hose reaches "
                f"{rules.hose_range_mm} mm; move closer first"
            )
        return None
