"""The naive Bayes classifier, on features that take the values 0, 1, 2, ..."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from ...protocol.arrays import Floats, Ints


class Bayes(Struct, frozen=True):
    counts: list[list[list[int]]]
    """By feature, value and class."""
    smoothing: float

    def posterior(self, sample: Sequence[int]) -> Floats:
        totals = np.sum(self.counts[0], axis=0)
        chances = totals.astype(np.float64)
        for table, value in zip(self.counts, sample, strict=True):
            chances *= np.add(table[value], self.smoothing) / (totals + self.smoothing * len(table))
        return chances / chances.sum()


def count_bayes(samples: Ints, classes: Ints, values: Sequence[int], smoothing: float) -> Bayes:
    """`values` says how many each feature can take."""
    tables = [np.zeros((count, classes.max() + 1), np.int64) for count in values]
    for table, column in zip(tables, samples.T, strict=True):
        np.add.at(table, (column, classes), 1)
    return Bayes([table.tolist() for table in tables], smoothing)
