"""Which fire a brigade takes on."""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from ...protocol.arrays import Bools, Floats
from ...protocol.city import Role
from ..atlas import Atlas
from ..beliefs import place_of
from ..methods.pareto import pareto_front
from ..mind import Mind
from ..news import Hose
from ..roles.duty import Duty
from .fire_map import FireMap
from .fire_priority import BUILDING, POINT, ZONE
from .fuel import Fuel, attack
from .zones import HORIZON_CYCLES, Zones, find_zones

PACE_MM = 30_000
"""As the crow flies, in a cycle."""
HOSE_CYCLES = 6
"""What a teammate said of its hose holds for this long."""
FORECAST_CYCLES = 4


class Target(NamedTuple):
    area: int
    water: float
    """What it will take to put out, beyond what others bring."""
    cycles_away: float


class FireChoice(Duty):
    """The fire that does most harm for the time that it takes to reach it and to fetch the water for it."""

    forecast = True
    """Look ahead at the spread. Without it a zone endangers nothing and joins no other."""
    eva_f = 0.15
    """The power to which a zone's Eva_f is raised in the payoff."""
    pareto = True
    """Choose from the Pareto front alone."""
    rule_weight = 1.0
    """How much the three fuzzy rule bases count."""
    sharing = True
    """Leave a fire to teammates who bring enough water to it."""
    x_rate = 2500.0
    x_eps = 0.03
    x_stick = 0.4
    x_pow = 1.0
    x_join = 0.6
    x_t0 = 1.0
    x_cover = 1.0
    x_harm = 1.0
    x_lost = 1.5
    x_late = 2.0

    def __init__(self, mind: Mind, fuel: Fuel) -> None:
        super().__init__(mind)
        self.fuel, self.water = fuel, 0
        self.map = FireMap(self.beliefs, self.fuel)
        self.hoses: dict[int, Hose] = {}
        """By seat, what the other brigades have lately said."""
        self.places_mm = self.atlas.layout.shapes.centroids_mm
        from_centre_mm = np.hypot(*(self.places_mm - self.places_mm.mean(axis=0)).T)
        self._position = from_centre_mm / max(1.0, from_centre_mm.max())
        self._zones: Zones | None = None
        self._zoned: tuple[int, bytes] = 0, b""

    def update(self) -> None:
        beliefs, me = self.beliefs, self.atlas.seat_index[self.seat.id]
        self.water = (beliefs.percept.me and beliefs.percept.me.water) or 0
        self.map.update()
        self.hoses.update((n.subject, n) for n in beliefs.hearsay if isinstance(n, Hose) and n.subject != me)
        self.hoses = {s: hose for s, hose in self.hoses.items() if beliefs.cycle - hose.cycle <= HOSE_CYCLES}

    def choose_fire(self, current: int | None) -> Target | None:
        fires, fuel, rules = self.map.fires, self.fuel, self.atlas.rules.water
        areas = fires.areas
        if not len(areas):
            return None
        gap_mm = np.hypot(*(self.places_mm[areas] - self.beliefs.place_mm).T) - rules.hose_range_mm
        away = np.where(gap_mm > 0, 1 + gap_mm / PACE_MM, 0.0)
        allowed = (gap_mm <= 0) | ~np.array([self.is_shelved(area) for area in areas.tolist()])
        if not allowed.any():
            return None
        water = self.map.water_for(areas, self.map.ahead(away.astype(np.int64) + 1))
        brought = self._brought(gap_mm) if self.sharing else np.zeros(len(areas))

        stake = fuel.stake * (self.map.left > 0)
        stake[areas] = 0.0
        zones = self._zones_now(stake > 0)
        energy = fires.left * fuel.fabric.fuel_c[areas] * fuel.fabric.capacity[areas]
        harm = (energy + 1) * (self.x_eps + (fuel.shares @ stake)[areas])
        harm = harm / (energy + 1) ** (1 - self.x_harm)
        payoff = (
            np.log(harm)
            - self.x_lost * self._is_hopeless(away)
            - self.x_pow * np.log(self.x_t0 + away + water / self.x_rate)
        )
        payoff += self.eva_f * np.log(1_000 + zones.value) + self.x_stick * (areas == current)
        # Hoses that work together beat a fire that regrows between one's loads.
        payoff += self.x_join * ((brought > 0) & (brought < water))
        # Two zones that join have a longer front than either, so there is less time to lose.
        payoff += 0.2 * (1 - zones.joins_in / HORIZON_CYCLES)

        if self.sharing:
            self._leave_to_those_beside(payoff, water, brought)
        needy = allowed & (brought < np.where(gap_mm > 0, self.x_cover, 1) * water)
        if not needy.any():
            return None
        k = np.flatnonzero(needy)
        if self.pareto:
            k = k[pareto_front(np.column_stack((-harm, water, away, -zones.value))[k])]
        if self.rule_weight and len(k) > 1:
            position = self._position[areas[k]]
            off_centre_m = np.hypot(*(self.places_mm[areas[k]] - zones.centre_mm[k]).T) / 1000
            payoff[k] += self.rule_weight * (
                POINT(away[k], position, fires.heat_c[k])
                + ZONE(off_centre_m, position, zones.burning_m2[k], zones.endangered_m2[k])
                + BUILDING(self.atlas.layout.material[areas[k]], 1 - fires.left[k], fuel.floor_m2[areas[k]])
            )
        best = k[payoff[k].argmax()]
        return Target(int(areas[best]), water[best] - brought[best], away[best])

    def _is_hopeless(self, away: Floats) -> Bools:
        """Whether a fire would outlast this brigade's tank and those of the teammates that it knows of."""
        atlas, fires, rules, percept = (
            self.atlas,
            self.map.fires,
            self.atlas.rules.water,
            self.beliefs.percept,
        )
        known = {
            atlas.seat_index[person.id]: (atlas.layout.index_of[person.position], -1, 0.5)
            for person in percept.people
            if person.role is Role.FIRE_BRIGADE and not person.buriedness
        }
        known.update((seat, (h.area, h.target, h.tank_steps / Hose.STEPS)) for seat, h in self.hoses.items())
        places, targets, tanks = np.array(list(known.values())).reshape(-1, 3).T
        gaps_mm = (
            cdist(self.places_mm[fires.areas], self.places_mm[places.astype(np.int64)]) - rules.hose_range_mm
        )
        arrivals = np.maximum(0, gaps_mm / PACE_MM) + self.x_late * (targets != fires.areas[:, None])
        cooling = atlas.rules.fire.water_cooling
        tanks = cooling * rules.tank * np.append(tanks, max(0.5, self.water / max(1, rules.tank)))
        arrivals, hose = np.column_stack((arrivals, away)), float(cooling * rules.hose_limit)
        return np.isinf(
            attack(self.fuel.fabric, fires.areas, fires.heat_c, fires.left, arrivals, tanks, hose)
        )

    def _brought(self, gap_mm: Floats) -> Floats:
        """For each fire out of reach, the water of the teammates who are bound for it and are nearer."""
        atlas, brought = self.atlas, np.zeros(len(gap_mm))
        row_of = {area: row for row, area in enumerate(self.map.fires.areas.tolist())}
        for hose in self.hoses.values():
            row = row_of.get(hose.target)
            if row is not None and gap_mm[row] > max(
                0, atlas.distance_mm(hose.area, hose.target) - atlas.rules.water.hose_range_mm
            ):
                brought[row] += atlas.rules.water.tank * hose.tank_steps / Hose.STEPS
        return brought

    def _leave_to_those_beside(self, payoff: Floats, water: Floats, brought: Floats) -> None:
        """Brigades in sight of each other want the same fire, so those with lower ids pick first."""
        rules, places_mm = self.atlas.rules.water, self.places_mm[self.map.fires.areas]
        for person in self.beliefs.percept.people:
            if person.role is Role.FIRE_BRIGADE and person.id < self.seat.id and not person.buriedness:
                hose = self.hoses.get(self.atlas.seat_index[person.id])
                if hose and hose.target in self.beliefs.fires:
                    theirs = (np.hypot(*(places_mm - place_of(person)).T) <= rules.hose_range_mm) & (
                        brought < water
                    )
                    if theirs.any():
                        brought[np.where(theirs, payoff, -math.inf).argmax()] += rules.hose_limit

    def _zones_now(self, unburnt: Bools) -> Zones:
        """Also suspects the buildings that the forecast has alight since anyone looked."""
        fires, cycle = self.map.fires, self.beliefs.cycle
        if self._zones is None or cycle >= self._zoned[0] or fires.areas.tobytes() != self._zoned[1]:
            horizon = HORIZON_CYCLES * self.forecast
            self._zones, arrivals = find_zones(
                self.fuel, self.places_mm, fires.areas, fires.fieryness, unburnt, horizon
            )
            self._zoned = cycle + FORECAST_CYCLES, fires.areas.tobytes()
            for area in np.flatnonzero(unburnt & (arrivals <= 12) & (cycle - self.map.seen_at > 4)).tolist():
                self.map.suspects.setdefault(area, cycle)
        return self._zones
