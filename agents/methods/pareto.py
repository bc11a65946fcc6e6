"""The choices that no other beats on every criterion."""

import numpy as np

from ...protocol.arrays import Floats, Ints


def pareto_front(costs: Floats) -> Ints:
    """The rows, ascending, that no other row dominates. Lower is better, and equal rows all stay."""
    # In lexical order nothing dominates the first row left, so each pass settles one member of the front.
    left, front = np.lexsort(costs.T), []
    while len(left):
        first, left = left[0], left[1:]
        front.append(first)
        rest = costs[left]
        left = left[(rest < costs[first]).any(axis=1) | (rest == costs[first]).all(axis=1)]
    return np.sort(np.array(front, np.int64))
