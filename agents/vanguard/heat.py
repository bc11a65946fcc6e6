"""How heat moves through the whole city in a cycle, by `yunlu`'s fuel model with the buildings coupled."""

from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Bools, Floats, Ints, compiled, lean
from ...protocol.city import Service
from ...protocol.rules import Rules
from ..atlas import Atlas
from ..yunlu.fuel import AMBIENT_K, LEAST_BURN, Fabric, Fuel

RADIANT_GAIN, AIR_GAIN = 1.06, 0.65
"""Of what a building loses in each way, what its neighbours get for each unit of their share."""


def fights_fire(rules: Rules) -> bool:
    """Where brigades dig, fire is their second duty, and the parts that put it first stand aside."""
    return rules.fire.enabled and rules.care.diggers is not Service.FIRE


class Town(NamedTuple):
    """By area."""

    fabric: Fabric
    buildings: Ints
    flammable: Bools
    first: Ints
    """The neighbours of area a, and their shares of its heat, are from `first[a]` to `first[a + 1]`."""
    neighbour: Ints
    share: Floats
    cooling: float
    """The energy that a unit of water takes from a fire."""


def town_of(atlas: Atlas, fuel: Fuel) -> Town:
    return Town(
        fuel.fabric,
        np.flatnonzero(atlas.layout.shapes.is_building),
        fuel.flammable,
        fuel.shares.indptr.astype(np.int64),
        fuel.shares.indices.astype(np.int64),
        fuel.shares.data,
        max(1e-9, float(atlas.rules.fire.water_cooling)),
    )


@lean
def advance(town: Town, heat_c: Floats, left: Floats, water: Floats, gain_c: Floats) -> None:
    """One cycle, in place. `left` is the share of fuel, and `gain_c` is set to what the neighbours give."""
    capacity, fuel_c, ignition_c, emissivity, air_loss, burn_rate = town.fabric
    first, neighbour, share, flammable = town.first, town.neighbour, town.share, town.flammable
    for area in town.buildings:
        gain_c[area] = 0.0
    for area in town.buildings:
        now_c = heat_c[area]
        if now_c <= 0.0:
            continue
        if now_c >= ignition_c[area] and flammable[area] and left[area] > 0.0:
            burnt = min(left[area], max(LEAST_BURN, burn_rate * now_c / 1000 * left[area]))
            left[area] -= burnt
            now_c = max(0.0, now_c + burnt * fuel_c[area] - water[area] * town.cooling / capacity[area])
        aired = min(air_loss[area], capacity[area]) * now_c
        energy = now_c * capacity[area] - aired
        radiated = min(energy, emissivity[area] * (energy / capacity[area] + AMBIENT_K) ** 4)
        heat_c[area] = (energy - radiated) / capacity[area]
        if heat_c[area] > 0.0:
            for link in range(first[area], first[area + 1]):
                gain_c[neighbour[link]] += share[link] * (RADIANT_GAIN * radiated + AIR_GAIN * aired)
    for area in town.buildings:
        gain_c[area] /= capacity[area]
        heat_c[area] += gain_c[area]


@compiled
def forecast(town: Town, heat_c: Floats, left: Floats, cycles: int) -> tuple[Floats, Floats]:
    """The temperatures now and after each cycle if nobody douses, and what the neighbours give at first."""
    ahead_c, gains_c = np.empty((cycles + 1, len(heat_c))), np.zeros((2, len(heat_c)))
    ahead_c[0], left, dry = heat_c, left.copy(), np.zeros(len(heat_c))
    for cycle in range(cycles):
        ahead_c[cycle + 1] = ahead_c[cycle]
        advance(town, ahead_c[cycle + 1], left, dry, gains_c[min(cycle, 1)])
    return ahead_c, gains_c[0]
