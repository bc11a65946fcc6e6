"""Which ways are paved: one network that comes as near as it can to every building."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.spatial import Delaunay
from shapely import Geometry

from ...protocol.arrays import Floats
from .extract import Shape, segments
from .limits import near_pairs
from .notes import Notes
from .tags import NARROWEST_M, is_street, width_m

STEP_M = 15.0
"""The most between two nodes."""
STREET, PATH, LINK, BREACH = 0.05, 1.0, 4.0, 200.0
"""The cost of a metre: of street, of path, of new road on open ground, and of any through a building."""
PATH_SAVING_M = 15.0
"""How much nearer than any street a path must come to a building, to be paved for it."""
LINK_WIDTH_M = 5.0
STRAIGHTENING_M = 0.5


class Street(NamedTuple):
    """From one junction or dead end to the next."""

    line: Geometry
    width_m: float


class _Edge(NamedTuple):
    cost_per_m: float
    width_m: float
    name: str


_Edges = dict[tuple[int, int], _Edge]


def choose_streets(ways: Sequence[Shape], footprints: Geometry, notes: Notes) -> list[Street]:
    nodes, edges = _graph(ways)
    if edges:
        near_pairs(shapely.linestrings(nodes[np.array(list(edges))]), "ways")
        edges |= _breaches(nodes, edges, footprints)
    if len(footprints) and all(edge.cost_per_m == BREACH for edge in edges.values()):
        notes.repaired("map without a street: one is laid along its south side", ["the whole map"])
        west, south, east, _ = shapely.total_bounds(footprints)
        return [Street(shapely.LineString([(west - 5, south - 8), (east + 5, south - 8)]), LINK_WIDTH_M)]

    streets = {pair: edge for pair, edge in edges.items() if edge.cost_per_m == STREET}
    _, part_of = connected_components(_costs(nodes, streets), directed=False)
    goals = _goals(nodes, edges, footprints)
    start = int(np.argmax(part_of == np.bincount(part_of).argmax())) if streets or not goals else goals[0]
    known = _links(nodes, edges, footprints) | edges
    _, previous = dijkstra(_costs(nodes, known), directed=False, indices=start, return_predecessors=True)
    paved: _Edges = {}
    reached = {start}
    for node in goals:
        while node not in reached and (before := int(previous[node])) >= 0:
            reached.add(node)
            pair = (min(node, before), max(node, before))
            paved[pair], node = known[pair], before
    parts = set(part_of[list(reached)])
    paved |= {pair: edge for pair, edge in streets.items() if part_of[pair[0]] in parts}
    # A path's only node may have been enough for every building.
    paved = paved or {pair: edge for pair, edge in edges.items() if start in pair}

    used = {edge.name for edge in paved.values()}
    left = [edge for edge in edges.values() if edge.name not in used]
    notes.dropped("streets that are cut off and serve no building", (e.name for e in left if e[0] == STREET))
    notes.dropped("paths, squares and tunnels that nothing needs", (e.name for e in left if e[0] != STREET))
    name_at = {node: edge.name for pair, edge in edges.items() for node in pair}
    joined = (f"{name_at[a]} to {name_at[b]}" for a, b in paved if (a, b) not in edges)
    notes.repaired("gaps in the network: a new road joins the ways", joined)
    bridges = (way.name for way in ways if way.name in used and way.tags.get("bridge", "no") != "no")
    notes.repaired("bridges: laid on the ground, as the map is flat", bridges)
    return _chained(nodes, paved)


def _graph(ways: Sequence[Shape]) -> tuple[Floats, _Edges]:
    index: dict[tuple[float, ...], int] = {}
    edges: _Edges = {}
    for way in ways:
        edge = _Edge(STREET if is_street(way.tags) else PATH, width_m(way.tags) or NARROWEST_M, way.name)
        points = shapely.get_coordinates(shapely.segmentize(way.geometry, STEP_M)).round(2).tolist()
        for a, b in pairwise(index.setdefault(tuple(point), len(index)) for point in points):
            if a != b:
                pair = (min(a, b), max(a, b))
                edges[pair] = min(edge, edges.get(pair, edge))
    used, pairs = np.unique(np.array(list(edges), int), return_inverse=True)
    renumbered = zip(pairs.reshape(-1, 2).tolist(), edges.values(), strict=True)
    return np.array(list(index))[used], {(a, b): edge for (a, b), edge in renumbered}


def _costs(nodes: Floats, edges: _Edges) -> coo_array:
    a, b = np.array(list(edges), np.int32).reshape(-1, 2).T
    costs = np.hypot(*(nodes[a] - nodes[b]).T) * [edge.cost_per_m for edge in edges.values()]
    return coo_array((costs, (a, b)), shape=(len(nodes), len(nodes)))


def _breaches(nodes: Floats, edges: _Edges, footprints: Geometry) -> _Edges:
    """Where paths and lanes run through buildings, they are mostly corridors, arcades and ramps."""
    minor = [pair for pair, edge in edges.items() if edge.cost_per_m == PATH or edge.width_m <= LINK_WIDTH_M]
    lines = shapely.linestrings(nodes[np.array(minor, int).reshape(-1, 2)])
    inside = shapely.STRtree(footprints).query(lines, "intersects")[0].tolist()
    return {minor[k]: edges[minor[k]]._replace(cost_per_m=BREACH) for k in inside}


def _goals(nodes: Floats, edges: _Edges, footprints: Geometry) -> list[int]:
    """For each building, the node that serves it best."""
    best, best_m = np.zeros(len(footprints), int), np.full(len(footprints), np.inf)
    for cost_per_m, handicap_m in ((STREET, 0.0), (PATH, PATH_SAVING_M)):
        own = np.unique([pair for pair, edge in edges.items() if edge.cost_per_m == cost_per_m])
        if len(own) and len(footprints):
            tree = shapely.STRtree(shapely.points(nodes[own]))
            (_, nearest), metres = tree.query_nearest(footprints, return_distance=True, all_matches=False)
            best = np.where(metres + handicap_m < best_m, own[nearest], best)
            best_m = np.minimum(best_m, metres + handicap_m)
    return np.unique(best).tolist()


def _links(nodes: Floats, edges: _Edges, footprints: Geometry) -> _Edges:
    """Where new roads could run between parts that no way joins."""
    outdoors = {pair: edge for pair, edge in edges.items() if edge.cost_per_m != BREACH}
    count, part_of = connected_components(_costs(nodes, outdoors), directed=False)
    if count == 1 or len(nodes) < 4:
        return {}
    # Joggled, so that nodes in one straight line are triangulated too.
    triangles = np.sort(Delaunay(nodes, qhull_options="QJ").simplices)
    pairs = np.unique(triangles[:, [0, 1, 1, 2, 0, 2]].reshape(-1, 2), axis=0)
    pairs = pairs[part_of[pairs[:, 0]] != part_of[pairs[:, 1]]]
    lines = shapely.linestrings(nodes[pairs])
    blocked = set(shapely.STRtree(footprints).query(lines, "dwithin", NARROWEST_M / 2)[0].tolist())
    return {
        (a, b): _Edge(BREACH if k in blocked else LINK, LINK_WIDTH_M, "")
        for k, (a, b) in enumerate(pairs.tolist())
    }


def _chained(nodes: Floats, paved: _Edges) -> list[Street]:
    ends = nodes[np.array(sorted(paved))]
    width_of: dict[bytes, float] = defaultdict(float)
    for pair, own in zip(sorted(paved), ends, strict=True):
        width_of[own.tobytes()] = width_of[own[::-1].tobytes()] = paved[pair].width_m
    streets = []
    for line in shapely.get_parts(shapely.line_merge(shapely.multilinestrings(shapely.linestrings(ends)))):
        widths_m = [width_of[pair.tobytes()] for pair in segments(shapely.get_coordinates(line))]
        streets.append(Street(line.simplify(STRAIGHTENING_M), float(np.median(widths_m))))
    return streets
