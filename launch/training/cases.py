"""What the two evaluators learn from: cases with their outcomes, from matches."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Bools, Floats
from ...protocol.errors import InputError
from .bouts import Bout, bouts
from .course import Course

Case = tuple[list[float], bool]


class Cases(NamedTuple):
    inputs: Floats
    succeeded: Bools

    def majority_accuracy(self, learned_from: "Cases") -> float:
        """Of always giving the answer that was commoner there."""
        return float(np.mean(self.succeeded == (learned_from.succeeded.mean() > 0.5)))


def gather(
    course: Course, watch: Callable[[Bout], list[Case]], rule_sets: tuple[str, ...], cycles: int
) -> Iterator[tuple[int, Cases, Cases]]:
    """At each point of the curve: the matches played, their cases, and those of half as many others."""
    others = bouts(course.match_seeds(f"{watch.__name__}/unseen", -(-course.rounds // 2)), rule_sets, cycles)
    course.say(f"Matches to test on: {len(others)}")
    unseen = [case for cases in course.map(watch, others) for case in cases]
    seen: list[Case] = []
    played = bouts(course.match_seeds(watch.__name__, course.rounds), rule_sets, cycles)
    for done, cases in enumerate(course.map(watch, played), 1):
        seen += cases
        if seen and unseen and course.is_marked(done):
            yield done, _stacked(seen), _stacked(unseen)
    if not (seen and unseen):
        raise InputError("these matches gave no cases; raise --rounds")


def _stacked(cases: list[Case]) -> Cases:
    return Cases(*map(np.array, zip(*cases, strict=True)))
