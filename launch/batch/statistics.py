"""What a handful of seeds can and cannot show."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike
from scipy.special import stdtr, stdtrit

LEVEL = 0.05


class Estimate(Struct, frozen=True):
    """A mean over seeds, with Student's 95% interval. One seed gives no interval."""

    mean: float
    low: float | None
    high: float | None

    def shifted(self, by: float) -> "Estimate":
        if self.low is None or self.high is None:
            return Estimate(self.mean + by, None, None)
        return Estimate(self.mean + by, self.low + by, self.high + by)


def estimate(by_seed: ArrayLike) -> Estimate:
    values = np.asarray(by_seed, float)
    mean = float(values.mean())
    if len(values) < 2:
        return Estimate(mean, None, None)
    margin = margin_of(values)
    return Estimate(mean, mean - margin, mean + margin)


def margin_of(by_seed: ArrayLike) -> float:
    """Half the width of the mean's 95% interval. It takes two seeds or more."""
    values = np.asarray(by_seed, float)
    return float(stdtrit(len(values) - 1, 1 - LEVEL / 2)) * _standard_error(values)


def p_value(differences: ArrayLike) -> float:
    """The chance of paired differences so far from 0 between equals, by a two-sided t test."""
    values = np.asarray(differences, float)
    mean = abs(float(values.mean()))
    if len(values) < 2 or not mean:
        return 1.0
    if (error := _standard_error(values)) <= 1e-12 * mean:
        # The t test would be certain. Points often repeat, so ask how likely so many wins in a row are.
        return 2.0 ** (1 - len(values))
    return float(2 * stdtr(len(values) - 1, -mean / error))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of any false finding among them all is at most the level."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for place, index in enumerate(np.argsort(p_values).tolist()):
        adjusted[index] = floor = max(floor, min(1.0, (len(p_values) - place) * p_values[index]))
    return adjusted


def _standard_error(values: np.ndarray) -> float:
    return float(values.std(ddof=1) / np.sqrt(len(values)))
