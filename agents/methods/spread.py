"""Fronts that spread over a graph, each edge taking its own time."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from ...protocol.arrays import Floats, Ints


def arrival_times(delays: csr_array, sources: Ints, horizon: float = np.inf) -> Floats:
    """When a front from the sources reaches each vertex; infinite if not by the horizon."""
    return dijkstra(delays, indices=sources, min_only=True, limit=horizon)


def meeting_times(arrivals: Floats) -> Floats:
    """For each pair of fronts, given as rows of arrival times, when both have first reached one vertex."""
    reached = arrivals[:, np.isfinite(arrivals).any(axis=0)]
    return np.array([np.maximum(front, reached).min(axis=1, initial=np.inf) for front in reached])
