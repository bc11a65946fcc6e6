"""Freeing teammates, and opening the way to victims and refuges. The driver does the cutting."""

import math
from itertools import filterfalse

from ...protocol.city import Role
from ...protocol.entities import Person
from ..beliefs import ERRAND_CYCLES, place_of
from ..mind import Mind
from ..news import Errand, Opened
from .duty import Duty, Plan

BESIDE_MM = 2_500
CLIENTS = (Role.AMBULANCE_TEAM, Role.FIRE_BRIGADE)


class Police(Duty):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._onward: list[int] = []
        """Once a job is reached the lane goes on: from a victim to a refuge, from a teammate to its goal."""
        self._answered: dict[int, int] = {}
        """By seat, when its call was last dealt with."""

    def at_hand(self) -> Plan | None:
        """Free a trapped teammate in sight, unless another police force is nearer to it."""
        beliefs, index_of = self.beliefs, self.atlas.layout.index_of
        able = [
            p for p in beliefs.percept.people if p.role is not Role.CIVILIAN and p.hp and not p.buriedness
        ]
        trapped = [
            p for p in able if p.role in CLIENTS and beliefs.debris.traps(index_of[p.position], place_of(p))
        ]
        for person in sorted(trapped, key=self._distance_mm):
            mine = self._distance_mm(person), beliefs.seat.id
            others = (p for p in able if p.role is Role.POLICE_FORCE)
            if all(mine < (math.dist(place_of(p), place_of(person)), p.id) for p in others):
                area = index_of[person.position]
                return Plan(self.driver.go(area, place_of(person)), "freeing a teammate", area)
        return None

    def elsewhere(self) -> Plan | None:
        beliefs = self.beliefs
        if beliefs.area not in beliefs.opened and (
            beliefs.area in beliefs.victims or beliefs.area in self.atlas.refuges
        ):
            beliefs.witness(Opened(beliefs.cycle, beliefs.area))
            self._onward = self.atlas.refuges
        onward = self.lane_end(self._onward)
        if onward is not None and onward != beliefs.area:
            return Plan(self.driver.go(onward), "opening the way on", onward, claims=False)
        self._onward = []
        return self.next_job()

    def lane_end(self, goals: list[int]) -> int | None:
        """How far to open the way towards the nearest goal. Here, all of it."""
        return self.driver.nearest(goals)

    def next_job(self) -> Plan | None:
        return self.take_job(self.jobs())

    def jobs(self) -> list[int]:
        """Where teammates call from, and the doors that are still to be opened."""
        doors = filterfalse(self.beliefs.opened.__contains__, (*self.beliefs.victims, *self.atlas.refuges))
        return [*self._calls(), *doors]

    def take_job(self, areas: list[int]) -> Plan | None:
        area = self.choose(dict.fromkeys(areas, 1))
        if area is None:
            return None
        call = self._calls().get(area)
        return self._answer(call) if call else self.travel(area, "opening a door")

    def _calls(self) -> dict[int, Errand]:
        oldest = self.beliefs.cycle - ERRAND_CYCLES
        return {
            errand.area: errand
            for errand in self.beliefs.errands.values()
            if errand.blocked and errand.cycle > max(oldest, self._answered.get(errand.subject, 0))
        }

    def _answer(self, call: Errand) -> Plan | None:
        beliefs, caller_id = self.beliefs, self.atlas.seats[call.subject].id
        caller = next((person for person in beliefs.percept.people if person.id == caller_id), None)
        if caller and not self.has_reached(caller):
            action = self.driver.go(self.atlas.layout.index_of[caller.position], place_of(caller))
            return Plan(action, "cutting through to a teammate", call.area)
        if not caller and beliefs.area != call.area:
            return self.travel(call.area, "answering a call")
        self._answered[call.subject] = beliefs.cycle
        self._onward = [call.target] if caller else []
        return self.elsewhere()

    def has_reached(self, caller: Person) -> bool:
        return self._distance_mm(caller) <= BESIDE_MM

    def _distance_mm(self, person: Person) -> float:
        return math.dist(self.beliefs.place_mm, place_of(person))
