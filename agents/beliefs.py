"""One agent's picture of the city: what it has seen and heard, merged by age."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice

import numpy as np

from ..protocol.arrays import lazy_zeros
from ..protocol.city import Role
from ..protocol.entities import BURNING, BURNT_OUT, FULL_HP, Person
from ..protocol.messages import MAX_BELIEFS, BeliefReport, Percept
from ..protocol.sight import Viewer
from .atlas import Point
from .mind import Mind, Part
from .navigation.debris import DebrisMap
from .news import Errand, Fire, News, Opened, Order, Posting, Victims

RETELL_CYCLES = 8
"""A fact that still matters is fresh again after this long, in case it was lost on the way."""
ERRAND_CYCLES = 2 * RETELL_CYCLES
"""A teammate's errand that is not heard of again lapses after this long."""
WALK_OUT_CYCLES = 3
DOORWAY_MM = 2_000


class Beliefs(Part):
    drift_mm = 0
    """If set, an able platoon also tells where it is: on arriving, after going this far, and now and then."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        atlas, seat = self.atlas, self.seat
        self.percept = Percept(0, None)
        self.cycle = 0
        self.area = atlas.layout.index_of[seat.area]
        self.place_mm: Point = (seat.x_mm, seat.y_mm)
        self.debris = DebrisMap(atlas.layout, atlas.graph)
        self.errands: dict[int, Errand] = {}
        self.orders: dict[int, Order] = {}
        self.postings: dict[int, Posting] = {}
        self.victims: dict[int, Victims] = {}
        """Only areas where someone needs help."""
        self.fires: dict[int, Fire] = {}
        """Only buildings that burn."""
        self.searched = np.zeros(len(atlas.ids), np.bool_)
        self.opened: set[int] = set()
        self.met: set[int] = set()
        """The ids of everyone seen so far."""
        self.witnessed: list[News] = []
        """What this agent has found out by itself in this cycle."""
        self.hearsay: list[News] = []
        """What it has heard in this cycle and did not know."""
        subjects = max(len(atlas.ids), len(atlas.seats))
        self._dates = defaultdict[type[News], memoryview](lambda: lazy_zeros(subjects, np.int32).data)
        self._told: dict[tuple[type[News], int], News] = {}
        self._viewer = Viewer(atlas.layout, atlas.rules.sight)
        self._looked_from: Point | None = None
        self._in_view: list[int] = []

    def update(self, percept: Percept, heard: Iterable[News]) -> None:
        self.percept, self.cycle, self.witnessed = percept, percept.cycle, []
        if percept.me:
            self.area = self.atlas.layout.index_of[percept.me.position]
            self.place_mm = place_of(percept.me)
        self.hearsay = [news for news in heard if self._merge(news)]
        self.debris.see(percept.roads, self.cycle)
        self._see_fires()
        # The quake's injuries show only from cycle 3.
        if self.cycle >= 3:
            self._see_people()

    def witness(self, news: News) -> None:
        """Believe something at first hand. It is worth telling if it is new, or matters and is overdue."""
        told = self._told.get(news.key)
        self._merge(news, at_first_hand=True)
        overdue = (
            told
            and (news.calls_for_work or isinstance(news, Order))
            and news.cycle - told.cycle >= RETELL_CYCLES
        )
        if not told or overdue or news.adds_to(told):
            self._told[news.key] = news
            self.witnessed.append(news)

    def open_work(self) -> list[News]:
        return [*self.victims.values(), *self.fires.values()]

    def report(self) -> BeliefReport | None:
        """For `Decision.beliefs`, if the rules ask for it."""
        if not self.atlas.rules.report_beliefs:
            return None
        ids = self.atlas.ids

        def dated(held: Mapping[int, News]) -> tuple[tuple[int, int], ...]:
            return tuple(
                [(ids[area], max(0, news.cycle)) for area, news in islice(held.items(), MAX_BELIEFS)]
            )

        return BeliefReport(dated(self.victims), dated(self.fires))

    def claims(self) -> list[Errand]:
        """The errands that claim work and have not lapsed."""
        oldest = self.cycle - ERRAND_CYCLES
        return [e for e in self.errands.values() if e.claims and e.cycle >= oldest]

    def last_place(self, seat: int) -> int:
        """The area where a platoon was last heard of."""
        errand = self.errands.get(seat)
        return errand.area if errand else self.atlas.layout.index_of[self.atlas.seats[seat].area]

    def cycles_to_go(self, errand: Errand) -> float:
        """Until a teammate reaches its target. Here, as if it had not moved since it spoke."""
        return self.mind.part("roadmap").cycles_to(errand.target).item(errand.area)

    def victims_now(self) -> Mapping[int, Victims]:
        """Here, as if nothing had happened since each report."""
        return self.victims

    def is_dangerous(self, area: int) -> bool:
        return self.atlas.rules.injury.burns and area in self.fires

    def people_here(self) -> list[Person]:
        here = self.atlas.ids[self.area]
        return [person for person in self.percept.people if person.position == here and person.hp > 0]

    def is_loaded(self) -> bool:
        return any(person.position == self.seat.id for person in self.percept.people)

    def is_stranded(self, person: Person) -> bool:
        """Whether this is an unburied civilian who cannot walk to a refuge."""
        atlas = self.atlas
        area = atlas.layout.index_of.get(person.position)
        if person.role is not Role.CIVILIAN or person.buriedness or area is None or area in atlas.refuges:
            return False
        if person.damage or person.hp < FULL_HP - atlas.rules.sight.hp_precision // 2:
            return True
        # Rounding hides a slight injury, but the unhurt have made for the door by now.
        if not atlas.is_home[area] or self.cycle < atlas.rules.first_active_cycle + WALK_OUT_CYCLES:
            return False
        doors_mm = atlas.graph.middles_mm[atlas.graph.first_gate[area] : atlas.graph.first_gate[area + 1]]
        return all(math.dist(door_mm, place_of(person)) > DOORWAY_MM for door_mm in doors_mm.tolist())

    def _merge(self, news: News, at_first_hand: bool = False) -> bool:
        """Take in a fact unless a later one is known; return whether it was."""
        dates, subject = self._dates[type(news)], news.subject
        if news.cycle <= dates[subject] and not at_first_hand:
            return False
        dates[subject] = news.cycle
        if isinstance(news, Errand):
            self.errands[subject] = news
        elif isinstance(news, Victims):
            self.searched[subject] = True
            if news.calls_for_work:
                self.victims[subject] = news
            else:
                self.victims.pop(subject, None)
        elif isinstance(news, Fire):
            if news.burning:
                self.fires[subject] = news
            else:
                self.fires.pop(subject, None)
        elif isinstance(news, Order):
            self.orders[subject] = news
        elif isinstance(news, Posting):
            self.postings[subject] = news
        elif isinstance(news, Opened):
            self.opened.add(subject)
            self.debris.forget(subject, news.cycle)
        return True

    def _see_fires(self) -> None:
        if not self.atlas.rules.fire.enabled:
            return
        for building in self.percept.buildings:
            if building.fieryness:
                area, burning = self.atlas.layout.index_of[building.id], building.fieryness in BURNING
                if burning or area in self.fires:
                    seen = Fire.of(
                        self.cycle, area, burning * building.fieryness, building.temperature_c or 0
                    )
                    self._correct(seen, self.fires.get(area))

    def _see_people(self) -> None:
        index_of = self.atlas.layout.index_of
        needy: dict[int, list[Person]] = {area: [] for area in self._areas_in_view()}
        me = self.percept.me
        for person in (*self.percept.people, me) if me else self.percept.people:
            self.met.add(person.id)
            area = index_of.get(person.position)
            if area is None or person.hp <= 0:
                continue
            if person.buriedness or (person.role is Role.CIVILIAN and self.is_stranded(person)):
                needy.setdefault(area, []).append(person)
        sure = self.cycle >= self.atlas.rules.first_active_cycle + WALK_OUT_CYCLES
        for area, people in needy.items():
            known = self.victims.get(area)
            if known and area != self.area:
                # A glimpse through a door may miss someone, so it lowers the count only from close by.
                fewer = len(people) < known.buried + known.stranded
                if fewer and area not in self.atlas.layout.adjacent[self.area]:
                    continue
            if people or known or (sure and self.atlas.is_home[area] and not self.searched[area]):
                self._correct(self._count(area, people), known)

    def _count(self, area: int, people: list[Person]) -> Victims:
        if not people:
            return Victims(self.cycle, area)
        buried = sum(person.buriedness > 0 for person in people)
        worst = max(people, key=lambda p: (p.buriedness > 0, p.damage, -p.hp, -p.buriedness))
        return Victims(
            self.cycle,
            area,
            buried=min(buried, Victims.MOST),
            stranded=min(len(people) - buried, Victims.MOST),
            buriedness=min(worst.buriedness, Victims.DEEPEST),
            hp_lost_steps=max(0, round((FULL_HP - worst.hp) / self.atlas.hp_step)),
            damage_steps=min(round(worst.damage / self.atlas.rules.sight.damage_precision), Victims.STEPS),
        )

    def _correct(self, seen: News, believed: News | None) -> None:
        """Witness something. If hearsay had it wrong it is told again, though it was told before."""
        if believed is None or not seen.calls_for_work:
            self._told.pop(seen.key, None)
        self.witness(seen)

    def _areas_in_view(self) -> list[int]:
        """This area, and the homes whose centroid is in sight: that is where the quake finds people."""
        if self._looked_from != self.place_mm:
            atlas, unknown = self.atlas, []
            for building in self.percept.buildings:
                area = atlas.layout.index_of[building.id]
                if not self.searched[area] and (not building.brokenness or building.fieryness == BURNT_OUT):
                    self.witness(Victims(self.cycle, area))
                if not self.searched[area] or area in self.victims:
                    unknown.append(area)
            self._looked_from, self._in_view = self.place_mm, [self.area]
            if unknown:
                eye_mm, centroids_mm = np.array([self.place_mm], np.float64), atlas.layout.shapes.centroids_mm
                visible = self._viewer.points(eye_mm, centroids_mm[unknown], square=False)[0]
                self._in_view += [unknown[k] for k in visible]
        return self._in_view


def place_of(person: Person) -> Point:
    """Where someone stands who is not a passenger."""
    assert person.x_mm is not None
    assert person.y_mm is not None
    return person.x_mm, person.y_mm
