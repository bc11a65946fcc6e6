"""Beliefs that are carried forward over the time since they were seen."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from ...protocol.city import SERVICE_OF
from ..beliefs import Beliefs
from ..news import Errand, Victims


class PredictiveBeliefs(Beliefs):
    """Teammates go on towards what they have claimed, and dig once there. Only reports are passed on."""

    drift_mm = 60_000

    def cycles_to_go(self, errand: Errand) -> float:
        if errand.blocked:
            return super().cycles_to_go(errand)
        return max(0.0, super().cycles_to_go(errand) - (self.cycle - errand.cycle))

    def victims_now(self) -> Mapping[int, Victims]:
        diggers = self.atlas.rules.care.diggers
        dug = dict.fromkeys(self.victims, 0.0)
        for errand in self.claims():
            area = errand.target
            if (
                area in dug
                and not errand.blocked
                and SERVICE_OF[self.atlas.seats[errand.subject].role] is diggers
            ):
                way_cycles = super().cycles_to_go(errand)
                arrival = errand.cycle + way_cycles + 1 if way_cycles else 0
                dug[area] += max(0.0, self.cycle - max(arrival, self.victims[area].cycle))
        return {
            area: _after_digging(victims, math.floor(dug[area])) for area, victims in self.victims.items()
        }


def _after_digging(victims: Victims, dug: int) -> Victims:
    if not (dug and victims.buriedness):
        return victims
    freed = min(victims.buried, dug // victims.buriedness)
    left = victims.buriedness - dug % victims.buriedness if freed < victims.buried else 0
    return replace(victims, buried=victims.buried - freed, stranded=victims.stranded + freed, buriedness=left)
