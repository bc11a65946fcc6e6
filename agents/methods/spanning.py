"""The cheapest repairs that join up a broken network: a minimum spanning tree over its regions."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from ...protocol.arrays import Floats
from .paths import without_dead_ends


def repairs(graph: csr_array, costs: Floats) -> dict[int, list[int]]:
    """The broken nodes that lie on the tree between regions, each with its neighbours on it.

    `costs` is 0 for a sound node. A broken one that joins two regions counts as an edge of its cost.
    """
    rows, columns = graph.nonzero()
    # Every spanning tree has as many edges, so the 1 changes no choice. scipy takes a 0 for no edge.
    weights = 1.0 + np.maximum(costs[rows], costs[columns])
    tree = minimum_spanning_tree(csr_array((weights, graph.indices, graph.indptr), shape=graph.shape))
    tree = csr_array(tree + tree.T)
    kept = without_dead_ends(tree, costs > 0)
    return {
        node: [
            other for other in tree.indices[tree.indptr[node] : tree.indptr[node + 1]].tolist() if kept[other]
        ]
        for node in np.flatnonzero(kept & (costs > 0)).tolist()
    }
