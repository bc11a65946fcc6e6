"""Putting out fires, and filling the tank."""

import math

from ...protocol.actions import Extinguish
from ...protocol.entities import BURNING
from ..mind import Mind
from .duty import Duty, Plan


def way_out(duty: Duty) -> Plan | None:
    """A step out of a building that is on fire, for a platoon that is in one."""
    beliefs = duty.beliefs
    if not beliefs.is_dangerous(beliefs.area):
        return None
    outside = duty.driver.nearest(duty.atlas.layout.adjacent[beliefs.area])
    if outside is None:
        return None
    return Plan(duty.driver.go(outside), "leaving a burning building", outside, claims=False)


class FireFighter(Duty):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._refilling = False

    def elsewhere(self) -> Plan | None:
        beliefs, me = self.beliefs, self.beliefs.percept.me
        water = (me and me.water) or 0
        self._refilling = not water or (self._refilling and water < self.atlas.rules.water.tank)
        if self._refilling:
            return self._refill()
        if plan := self._douse(water):
            return plan
        fire = self.driver.nearest({area for area in beliefs.fires if not self.is_shelved(area)})
        if fire is None:
            return None
        doorstep = self.driver.nearest(self.atlas.layout.adjacent[fire])
        if doorstep is None or doorstep == beliefs.area:
            self.shelve(fire)
            return None
        plan = self.travel(doorstep, "going to a fire")
        if self.is_shelved(doorstep):
            self.shelve(fire)
        return plan

    def _douse(self, water: int) -> Plan | None:
        """Of the fires in sight and in reach, the coolest is the one that water can still put out."""
        beliefs, rules, index_of = self.beliefs, self.atlas.rules, self.atlas.layout.index_of
        if plan := way_out(self):
            return plan
        in_reach = [
            (building.temperature_c or 0, building.id)
            for building in beliefs.percept.buildings
            if building.fieryness in BURNING
            and math.dist(beliefs.place_mm, self.atlas.centroids_mm[index_of[building.id]])
            <= rules.water.hose_range_mm
        ]
        if not in_reach:
            return None
        target = min(in_reach)[1]
        return Plan(
            Extinguish(target, min(water, rules.water.hose_limit)), "dousing", index_of[target], claims=False
        )

    def _refill(self) -> Plan | None:
        """A hydrant is slow and serves one brigade at a time, so it is used only for want of a refuge."""
        source = self.driver.nearest(self.atlas.refuges or self.atlas.hydrants)
        if source is None:
            return None
        if source == self.beliefs.area:
            return Plan(self.driver.go(source), "refilling", source, claims=False)
        return Plan(self.driver.go(source), "going for water", source)
