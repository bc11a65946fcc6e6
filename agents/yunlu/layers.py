"""The coordination layer: fuzzy Q-learning decides whether a brigade fights or refills. `Brigade` acts."""

import math
from collections.abc import Mapping

import numpy as np

from ...protocol.arrays import Floats
from ...protocol.errors import InputError
from ..atlas import Atlas
from ..learned import Learned, read_learned
from ..methods.fuzzy import memberships
from ..methods.fuzzy_q import FuzzyQ
from ..mind import Mind
from ..news import Hose
from ..roles.coordination import Coordination
from ..roles.duty import Duty, Plan
from .brigade import Brigade, Intent

OWN_PEAKS = ((0.1, 0.4, 0.7, 1.0), (0.15, 0.8, 2.5), (0.0, 5.0), (0.0, 5.0))
"""The water held and the water that the fire needs, in tanks; the cycles to the fire, and to water."""
MATE_PEAKS = ((0.0, 0.5, 1.0), (0.0, 1.0))
"""The teammate's water in tanks, and what it does now."""
VALUES_SHAPE = (math.prod(map(len, OWN_PEAKS)), len(Intent), len(Intent))
HABITS_SHAPE = (math.prod(map(len, MATE_PEAKS)), len(Intent))


class Table(Learned, frozen=True, kw_only=True):
    values: list[float]
    habits: list[float]


def own_state(tank: float, needed: float, to_fire: float, to_water: float) -> Floats:
    return memberships(OWN_PEAKS, np.array([(tank, needed, to_fire, to_water)]))[0]


def mate_state(tank: float, intent: Intent) -> Floats:
    return memberships(MATE_PEAKS, np.array([(tank, intent)]))[0]


class Layers(Coordination):
    """Other platoons, and brigades with another `firefighting` part, go by priority."""

    table = ""
    """A file from `aftershock train coordination`, in place of the shipped one."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> FuzzyQ:
        table = read_learned("coordination", Table, cls.table)
        if (len(table.values), len(table.habits)) != (math.prod(VALUES_SHAPE), math.prod(HABITS_SHAPE)):
            raise InputError(
                f"{cls.table}: the table has the wrong size; rebuild it with `aftershock train coordination`"
            )
        return FuzzyQ(np.reshape(table.values, VALUES_SHAPE), np.reshape(table.habits, HABITS_SHAPE))

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.learner = FuzzyQ(self.prepared.values, self.prepared.habits.copy())
        self._watched: Hose | None = None
        self._decided_for: int | None = None

    def choose(self, duties: Mapping[str, Duty]) -> Plan | None:
        if isinstance(brigade := duties.get("firefighting"), Brigade):
            self._steer(brigade)
        return super().choose(duties)

    def _steer(self, brigade: Brigade) -> None:
        """A choice is made at the tap, and on turning to a new fire. Between those it stands."""
        target, tank = brigade.target, self.atlas.rules.water.tank
        theirs = self._watch_teammate(brigade)
        if (
            target is None
            or not brigade.water
            or brigade.has_enough()
            or not (source := brigade.nearest_water())
        ):
            return
        at_tap = source[0] == brigade.beliefs.area
        if at_tap or (target.area != self._decided_for and target.cycles_away):
            state = own_state(brigade.water / tank, target.water / tank, target.cycles_away, source[1])
            brigade.intent, self._decided_for = Intent(self.learner.choose(state, theirs)), target.area

    def _watch_teammate(self, brigade: Brigade) -> Floats:
        """The state of the nearest brigade that has been heard of. With none, no help is counted on."""
        here = brigade.beliefs.area
        hose = min(brigade.hoses.values(), key=lambda h: self.atlas.distance_mm(here, h.area), default=None)
        if hose is None:
            return mate_state(0.0, Intent.REFILL)
        earlier, self._watched = self._watched, hose
        if earlier and earlier.subject == hose.subject and earlier.cycle < hose.cycle:
            self.learner.observe(self._state_of(earlier), self._intent_of(hose))
        return self._state_of(hose)

    def _state_of(self, hose: Hose) -> Floats:
        return mate_state(hose.tank_steps / Hose.STEPS, self._intent_of(hose))

    def _intent_of(self, hose: Hose) -> Intent:
        return Intent.FIGHT if self.atlas.is_home[hose.target] else Intent.REFILL
