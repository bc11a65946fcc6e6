"""How likely the quake was to put debris on each link, from the buildings beside it and the public rules."""

import numpy as np
import shapely
from msgspec.structs import astuple

from ...protocol.arrays import Floats, Ints
from ..atlas import Atlas
from .graph import Graph

EXTENTS = (np.arange(8) + 0.5) / 8
"""Stand for the uniform draw of how far a wall falls."""


def link_ends(graph: Graph) -> tuple[Ints, Ints]:
    """For each link, the gate by which it enters its area and the gate by which it leaves."""
    entries = np.repeat(np.arange(len(graph.into)), np.diff(graph.first_link))
    return entries, graph.first_gate[graph.into[entries]] + np.arange(len(entries)) - graph.first_link[
        entries
    ]


def debris_chances(atlas: Atlas) -> Floats:
    """By link. Buildings fall independently, and aftershocks are left out."""
    layout, graph, rules = atlas.layout, atlas.graph, atlas.rules.collapse
    entries, exits = link_ends(graph)
    buildings = np.flatnonzero(layout.shapes.is_building)
    clear = np.ones(len(entries))
    if not (rules.blockades and len(buildings) and len(entries)):
        return 1 - clear
    extents = rules.least_extent + (rules.greatest_extent - rules.least_extent) * EXTENTS
    reaches = np.outer(np.minimum(astuple(rules.brokenness_mean), 100) / 100, extents)
    floors = np.array([layout.city.areas[area].floors for area in buildings.tolist()])
    heights_mm = 1000 * rules.floor_height_m * floors
    outlines = np.array([shapely.Polygon(layout.outline_mm(area)) for area in buildings.tolist()])
    lines = shapely.linestrings(np.stack((graph.insets_mm[entries, 2:], graph.insets_mm[exits, :2]), axis=1))
    near, links = shapely.STRtree(lines).query(outlines, "dwithin", heights_mm * reaches.max())
    gaps_mm = shapely.distance(outlines[near], lines[links])
    by_grade = (heights_mm[near, None, None] * reaches > gaps_mm[:, None, None]).mean(axis=2)
    grades = np.array([astuple(chances) for chances in astuple(rules.chance)])[
        layout.material[buildings[near]]
    ]
    np.multiply.at(clear, links, 1 - np.minimum((grades * by_grade).sum(axis=1), 1))
    return np.where(layout.shapes.is_building[graph.into[entries]], 0.0, 1 - clear)
