"""A grid of air over the buildings, which takes their heat, spreads it and hands it on."""

from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints, compiled
from ...protocol.errors import InputError
from ...protocol.geometry import encloses
from ...protocol.grid import cells_in
from ..world import World
from .heat import HOTTEST_C

MAX_CELLS = 25_000_000
SAMPLES = 10
"""Points along each side of a cell at which cover is measured."""
COLDEST_C = 1e-30
"""Less counts as none, because arithmetic on subnormal numbers is many times slower."""


class Cover(NamedTuple):
    """Each pair of a building and a cell that it covers, and the share of the cell that it covers."""

    area: Ints
    column: Ints
    row: Ints
    share: Floats


class Air:
    def __init__(self, world: World) -> None:
        self.rules = rules = world.rules.fire
        shapes = world.layout.shapes
        areas = np.flatnonzero(shapes.is_building)
        boxes_mm = shapes.boxes_mm[areas]
        origin_mm = boxes_mm[:, :2].min(axis=0) if len(areas) else np.zeros(2)
        spans = ((boxes_mm - np.tile(origin_mm, 2)) // rules.air_cell_mm).astype(np.int64)
        columns, rows = (int(last) + 1 for last in spans[:, 2:].max(axis=0, initial=0))
        if columns * rows > MAX_CELLS:
            raise InputError(
                f"{world.scenario.name}: the buildings span {columns:,} by {rows:,} cells of air, and fire "
                f"takes {MAX_CELLS:,} cells at most; check the map's coordinates, or raise fire.air_cell_mm"
            )
        # A border that stays cold spares the kernels every test for the grid's edge.
        self.air_c = np.zeros((rows + 2, columns + 2))
        self.next_c = np.zeros((rows + 2, columns + 2))

        owner, across, up = cells_in(spans)
        area, column, row = areas[owner], spans[owner, 0] + across, spans[owner, 1] + up
        corners_mm = origin_mm + np.column_stack((column, row)) * rules.air_cell_mm
        share = np.empty(len(area))
        _sample(area, corners_mm, rules.air_cell_mm / SAMPLES, shapes.first_edge, shapes.edges_mm, share)
        kept = share > 0
        self.cover = Cover(area[kept], column[kept] + 1, row[kept] + 1, share[kept])

    def exchange(self, temperature_c: Floats) -> Floats:
        """Let the air mix and then meet the buildings. Returns the energy that each building gains."""
        rules = self.rules
        _mix(self.air_c, self.next_c, rules.air_to_air_flow, rules.air_heat_kept)
        self.air_c, self.next_c = self.next_c, self.air_c
        gained = np.zeros(len(temperature_c))
        # As in the league, both grow with a cell's side and not with its area.
        flow = rules.air_to_building_flow * rules.air_cell_mm
        cell_capacity = rules.air_heat_capacity * rules.air_cell_mm
        _meet(self.air_c, self.cover, temperature_c, flow, cell_capacity, gained)
        return gained


@compiled
def _sample(
    area: Ints, corners_mm: Floats, pitch_mm: float, first_edge: Ints, edges_mm: Floats, share: Floats
) -> None:
    for k in range(len(area)):
        start, stop, inside = first_edge[area[k]], first_edge[area[k] + 1], 0
        for i in range(SAMPLES):
            for j in range(SAMPLES):
                x_mm, y_mm = corners_mm[k, 0] + i * pitch_mm, corners_mm[k, 1] + j * pitch_mm
                inside += encloses(x_mm, y_mm, edges_mm, start, stop)
        share[k] = inside / (SAMPLES * SAMPLES)


@compiled
def _mix(air_c: Floats, next_c: Floats, flow: float, kept: float) -> None:
    for row in range(1, air_c.shape[0] - 1):
        below, level, above, result = air_c[row - 1], air_c[row], air_c[row + 1], next_c[row]
        for k in range(air_c.shape[1] - 2):
            around = below[k] + below[k + 1] + below[k + 2] + level[k] + level[k + 2]
            around += above[k] + above[k + 1] + above[k + 2]
            mixed = kept * (level[k + 1] + flow * (around / 8 - level[k + 1]))
            result[k + 1] = min(mixed, HOTTEST_C) if mixed > COLDEST_C else 0.0


@compiled
def _meet(
    air_c: Floats, cover: Cover, temperature_c: Floats, flow: float, cell_capacity: float, gained: Floats
) -> None:
    for k in range(len(cover.area)):
        area, row, column = cover.area[k], cover.row[k], cover.column[k]
        energy = flow * cover.share[k] * (air_c[row, column] - temperature_c[area])
        gained[area] += energy
        air_c[row, column] -= energy / cell_capacity
