"""The brigades' coordination table, learned in a drill: two brigades, one tap, and one fire after another.

Water is in tanks and distance in cycles. The teammate empties its tank and then fills it.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from ...agents.methods.fuzzy_q import FuzzyQ
from ...agents.yunlu.brigade import Intent
from ...agents.yunlu.layers import HABITS_SHAPE, VALUES_SHAPE, Table, mate_state, own_state
from ...protocol.arrays import Floats
from ...protocol.rules import Water
from .course import Course

HOSE, TAP = Water().hose_limit / Water().tank, Water().refuge_refill / Water().tank
DISCOUNT, EXPLORATION = 0.95, 0.3
CHOICES, TRIAL_CHOICES = 2_500, 1_500
FILL_CYCLES = 3
"""At the tap a choice is made again after this long."""
LOST_TANKS, LOST_COST = 4.0, 20.0
TRIAL_PERIOD = 10
HABIT_WEIGHT = 20.0
"""In a match, what was seen in training counts as this many sightings of each state."""


@dataclass
class _Engine:
    water: float = 1.0
    place: complex = 0j
    """The tap is at 0."""
    intent: Intent = Intent.FIGHT

    def by_rule(self) -> Intent:
        return Intent.FIGHT if self.water >= 1 else self.intent if self.water > 0 else Intent.REFILL


class Drill:
    needed: float

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.learner, self.mate = _Engine(), _Engine()
        self._light()

    def states(self) -> tuple[Floats, Floats]:
        me = self.learner
        return (
            own_state(me.water, self.needed, abs(self.fire - me.place), abs(me.place)),
            mate_state(self.mate.water, self.mate.intent),
        )

    def play(self, intent: Intent) -> tuple[list[float], Intent]:
        """Each cycle's cost until the learner has a choice again, and what the teammate did first."""
        me, first, filled = self.learner, self.mate.by_rule(), 0
        me.intent = intent
        costs: list[float] = []
        while True:
            self.mate.intent, me.intent = self.mate.by_rule(), me.by_rule()
            filled += me.intent is Intent.REFILL and not me.place
            self.needed *= 1 + self.growth
            self._act(me)
            self._act(self.mate)
            costs.append(max(0.0, self.needed) + LOST_COST * (self.needed > LOST_TANKS))
            is_over = not 0 < self.needed <= LOST_TANKS
            if is_over:
                self._light()
            if 0 < me.water < 1 and (filled >= FILL_CYCLES or (is_over and me.intent is Intent.FIGHT)):
                return costs, first

    def _act(self, engine: _Engine) -> None:
        way = (self.fire if engine.intent is Intent.FIGHT else 0j) - engine.place
        if abs(way) > 1:
            engine.place += way / abs(way)
        elif way:
            engine.place = self.fire if engine.intent is Intent.FIGHT else 0j
        elif engine.intent is Intent.FIGHT:
            thrown = min(HOSE, engine.water, max(0.0, self.needed))
            engine.water, self.needed = engine.water - thrown, self.needed - thrown
        else:
            engine.water = min(1.0, engine.water + TAP)

    def _light(self) -> None:
        draw = self.random.uniform
        self.fire = complex(draw(0.5, 5), draw(-2, 2))
        self.needed, self.growth = math.exp(draw(-3.5, 0)), draw(0.03, 0.15)


def trial(seed: int, choose: Callable[[Drill], Intent]) -> float:
    """The mean cost of a cycle."""
    drill = Drill(seed)
    return float(np.mean([cost for _ in range(TRIAL_CHOICES) for cost in drill.play(choose(drill))[0]]))


class _Exam(NamedTuple):
    seed: int
    values: Floats
    habits: Floats


def _examine(exam: _Exam) -> float:
    learner = FuzzyQ(exam.values, exam.habits)
    return trial(exam.seed, lambda drill: Intent(learner.choose(*drill.states())))


def _practise(learner: FuzzyQ, drill: Drill, rate: float) -> None:
    state, theirs = drill.states()
    for _ in range(CHOICES):
        explores = drill.random.random() < EXPLORATION
        intent = drill.random.choice(list(Intent)) if explores else Intent(learner.choose(state, theirs))
        costs, their_intent = drill.play(intent)
        learner.observe(theirs, their_intent)
        following = drill.states()
        reward = -sum(cost * DISCOUNT**k for k, cost in enumerate(costs))
        target = reward + DISCOUNT ** len(costs) * learner.worth(*following)
        learner.learn(state, theirs, (intent, their_intent), target, rate)
        state, theirs = following


def train(course: Course) -> Table:
    """Each choice in a drill depends on the last lesson, so only the trials go to the workers."""
    learner = FuzzyQ(np.zeros(VALUES_SHAPE), np.zeros(HABITS_SHAPE))
    (trial_seed,) = course.match_seeds("trial", 1)
    by_rule = trial(trial_seed, lambda drill: drill.learner.by_rule())
    marks = [*range(TRIAL_PERIOD, course.rounds, TRIAL_PERIOD), course.rounds]

    def exams() -> Iterator[_Exam]:
        for done, seed in enumerate(course.match_seeds("drill", course.rounds), 1):
            _practise(learner, Drill(seed), 0.3 / done)
            if done in marks:
                yield _Exam(trial_seed, learner.values, learner.habits)

    for done, cost in zip(marks, course.map(_examine, exams()), strict=True):
        course.mark(done, cost=cost, cost_by_rule=by_rule)
    habits = HABIT_WEIGHT * learner.habits / np.maximum(1.0, learner.habits.sum(axis=1, keepdims=True))
    return Table(values=learner.values.round(3).ravel().tolist(), habits=habits.round(2).ravel().tolist())
