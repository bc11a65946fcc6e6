"""The learned predictors of a victim's death. `aftershock train lifetime` rebuilds their file."""

from bisect import bisect
from statistics import median
from typing import ClassVar

import numpy as np
from msgspec import Struct

from ...protocol.arrays import Floats
from ..atlas import Atlas
from ..learned import Learned, read_learned
from ..methods.bayes import Bayes, count_bayes
from ..methods.boosting import Stump, boost, says_yes
from ..methods.trees import Tree, grow_c45, grow_regression
from ..mind import Mind
from ..news import Victims
from ..roles.lifetime import Lifetime, Reading
from .injuries import Injuries, Track

SHARES_OF_BANDS = (0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85)
"""The classifiers choose among bands of death cycles, cut at these quantiles: finest where it is urgent."""
TREE_DEPTH, LEAF_SAMPLES, STUMPS, BINS = 7, 12, 16, 12


class Predictors(Struct, frozen=True):
    band_cycles: list[float]
    """The median of each band."""
    regression: Tree
    c45: Tree
    boosted: list[list[Stump]]
    """For each border between bands, whether the victim outlives it."""
    bin_edges: list[list[float]]
    bayes: Bayes

    @classmethod
    def fit(cls, readings: Floats, death_cycles: Floats) -> "Predictors":
        borders = np.quantile(death_cycles, SHARES_OF_BANDS)
        bands = np.unique(np.searchsorted(borders, death_cycles), return_inverse=True)[1]
        edges = [np.unique(np.quantile(column, np.arange(1, BINS) / BINS).round(2)) for column in readings.T]
        bins = np.stack([np.digitize(column, at) for column, at in zip(readings.T, edges, strict=True)], 1)
        return cls(
            [float(np.median(death_cycles[bands == band])) for band in range(bands.max() + 1)],
            grow_regression(readings, death_cycles, TREE_DEPTH, LEAF_SAMPLES),
            grow_c45(readings, bands, LEAF_SAMPLES),
            [boost(readings, bands > band, STUMPS)[0] for band in range(bands.max())],
            [at.tolist() for at in edges],
            count_bayes(bins, bands, [len(at) + 1 for at in edges], smoothing=1.0),
        )

    def by_tree(self, reading: Reading) -> float:
        return self.regression.predict(reading)

    def by_c45(self, reading: Reading) -> float:
        return self.band_cycles[int(self.c45.predict(reading))]

    def by_adaboost(self, reading: Reading) -> float:
        return self.band_cycles[sum(says_yes(stumps, reading) for stumps in self.boosted)]

    def by_bayes(self, reading: Reading) -> float:
        bins = [bisect(edges, value) for edges, value in zip(self.bin_edges, reading, strict=True)]
        return float(self.bayes.posterior(bins) @ self.band_cycles)

    def by_vote(self, reading: Reading) -> float:
        return median(by(reading) for by in (self.by_tree, self.by_c45, self.by_adaboost, self.by_bayes))


class LifetimeFile(Learned, frozen=True, kw_only=True):
    rounded: Predictors
    filtered: Predictors


class Vote(Lifetime):
    """The median of the four predictors."""

    filtered = True
    """Whether the particle filter refines the readings first."""
    file = ""
    """One that `aftershock train lifetime` wrote, in place of the shipped one."""
    _predict = staticmethod(Predictors.by_vote)
    prepared: ClassVar[tuple[Predictors, Injuries]]

    @classmethod
    def prepare(cls, atlas: Atlas) -> tuple[Predictors, Injuries]:
        learned = read_learned("lifetime", LifetimeFile, cls.file)
        return learned.filtered if cls.filtered else learned.rounded, Injuries(atlas)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._tracks: dict[int, Track] = {}
        self._random = np.random.default_rng(mind.seed)

    def read(self, victims: Victims) -> Reading:
        told = super().read(victims)
        if not self.filtered:
            return told
        if victims.subject not in self._tracks:
            self._tracks[victims.subject] = Track(self.prepared[1], victims.cycle, self._random)
        return self._tracks[victims.subject].refine(told)

    def death_cycle(self, reading: Reading) -> float:
        return self._predict(self.prepared[0], reading)


class ByTree(Vote):
    _predict = staticmethod(Predictors.by_tree)


class ByC45(Vote):
    _predict = staticmethod(Predictors.by_c45)


class ByAdaBoost(Vote):
    _predict = staticmethod(Predictors.by_adaboost)


class ByBayes(Vote):
    _predict = staticmethod(Predictors.by_bayes)
