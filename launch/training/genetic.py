"""Evolving the evaluator of attacks on fires, from the attacks that `yunlu` makes."""

import math
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from ...agents.axiom.attack import Appraiser, AttackFile
from ...agents.methods.genetic import evolve
from ...agents.methods.ratio import TERMS, WEIGHTS, Ratio, fit_thresholds
from ...agents.yunlu.brigade import Intent
from ...maps.seeds import stream
from ...protocol.actions import Extinguish
from ...protocol.arrays import Bools
from ...protocol.entities import BURNING, BURNT_OUT
from ..rehearsal import Rehearsal
from .bouts import Bout
from .cases import Case, Cases, gather
from .course import Course

CYCLES, GENERATIONS = 70, 30
ERROR_COST = 4.0
"""So a verdict is given where it is right four times in five."""
SETTLE_CYCLES = 2


@dataclass
class _Attack:
    area: int
    terms: list[float]
    """As the brigade saw them when it took the fire on."""
    throws: list[int] = field(default_factory=list)
    """The cycles in which it threw water."""


def train(course: Course) -> AttackFile:
    # Fire burns alike under both rule sets, and under `league` the brigades are busy digging.
    for done, seen, unseen in gather(course, attacks, ("classic",), CYCLES):
        evaluator = _evolved(seen, stream(course.seed, "genes"))
        verdicts = evaluator.verdicts(unseen.inputs)
        right = verdicts == np.where(unseen.succeeded, 1, -1)
        course.mark(
            done,
            cases=len(seen.inputs),
            unseen_cases=len(verdicts),
            decided=float(np.mean(verdicts != 0)),
            accuracy=_share(right[verdicts != 0]),
            on_successes=_share(right[verdicts > 0]),
            on_failures=_share(right[verdicts < 0]),
            majority=unseen.majority_accuracy(seen),
        )
    return AttackFile(evaluator=evaluator)


def _evolved(cases: Cases, random: np.random.Generator) -> Ratio:
    generations = evolve(lambda genes: fit_thresholds(genes, *cases, ERROR_COST)[1], TERMS, WEIGHTS, random)
    return fit_thresholds(next(islice(generations, GENERATIONS, None)), *cases, ERROR_COST)[0]


def _share(right: Bools) -> float:
    return float(right.mean()) if len(right) else math.nan


def attacks(bout: Bout) -> list[Case]:
    """An attack succeeds if the fire goes out, and fails if the tank is empty first and the fire burns on.

    One that is broken off before either, or in which no water is thrown, is no case.
    """
    rehearsal = Rehearsal(bout.scenario(), f"yunlu+firefighting={Appraiser.__module__}:{Appraiser.__name__}")
    brigades = {
        who: duty
        for who, platoon in rehearsal.platoons.items()
        if isinstance(duty := platoon.duties.get("firefighting"), Appraiser)
    }
    under_way: dict[int, _Attack] = {}
    over: list[tuple[_Attack, bool]] = []
    is_out = []
    for cycle, decisions in enumerate(rehearsal.cycles()):
        fieryness = rehearsal.world.buildings.fieryness
        is_out.append(~np.isin(fieryness, (*BURNING, BURNT_OUT)))
        for who, brigade in brigades.items():
            area = brigade.target.area if brigade.target and brigade.water else -1
            if who in under_way and under_way[who].area != area:
                over.append((under_way.pop(who), not brigade.water))
            begins = who not in under_way and area >= 0 and brigade.intent is Intent.FIGHT
            if begins and fieryness[area] in BURNING:
                under_way[who] = _Attack(area, brigade.terms[brigade.map.fires.areas == area][0].tolist())
            if who in under_way and isinstance(decisions[who].action, Extinguish):
                under_way[who].throws.append(cycle)
    cases = []
    for attack, ran_dry in over:
        if attack.throws and (end := attack.throws[-1] + SETTLE_CYCLES) < len(is_out):
            succeeded = any(out[attack.area] for out in is_out[attack.throws[0] : end + 1])
            if succeeded or ran_dry:
                cases.append((attack.terms, succeeded))
    return cases
