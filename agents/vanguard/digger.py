"""Digging in the order, and in the crews, that lose the fewest hit points.

With no travel, all would dig at the victim with the most damage per cycle of digging left (Smith's rule).
But each who joins a crew makes a journey for a smaller share of the work, so a place in a crew is worth that
ratio times the share of its time that the digger would spend digging.
"""

from typing import ClassVar

import numpy as np

from ...protocol.actions import Rescue
from ...protocol.arrays import Floats
from ...protocol.city import Role
from ...protocol.entities import FULL_HP
from ..atlas import Atlas
from ..mind import Mind
from ..navigation.driver import REPLAN_CYCLES
from ..news import Victims
from ..roles.duty import Duty, Plan
from .crews import USUAL_BURIEDNESS, crew_of, diggers_at_work, digging_left
from .prognosis import Prognosis

USUAL_DAMAGE = 12.0
LARGEST_CREW = 14
MOST_JOBS = 60


class ScheduledDigger(Duty):
    prepared: ClassVar[Prognosis]
    urgency = 0.55
    """The power to which Smith's ratio is raised. Below 1, it counts for less against travel."""
    crowding = 1.7
    """The n-th digger's share of the work is reckoned as 1 / n to this power."""
    loyalty = 1.15
    """How much better other work must look to be turned to."""
    steadiness = 1.3
    """The same, once there."""
    search_worth = 0.5
    """What searching is worth at first, beside a place in a crew."""
    teammate_damage = 80.0
    """What a buried digger or police force counts as, for the work that it will do."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> Prognosis:
        return Prognosis(atlas)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._goal: int | None = None
        self._away: tuple[int, int, Floats] | None = None
        index_of, diggers = self.atlas.layout.index_of, self.atlas.diggers
        self._starts: dict[int, list[tuple[int, float]]] = {}
        for index, seat in enumerate(self.atlas.seats):
            if seat.id != seat.area:
                worth = self.teammate_damage if seat.role in (diggers, Role.POLICE_FORCE) else USUAL_DAMAGE
                self._starts.setdefault(index_of[seat.area], []).append((index, worth))

    def at_hand(self) -> Plan | None:
        beliefs = self.beliefs
        self._goal = self._choose()
        buried = [person for person in beliefs.people_here() if person.buriedness]
        if not buried or self._goal not in (beliefs.area, None) or beliefs.is_dangerous(beliefs.area):
            return None
        victim = max(
            buried, key=lambda p: ((p.damage + USUAL_DAMAGE + (FULL_HP - p.hp) / 100) / p.buriedness, p.id)
        )
        return Plan(Rescue(victim.id), f"digging, {victim.buriedness} to go", beliefs.area)

    def elsewhere(self) -> Plan | None:
        return None if self._goal is None else self.travel(self._goal, "going to dig", patience_cycles=4)

    def _choose(self) -> int | None:
        beliefs = self.beliefs
        jobs = [
            v for area, v in sorted(beliefs.victims.items()) if v.buried and not beliefs.is_dangerous(area)
        ]
        if not jobs:
            return None
        crew, at_work = crew_of(beliefs), diggers_at_work(beliefs, self.seat.role)
        rated = np.array([self._rate(job, at_work[job.subject], len(crew.errands)) for job in jobs])
        best = np.sort(np.argsort(-rated[:, 0], kind="stable")[:MOST_JOBS])
        areas, (ratios, work) = np.array([job.subject for job in jobs])[best], rated[best].T
        travel = crew.travel_cycles(beliefs, areas, self._cycles_away())
        worth = ratios**self.urgency * np.where(
            crew.claims(areas), np.where(travel, self.loyalty, self.steadiness), 1
        )
        worth[crew.me] *= [area == beliefs.area or not self.is_shelved(area) for area in areas.tolist()]
        shares = work[:, None] / np.arange(1, min(LARGEST_CREW, len(crew.errands)) + 1) ** self.crowding
        # Those who are there already fill the first places, though any would suit them.
        profits = worth[..., None] * shares / (shares + travel[..., None] + 0.05)
        profits *= 1 + (travel == 0)[..., None] * (
            np.arange(shares.shape[1]) < (travel == 0).sum(axis=0)[:, None]
        )
        profits -= self.search_worth * max(0, 1 - beliefs.cycle / 30)
        place = crew.mine(np.maximum(profits, 0).reshape(len(profits), -1))
        return None if place is None else int(areas[place // shares.shape[1]])

    def _cycles_away(self) -> Floats:
        area, cycle = self.beliefs.area, self.beliefs.cycle
        if not self._away or self._away[0] != area or cycle - self._away[1] >= REPLAN_CYCLES:
            self._away = area, cycle, self.driver.cycles_away()
        return self._away[2]

    def _rate(self, job: Victims, diggers: int, hands: int) -> tuple[float, float]:
        """Smith's ratio, and all the digging left in the area."""
        outlook, cycle = self.prepared.of(job), self.beliefs.cycle
        first = digging_left(job, diggers, cycle)
        work = first + (job.buried - 1) * max(job.buriedness, USUAL_BURIEDNESS)
        unheard = (
            worth for index, worth in self._starts.get(job.subject, ()) if index not in self.beliefs.errands
        )
        others = (job.buried - 1) * USUAL_DAMAGE + sum(unheard)
        is_hopeless = outlook.death_cycle < cycle + 6 + first / min(hands, LARGEST_CREW)
        damage = 0.5 if is_hopeless else outlook.damage
        return max(damage / (first + 4), (damage + others) / (work + 4)), work
