"""Opening first the ways that are needed next."""

import math
from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from ...protocol.city import Role
from ...protocol.entities import Person
from ..atlas import Atlas
from ..beliefs import place_of
from ..navigation.contact import first_contact
from ..navigation.plough import CLEARANCE_MM
from ..news import Errand
from ..roles.duty import Plan
from ..roles.police import Police
from .crews import crew_of, errands_of
from .fates import Fates, counts_lives
from .heat import fights_fire

NEAR_MM = 12_000
UNSEEN_FIRE_CYCLES = 10
SAFE = 0.15
"""A peril that hardly counts."""
PATIENCE_CYCLES = 40
"""In this time, an idle platoon's call gains as much worth as a door has."""


class MatchedPolice(Police):
    prepared: ClassVar[Fates]
    digger_worth = 3.0
    """Of answering a digger's call."""
    searcher_worth = 0.4
    """Of answering a platoon that has no work, at the start."""
    door_worth = 1.0
    claimed_door_worth = 3.0
    loyalty = 1.5
    farthest_cycles = 7.0
    """Work further off than this, for each unit of worth, is left: searching is of more use."""

    escort_mm = 120_000.0
    """It opens the way on only as far as it knows of debris, and only debris that is this near."""

    brigade_worth = 4.0
    """Of a brigade's call, and of a refuge's door, while there is fire."""
    stale_cycles = 25
    """Where only lives count, a victim is visited this often: to read its fate, and keep the way open."""
    _is_urgent = False

    @classmethod
    def prepare(cls, atlas: Atlas) -> Fates:
        return Fates(atlas)

    def for_brigades(self) -> Plan | None:
        """As `elsewhere`, but only the work that keeps water from a fire."""
        self._is_urgent = True
        plan = self.elsewhere()
        self._is_urgent = False
        return plan

    def jobs(self) -> list[int]:
        return list(self._brigades_jobs()) if self._is_urgent else [*super().jobs(), *self._visits()]

    def _visits(self) -> list[int]:
        beliefs, oldest = self.beliefs, self.beliefs.cycle - self.stale_cycles
        if not counts_lives(self.atlas.rules):
            return []
        stale = (victims for victims in beliefs.victims.values() if victims.buried and victims.cycle < oldest)
        return [
            v.subject
            for v in stale
            if self.prepared.fate(v).peril > SAFE or v.cycle < 2 * oldest - beliefs.cycle
        ]

    def _brigades_jobs(self) -> set[int]:
        beliefs, atlas = self.beliefs, self.atlas
        if not fights_fire(atlas.rules) or not (beliefs.fires or beliefs.cycle < UNSEEN_FIRE_CYCLES):
            return set()
        calls = self._calls()
        callers = {e.area for e in errands_of(beliefs, Role.FIRE_BRIGADE) if e.blocked and e.area in calls}
        return callers | (set(atlas.refuges) - beliefs.opened)

    def observe(self) -> None:
        """A door through which a teammate has come needs no opening."""
        beliefs = self.beliefs
        for news in beliefs.hearsay:
            if not (isinstance(news, Errand) and news.claims and news.area == news.target):
                continue
            seat = self.atlas.seats[news.subject]
            if seat.role is not self.seat.role and seat.area != self.atlas.ids[news.area]:
                beliefs.opened.add(news.area)

    def has_reached(self, caller: Person) -> bool:
        """With no debris between them, the caller can follow from where it is."""
        beliefs, place_mm = self.beliefs, place_of(caller)
        line = np.array([beliefs.place_mm, place_mm], np.float64)
        is_open = first_contact(line, beliefs.debris.sides_in_sight(), CLEARANCE_MM)[0] < 0
        return (is_open and math.dist(beliefs.place_mm, place_mm) < NEAR_MM) or super().has_reached(caller)

    def lane_end(self, goals: list[int]) -> int | None:
        beliefs = self.beliefs
        if not goals or beliefs.area in goals:
            return None
        # The way that the others would take, which may go round.
        gates = beliefs.debris.way(beliefs.area, beliefs.place_mm, goals, self.mind.part("driving").prices)
        end = beliefs.debris.past_debris(gates, self.escort_mm)
        if end is None and len(gates) and beliefs.debris.lengthwise_mm(beliefs.area):
            return int(self.atlas.graph.into[gates[0]])
        return end

    def choose(self, wanted: Mapping[int, int]) -> int | None:
        beliefs, atlas = self.beliefs, self.atlas
        worths = {area: self.door_worth for area in sorted(wanted) if not beliefs.is_dangerous(area)}
        if not worths:
            return None
        if counts_lives(atlas.rules):
            for area in worths.keys() & beliefs.victims.keys():
                worths[area] *= SAFE + 2 * self.prepared.fate(beliefs.victims[area]).peril
        for errand in beliefs.errands.values():
            if (
                errand.blocked
                and not errand.claims
                and errand.area in worths
                and errand.area not in beliefs.victims
            ):
                worths[errand.area] = self.searcher_worth + beliefs.cycle / PATIENCE_CYCLES
        for errand in errands_of(beliefs, atlas.diggers):
            if errand.claims and errand.target in worths:
                worths[errand.target] = max(worths[errand.target], self.claimed_door_worth)
            if errand.blocked and errand.area in worths:
                worths[errand.area] = max(worths[errand.area], self.digger_worth)
        worths.update(dict.fromkeys(worths.keys() & self._brigades_jobs(), self.brigade_worth))
        crew = crew_of(beliefs, busy_at=tuple(area for area in atlas.refuges if area not in worths))
        areas, worth = np.array(list(worths)), np.array(list(worths.values()))
        travel = crew.travel_cycles(beliefs, areas)
        profits = worth / (2 + travel) * np.where(crew.claims(areas), self.loyalty, 1) - 1 / (
            2 + self.farthest_cycles
        )
        profits[crew.me] *= [not self.is_shelved(area) for area in worths]
        job = crew.mine(np.maximum(profits, 0))
        return None if job is None else int(areas[job])
