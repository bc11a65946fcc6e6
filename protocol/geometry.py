"""Plane geometry on rows of segments (x1, y1, x2, y2), for compiled kernels and for teams."""

import math
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np

from .arrays import Floats, Ints, lean, span

MISS = np.inf
PARALLEL = 1e-13


@lean
def crossing(x: float, y: float, dx: float, dy: float, segments: Floats, k: int) -> float:
    """The s at which the line (x, y) + s (dx, dy) meets segment k, ends included; else MISS."""
    ex, ey = segments[k, 2] - segments[k, 0], segments[k, 3] - segments[k, 1]
    ox, oy = segments[k, 0] - x, segments[k, 1] - y
    cross = dx * ey - dy * ex
    along = ox * dy - oy * dx
    # One branch, as the processor cannot foresee which way any of these goes.
    if (min(0.0, cross) <= along) & (along <= max(0.0, cross)) & (abs(cross) > PARALLEL):
        return (ox * ey - oy * ex) / cross
    return MISS


@lean
def crosses(x1: float, y1: float, x2: float, y2: float, segments: Floats, start: int, stop: int) -> bool:
    """Whether the line between two points meets any of the segments from start to stop."""
    for k in span(start, stop):  # noqa: SIM110 (numba has no generator expressions)
        if 0.0 <= crossing(x1, y1, x2 - x1, y2 - y1, segments, k) <= 1.0:
            return True
    return False


@lean
def nearest_on(x: float, y: float, segments: Floats, k: int) -> tuple[float, float, bool]:
    """The point of segment k nearest to (x, y), and whether that is one of its ends."""
    ex, ey = segments[k, 2] - segments[k, 0], segments[k, 3] - segments[k, 1]
    along, length2 = (x - segments[k, 0]) * ex + (y - segments[k, 1]) * ey, ex * ex + ey * ey
    if along <= 0.0:
        return segments[k, 0], segments[k, 1], True
    if along >= length2:
        return segments[k, 2], segments[k, 3], True
    share = along / length2
    return segments[k, 0] + share * ex, segments[k, 1] + share * ey, False


@lean
def distance_to(x: float, y: float, segments: Floats, start: int, stop: int) -> float:
    """The distance from a point to the nearest of the segments from start to stop."""
    least = np.inf
    for k in span(start, stop):
        nx, ny, _ = nearest_on(x, y, segments, k)
        least = min(least, (nx - x) * (nx - x) + (ny - y) * (ny - y))
    return math.sqrt(least)


@lean
def encloses(x: float, y: float, segments: Floats, start: int, stop: int) -> bool:
    """Whether the ring made of the segments from start to stop holds a point (even-odd rule)."""
    inside = False
    for k in span(start, stop):
        x1, y1, x2, y2 = segments[k, 0], segments[k, 1], segments[k, 2], segments[k, 3]
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


@lean
def gap2_to_box(x: float, y: float, boxes: Floats, k: int) -> float:
    """The square of the distance to a box, given as least x, least y, greatest x, greatest y."""
    dx, dy = max(boxes[k, 0] - x, x - boxes[k, 2], 0.0), max(boxes[k, 1] - y, y - boxes[k, 3], 0.0)
    return dx * dx + dy * dy


def ring_segments(outline_mm: tuple[int, ...]) -> Floats:
    """The sides of a flat, unclosed outline."""
    return rings_segments([outline_mm])[0]


def rings_segments(outlines_mm: Sequence[tuple[int, ...]]) -> tuple[Floats, Ints]:
    """The sides of them all; and where each one's start, and where the last's end."""
    first = np.array([0, *accumulate(map(len, outlines_mm))]) // 2
    sides = np.empty((first[-1], 4))
    sides[:, :2] = np.fromiter(chain.from_iterable(outlines_mm), np.float64, 2 * len(sides)).reshape(-1, 2)
    sides[:-1, 2:] = sides[1:, :2]
    sides[first[1:] - 1, 2:] = sides[first[:-1], :2]
    return sides, first
