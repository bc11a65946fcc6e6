"""Points as complex numbers, and convex plots of land that are shaped by straight cuts."""

from typing import NamedTuple

Point = complex
Outline = list[Point]
"""Anticlockwise."""


def unit(vector: Point) -> Point:
    return vector / abs(vector)


def dot(a: Point, b: Point) -> float:
    return a.real * b.real + a.imag * b.imag


def cross(a: Point, b: Point) -> float:
    return a.real * b.imag - a.imag * b.real


class Side(NamedTuple):
    start: Point
    end: Point
    kerb: tuple[int, int] | None
    """The street that it faces, as the two nodes between which the plot lies on the left."""

    @property
    def length_m(self) -> float:
        return abs(self.end - self.start)

    @property
    def inward(self) -> Point:
        return 1j * unit(self.end - self.start)


Plot = list[Side]


def area_m2(plot: Plot) -> float:
    return sum(cross(side.start, side.end) for side in plot) / 2


def depth_m(plot: Plot, side: Side) -> float:
    """How far the plot reaches behind one of its sides."""
    inward = side.inward
    return max(dot(other.start - side.start, inward) for other in plot)


def cut(plot: Plot, through: Point, keep: Point, kerb: tuple[int, int] | None = None) -> Plot:
    """The part that lies in the direction `keep` from a point. The new side faces `kerb`."""
    corners: list[tuple[Point, tuple[int, int] | None]] = []
    for side in plot:
        before, after = dot(side.start - through, keep), dot(side.end - through, keep)
        if before > 0:
            corners.append((side.start, side.kerb))
        if (before > 0) != (after > 0):
            meeting = side.start + (side.end - side.start) * before / (before - after)
            corners.append((meeting, kerb if before > 0 else side.kerb))
    following = corners[1:] + corners[:1]
    return [Side(start, end, faces) for (start, faces), (end, _) in zip(corners, following, strict=True)]


def inset(plot: Plot, margins_m: list[float]) -> Plot:
    """Move each side inwards by its own margin."""
    result = plot
    for side, margin_m in zip(plot, margins_m, strict=True):
        if margin_m:
            result = cut(result, side.start + side.inward * margin_m, side.inward, side.kerb)
    return result
