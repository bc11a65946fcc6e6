"""A small dominating set, found greedily."""

from collections.abc import Mapping, Set


def dominate(views: Mapping[int, Set[int]], wanted: Set[int]) -> dict[int, Set[int]]:
    """Viewpoints that between them see all that is wanted and can be seen, each with what it adds.

    The one that adds most is taken first, and of equals the earliest.
    """
    chosen: dict[int, Set[int]] = {}
    adds = {point: seen for point, view in views.items() if (seen := view & wanted)}
    while adds:
        best = max(adds, key=lambda point: len(adds[point]))
        chosen[best] = covered = adds[best]
        adds = {point: seen for point, view in adds.items() if (seen := view - covered)}
    return chosen
