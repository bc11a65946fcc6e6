"""Cooperative coevolution: a population for each member of a team, judged only by how whole teams do."""

from collections.abc import Callable

import numpy as np

from ...protocol.arrays import Floats

MUTATED_SHARE = 0.5
NOISE = 0.1
"""The standard deviation of a mutation."""


class Coevolution:
    def __init__(self, populations: Floats, random: np.random.Generator) -> None:
        """`populations` is by rank, member and gene."""
        self.populations, self._random = populations, random

    @property
    def champions(self) -> Floats:
        """The latest generation's best team."""
        return self.populations[0]

    def advance(self, fitness: Callable[[Floats], float]) -> Floats:
        """Mutate k to 2k, deal them into 2k teams, and keep the best k. Returns each team's fitness."""
        parents, random = self.populations, self._random
        mutated = random.random(parents.shape) < MUTATED_SHARE
        pool = np.concatenate((parents, parents + mutated * random.normal(0, NOISE, parents.shape)))
        draws = random.random(pool.shape[:2]).argsort(axis=0)
        teams = np.take_along_axis(pool, draws[:, :, None], axis=0)
        fitnesses = np.array([fitness(team) for team in teams])
        # Every member has its team's fitness, so each population's best are those of the best teams.
        self.populations = teams[np.argsort(-fitnesses, kind="stable")[: len(parents)]]
        return fitnesses
