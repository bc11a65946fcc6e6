"""Digging out the buried."""

from ...protocol.actions import Rescue
from .duty import Duty, Plan

CREW = 4
"""Diggers wanted for each buried person."""


class Digger(Duty):
    def at_hand(self) -> Plan | None:
        beliefs = self.beliefs
        buried = [person for person in beliefs.people_here() if person.buriedness]
        if not buried or (beliefs.area in beliefs.fires and self.atlas.rules.injury.burns):
            return None
        victim = min(buried, key=lambda person: (person.buriedness, person.id))
        return Plan(Rescue(victim.id), f"digging, {victim.buriedness} to go", beliefs.area)

    def elsewhere(self) -> Plan | None:
        beliefs = self.beliefs
        unsafe = beliefs.fires if self.atlas.rules.injury.burns else {}
        area = self.choose(
            {a: CREW * v.buried for a, v in beliefs.victims.items() if v.buried and a not in unsafe}
        )
        return None if area is None else self.travel(area, "going to dig")
