"""A platoon's turn: listen and look, follow a duty, and tell the others."""

import math

from msgspec.structs import replace

from ...protocol.actions import Rest
from ...protocol.city import SERVICE_OF, Role
from ...protocol.messages import Briefing, Decision, Percept
from ...protocol.rules import Rules
from ..beliefs import RETELL_CYCLES
from ..mind import Mind
from ..news import Errand
from .duty import Plan
from .member import Member

PEN_MM, PENNED_CYCLES = 20_000, 8
"""A platoon that finds its way blocked, and has not got this far in so long, calls the police."""


def duties_of(role: Role, rules: Rules) -> list[str]:
    """By slot, in order of priority."""
    applies = {
        "handover": role is Role.AMBULANCE_TEAM or SERVICE_OF[role] is rules.care.diggers,
        "carrying": role is Role.AMBULANCE_TEAM,
        "digging": SERVICE_OF[role] is rules.care.diggers,
        "firefighting": role is Role.FIRE_BRIGADE and rules.fire.enabled,
        "clearing": role is Role.POLICE_FORCE,
        "search": True,
    }
    return [slot for slot in applies if applies[slot]]


class Platoon(Member):
    def __init__(self, briefing: Briefing, mind: Mind) -> None:
        super().__init__(briefing, mind)
        self.driver = mind.driver
        self.duties = {slot: mind.part(slot) for slot in duties_of(self.seat.role, briefing.rules)}
        self._errand = Errand(0, self.beliefs.atlas.seat_index[self.seat.id], 0, 0, 0, 0)
        self._pen_mm, self._penned_since = self.beliefs.place_mm, 0

    def think(self, percept: Percept) -> Decision:
        beliefs, me = self.beliefs, percept.me
        if me is None or me.hp <= 0:
            return Decision(note="dead")
        self.perceive(percept)
        self.driver.observe()
        for duty in self.duties.values():
            duty.observe()
        if me.buriedness or percept.cycle < self.briefing.rules.first_active_cycle:
            plan = Plan(Rest(), "buried" if me.buriedness else "waiting", beliefs.area, claims=False)
        else:
            idle = Plan(Rest(), "nothing to do", beliefs.area, claims=False)
            plan = self.mind.part("coordination").choose(self.duties) or idle
        self._report(plan)
        note = f"{plan.note}, blocked" if self.driver.blocked else plan.note
        return replace(self.speak(), action=plan.action, note=note, target=beliefs.atlas.ids[plan.area])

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
        renewed = claims or blocked
        if beliefs.drift_mm and plan.note not in ("buried", "waiting"):
            renewed, drift_mm = True, beliefs.atlas.distance_mm(last.area, errand.area)
            changed |= drift_mm > beliefs.drift_mm or (claims and last.area != errand.area == errand.target)
            changed |= not last.cycle or errand.target != last.target
        if changed or (renewed and errand.cycle - last.cycle >= RETELL_CYCLES):
            self._errand = beliefs.errands[errand.subject] = errand
            beliefs.witnessed.append(errand)
