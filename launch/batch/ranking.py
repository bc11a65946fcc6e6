"""The league's points."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil


def points(scores: Sequence[float]) -> list[int]:
    """For the teams' scores on one map. The best earns twice their number, and the worst at least 1."""
    most = 2 * len(scores)
    # As decimals, so that a score on the edge of a band does not fall by a rounding error.
    best, *lower = sorted({Fraction(str(score)) for score in scores}, reverse=True)
    worth, above = {best: most}, most
    for score in lower:
        bands_behind = ceil((best - score) / best * most) if best > 0 else most
        worth[score] = above = max(min(most + 1 - bands_behind, above - 1), 1)
    return [worth[Fraction(str(score))] for score in scores]


def ranks(totals: Sequence[tuple[int, float]]) -> list[int]:
    """By summed points, then summed score. Equals share a rank."""
    return [1 + sum(other > total for other in totals) for total in totals]
