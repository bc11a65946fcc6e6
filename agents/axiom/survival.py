"""Will this victim reach a refuge alive? The neural evaluator's answer sifts a digger's cases."""

import math
from typing import ClassVar

import numpy as np

from ...protocol.city import SERVICE_OF
from ...protocol.errors import InputError
from ..atlas import Atlas
from ..learned import Learned, read_learned
from ..methods.neural import Network, parameter_count
from ..news import Victims
from ..yunlu.rescue import UrgentDigger
from ..yunlu.triage import Case

INPUTS = 5
FAR_CYCLES = 30.0


class SurvivalFile(Learned, frozen=True, kw_only=True):
    parameters: list[float]


def victim_inputs(digger: UrgentDigger, victims: Victims) -> list[float]:
    """Of the worst hurt in an area, were this digger to take it on. Each is of the order of 1."""
    beliefs, atlas, area = digger.beliefs, digger.atlas, victims.subject
    reading, life_cycles = digger.lifetime.outlook(victims).reading, digger.life_cycles(victims)
    way = min(FAR_CYCLES, digger.roadmap.cycles_to(area).item(beliefs.area))
    ride = min(FAR_CYCLES, digger.roadmap.cycles_to(*atlas.refuges).item(area))
    crew = 1 + len(digger.claims_of(SERVICE_OF[digger.seat.role])[area])
    return [
        math.log(life_cycles / 50),
        math.log((1 + way + victims.buriedness / crew + ride) / 20),
        way / 10,
        ride / 10,
        min(reading.damage, 200) / 100,
    ]


class NeuralDigger(UrgentDigger):
    """The network takes the place of the two-layer rescuable set."""

    file = ""
    """A file from `aftershock train neural`, in place of the shipped one."""
    least_chance = 0.5
    """A victim with less is left until there is nobody else."""
    prepared: ClassVar[Network]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Network:
        parameters = read_learned("neural", SurvivalFile, cls.file).parameters
        if len(parameters) != parameter_count(INPUTS):
            raise InputError(
                f"{cls.file}: the network has the wrong size; rebuild it with `aftershock train neural`"
            )
        return Network(np.array(parameters), INPUTS)

    def sifted(self, cases: list[Case]) -> list[Case]:
        if len(cases) < 2 or not self.sift:
            return cases
        victims = self.beliefs.victims_now()
        chances = self.prepared(np.array([victim_inputs(self, victims[case.area]) for case in cases]))
        return [case for case, p in zip(cases, chances, strict=True) if p >= self.least_chance] or cases
