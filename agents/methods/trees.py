"""Regression trees and C4.5, on numeric features. A sample is a row."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from scipy.special import betaincinv, entr

from ...protocol.arrays import Floats, Ints

CONFIDENCE = 0.25
"""C4.5 prunes by the upper bound of a leaf's error at this level."""


class Tree(Struct, frozen=True, array_like=True, omit_defaults=True):
    value: float
    """A leaf's answer, or a fork's threshold."""
    feature: int = 0
    branches: "tuple[Tree, Tree] | None" = None
    """For up to the threshold, and for above it."""

    def predict(self, sample: Sequence[float]) -> float:
        node = self
        while node.branches:
            node = node.branches[bool(sample[node.feature] > node.value)]
        return node.value


def cuts(samples: Floats, values: Floats, least: int = 1) -> Iterator[tuple[int, Floats, Ints, Floats]]:
    """By feature, the thresholds that leave `least` on each side, with the count and sum of values below."""
    for feature, column in enumerate(samples.T):
        order = np.argsort(column, kind="stable")
        ascending = column[order]
        below = np.flatnonzero(np.diff(ascending) > 0) + 1
        below = below[(below >= least) & (below <= len(order) - least)]
        if len(below):
            thresholds = (ascending[below - 1] + ascending[below]) / 2
            yield feature, thresholds, below, np.cumsum(values[order], axis=0)[below - 1]


def grow_regression(samples: Floats, targets: Floats, depth: int, least: int) -> Tree:
    """Each fork is the one that leaves the least squared error."""
    best, count = (1e-9, 0, 0.0), len(targets)
    for feature, thresholds, below, sums in cuts(samples, targets - targets.mean(), least) if depth else ():
        gains = sums**2 * count / (below * (count - below))
        best = max(best, (gains.max(), feature, thresholds[gains.argmax()]))
    gain, feature, threshold = best
    if gain <= 1e-9:
        return Tree(round(float(targets.mean()), 2))
    above = samples[:, feature] > threshold
    low, high = (grow_regression(samples[side], targets[side], depth - 1, least) for side in (~above, above))
    return Tree(float(threshold), feature, (low, high))


def gain_and_ratio(counts: Floats) -> tuple[Floats, Floats]:
    """In bits, of splits whose counts have a branch on the last axis but one and a class on the last."""
    sizes = counts.sum(axis=-1)
    after = (sizes * _entropy(counts)).sum(axis=-1) / sizes.sum(axis=-1)
    gain = _entropy(counts.sum(axis=-2)) - after
    return gain, gain / _entropy(sizes)


def grow_c45(samples: Floats, classes: Ints, least: int) -> Tree:
    return _grow_c45(samples, np.eye(classes.max() + 1)[classes], least)[0]


def _grow_c45(samples: Floats, members: Floats, least: int) -> tuple[Tree, float]:
    """The pruned tree, and a pessimistic count of its errors."""
    totals, right = members.sum(axis=0), members.sum(axis=0).max()
    bound = len(members) * betaincinv(len(members) - right + 1, right, 1 - CONFIDENCE)
    leaf, forks = (Tree(int(totals.argmax())), bound), []
    for feature, thresholds, _, sums in cuts(samples, members, least):
        gains, ratios = gain_and_ratio(np.stack((sums, totals - sums), axis=1))
        if gains[at := gains.argmax()] > 1e-9:
            forks.append((ratios[at], gains[at], feature, thresholds[at]))
    if not forks:
        return leaf
    # The ratio alone favours lopsided splits, so only those of at least average gain compete.
    average = np.mean([fork[1] for fork in forks]) - 1e-12
    _, _, feature, threshold = max(fork for fork in forks if fork[1] >= average)
    above = samples[:, feature] > threshold
    low, high = (_grow_c45(samples[side], members[side], least) for side in (~above, above))
    if bound <= low[1] + high[1]:
        return leaf
    return Tree(float(threshold), feature, (low[0], high[0])), low[1] + high[1]


def _entropy(counts: Floats) -> Floats:
    return entr(counts / counts.sum(axis=-1, keepdims=True)).sum(axis=-1) / math.log(2)
