"""Fuzzy partitions, and Takagi-Sugeno inference over them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...protocol.arrays import Floats

Peaks = Sequence[Sequence[float]]
"""For each input, where its triangles peak, ascending. They sum to 1, and the outer two stay level beyond."""


def memberships(peaks: Peaks, inputs: Floats) -> Floats:
    """For each row of inputs, its degree in every combination of triangles. The last input varies fastest."""
    degrees = np.ones((len(inputs), 1))
    for at, values in zip(peaks, inputs.T, strict=True):
        places = np.arange(len(at))
        triangles = np.maximum(0.0, 1 - np.abs(np.interp(values, at, places)[:, None] - places))
        degrees = (degrees[:, :, None] * triangles[:, None]).reshape(len(inputs), -1)
    return degrees


class RuleBase:
    """One rule for each combination of triangles. A rule's output is a constant plus slopes times inputs."""

    def __init__(self, peaks: Peaks, constants: ArrayLike, slopes: ArrayLike = 0.0) -> None:
        """`constants` has an axis for each input, and `slopes` one more. Both broadcast."""
        shape = tuple(map(len, peaks))
        self.peaks = peaks
        self.constants = np.broadcast_to(np.asarray(constants, np.float64), shape).ravel()
        self.slopes = np.broadcast_to(np.asarray(slopes, np.float64), (*shape, len(shape))).reshape(
            -1, len(shape)
        )

    def __call__(self, *inputs: ArrayLike) -> Floats:
        rows = np.column_stack(inputs).astype(np.float64)
        # The weights sum to 1, so this is their weighted mean.
        return (memberships(self.peaks, rows) * (self.constants + rows @ self.slopes.T)).sum(axis=1)
