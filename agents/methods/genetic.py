"""A standard genetic algorithm over integer genes."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

Genes = tuple[int, ...]
MUTATED_SHARE = 0.2


def evolve(
    fitness: Callable[[Genes], float],
    length: int,
    alleles: range,
    random: np.random.Generator,
    size: int = 40,
) -> Iterator[Genes]:
    """Each generation's fittest, for ever. Parents win tournaments of two, and the fittest survives."""
    fitness = cache(fitness)
    population = random.choice(alleles, (size, length))
    while True:
        fitnesses = np.array([fitness(tuple(genes)) for genes in population.tolist()])
        fittest = population[fitnesses.argmax()]
        yield tuple(fittest.tolist())
        one, other = random.integers(size, size=(2, 2, size))
        mothers, fathers = population[np.where(fitnesses[one] >= fitnesses[other], one, other)]
        children = np.where(np.arange(length) < random.integers(length, size=(size, 1)), mothers, fathers)
        mutates = random.random(children.shape) < MUTATED_SHARE
        population = np.where(mutates, random.choice(alleles, children.shape), children)
        population[0] = fittest
