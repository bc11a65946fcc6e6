"""An evaluator that weighs two terms for success against two for failure, and may decline to decide.

A case is a row of four terms that are not negative: F = (w₁x₁ + w₂x₂) / (w₃x₃ + w₄x₄).
"""

import numpy as np
from msgspec import Struct

from ...protocol.arrays import Bools, Floats, Ints
from .genetic import Genes

TERMS, WEIGHTS = 4, range(1, 11)
_LEAST = 1e-9


class Ratio(Struct, frozen=True):
    weights: tuple[int, int, int, int]
    lower: float
    upper: float

    def verdicts(self, cases: Floats) -> Ints:
        """1 for success, -1 for failure, and 0 between the thresholds."""
        values = ratios(self.weights, cases)
        return (values > self.upper).astype(np.int64) - (values < self.lower)


def ratios(weights: Genes, cases: Floats) -> Floats:
    terms = cases * weights
    return (terms[:, 0] + terms[:, 1]) / np.maximum(_LEAST, terms[:, 2] + terms[:, 3])


def fit_thresholds(weights: Genes, cases: Floats, succeeded: Bools, error_cost: float) -> tuple[Ratio, float]:
    """The fittest evaluator with these weights, and its fitness.

    That is the mean over the cases of 1 for a right verdict, -`error_cost` for a wrong one and 0 for none.
    With a cost over 1, the best lower threshold never lies above the best upper one.
    """
    values, level = np.unique(ratios(weights, cases), return_inverse=True)
    wins, losses = (np.bincount(level, outcome, len(values)) for outcome in (succeeded, ~succeeded))
    cuts = np.r_[0.0, (values[:-1] + values[1:]) / 2, values[-1] + 1]
    below = np.r_[0.0, np.cumsum(losses - error_cost * wins)]
    above = np.r_[np.cumsum((wins - error_cost * losses)[::-1])[::-1], 0.0]
    # A threshold of 0 would leave undecided the cases whose ratio is 0.
    upper = cuts[above.argmax()] if above.argmax() else -1.0
    first, second, third, fourth = weights
    ratio = Ratio((first, second, third, fourth), float(min(cuts[below.argmax()], upper)), float(upper))
    return ratio, float(below.max() + above.max()) / len(cases)
