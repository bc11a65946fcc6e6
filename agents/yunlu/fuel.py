"""What a brigade can work out from the map: how each building burns, and whom its heat reaches.

It is coarser than the simulator. A fire is taken to burn alone, and the air to be a fixed loss.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ...protocol.arrays import Floats, Ints, compiled
from ...protocol.city import AreaKind, Material
from ...protocol.geometry import crossing
from ...protocol.grid import Grid, boxes_near
from ...protocol.layout import Shapes
from ..atlas import Atlas

STOREY_M, AMBIENT_K, STEFAN_BOLTZMANN, LEAST_BURN = 3.0, 293.0, 5.6704e-8, 0.005
AIR_LOSS = 0.24
"""Energy a cycle, for each degree and m² of ground."""
REACH_MM, PITCH_MM, FAN = 40_000.0, 3_000.0, 12
"""Heat is traced this far, from points this far apart on each wall, in this many directions."""
KINDLED = 1.5
"""A fire begins at this many times the temperature of ignition."""
LONGEST_DELAY_CYCLES = 40
CROWDING = 2.0
"""Fires seldom burn alone, so a neighbour is taken to get this much more than one fire sends."""


class Fabric(NamedTuple):
    """By area."""

    capacity: Floats
    """Energy for each degree."""
    fuel_c: Floats
    """The degrees by which all its fuel would heat it."""
    ignition_c: Floats
    emissivity: Floats
    air_loss: Floats
    burn_rate: float


class Fuel:
    def __init__(self, atlas: Atlas) -> None:
        rules, layout, shapes = atlas.rules.fire, atlas.layout, atlas.layout.shapes
        count = len(atlas.ids)
        kinds = [getattr(rules.fuel, material) for material in Material]
        by_material = np.array([(k.heat_capacity_per_m3, k.energy_per_m3, k.ignition_c) for k in kinds])
        capacity_per_m3, energy_per_m3, ignition_c = by_material[layout.material].T.copy()
        ground_m2, floors = np.maximum(1.0, [(a.ground_area_m2, a.floors) for a in layout.city.areas]).T
        sides_m = np.hypot(*(shapes.edges_mm[:, 2:] - shapes.edges_mm[:, :2]).T) / 1000
        walls_m2 = STOREY_M * np.add.reduceat(sides_m, shapes.first_edge[:-1])
        self.fabric = Fabric(
            capacity=STOREY_M * ground_m2 * floors * capacity_per_m3,
            fuel_c=energy_per_m3 / capacity_per_m3,
            ignition_c=ignition_c,
            emissivity=rules.radiation_coefficient * STEFAN_BOLTZMANN * walls_m2,
            air_loss=AIR_LOSS * ground_m2,
            burn_rate=float(rules.burn_rate_mean),
        )
        self.energy: Floats = self.fabric.fuel_c * self.fabric.capacity
        self.flammable = shapes.is_building & (rules.refuges_burn | ~layout.is_kind(AreaKind.REFUGE))
        self.floor_m2: Floats = ground_m2 * floors * self.flammable
        self.is_gas_station = layout.is_kind(AreaKind.GAS_STATION)

        source, target, share = map(np.array, _trace_heat(shapes, atlas.grid))
        self.shares = csr_array((share, (source, target)), (count, count))
        """Of the heat that a building gives off, what each other gets."""
        delays = _ignition_delays(self.fabric, source, target, CROWDING * share)
        links = {
            (a, b): delay
            for a, b, delay in zip(source.tolist(), target.tolist(), delays.tolist(), strict=True)
            if delay and self.flammable[b]
        }
        self.stake: Floats = self.flammable * np.sqrt(self.fabric.fuel_c / self.fabric.fuel_c.max())
        """How bad it is that a building catches fire: 1 for wood, and more for a gas station."""
        near = np.empty(count, np.int64)
        for station in np.flatnonzero(self.is_gas_station).tolist():
            x_mm, y_mm = shapes.centroids_mm[station]
            blast = near[: boxes_near(atlas.grid, x_mm, y_mm, float(rules.explosion_range_mm), near)]
            blast = blast[self.flammable[blast]]
            links.update(((station, other), 2.0) for other in blast.tolist())
            self.stake[station] = len(blast)
        ends = np.array(list(links), np.int32).reshape(-1, 2)
        self.delays = csr_array((np.array(list(links.values()), np.float64), tuple(ends.T)), (count, count))
        """The cycles from one building's ignition to that of another."""
        burn(self.fabric, source[:0], share[:0], share[:0], source[:0])


