"""How fast news reaches those who can act on it, and how agents' beliefs compare with the truth."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ...protocol.city import CENTRE_IN, SERVICE_OF, AreaKind, Role, Service
from ...protocol.entities import BURNING, BURNT_OUT, Person
from ..recording import Header
from ..records import Changes, Cycle
from .ratio import ratio


class Need(NamedTuple):
    area: int
    service: Service
    """The one that can act on it."""


class Needs:
    """One kind of need, victims or fires, by the id of the person or the building."""

    def __init__(self) -> None:
        self.open: dict[int, Need] = {}
        self.unseen: set[int] = set()
        self.untold: set[int] = set()
        """Sighted, but known to nobody who can act."""
        self.sighted = self.told = self.waited_cycles = 0

    def update(self, id_: int, need: Need | None) -> None:
        if need is None:
            self.open.pop(id_, None)
            self.unseen.discard(id_)
            self.untold.discard(id_)
            return
        if id_ not in self.open:
            self.unseen.add(id_)
        self.open[id_] = need

    def spread(
        self, seen: set[int], seen_by: dict[Service, set[int]], believed_by: dict[Service, set[int]]
    ) -> None:
        """Pass one cycle, given the ids in anyone's sight, and what each service's able platoons know."""
        found = self.unseen & seen
        self.sighted += len(found)
        self.unseen -= found
        self.untold |= found
        for id_ in list(self.untold):
            area, service = self.open[id_]
            if id_ in seen_by[service] or area in believed_by[service]:
                self.untold.remove(id_)
                self.told += 1
        self.waited_cycles += len(self.untold)


class Knowledge:
    def __init__(self, header: Header) -> None:
        areas = header.scenario.city.areas
        self._diggers = header.scenario.rules.care.diggers
        self._exposed = {area.id for area in areas if area.kind is not AreaKind.REFUGE}
        self._working = {area.id for area in areas if area.kind in CENTRE_IN}
        """The seats that are neither dead nor destroyed."""
        self._able: dict[int, Service] = {}
        """The platoons that are alive and unburied."""
        self._victims, self._fires = Needs(), Needs()
        self._reports = self._beliefs = self._false = self._age_cycles = self._knowable = self._missing = 0
        self._apply(header.start)

    def add(self, cycle: Cycle) -> None:
        """A cycle's percepts and reports speak of the world before its changes."""
        seen_by: defaultdict[Service, set[int]] = defaultdict(set)
        seen = set(self._working)  # Nobody needs to look to know of its own plight.
        for seat in self._working.intersection(cycle.seen):
            (seen_by[self._able[seat]] if seat in self._able else seen).update(cycle.seen[seat])
        seen.update(*seen_by.values())
        reports = {
            seat: decision.beliefs
            for seat, decision in cycle.decisions.items()
            if decision.beliefs is not None and seat in self._working
        }
        self._reports += len(reports)
        for needs, held in (
            (self._victims, {seat: dict(report.victims) for seat, report in reports.items()}),
            (self._fires, {seat: dict(report.fires) for seat, report in reports.items()}),
        ):
            believed_by: defaultdict[Service, set[int]] = defaultdict(set)
            for seat in held.keys() & self._able.keys():
                believed_by[self._able[seat]].update(held[seat])
            needs.spread(seen, seen_by, believed_by)
            self._judge(cycle.number, needs, held.values())
        self._apply(cycle.changes)

    def _judge(self, cycle: int, needs: Needs, reports: Iterable[dict[int, int]]) -> None:
        true = {need.area for need in needs.open.values()}
        knowable = {need.area for id_, need in needs.open.items() if id_ not in needs.unseen}
        for dates in reports:
            self._beliefs += len(dates)
            self._age_cycles += sum([cycle - date for date in dates.values() if date < cycle])
            self._false += len(dates) - len(true.intersection(dates))
            self._knowable += len(knowable)
            self._missing += len(knowable.difference(dates))

    def _apply(self, changes: Changes) -> None:
        for person in changes.people:
            self._victims.update(person.id, self._need_of(person))
            if person.role is not Role.CIVILIAN:
                (self._working.add if person.hp else self._working.discard)(person.id)
                if person.hp and not person.buriedness:
                    self._able[person.id] = SERVICE_OF[person.role]
                else:
                    self._able.pop(person.id, None)
        for building in changes.buildings:
            if building.fieryness:
                burns = building.fieryness in BURNING
                self._fires.update(building.id, Need(building.id, Service.FIRE) if burns else None)
                if building.fieryness == BURNT_OUT:
                    self._working.discard(building.id)
        self._working.difference_update(changes.destroyed_centres)

    def _need_of(self, person: Person) -> Need | None:
        if not person.hp or person.position not in self._exposed:
            return None
        if person.buriedness:
            return Need(person.position, self._diggers)
        stranded = person.damage and person.role is Role.CIVILIAN
        return Need(person.position, Service.AMBULANCE) if stranded else None

    def columns(self) -> dict[str, float | None]:
        columns: dict[str, float | None] = {}
        for name, needs in (("victim", self._victims), ("fire", self._fires)):
            # Without reports, what agents learnt from messages is not known.
            sighted = needs.sighted if self._reports else 0
            columns[f"{name}_news_cycles"] = ratio(needs.waited_cycles, sighted)
            columns[f"{name}_known_share"] = ratio(needs.told, sighted)
        return columns | {
            "belief_age_cycles": ratio(self._age_cycles, self._beliefs),
            "belief_false_share": ratio(self._false, self._beliefs),
            "belief_missing_share": ratio(self._missing, self._knowable),
        }
