"""Digging where the score counts lives: only for those who would die, and in crews no larger than needed.

Every digger who joins a crew makes a journey, so a victim who has time is left to one.
"""

from collections import Counter
from typing import ClassVar, NamedTuple

import numpy as np

from ...protocol.actions import Rescue
from ...protocol.arrays import Floats, Ints
from ...protocol.city import Role
from ...protocol.entities import Person
from ..atlas import Atlas
from ..news import Victims
from ..roles.duty import Plan
from .crews import NEVER_CYCLES, USUAL_BURIEDNESS, diggers_at_work, digging_left, errands_of
from .digger import ScheduledDigger
from .fates import Fates, counts_lives

LARGEST_CREW, SPARE_HAND = 8, 0.15
SEARCH_CYCLES, SILENT_CYCLES = 60, 3
LEAST_PERIL = 0.01
"""Health counts for a little, and a later shock may come."""
WORK_PER_LIFE = 70
"""In cycles of one digger."""
TEAMMATE_CYCLES = 20
"""A buried teammate should be out this soon."""


class Case(NamedTuple):
    lives: float
    work: float
    """In cycles of one digger."""
    spare_cycles: float
    """Until the digging must be over."""
    ride_cycles: float


class TriageDigger(ScheduledDigger):
    """Under any other score it digs as `scheduled` does."""

    prepared: ClassVar[Fates]
    margin_cycles = 6.0
    """How long before a death the victim should be in a refuge."""
    haste = 0.3
    """The extra worth of a victim who cannot wait for a later turn."""
    recruits = 3
    """How many more hands a job can hope for."""
    travel_weight = 2.0
    door_cycles = 3.0
    """Added to the journey to a home that no police force has opened."""
    patience_cycles = 9
    """Under say and tell, a call alone takes three to reach the police."""
    joining = 1.5
    """The extra worth of a job that has been begun with too few."""
    keeping = 2.2
    """How much better other work must look to be turned to."""
    least_lives = 0.004
    """For each cycle: at first, work that saves fewer is left for searching."""
    brigade_lives = 1.5
    """What a brigade is worth at the start, where there is fire."""
    police_lives = 0.6

    @classmethod
    def prepare(cls, atlas: Atlas) -> Fates:
        return Fates(atlas)

    def at_hand(self) -> Plan | None:
        plan = super().at_hand()
        if plan and counts_lives(self.atlas.rules):
            victim = self._best_here()
            assert victim
            return Plan(Rescue(victim.id), f"digging, {victim.buriedness} to go", plan.area)
        return plan

    def elsewhere(self) -> Plan | None:
        if self._goal is None or not counts_lives(self.atlas.rules):
            return super().elsewhere()
        return self.travel(self._goal, "going to dig", self.patience_cycles)

    def _choose(self) -> int | None:
        beliefs = self.beliefs
        if not counts_lives(self.atlas.rules):
            return super()._choose()
        at_work, teammates = diggers_at_work(beliefs, self.seat.role), self._teammates_buried()
        is_searching = max(0, 1 - beliefs.cycle / SEARCH_CYCLES) * (
            not beliefs.searched[self.atlas.homes].all()
        )
        cases = {
            area: self._case(victims, at_work[area], teammates.get(area))
            for area, victims in sorted(beliefs.victims.items())
            if victims.buried and not beliefs.is_dangerous(area)
        }
        if beliefs.area in cases and (victim := self._best_here()):
            cases[beliefs.area] = self._case_of(victim)
        if not cases:
            return None
        areas, (lives, work, spare, ride) = np.array(list(cases)), np.array(list(cases.values())).T
        travel = np.minimum(self._cycles_away()[areas], NEVER_CYCLES) + (areas != beliefs.area)
        travel += self.door_cycles * np.array([a not in beliefs.opened and a != beliefs.area for a in cases])
        is_mine = areas == self._goal
        crew, ahead = self._claims(areas)
        spare = spare - travel / (1 + crew)
        needed = np.ceil(work / np.maximum(spare - self.margin_cycles * np.where(is_mine, 1.5, 1), 1))
        missing = (work / np.maximum(spare, 0.1) - crew).clip(1)
        is_pressed = spare < (self.atlas.rules.cycles - beliefs.cycle) / 2
        # The more hands are still missing, the less likely it is that they will come.
        rates = lives * (1 + self.haste * is_pressed) / (1 + (missing / self.recruits) ** 4)
        rates *= crew + missing <= 1 + len(errands_of(beliefs, self.seat.role))
        rates /= work + ride + missing * self.travel_weight * travel
        # A needless hand is better than an idle one, where there is much left to do.
        needless = SPARE_HAND * (work / (work + 4 * travel)) ** 2 / (1 + ahead)
        rates *= np.where(ahead >= needed, needless, np.where(crew > 0, self.joining, 1))
        rates *= np.where(is_mine, self.keeping, 1)
        rates *= [area == beliefs.area or not self.is_shelved(area) for area in areas.tolist()]
        return int(areas[rates.argmax()]) if rates.max() > self.least_lives * is_searching else None

    def _claims(self, areas: Ints) -> Floats:
        """How many others have claimed each area; and how many of those need not give way to me."""
        beliefs, atlas, crew, ahead = self.beliefs, self.atlas, Counter[int](), Counter[int]()
        me = atlas.seat_index[self.seat.id]
        told = beliefs.errands.get(me)
        for errand in errands_of(beliefs, self.seat.role):
            if errand.claims and errand.subject != me:
                theirs = atlas.distance_mm(errand.area, errand.target), errand.subject
                mine = atlas.distance_mm(told.area if told else beliefs.area, errand.target), me
                crew[errand.target] += 1
                ahead[errand.target] += errand.target != self._goal or theirs < mine
        return np.array([(crew[area], ahead[area]) for area in areas.tolist()], np.float64).T

    def _teammates_buried(self) -> dict[int, Role]:
        """By area. The buried say nothing of an errand, or only that they have dropped theirs."""
        beliefs, seats = self.beliefs, self.atlas.seats
        found = {
            area: seats[index].role
            for area, starts in self._starts.items()
            for index, _ in starts
            if index not in beliefs.errands
        }
        for errand in beliefs.errands.values():
            is_still = errand.area == errand.target and not (errand.claims or errand.blocked)
            if is_still and beliefs.cycle - errand.cycle > SILENT_CYCLES:
                found[errand.area] = seats[errand.subject].role
        return found

    def _best_here(self) -> Person | None:
        def rate(person: Person) -> tuple[float, int]:
            case = self._case_of(person)
            is_in_time = case.work <= case.spare_cycles * LARGEST_CREW
            return is_in_time * case.lives / (case.work + case.ride_cycles), person.id

        return max((p for p in self.beliefs.people_here() if p.buriedness), key=rate, default=None)

    def _case_of(self, person: Person) -> Case:
        reading = self.beliefs._count(self.beliefs.area, [person])
        return self._case(reading, 0, None if person.role is Role.CIVILIAN else person.role)

    def _case(self, victims: Victims, diggers: int, teammate: Role | None) -> Case:
        cycle, rules = self.beliefs.cycle, self.atlas.rules
        work, fate = digging_left(victims, diggers, cycle), self.prepared.fate(victims)
        if teammate and (lives := self._lives_saved_by(teammate, work)) > fate.peril:
            work = min(work, USUAL_BURIEDNESS) if victims.buried > 1 else work
            return Case(lives, work, TEAMMATE_CYCLES + self.margin_cycles, 0)
        ride = 2 + 1.3 * self.mind.part("roadmap").cycles_to(*self.atlas.refuges).item(victims.subject)
        ride = min(ride, rules.cycles)
        return Case(max(fate.peril, LEAST_PERIL), work, fate.death_cycle - cycle - ride, ride)

    def _lives_saved_by(self, role: Role, work: float) -> float:
        cycle, rules = self.beliefs.cycle, self.atlas.rules
        if role is self.atlas.diggers:
            return (rules.cycles - cycle - work / 2) / WORK_PER_LIFE
        if role is Role.FIRE_BRIGADE and rules.fire.enabled:
            return self.brigade_lives * max(1 - cycle / 40, min(1, len(self.beliefs.fires) / 10))
        return self.police_lives * (1 - cycle / rules.cycles)
