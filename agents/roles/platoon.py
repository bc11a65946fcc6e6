"""A platoon's turn: listen and look, do the first duty that has work, and tell the others."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from ...protocol.actions import Rest
from ...protocol.messages import Briefing, Decision, Percept
from ..beliefs import RETELL_CYCLES
from ..navigation.driver import Driver
from ..news import Errand
from ..sdk import Agent
from ..talk.strategy import Talker
from .duty import Duty, Plan

PEN_MM, PENNED_CYCLES = 20_000, 8
"""A platoon that finds its way blocked, and has not got this far in so long, calls the police."""


class Platoon(Agent):
    def __init__(
        self, briefing: Briefing, seed: int, driver: Driver, talker: Talker, duties: Sequence[Duty]
    ) -> None:
        super().__init__(briefing, driver.beliefs.seat, seed)
        self.beliefs, self.driver, self.talker, self.duties = driver.beliefs, driver, talker, duties
        self._errand = Errand(0, self.beliefs.atlas.seat_index[self.seat.id], 0, 0, 0, 0)
        self._pen_mm, self._penned_since = self.beliefs.place_mm, 0

    def think(self, percept: Percept) -> Decision:
        beliefs, me = self.beliefs, percept.me
        if me is None or me.hp <= 0:
            return Decision(note="dead")
        beliefs.update(percept, self.talker.hear(percept))
        self.driver.observe()
        if me.buriedness or percept.cycle < self.briefing.rules.first_active_cycle:
            plan = Plan(Rest(), "buried" if me.buriedness else "waiting", beliefs.area, claims=False)
        else:
            plan = self._plan()
        self._report(plan)
        note = f"{plan.note}, blocked" if self.driver.blocked else plan.note
        return replace(
            self.talker.speak(beliefs),
            action=plan.action,
            note=note,
            target=beliefs.atlas.ids[plan.area],
            beliefs=beliefs.report(),
        )

    def _plan(self) -> Plan:
        for duty in self.duties:
            if plan := duty.at_hand():
                return plan
        for duty in self.duties:
            if plan := duty.elsewhere():
                return plan
        return Plan(Rest(), "nothing to do", self.beliefs.area, claims=False)

    def _report(self, plan: Plan) -> None:
        """Make news of a new claim or a call for the police, and renew either before it lapses."""
        beliefs, last = self.beliefs, self._errand
        if math.dist(beliefs.place_mm, self._pen_mm) > PEN_MM:
            self._pen_mm, self._penned_since = beliefs.place_mm, beliefs.cycle
        penned = beliefs.cycle - self._penned_since >= PENNED_CYCLES
        trapped = beliefs.debris.traps(beliefs.area, beliefs.place_mm)
        blocked = self.driver.blocked and (plan.claims or penned or trapped)
        claims = plan.claims and not trapped
        errand = Errand(beliefs.cycle, last.subject, beliefs.area, plan.area, claims, blocked)
        changed = (errand.claims, errand.blocked) != (last.claims, last.blocked)
        changed |= claims and errand.target != last.target
        if changed or ((claims or blocked) and errand.cycle - last.cycle >= RETELL_CYCLES):
            self._errand = errand
            beliefs.witnessed.append(errand)
