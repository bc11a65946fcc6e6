"""Radiant heat. Random rays from every wall measure, once, how much of it each building gets."""

import math

import numpy as np

from ...maps.seeds import stream
from ...protocol.arrays import Floats, Ints, compiled
from ...protocol.geometry import crossing
from ...protocol.grid import Grid, build_grid, cell_of
from ..world import World
from .heat import STOREY_M

STEFAN_BOLTZMANN = 5.6704e-8
AMBIENT_K = 293.0
NOTHING = -1
RAYS_AT_ONCE = 500_000
"""Bounds the memory that measuring takes."""


class Radiation:
    def __init__(self, world: World) -> None:
        shapes = world.layout.shapes
        areas = len(shapes.is_building)
        owners = np.repeat(np.arange(areas), np.diff(shapes.first_edge))
        lengths_mm = np.hypot(*(shapes.edges_mm[:, 2:] - shapes.edges_mm[:, :2]).T)

        radiating_mm = lengths_mm.copy()
        if world.rules.bugs.last_wall_is_cold:
            radiating_mm[shapes.first_edge[1:] - 1] = 0.0
        wall_area_m2 = STOREY_M * np.bincount(owners, radiating_mm, areas) / 1000
        self.emissivity = world.rules.fire.radiation_coefficient * STEFAN_BOLTZMANN * wall_area_m2

        walls = shapes.is_building[owners]
        rays = np.ceil(lengths_mm[walls] * world.rules.fire.rays_per_mm).astype(np.int64)
        pairs, hits = _count_hits(world, shapes.edges_mm[walls], owners[walls], rays)
        self.source, self.target = np.divmod(pairs, areas)
        self.share = hits / np.bincount(owners[walls], rays, areas)[self.source]

    def exchange(self, temperature_c: Floats, energy: Floats) -> Floats:
        """The energy that each building gains. None passes on heat in the cycle in which it arrives."""
        emitted = np.minimum(energy, self.emissivity * np.square(np.square(temperature_c + AMBIENT_K)))
        received = np.bincount(self.target, self.share * emitted[self.source], len(energy))
        return np.subtract(received, emitted, dtype=np.float64)


def _count_hits(world: World, walls_mm: Floats, owners: Ints, rays: Ints) -> tuple[Ints, Floats]:
    """Each pair of buildings, as source * areas + target, and the rays that go from one to the other."""
    if not rays.any():
        return np.zeros(0, np.int64), np.zeros(0)
    ends = walls_mm.reshape(-1, 2, 2)
    grid = build_grid(np.hstack((ends.min(axis=1), ends.max(axis=1))))
    rng = stream(world.scenario.seed, "fire/rays")
    last_ray = np.cumsum(rays)
    batches = []
    for first in range(0, last_ray[-1], RAYS_AT_ONCE):
        numbers = np.arange(first, min(first + RAYS_AT_ONCE, last_ray[-1]))
        emitters = np.searchsorted(last_ray, numbers, side="right")
        struck = np.empty_like(emitters)
        draws = rng.random((len(emitters), 2))
        _cast(grid, walls_mm, emitters, draws, float(world.rules.fire.ray_length_mm), struck)
        source, target = owners[emitters], owners[struck]
        scored = (struck != NOTHING) & (source != target)
        batches.append(np.unique((source * len(world.layout.ids) + target)[scored], return_counts=True))
    pairs, which = np.unique(np.concatenate([pairs for pairs, _ in batches]), return_inverse=True)
    return pairs, np.bincount(which, np.concatenate([hits for _, hits in batches])).astype(np.float64)


@compiled
def _cast(grid: Grid, walls_mm: Floats, emitters: Ints, draws: Floats, reach_mm: float, struck: Ints) -> None:
    """Find the wall that stops each ray, walking the grid's cells in the order that the ray meets them."""
    first, items = grid.first, grid.items
    for ray in range(len(emitters)):
        emitter, along, angle = emitters[ray], draws[ray, 0], 2 * math.pi * draws[ray, 1]
        # Whole millimetres put the start on one side or the other of a wall that two buildings share.
        x = np.trunc(walls_mm[emitter, 0] + along * (walls_mm[emitter, 2] - walls_mm[emitter, 0]))
        y = np.trunc(walls_mm[emitter, 1] + along * (walls_mm[emitter, 3] - walls_mm[emitter, 1]))
        dx, dy = math.cos(angle), math.sin(angle)
        column, row = cell_of(grid, x, y)
        nearest_mm, struck[ray] = reach_mm, NOTHING
        while 0 <= column < grid.columns and 0 <= row < grid.rows:
            cell = row * grid.columns + column
            for k in range(first[cell], first[cell + 1]):
                distance_mm = crossing(x, y, dx, dy, walls_mm, items[k])
                if 0.0 <= distance_mm < nearest_mm and items[k] != emitter:
                    nearest_mm, struck[ray] = distance_mm, items[k]
            to_column_mm = _to_border(grid.x_mm + column * grid.cell_mm - x, grid.cell_mm, dx)
            to_row_mm = _to_border(grid.y_mm + row * grid.cell_mm - y, grid.cell_mm, dy)
            if nearest_mm <= min(to_column_mm, to_row_mm):
                break
            if to_column_mm < to_row_mm:
                column += 1 if dx > 0 else -1
            else:
                row += 1 if dy > 0 else -1


@compiled
def _to_border(low_mm: float, cell_mm: float, direction: float) -> float:
    """How far a ray from 0 goes before it leaves, on one axis, the cell that begins at `low_mm`."""
    if direction == 0.0:
        return np.inf
    return (low_mm + cell_mm if direction > 0 else low_mm) / direction
