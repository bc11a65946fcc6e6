"""The fuel, heat and standing water of each building. Energy is in the league's own unit."""

import numpy as np

from ...maps.seeds import stream
from ...protocol.arrays import Bools, Floats, Ints
from ...protocol.city import CENTRE_IN, SERVICE_OF, AreaKind, Material
from ...protocol.entities import BURNT_OUT
from ..world import World

STOREY_M = 3.0
HOTTEST_C = 1e6
"""Far above any fire. It keeps settings that make the flows unstable from reaching infinity."""
IGNITION_OVERSHOOT = 1.5
LEAST_BURN = 0.005
"""The share of its first fuel that a burning building loses in a cycle, at the least."""
LONGEST_BURN_CYCLES = round(1 / LEAST_BURN) + 1
HEATING, WATER_DAMAGE, PUT_OUT = 1, 4, 5
"""Where the three runs of fieryness begin."""


class Heat:
    """One row for every area. Roads never gain heat."""

    def __init__(self, world: World) -> None:
        self.rules = rules = world.rules.fire
        layout = world.layout
        fuels = [getattr(rules.fuel, material) for material in Material]
        per_material = np.array([(f.heat_capacity_per_m3, f.energy_per_m3, f.ignition_c) for f in fuels])
        capacity_per_m3, energy_per_m3, self.ignition_c = per_material[layout.material].T.copy()
        # Nothing is smaller than one floor of 1 m², so that everything has a temperature.
        volume_m3 = STOREY_M * np.array(
            [max(area.ground_area_m2, 1) * max(area.floors, 1) for area in layout.city.areas], np.float64
        )
        self.capacity: Floats = volume_m3 * capacity_per_m3
        self.first_fuel: Floats = volume_m3 * energy_per_m3
        self.flammable = _flammable(world)

        self.fuel = self.first_fuel.copy()
        self.energy: Floats = np.zeros(len(volume_m3))
        self.water: Floats = np.zeros(len(volume_m3))
        self.watered: Bools = np.zeros(len(volume_m3), np.bool_)
        self.burning_cycles: Ints = np.zeros(len(volume_m3), np.int64)

        self.rng = stream(world.scenario.seed, "fire/burn-rate")
        self.shared_rates = self._rates(LONGEST_BURN_CYCLES) if world.rules.bugs.shared_burn_rate else None
        # The scenario's fires heat even a building that cannot burn, once.
        self._kindle(world.buildings.ignited & layout.shapes.is_building)

    @property
    def temperature_c(self) -> Floats:
        return self.energy / self.capacity

    def ignite(self, flagged: Bools) -> None:
        """Set fire to the flagged buildings that have never burnt."""
        self._kindle(flagged & self.flammable & (self.burning_cycles == 0) & ~self._burning())

    def wet(self, area: int, water: int) -> None:
        self.water[area] += water
        self.watered[area] |= water > 0

    def burn(self) -> None:
        areas = np.flatnonzero(self._burning())
        if self.shared_rates is None:
            # Drawn for all, so that a building's luck does not depend on which others burn.
            rates = self._rates(len(self.fuel))[areas]
        else:
            rates = self.shared_rates[self.burning_cycles[areas]]
        fuel = self.fuel[areas]
        wanted = rates * self.temperature_c[areas] / 1000 * fuel
        burnt = np.minimum(fuel, np.maximum(wanted, LEAST_BURN * self.first_fuel[areas]))
        self.fuel[areas] -= burnt
        self.energy[areas] += burnt
        self.burning_cycles[areas] += 1

    def cool(self) -> None:
        """Spend standing water on heat. What is not needed stays for later."""
        areas = np.flatnonzero((self.water > 0) & (self.energy > 0))
        water, energy = self.water[areas], self.energy[areas]
        per_unit = self.rules.water_cooling * np.where(
            self._burning()[areas], 1.0, self.rules.wetting_efficiency
        )
        self.water[areas] -= np.minimum(water, np.floor(energy / per_unit))
        self.energy[areas] = np.maximum(0.0, energy - water * per_unit)

    def gain(self, energy: Floats) -> None:
        self.energy = np.clip(self.energy + energy, 0.0, HOTTEST_C * self.capacity)

    def fieryness(self) -> Ints:
        left = self.fuel / self.first_fuel
        stage = (left < 0.66).astype(np.int64) + (left < 0.33)
        cold = np.where(self.burning_cycles > 0, PUT_OUT + stage, WATER_DAMAGE * self.watered)
        state = np.where(self._burning(), HEATING + stage, cold)
        return np.where(self.fuel > 0, state, BURNT_OUT) * self.flammable

    def _burning(self) -> Bools:
        return self.flammable & (self.temperature_c >= self.ignition_c) & (self.fuel > 0)

    def _kindle(self, areas: Bools) -> None:
        self.energy[areas] = IGNITION_OVERSHOOT * self.ignition_c[areas] * self.capacity[areas]

    def _rates(self, count: int) -> Floats:
        return self.rng.normal(self.rules.burn_rate_mean, self.rules.burn_rate_sd, count)


def _flammable(world: World) -> Bools:
    rules = world.rules.fire
    kinds = [AreaKind.BUILDING, AreaKind.GAS_STATION]
    kinds += [kind for kind, role in CENTRE_IN.items() if getattr(rules.centres_burn, SERVICE_OF[role])]
    if rules.refuges_burn:
        kinds.append(AreaKind.REFUGE)
    return world.layout.is_kind(*kinds)
