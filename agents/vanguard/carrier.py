"""Being at the victim when the digging ends, and taking it to a refuge that has a bed."""

from typing import ClassVar

import numpy as np

from ...protocol.actions import Rest
from ..atlas import Atlas
from ..mind import Mind
from ..news import Vacancy, Victims
from ..roles.carrier import Carrier
from ..roles.duty import Plan
from .crews import crew_of, diggers_at_work, digging_left, errands_of
from .fates import Fates, counts_lives

HORIZON_CYCLES = 12


class TimelyCarrier(Carrier):
    prepared: ClassVar[Fates]
    margin_cycles = 1.5
    """How early to be there."""
    loyalty = 1.3
    least_peril = 0.3
    """Where only lives count, nobody is fetched who is less likely than this to die."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> Fates:
        return Fates(atlas)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        areas = self.atlas.layout.city.areas
        self._vacancies = {area: _vacancy(0, area, areas[area].beds, 0) for area in self.atlas.refuges}

    def observe(self) -> None:
        beliefs = self.beliefs
        for news in beliefs.hearsay:
            if isinstance(news, Vacancy) and news.subject in self._vacancies:
                self._vacancies[news.subject] = news
        for beds in beliefs.percept.beds:
            area = self.atlas.layout.index_of[beds.id]
            seen = _vacancy(beliefs.cycle, area, beds.capacity - beds.occupied, beds.waiting)
            if seen.adds_to(self._vacancies[area]):
                self._vacancies[area] = seen
                beliefs.witness(seen)

    def elsewhere(self) -> Plan | None:
        beliefs, fares = self.beliefs, self._fares()
        if not fares or not self.atlas.refuges:
            return None
        crew = crew_of(beliefs, busy_at=tuple(self.atlas.refuges))
        areas, damages, waits = map(np.array, zip(*fares, strict=True))
        travel, claims = crew.travel_cycles(beliefs, areas), crew.claims(areas)
        profits = np.sqrt(damages) / (2 + travel + waits / 2) * np.where(claims, self.loyalty, 1)
        profits[crew.me] *= [not self.is_shelved(area) for area in areas.tolist()]
        fare = crew.mine(profits)
        if (
            fare is None
            or waits[fare] > travel[crew.me, fare] + self.margin_cycles + 4 * claims[crew.me, fare]
        ):
            return None
        if areas[fare] == beliefs.area:
            return Plan(Rest(), "waiting for the digging to end", beliefs.area)
        return self.travel(int(areas[fare]), "going to fetch someone", patience_cycles=4)

    def refuges(self) -> list[int]:
        """Those with a bed left after the ambulances ahead; failing that, those with the shortest wait."""
        beliefs = self.beliefs
        if not self.atlas.rules.care.beds:
            return self.atlas.refuges
        spare = {area: vacancy.free - vacancy.waiting for area, vacancy in self._vacancies.items()}
        for errand in errands_of(beliefs, self.seat.role):
            if errand.claims and errand.target in spare and self.atlas.seats[errand.subject] is not self.seat:
                cycles = self.mind.part("roadmap").cycles_to(errand.target)
                spare[errand.target] -= cycles[errand.area] < cycles[beliefs.area]
        areas = self.atlas.layout.city.areas
        waits = {area: max(0, 1 - count) / (areas[area].beds + 0.01) for area, count in spare.items()}
        return [area for area, wait in waits.items() if wait <= 1.5 * min(waits.values())]

    def _fares(self) -> list[tuple[int, float, float]]:
        """For each who can soon be loaded: the area, the damage, and the cycles until then."""
        beliefs, fares = self.beliefs, []
        at_work = (
            diggers_at_work(beliefs, self.atlas.diggers) if self.atlas.diggers is not self.seat.role else {}
        )
        for area, victims in sorted(beliefs.victims.items()):
            if beliefs.is_dangerous(area) or not (victims.stranded or area in at_work):
                continue
            if counts_lives(self.atlas.rules) and self._can_stay(victims):
                continue
            damage = self.prepared.of(victims).damage
            fares += [(area, damage, 0.0)] * victims.stranded
            if victims.buried and area in at_work:
                wait = digging_left(victims, at_work[area], beliefs.cycle) / at_work[area]
                if wait <= HORIZON_CYCLES:
                    fares.append((area, damage, wait))
        return fares

    def _can_stay(self, victims: Victims) -> bool:
        """A report describes a buried victim, if there is one. Whoever lies free beside it was dug out."""
        return not victims.buried and self.prepared.fate(victims).peril < self.least_peril


def _vacancy(cycle: int, area: int, free: int, waiting: int) -> Vacancy:
    return Vacancy(cycle, area, max(0, min(free, Vacancy.SPAN - 1)), min(waiting, Vacancy.SPAN - 1))
