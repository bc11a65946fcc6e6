"""AdaBoost over stumps."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Bools, Floats
from .trees import cuts


class Stump(NamedTuple):
    feature: int
    threshold: float
    vote: float
    """For a sample above the threshold. One below gets the opposite."""


def boost(samples: Floats, answers: Bools, rounds: int) -> tuple[list[Stump], Floats]:
    """The stumps, and the samples' weights after the last."""
    signs, weights, stumps = np.where(answers, 1.0, -1.0), np.full(len(answers), 1 / len(answers)), []
    for _ in range(rounds):
        # An edge is the weight that a stump gets right less the weight that it gets wrong.
        total = float(weights @ signs)
        best = (abs(total), total, 0, float(samples[:, 0].min() - 1))
        for feature, thresholds, _, sums in cuts(samples, weights * signs):
            edges = total - 2 * sums
            at = np.abs(edges).argmax()
            best = max(best, (abs(edges[at]), edges[at], feature, float(thresholds[at])))
        _, edge, feature, threshold = best
        error = min(max((1 - edge) / 2, 1e-9), 1 - 1e-9)
        vote = round(math.log((1 - error) / error) / 2, 6)
        stumps.append(Stump(feature, threshold, vote))
        weights *= np.exp(-signs * np.where(samples[:, feature] > threshold, vote, -vote))
        weights /= weights.sum()
    return stumps, weights


def says_yes(stumps: Sequence[Stump], sample: Sequence[float]) -> bool:
    return sum([vote if sample[feature] > threshold else -vote for feature, threshold, vote in stumps]) > 0
