"""How much an import takes on."""

import numpy as np
import shapely

from ...protocol.arrays import Ints
from ...protocol.files import MEGABYTE

MAX_FILE_BYTES = 256 * MEGABYTE
MAX_BUILDINGS = 50_000
MAX_POINTS = 2_000_000
MAX_WAYS_KM = 3_000
MAX_SPAN_KM = 30
MAX_NEIGHBOURS = 40
"""How many others a shape's bounding box may meet, on average. Real towns stay under 10."""


class Unfit(Exception):
    """What is wrong with an extract, and the remedy. The file's name is added later."""


def too_big(problem: str) -> Unfit:
    return Unfit(f"{problem}; choose a part with --box WEST,SOUTH,EAST,NORTH")


def near_pairs(shapes: shapely.Geometry, noun: str) -> Ints:
    """Two rows of indexes whose bounding boxes meet. A heap would cost its square, so it is refused."""
    tree, pairs = shapely.STRtree(shapes), [np.empty((2, 0), np.int64)]
    room = MAX_NEIGHBOURS * len(shapes) + 10_000
    for first in range(0, len(shapes), 100):
        pairs.append(tree.query(shapes[first : first + 100]) + np.array([[first], [0]]))
        if (room := room - pairs[-1].shape[1]) < 0:
            raise Unfit(
                f"its {noun} lie in heaps, over {MAX_NEIGHBOURS} deep; remove the copies in an editor"
            )
    return np.hstack(pairs)
