"""The bootstrap particle filter."""

from collections.abc import Callable

import numpy as np

from ...protocol.arrays import Floats

Move = Callable[[Floats, np.random.Generator], Floats]
"""One step of the system, with its noise, for states that have a column for each particle."""


class ParticleFilter:
    def __init__(self, states: Floats, move: Move, random: np.random.Generator) -> None:
        self.states, self._move, self._random = states, move, random

    def advance(self, steps: int = 1) -> None:
        for _ in range(steps):
            self.states = self._move(self.states, self._random)

    def observe(self, likelihoods: Floats) -> bool:
        """Resample, systematically. If no particle explains the observation, change nothing and say so."""
        totals, count = np.cumsum(likelihoods), len(likelihoods)
        if not totals[-1] > 0:
            return False
        marks = (np.arange(1, count + 1) - self._random.random()) / count * totals[-1]
        self.states = self.states[:, np.searchsorted(totals, marks)]
        return True
