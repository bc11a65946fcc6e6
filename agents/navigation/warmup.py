"""Compiles the navigation kernels, or loads them, so that no agent does in its first turn."""

import numpy as np

from ...protocol.entities import Blockade, Road
from ...protocol.geometry import nearest_on
from ...protocol.grid import boxes_near
from ...protocol.sight import Viewer
from ..atlas import Atlas
from .contact import covered_mm, first_contact
from .debris import DebrisMap
from .graph import Prices
from .sidestep import sidestep


def warm_up(atlas: Atlas, prices: Prices) -> None:
    layout, line, areas = atlas.layout, np.zeros((2, 2)), np.zeros(len(atlas.ids), np.int64)
    debris = DebrisMap(layout, atlas.graph)
    debris.see([Road(atlas.ids[0], (Blockade(1, atlas.ids[0], 0, 0, (0, 0, 1, 0, 0, 1), 1),))], 1)
    debris.traps(0, (0, 0))
    debris.way(0, (0, 0), [0], prices)
    sides = debris.sides_in_sight()
    covered_mm(0.0, 0.0, 0.0, 0.0, sides)
    nearest_on(0.0, 0.0, sides, 0)
    first_contact(line, sides, 0.0)
    boxes_near(atlas.grid, 0.0, 0.0, 0.0, areas)
    sidestep(layout.shapes, areas[:1], sides, 0.0, 0.0, line)
    Viewer(layout, atlas.rules.sight).points(line, line, square=False)
