"""Options (Sutton, Precup and Singh 1999): skills that last several steps, and following one at a time."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ...protocol.arrays import Floats

A = TypeVar("A")


class Option(NamedTuple, Generic[A]):
    can_start: Callable[[], bool]
    policy: Callable[[], A | None]
    """The next action. With none, the option stops."""
    stop_chance: Callable[[], float]


class Started(NamedTuple):
    option: int
    choices: list[int]
    """All that could have started, less any that was tried and had no action."""


class Follower(Generic[A]):
    def __init__(self, options: Mapping[int, Option[A]], random: Random) -> None:
        self._options, self._random = options, random
        self.current: int | None = None
        self.started: Started | None = None
        """Set for the step in which an option starts."""

    def startable(self) -> list[int]:
        return [number for number, option in self._options.items() if option.can_start()]

    def act(self, rank: Callable[[list[int]], list[int]]) -> A | None:
        """Go on with the current option, or else start the best that has an action. `rank` orders them."""
        spent, self.started = None, None
        if self.current is not None and self._random.random() >= self._options[self.current].stop_chance():
            if (action := self._options[self.current].policy()) is not None:
                return action
            spent = self.current
        ranked = rank([number for number in self.startable() if number != spent])
        for tried, number in enumerate(ranked):
            if (action := self._options[number].policy()) is not None:
                self.current, self.started = number, Started(number, ranked[tried:])
                return action
        self.current = None
        return None


def paired(state: Floats, options: Sequence[int], count: int) -> Floats:
    """For each option, a row of features that has the state's in that option's block, and 0 elsewhere."""
    rows = np.zeros((len(options), count, len(state)))
    rows[range(len(options)), options] = state
    return rows.reshape(len(options), count * len(state))
