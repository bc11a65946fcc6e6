"""Learning which victims reach a refuge alive, from those that `yunlu`'s diggers take on."""

from collections import deque
from itertools import islice

import numpy as np

from ...agents.axiom.survival import INPUTS, SurvivalFile, victim_inputs
from ...agents.methods.neural import Network
from ...agents.yunlu.rescue import UrgentDigger
from ...kernel.world import NOBODY
from ...maps.seeds import stream
from ...protocol.city import AreaKind, Role
from ..rehearsal import Rehearsal
from .bouts import Bout
from .cases import Case, gather
from .course import Course

CYCLES, LAST_CASE_CYCLE = 160, 110
"""The cycles between give a victim's fate time to be settled."""
STEPS, RATE, DECAY = 300, 0.02, 0.004


def train(course: Course) -> SurvivalFile:
    for done, seen, unseen in gather(course, rescues, ("league", "classic"), CYCLES):
        network = Network.drawn(INPUTS, stream(course.seed, "synapses"))
        deque(islice(network.descend(seen.inputs, seen.succeeded.astype(float), RATE, DECAY), STEPS), 0)
        network.parameters[:] = network.parameters.round(4)
        course.mark(
            done,
            cases=len(seen.inputs),
            unseen_cases=len(unseen.inputs),
            accuracy=float(np.mean((network(unseen.inputs) >= 0.5) == unseen.succeeded)),
            majority=unseen.majority_accuracy(seen),
        )
    return SurvivalFile(parameters=network.parameters.tolist())


def rescues(bout: Bout) -> list[Case]:
    """A case for each digger and victim, from when the one takes on the other.

    The team is kept from sifting, or it would seldom take on one who is lost. A victim who is neither
    dead nor in a refuge at the end is no case.
    """
    rehearsal = Rehearsal(bout.scenario(), "yunlu+digging.sift=false")
    world, people = rehearsal.world, rehearsal.world.people
    is_civilian, is_refuge = world.has_role(Role.CIVILIAN), world.layout.is_kind(AreaKind.REFUGE)
    arrived = np.zeros(len(is_civilian), np.bool_)
    taken: dict[tuple[int, int], list[float]] = {}
    for _ in rehearsal.cycles():
        arrived |= is_refuge[people.area] & (people.carrier == NOBODY) & (people.hp > 0)
        for who, platoon in rehearsal.platoons.items() if world.cycle < LAST_CASE_CYCLE else ():
            digger, beliefs = platoon.duties.get("digging"), platoon.beliefs
            if not isinstance(digger, UrgentDigger) or not (errand := beliefs.errands.get(digger.me)):
                continue
            buried = np.flatnonzero(
                (people.area == errand.target) & (people.buriedness > 0) & (people.hp > 0)
            )
            if errand.claims and len(buried) and errand.target in beliefs.victims:
                worst = int(buried[people.damage[buried].argmax()])
                if is_civilian[worst] and (who, worst) not in taken:
                    taken[who, worst] = victim_inputs(digger, beliefs.victims_now()[errand.target])
    return [(x, bool(arrived[row])) for (_, row), x in taken.items() if arrived[row] or not people.hp[row]]
