"""Which fire a brigade takes on."""

import math
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Bools, Floats
from ...protocol.city import Role
from ..beliefs import place_of
from ..methods.pareto import pareto_front
from ..mind import Mind
from ..news import Hose
from ..roles.duty import Duty
from .fire_map import FireMap
from .fire_priority import BUILDING, POINT, ZONE
from .fuel import Fuel
from .zones import HORIZON_CYCLES, Zones, find_zones

PACE_MM = 30_000
"""As the crow flies, in a cycle."""
HOSE_CYCLES = 6
"""What a teammate said of its hose holds for this long."""
FORECAST_CYCLES = 4
"""How long a forecast is kept while the same buildings burn."""
OWN_STAKE = 0.03
"""A fire harms its own building, even if it reaches no other."""
KEEPING, JOINING = 0.4, 0.6
"""Added to the log of the payoff: for one's present fire, and for one that others are bound for."""
SOON_CYCLES = 12
"""A building that fire is forecast to reach so soon may be alight already."""


class Target(NamedTuple):
    area: int
    water: float
    """What it will take to put out, beyond what others bring."""
    cycles_away: float


class FireChoice(Duty):
    """The fire that does most harm for the time that it takes to reach it and put it out."""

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

    def observe(self) -> None:
        beliefs, me = self.beliefs, self.atlas.seat_index[self.seat.id]
        self.water = (beliefs.percept.me and beliefs.percept.me.water) or 0
        self.map.update()
        self.hoses.update((n.subject, n) for n in beliefs.hearsay if isinstance(n, Hose) and n.subject != me)
        self.hoses = {s: hose for s, hose in self.hoses.items() if beliefs.cycle - hose.cycle <= HOSE_CYCLES}

    def choose_fire(self, current: int | None) -> Target | None:
        fires, fuel, rules = self.map.fires, self.fuel, self.atlas.rules.water
        areas = fires.areas
        if not (len(areas) and rules.tank and rules.hose_limit):
            return None
        gap_mm = np.hypot(*(self.places_mm[areas] - self.beliefs.place_mm).T) - rules.hose_range_mm
        away = np.where(gap_mm > 0, 1 + gap_mm / PACE_MM, 0.0)
        water = self.map.water_for(areas, self.map.ahead(away.astype(np.int64) + 1))
        brought = self._brought(gap_mm) if self.sharing else np.zeros(len(areas))

        stake = fuel.stake * (self.map.left > 0)
        stake[areas] = 0.0
        zones = self._zones_now(stake > 0)
        harm = (1 + fires.left * fuel.energy[areas]) * (OWN_STAKE + (fuel.shares @ stake)[areas])
        cycles = 1 + away + water / rules.hose_limit
        payoff = np.log(harm / cycles) + KEEPING * (areas == current)
        payoff += self.eva_f * np.log(1_000 + zones.value)
        # Hoses that work together beat a fire that would regrow between one brigade's loads.
        payoff += JOINING * (brought > 0) + self.prospects(water, away)
        if self.sharing:
            self._leave_to_those_beside(payoff, water, brought)

        given_up = (gap_mm > 0) & [self.is_shelved(area) for area in areas.tolist()]
        k = np.flatnonzero((brought < water) & ~given_up)
        if not len(k):
            return None
        if self.pareto:
            k = k[pareto_front(np.column_stack((-harm, away, fires.heat_c, zones.joins_in))[k])]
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

    def prospects(self, water: Floats, away: Floats) -> Floats | float:
        """What a subclass adds to each fire's payoff, given the water that it needs and the cycles to it."""
        return 0.0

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
        """Also suspects the buildings in the fire's way that nobody has looked at lately."""
        fires, cycle = self.map.fires, self.beliefs.cycle
        if self._zones is None or cycle >= self._zoned[0] or fires.areas.tobytes() != self._zoned[1]:
            horizon = HORIZON_CYCLES * self.forecast
            self._zones, arrivals = find_zones(
                self.fuel, self.places_mm, fires.areas, fires.fieryness, unburnt, horizon
            )
            self._zoned = cycle + FORECAST_CYCLES, fires.areas.tobytes()
            unwatched = unburnt & (cycle - self.map.seen_at > FORECAST_CYCLES)
            for area in np.flatnonzero(unwatched & (arrivals <= SOON_CYCLES)).tolist():
                self.map.suspects.setdefault(area, cycle)
        return self._zones
