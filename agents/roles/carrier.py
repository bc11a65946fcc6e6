"""Carrying hurt civilians to a refuge."""

from collections.abc import Collection

from ...protocol.actions import Load, Unload
from .duty import Duty, Plan


class Carrier(Duty):
    promised: frozenset[int] = frozenset()
    """Areas whose victim has been handed over to another ambulance."""

    def put_aside(self) -> Collection[int]:
        return (*self.promised, *super().put_aside())

    def is_shelved(self, area: int) -> bool:
        return area in self.promised or super().is_shelved(area)

    def refuges(self) -> list[int]:
        """Those that are worth going to."""
        return self.atlas.refuges

    def at_hand(self) -> Plan | None:
        beliefs, my_id = self.beliefs, self.beliefs.seat.id
        aboard = {person.position: person for person in beliefs.percept.people if person.x_mm is None}
        if my_id in aboard:
            refuge = self.driver.nearest(self.refuges())
            # Someone who only looks dead is seconds from it, and no bed would be reached in time.
            if refuge is None or refuge == beliefs.area or aboard[my_id].hp <= 0:
                return Plan(Unload(), "unloading", beliefs.area, claims=False)
            return Plan(self.driver.go(refuge), "carrying to a refuge", refuge)
        here = beliefs.people_here()
        stranded = sorted(filter(beliefs.is_stranded, here), key=lambda person: (person.hp, person.id))
        ahead_of_me = sum(
            other.role is beliefs.seat.role
            and other.id < my_id
            and not other.buriedness
            and other.id not in aboard
            for other in here
        )
        if not stranded or beliefs.area in self.promised or self.driver.nearest(self.atlas.refuges) is None:
            return None
        if ahead_of_me >= len(stranded):
            self.shelve(beliefs.area)
            return None
        return Plan(Load(stranded[ahead_of_me].id), "loading", beliefs.area)

    def elsewhere(self) -> Plan | None:
        beliefs = self.beliefs
        if not self.atlas.refuges:
            return None
        area = self.choose({a: v.stranded for a, v in beliefs.victims.items() if v.stranded})
        return None if area is None else self.travel(area, "going to fetch someone")
