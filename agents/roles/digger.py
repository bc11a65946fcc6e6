"""Digging out the buried."""

from ...protocol.actions import Rescue
from .duty import Duty, Plan


class Digger(Duty):
    crew = 4
    """Diggers wanted for each buried person."""

    def at_hand(self) -> Plan | None:
        beliefs = self.beliefs
        buried = [person for person in beliefs.people_here() if person.buriedness]
        if not buried or beliefs.is_dangerous(beliefs.area):
            return None
        victim = min(buried, key=lambda person: (person.buriedness, person.id))
        return Plan(Rescue(victim.id), f"digging, {victim.buriedness} to go", beliefs.area)

    def elsewhere(self) -> Plan | None:
        beliefs = self.beliefs
        area = self.choose({a: self.crew * v.buried for a, v in beliefs.victims.items() if v.buried})
        return None if area is None else self.travel(area, "going to dig")
