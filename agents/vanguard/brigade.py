"""A brigade that fights the fires of its forecast, with the others that it knows of."""

import math
from typing import NamedTuple

import numpy as np

from ...protocol.actions import Extinguish, Rest
from ...protocol.arrays import Bools, Floats
from ...protocol.city import Role
from ...protocol.entities import Person
from ...protocol.errors import InputError
from ..atlas import Atlas
from ..beliefs import place_of
from ..mind import Mind, Part
from ..news import Doused, Hose
from ..roles.duty import Duty, Plan
from ..roles.fire_fighter import way_out
from ..yunlu.brigade import DETOUR_CYCLES, PATIENCE_CYCLES, SLACK_MM, Brigade
from ..yunlu.fire_choice import HOSE_CYCLES
from .heat import fights_fire, forecast
from .hoses import AHEAD_CYCLES, TO_TAP, Crews, Fires, share_out, survey
from .watch import Watchful

PACE_MM = 26_000
"""As the crow flies, in a cycle."""
START_CYCLES, FARTHEST_CYCLES = 0.7, 30.0
"""The first is added to any journey."""
BLOCKED_CYCLES, TURNING_CYCLES = 4.0, 1.0
"""Added to a teammate's journeys if it has called the police; and, if it is unseen, to any new one."""
SIGHT_SHARE = 0.6
"""Of a hose's range: how near a teammate must come to see whether a building burns."""
BLIND_CYCLES, GUESSING_CYCLES = 1.0, 4.0
"""Added to a post from which the fire is not seen; and if it may not burn at all."""


class Row(NamedTuple):
    """One brigade of `Crews`."""

    water: float
    job: int
    to_tap: float
    travel: Floats


