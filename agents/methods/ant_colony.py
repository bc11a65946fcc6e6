"""Simple ant colony optimisation: trails on the edges of a graph, which fade unless they are used."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from random import Random

FAINTEST = 1e-3
"""A trail weaker than this share of `base` is forgotten."""


class Trails:
    def __init__(self, alpha: float, beta: float, evaporation: float, base: float) -> None:
        """Every edge has `base` beneath its trail, so that none is ever ruled out."""
        self.alpha, self.beta, self.evaporation, self.base = alpha, beta, evaporation, base
        self.laid: defaultdict[int, dict[int, float]] = defaultdict(dict)
        """From a vertex, to a vertex."""

    def chances(self, vertex: int, lengths: Mapping[int, float]) -> list[float]:
        """Of going on to each of the allowed neighbours, given the lengths of the edges to them."""
        laid = self.laid.get(vertex, {})
        pulls = [
            (self.base + laid.get(to, 0.0)) ** self.alpha / length**self.beta
            for to, length in lengths.items()
        ]
        total = sum(pulls)
        return [pull / total for pull in pulls]

    def step(self, vertex: int, lengths: Mapping[int, float], random: Random) -> int:
        return random.choices(list(lengths), self.chances(vertex, lengths))[0]

    def evaporate(self) -> None:
        """Once a round, before the deposits."""
        kept, least = 1 - self.evaporation, FAINTEST * self.base
        for vertex, laid in self.laid.items():
            self.laid[vertex] = {to: kept * trail for to, trail in laid.items() if trail > least}

    def deposit(self, path: Iterable[int], amount: float) -> None:
        for vertex, to in pairwise(path):
            self.laid[vertex][to] = self.laid[vertex].get(to, 0.0) + amount


def without_loops(path: Iterable[int]) -> list[int]:
    kept: dict[int, None] = {}
    for vertex in path:
        while vertex in kept:
            kept.popitem()
        kept[vertex] = None
    return list(kept)
