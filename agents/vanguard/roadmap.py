"""Journey times to three digits, in a quarter of the memory: a platoon remembers a hundred maps of them."""

from collections.abc import Callable, Sequence

import numpy as np

from ...protocol.arrays import Floats
from ..atlas import Atlas
from ..navigation.roadmap import SimplifiedRoadmap


class RoughRoadmap(SimplifiedRoadmap):
    @classmethod
    def measure(cls, atlas: Atlas) -> Callable[[Sequence[int]], Floats]:
        exact = super().measure(atlas)
        return lambda goals: exact(goals).astype(np.float16)