@compiled
def _cycle(fabric: Fabric, area: int, heat_c: float, left: float) -> tuple[float, float, float]:
    """A burning building's next temperature and share of fuel left, and the energy that it radiates."""
    burnt = min(left, max(LEAST_BURN, fabric.burn_rate * heat_c / 1000 * left))
    heat_c += burnt * fabric.fuel_c[area]
    heat_c -= heat_c * fabric.air_loss[area] / fabric.capacity[area]
    radiated = min(heat_c * fabric.capacity[area], fabric.emissivity[area] * (heat_c + AMBIENT_K) ** 4)
    return heat_c - radiated / fabric.capacity[area], left - burnt, radiated


@compiled
def burn(fabric: Fabric, areas: Ints, heat_c: Floats, left: Floats, cycles: Ints) -> None:
    """Carry each fire's temperature and share of fuel left forward by its own number of cycles, in place."""
    for k in range(len(areas)):
        for _ in range(cycles[k]):
            heat_c[k], left[k], _radiated = _cycle(fabric, areas[k], heat_c[k], left[k])


@compiled
def _ignition_delays(fabric: Fabric, source: Ints, target: Ints, share: Floats) -> Floats:
    """0 where the source never lights the target."""
    delays = np.zeros(len(source))
    for k in range(len(source)):
        heat_c, left, warmth_c, other = KINDLED * fabric.ignition_c[source[k]], 1.0, 0.0, target[k]
        for cycle in range(1, LONGEST_DELAY_CYCLES):
            heat_c, left, radiated = _cycle(fabric, source[k], heat_c, left)
            lost = fabric.emissivity[other] * (warmth_c + AMBIENT_K) ** 4 + fabric.air_loss[other] * warmth_c
            warmth_c = max(0.0, warmth_c + (share[k] * radiated - lost) / fabric.capacity[other])
            if warmth_c >= fabric.ignition_c[other]:
                delays[k] = cycle
                break
    return delays


@compiled
def _trace_heat(shapes: Shapes, grid: Grid) -> tuple[list[int], list[int], list[float]]:
    """Pairs of buildings, and the share of the first one's even fans of rays that ends on the second."""
    edges, first = shapes.edges_mm, shapes.first_edge
    near, hits = np.empty(len(shapes.is_building), np.int64), np.zeros(len(shapes.is_building))
    source, target, share = [0], [0], [0.0]
    for area in np.flatnonzero(shapes.is_building):
        box, rays = shapes.boxes_mm[area], 0
        reach = REACH_MM + max(box[2] - box[0], box[3] - box[1]) / 2
        others = near[: boxes_near(grid, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, reach, near)]
        others = others[shapes.is_building[others]]
        for wall in range(first[area], first[area + 1]):
            wx, wy = edges[wall, 2] - edges[wall, 0], edges[wall, 3] - edges[wall, 1]
            count = round(FAN * math.hypot(wx, wy) / PITCH_MM)
            for ray in range(count):
                along, angle = (ray + 0.5) / count, math.tau * (ray + ray // FAN * 0.382) / FAN
                dx, dy = math.cos(angle), math.sin(angle)
                x, y = edges[wall, 0] + along * wx, edges[wall, 1] + along * wy
                nearest, struck = REACH_MM, area
                for other in others:
                    for edge in range(first[other], first[other + 1]):
                        # A wall that two buildings share stops the ray at once.
                        distance = crossing(x - 5 * dx, y - 5 * dy, dx, dy, edges, edge)
                        if 0.0 <= distance < nearest and edge != wall:
                            nearest, struck = distance, other
                hits[struck] += 1
            rays += count
        for other in others:
            if hits[other] and other != area:
                source.append(int(area))
                target.append(other)
                share.append(hits[other] / rays)
            hits[other] = 0
    return source, target, share
