"""A brigade's action layer: it gets in reach, throws what is needed, fetches water and looks for fires."""

import math
from enum import IntEnum

import numpy as np

from ...protocol.actions import Extinguish, Rest
from ...protocol.city import Role, Service
from ...protocol.sight import Viewer
from ..atlas import Atlas
from ..mind import Mind
from ..news import Hose
from ..roles.duty import Plan
from ..roles.fire_fighter import way_out
from .fire_choice import HOSE_CYCLES, PACE_MM, FireChoice, Target
from .fuel import Fuel

MARGIN = 1.05
"""More water than was reckoned, since a fire that is left warm flares up again."""
SLACK_MM = 2_000
SHORTLIST = 6
LOW_SHARE, TOP_UP_SHARE = 0.3, 0.7
"""Of a tank: too little to take to a larger fire, and too little to go searching for victims with."""
PATIENCE_CYCLES, DETOUR_CYCLES = 4, 20
"""A source of water that has stayed blocked for so long is taken to be this much farther."""
RETRY_CYCLES = 6


class Intent(IntEnum):
    FIGHT = 0
    REFILL = 1


class Posts:
    """By building, the areas from which a hose reaches it, and those of them from which it is seen."""

    def __init__(self, atlas: Atlas) -> None:
        places_mm, viewer = atlas.layout.shapes.centroids_mm, Viewer(atlas.layout, atlas.rules.sight)
        homes = atlas.homes
        self.reaching: dict[int, set[int]] = {home: set() for home in homes.tolist()}
        self.seeing: dict[int, set[int]] = {home: set() for home in homes.tolist()}
        for area in np.flatnonzero(~atlas.is_home).tolist():
            near = (
                np.hypot(*(places_mm[homes] - places_mm[area]).T)
                <= atlas.rules.water.hose_range_mm - SLACK_MM
            )
            for home in homes[near].tolist():
                self.reaching[home].add(area)
            for seen in viewer.areas(*places_mm[area]):
                if seen in self.seeing:
                    self.seeing[seen].add(area)