class ForecastBrigade(Duty):
    blind_c = 105.0
    """A fire that nobody has seen is doused without a look once it is reckoned this hot."""
    margin = 1.08
    """More water than was reckoned."""

    @classmethod
    def for_match(cls, atlas: Atlas) -> type[Part]:
        return cls if fights_fire(atlas.rules) else Brigade

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        beliefs = self.beliefs
        if not (isinstance(beliefs, Watchful) and beliefs.prepared and beliefs.blaze):
            raise InputError('firefighting = "forecast" needs beliefs = "watchful"; name both in the team')
        self._watch, self._blaze, self._ground = beliefs, beliefs.blaze, beliefs.prepared
        self._places_mm = self.atlas.layout.shapes.centroids_mm
        gaps_mm = self._places_mm[:, None] - self._places_mm[self.atlas.refuges or self.atlas.hydrants]
        self._to_tap = (np.linalg.norm(gaps_mm, axis=2) / PACE_MM).min(axis=1, initial=FARTHEST_CYCLES)
        self._index = self.atlas.seat_index[self.seat.id]
        self._hoses: dict[int, Hose] = {}
        """By seat, what the other brigades have lately said."""
        self._job, self._water = TO_TAP, 0

    def observe(self) -> None:
        beliefs, me = self.beliefs, self.beliefs.percept.me
        self._water = (me and me.water) or 0
        self._hoses.update((news.subject, news) for news in beliefs.hearsay if isinstance(news, Hose))
        oldest = beliefs.cycle - HOSE_CYCLES
        self._hoses = {
            s: hose for s, hose in self._hoses.items() if hose.cycle >= oldest and s != self._index
        }

    def elsewhere(self) -> Plan | None:
        beliefs, blaze, rules = self.beliefs, self._blaze, self.atlas.rules.water
        if (plan := way_out(self)) or not (rules.tank and rules.hose_limit):
            return plan
        ahead_c, gain_c = forecast(blaze.town, blaze.heat_c, blaze.left, AHEAD_CYCLES)
        fires = survey(blaze.town, self._ground.stakes, ahead_c, blaze.left, gain_c, self._to_tap)
        if not len(fires.areas) and self._water == rules.tank:
            return None
        is_sure = (blaze.was_burning | (blaze.heat_c > self.blind_c) | (blaze.read_at == beliefs.cycle))[
            fires.areas
        ]
        in_reach = np.hypot(*(self._places_mm[fires.areas] - beliefs.place_mm).T) < rules.hose_range_mm
        others = self._others(fires, is_sure)
        if beliefs.debris.traps(beliefs.area, beliefs.place_mm):
            plan = self.travel(beliefs.area, "going to a fire")
        else:
            plan = self._pursue(fires, is_sure, in_reach, others)
        if self.driver.blocked:
            # Held up, it can still douse what is in reach. It goes on calling the police.
            travel = np.where(in_reach & (fires.wait == 0), 0, FARTHEST_CYCLES)
            job, water = self._share(fires, others, travel, FARTHEST_CYCLES)
            if job != TO_TAP and not travel[job]:
                plan = self._douse(fires, job, water)._replace(claims=True)
            else:
                self._job = beliefs.area
        target = self._job if plan else beliefs.area
        beliefs.witnessed.append(Hose(beliefs.cycle, self._index, beliefs.area, target, self._tank_steps))
        return plan

    def _pursue(self, fires: Fires, is_sure: Bools, in_reach: Bools, others: dict[int, Row]) -> Plan | None:
        cycles = np.minimum(self.driver.cycles_away(FARTHEST_CYCLES), FARTHEST_CYCLES)
        posts = [
            self._post(*fire, cycles) for fire in zip(fires.areas.tolist(), is_sure.tolist(), strict=True)
        ]
        travel = np.where(in_reach & is_sure, 0, START_CYCLES + np.array([away for away, _ in posts]))
        to_tap, tap = self._nearest_tap(cycles)
        job, water = self._share(fires, others, travel, to_tap)
        if job != TO_TAP and not travel[job]:
            return self._douse(fires, job, water)
        if job != TO_TAP:
            self._job = int(fires.areas[job])
            return self._go(posts[job][1], "going to a fire")
        if tap is None or self._water == self.atlas.rules.water.tank:
            return None
        self._job = tap
        return self._go(tap, "going for water") if to_tap else Plan(Rest(), "refilling", tap, claims=False)

    def _post(self, area: int, is_sure: bool, cycles: Floats) -> tuple[float, int]:
        """The cycles to the best place from which to fight a fire, and that place."""
        posts, unseen_cycles = self._ground.posts, BLIND_CYCLES if is_sure else GUESSING_CYCLES
        options = [
            (cycles.item(post) + unseen_cycles * (post not in posts.seeing[area]), cycles.item(post), post)
            for post in posts.reaching.get(area, ())
            if post not in self._shelved or not self.is_shelved(post)
        ]
        return min(options, default=(0.0, FARTHEST_CYCLES, self.beliefs.area))[1:]

    def _nearest_tap(self, cycles: Floats) -> tuple[float, int | None]:
        """The cycles to the source at which the tank is soonest full again, and that source."""
        atlas, rules, here = self.atlas, self.atlas.rules.water, self.beliefs.area
        taken = {
            hose.target for seat, hose in self._hoses.items() if seat < self._index or hose.target != here
        }
        rates = {area: rules.hydrant_refill for area in atlas.hydrants if area not in taken}
        rates.update((area, rules.refuge_refill) for area in atlas.refuges if area not in self.beliefs.fires)
        # The last drops are not worth leaving a refuge for a hydrant.
        wanted = rules.tank - self._water + rules.tank / 3
        options = [
            (2 * cycles.item(area) + wanted / rate + DETOUR_CYCLES * self.is_shelved(area), area)
            for area, rate in rates.items()
            if rate
        ]
        if not options:
            return FARTHEST_CYCLES, None
        tap = min(options)[1]
        return (START_CYCLES + cycles.item(tap)) * (tap != here), tap

    def _others(self, fires: Fires, is_sure: Bools) -> dict[int, Row]:
        """By seat. Before any has spoken, those in sight are taken to be full."""
        beliefs, atlas, hoses = self.beliefs, self.atlas, dict(self._hoses)
        seen = {
            atlas.seat_index[person.id]: person
            for person in beliefs.percept.people
            if person.role is Role.FIRE_BRIGADE and person.hp and not person.buriedness
        }
        if beliefs.cycle <= atlas.rules.first_active_cycle + 1:
            for seat in seen.keys() - {self._index}:
                hoses.setdefault(seat, Hose(beliefs.cycle, seat, beliefs.area, beliefs.area, Hose.STEPS))
        ranges_mm = atlas.rules.water.hose_range_mm * np.where(is_sure, 1, SIGHT_SHARE)
        return {seat: self._row(hose, seen.get(seat), fires, ranges_mm) for seat, hose in hoses.items()}

    def _row(self, hose: Hose, person: Person | None, fires: Fires, ranges_mm: Floats) -> Row:
        beliefs, atlas, is_theirs = self.beliefs, self.atlas, fires.areas == hose.target
        area = atlas.layout.index_of[person.position] if person else hose.area
        place_mm = place_of(person) if person else atlas.centroids_mm[area]
        gaps = (np.hypot(*(self._places_mm[fires.areas] - place_mm).T) - ranges_mm) / PACE_MM
        if not person:
            gaps -= is_theirs * 0.7 * (beliefs.cycle - hose.cycle)
        errand = beliefs.errands.get(hose.subject)
        travel = (gaps > 0) * (START_CYCLES + gaps + BLOCKED_CYCLES * bool(errand and errand.blocked))
        travel += TURNING_CYCLES * ~is_theirs * (person is None)
        to_tap = (START_CYCLES + self._to_tap[area]) * (area not in atlas.refuges)
        return Row(atlas.rules.water.tank * hose.tank_steps / Hose.STEPS, hose.target, to_tap, travel)

    def _share(
        self, fires: Fires, others: dict[int, Row], travel: Floats, to_tap: float
    ) -> tuple[int, float]:
        """My job and my throw. My water counts as it is told, or each would think its tank the fuller."""
        rules = self.atlas.rules.water
        rows = others | {
            self._index: Row(rules.tank * self._tank_steps / Hose.STEPS, self._job, to_tap, travel)
        }
        seats = sorted(rows)
        crews = Crews(*map(np.array, zip(*(rows[seat] for seat in seats), strict=True)))
        jobs, throws = share_out(fires, crews, float(rules.tank), float(rules.hose_limit))
        return jobs.item(seats.index(self._index)), throws.item(seats.index(self._index))

    def _go(self, area: int, note: str) -> Plan:
        """A post that turns out not to serve is left alone for a while."""
        if math.dist(self.beliefs.place_mm, self.atlas.centroids_mm[area]) < SLACK_MM:
            self.shelve(area)
        return self.travel(area, note, PATIENCE_CYCLES)

    def _douse(self, fires: Fires, job: int, wanted: float) -> Plan:
        self._job = area = int(fires.areas[job])
        if fires.wait[job]:
            return Plan(Rest(), "waiting for a fire to break out", area, claims=False)
        limit = self.atlas.rules.water.hose_limit
        steps = min(math.ceil(self.margin * wanted / limit * Doused.STEPS), Doused.STEPS)
        water = min(self._water, math.ceil(limit * steps / Doused.STEPS))
        self._water -= water
        throw = Doused(self.beliefs.cycle, self._index, area, round(water / limit * Doused.STEPS))
        self._watch.note_throw(throw)
        self.beliefs.witnessed.append(throw)
        return Plan(Extinguish(self.atlas.ids[area], water), "dousing", area, claims=False)

    @property
    def _tank_steps(self) -> int:
        """Only a full tank is told as full, and only an empty one as empty."""
        steps = Hose.STEPS * self._water / self.atlas.rules.water.tank
        return math.ceil(steps) if steps < 1 else math.floor(steps)
