"""Will this attack put the fire out? The genetic evaluator's verdict weighs a brigade's choice of fire."""

import numpy as np

from ...protocol.arrays import Floats
from ..atlas import Atlas
from ..learned import Learned, read_learned
from ..methods.ratio import Ratio
from ..news import Hose
from ..yunlu.brigade import Brigade, Posts
from ..yunlu.fuel import Fuel


class AttackFile(Learned, frozen=True, kw_only=True):
    evaluator: Ratio


class Appraiser(Brigade):
    """Works out the evaluator's terms, and acts on none. Training watches this."""

    terms: Floats
    """By fire, in tanks: one's own water and that of others bound for it; its need, and how that grows."""

    def prospects(self, water: Floats, away: Floats) -> Floats | float:
        rules, areas, others = self.atlas.rules.water, self.map.fires.areas, np.zeros(len(water))
        for hose in self.hoses.values():
            others[areas == hose.target] += rules.tank * hose.tank_steps / Hose.STEPS
        cycles = away + 2 + np.minimum(water, self.water) / rules.hose_limit
        growth = np.maximum(0.0, self.map.water_for(areas, self.map.ahead(cycles.astype(np.int64))) - water)
        self.terms = np.column_stack((np.full(len(water), self.water), others, water, growth)) / rules.tank
        return 0.0


class GeneticBrigade(Appraiser):
    file = ""
    """A file from `aftershock train genetic`, in place of the shipped one."""
    verdict_weight = 1.5
    """Added to the log of the payoff for a sure success, and taken from it for a sure failure."""
    evaluator: Ratio

    @classmethod
    def prepare(cls, atlas: Atlas) -> tuple[Fuel, Posts] | None:
        cls.evaluator = read_learned("genetic", AttackFile, cls.file).evaluator
        return super().prepare(atlas)

    def prospects(self, water: Floats, away: Floats) -> Floats:
        super().prospects(water, away)
        return (self.verdict_weight * self.evaluator.verdicts(self.terms)).astype(np.float64)