class Brigade(FireChoice):
    scouting = True
    """With no fire to fight, look at suspects and then round the sector."""
    warmth = True
    """Suspect the neighbours of a building that is warm for no known reason."""
    blind_cycles = 12
    """Douse a fire in reach without going to see it, if it was seen within this many cycles."""
    wetting = True
    """Cool a gas station before it catches fire."""
    round_cycles = 40
    """How often the sector is looked at again."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> tuple[Fuel, Posts] | None:
        return (Fuel(atlas), Posts(atlas)) if atlas.rules.fire.enabled else None

    def __init__(self, mind: Mind) -> None:
        fuel, self._posts = self.prepared
        super().__init__(mind, fuel)
        self.target: Target | None = None
        self.intent = Intent.FIGHT
        """Set by `observe`. The coordination layer may overrule it."""
        self._lookout = -1
        self._told = Hose(0, self.atlas.seat_index[self.seat.id], 0, 0, 0)

    def observe(self) -> None:
        """Choose a fire. A tank is emptied, and then filled until it is full or enough for that fire."""
        super().observe()
        if self.warmth:
            self.map.suspect_neighbours()
        self.target = self.choose_fire(self.target and self.target.area)
        tank = self.atlas.rules.water.tank
        if self.has_enough():
            self.intent = Intent.FIGHT
        elif not self.water or (self.water < tank * LOW_SHARE and self._is_futile()):
            self.intent = Intent.REFILL

    def has_enough(self) -> bool:
        tank = self.atlas.rules.water.tank
        return self.water >= (min(tank, 2 * self.target.water + tank / 5) if self.target else tank)

    def _is_futile(self) -> bool:
        target = self.target
        return not target or (target.cycles_away > 0 and target.water > self.water)

    def elsewhere(self) -> Plan | None:
        plan = way_out(self) or self._wet_gas_station()
        if not plan and (self.intent is Intent.REFILL or not self.water):
            plan = self._refill()
        if not plan and self.target and self.water:
            plan = self._fight(self.target)
        if not plan and self.scouting:
            plan = self._scout()
        if not plan and self.water < TOP_UP_SHARE * self.atlas.rules.water.tank:
            self.intent, plan = Intent.REFILL, self._refill()
        return plan

    def nearest_water(self) -> tuple[int, float] | None:
        """The source at which the tank is soonest full again, and the cycles to it."""
        atlas, rules, beliefs = self.atlas, self.atlas.rules.water, self.beliefs
        others = (p for p in beliefs.percept.people if p.role is Role.FIRE_BRIGADE and p.id < self.seat.id)
        taken = {atlas.layout.index_of.get(person.position) for person in others}
        taken.update(hose.target for hose in self.hoses.values() if hose.target != beliefs.area)
        rates = {area: rules.hydrant_refill for area in atlas.hydrants if area not in taken}
        rates.update((area, rules.refuge_refill) for area in atlas.refuges if area not in beliefs.fires)
        options = []
        for area, rate in rates.items():
            if rate:
                away = atlas.distance_mm(beliefs.area, area) / PACE_MM
                cycles = 2 * away + (rules.tank - self.water) / rate + DETOUR_CYCLES * self.is_shelved(area)
                options.append((cycles, area, away))
        return min(options)[1:] if options else None

    def _fight(self, target: Target) -> Plan | None:
        beliefs, area, posts = self.beliefs, target.area, self._posts
        unseen_cycles = beliefs.cycle - self.map.seen_at[area]
        if not target.cycles_away and (unseen_cycles <= self.blind_cycles or self.is_shelved(area)):
            return self._douse(target)
        reaching = posts.reaching.get(area, set())
        seeing = (reaching & posts.seeing.get(area, set())) or reaching
        post = self.driver.nearest(seeing if unseen_cycles > self.blind_cycles else reaching)
        if post is None:
            self.shelve(area)
            return None
        if post == beliefs.area and math.dist(beliefs.place_mm, self.atlas.centroids_mm[post]) < SLACK_MM:
            return self._douse(target)
        plan = self.travel(post, "going to a fire", PATIENCE_CYCLES)
        if self.driver.blocked and not target.cycles_away:
            return self._douse(target)
        if self._shelved.pop(post, None):
            self._shelved[area] = beliefs.cycle + RETRY_CYCLES
        self._tell(area if not self.driver.blocked else beliefs.area)
        return plan

    def _douse(self, target: Target) -> Plan:
        water = min(self.water, self.atlas.rules.water.hose_limit, math.ceil(MARGIN * target.water))
        self.map.douse(target.area, water)
        self._tell(target.area)
        return Plan(Extinguish(self.atlas.ids[target.area], water), "dousing", target.area, claims=False)

    def _wet_gas_station(self) -> Plan | None:
        """Water does little for a building that is not alight, so only this is worth it."""
        fuel, heat_c, rules = self.fuel, self.map.heat_c, self.atlas.rules
        for area in self.map.warm if self.wetting and self.water else ():
            distance_mm = math.dist(self.beliefs.place_mm, self.atlas.centroids_mm[area])
            is_hot = fuel.is_gas_station[area] and 2 * heat_c[area] > fuel.fabric.ignition_c[area]
            if is_hot and distance_mm <= rules.water.hose_range_mm:
                action = Extinguish(self.atlas.ids[area], min(self.water, rules.water.hose_limit))
                return Plan(action, "wetting a gas station", area, claims=False)
        return None

    def _refill(self) -> Plan | None:
        found = self.nearest_water()
        if found is None:
            return None
        source, target = found[0], self.target
        if source != self.beliefs.area:
            self._tell(source)
            return self.travel(source, "going for water", PATIENCE_CYCLES)
        # The tank fills whatever the brigade does, so a fire in reach costs no journey at all.
        if target and not target.cycles_away and self.water:
            return self._douse(target)
        self._tell(source)
        return Plan(Rest(), "refilling", source, claims=False)

    def _scout(self) -> Plan | None:
        beliefs, fire_map = self.beliefs, self.map
        wanted = [np.fromiter(fire_map.suspects, np.int64)]
        # Where brigades dig, the search for victims takes them round the city anyway.
        if self.atlas.rules.care.diggers is not Service.FIRE:
            sector, seen_at = self.atlas.sectors[self.seat.id], fire_map.seen_at
            wanted.append(sector[seen_at[sector] <= max(0, beliefs.cycle - self.round_cycles)])
            if beliefs.cycle < self.round_cycles:
                wanted.append(self.atlas.homes[seen_at[self.atlas.homes] == 0])
        for homes in wanted:
            distances_mm = np.hypot(*(self.places_mm[homes] - beliefs.place_mm).T)
            # Large wooden buildings first: a fire in one is soon past putting out.
            nearest_first = homes[np.argsort((distances_mm + PACE_MM) / self.fuel.energy[homes])]
            open_homes = [
                home for home in nearest_first[: 4 * SHORTLIST].tolist() if not self.is_shelved(home)
            ]
            if self._lookout in homes and not self.is_shelved(self._lookout):
                open_homes.insert(0, self._lookout)
            for home in open_homes[:SHORTLIST]:
                post = self.driver.nearest(self._posts.seeing.get(home, set()) - {beliefs.area})
                if post is not None:
                    plan = self.travel(post, "looking for fires", patience_cycles=0)
                    self._lookout = home
                    if self._shelved.pop(post, None):
                        self.shelve(home)
                    self._tell(beliefs.area)
                    return plan._replace(claims=False)
                self.shelve(home)
        return None

    def _tell(self, target: int) -> None:
        beliefs, last = self.beliefs, self._told
        age = beliefs.cycle - last.cycle
        is_new = target != last.target and (target, last.target) != (beliefs.area, last.area)
        if beliefs.fires and (is_new or age >= HOSE_CYCLES // 2):
            steps = round(Hose.STEPS * self.water / max(1, self.atlas.rules.water.tank))
            self._told = Hose(beliefs.cycle, last.subject, beliefs.area, target, steps)
            beliefs.witnessed.append(self._told)
