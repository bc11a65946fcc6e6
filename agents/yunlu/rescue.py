"""Digging and carrying, in the order of urgency."""

import math
from collections import defaultdict

from ...protocol.actions import Rescue, Rest
from ...protocol.city import SERVICE_OF, Role, Service
from ...protocol.entities import FULL_HP
from ..beliefs import RETELL_CYCLES
from ..mind import Mind
from ..navigation.roadmap import Roadmap
from ..news import Errand, Victims
from ..roles.carrier import Carrier
from ..roles.duty import Duty, Plan
from ..roles.lifetime import Lifetime
from .triage import SWITCH_SHARE, Case, decay_rate, eva_c, next_case, rescuable

Claims = defaultdict[int, list[Errand]]
PATIENCE_CYCLES = 4
LEAD_CYCLES = 6
"""An ambulance sets out this long before the digging ends."""
SURPLUS_CYCLES = 1.5
"""A teammate who comes no more than this much later still counts as first."""
CLEARING_CYCLES = 40
"""In this time the police halve the delay from debris."""
HANDS_SHARE, MOST_HANDS = 0.4, 12
"""What part of the service one victim can count on."""
LEAST_BACKLOG = 3.0
"""A digger's time is worth at least so many victims like the one in question, since more will be found."""


class Triage(Duty):
    """What digging and carrying share."""

    urgency = True
    """Whether Eva_c and the predicted lifetime weigh the choice. Otherwise the quickest job is first."""
    sift = True
    """Whether those who cannot be saved in time are left until there is nobody else."""
    steady = True
    """Whether the current victim is kept until another is clearly more urgent."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.roadmap: Roadmap = mind.part("roadmap")
        self.lifetime: Lifetime = mind.part("lifetime")
        self._current: int | None = None
        self.me = self.atlas.seat_index[self.seat.id]

    def claims_of(self, service: Service) -> Claims:
        """Other platoons', by area."""
        claims = defaultdict(list)
        for errand in self.beliefs.claims():
            other = self.atlas.seats[errand.subject]
            if SERVICE_OF[other.role] is service and other.id != self.seat.id:
                claims[errand.target].append(errand)
        return claims

    def ahead(self, area: int, rivals: list[Errand], seat: int, way_cycles: float) -> list[float]:
        """How long each has to go who will be there before the platoon in this seat."""
        told, to_go = self.beliefs.errands.get(seat), self.beliefs.cycles_to_go
        # A claim that was told is judged as the others judge it, or two could each give way to the other.
        is_told = told and told.claims and told.target == area
        mine = to_go(told) if told and is_told else way_cycles + SURPLUS_CYCLES, seat
        return [cycles for errand in rivals if ((cycles := to_go(errand)), errand.subject) < mine]

    def free_teammates(self) -> list[Errand]:
        """Of this service: those who have claimed nothing, or only work that is done."""
        beliefs, seats = self.beliefs, self.atlas.seats
        return [
            errand
            for errand in beliefs.errands.values()
            if seats[errand.subject].role is self.seat.role and errand.subject != self.me
            if not errand.blocked and beliefs.cycle - errand.cycle <= RETELL_CYCLES
            if not errand.claims or self.is_done(errand.target)
        ]

    def is_done(self, area: int) -> bool:
        return False

    def life_cycles(self, victims: Victims) -> float:
        return max(1.0, self.lifetime.outlook(victims).death_cycle - self.beliefs.cycle)

    def case(
        self, victims: Victims, crews: float, dig_cycles: float, way_cycles: float, job_cycles: float
    ) -> Case:
        area, reading = victims.subject, self.lifetime.outlook(victims).reading
        ride_cycles = self.roadmap.cycles_to(*self.atlas.refuges).item(area)
        ride_cycles = ride_cycles if ride_cycles < math.inf else 0.0
        life_cycles, cost = self.life_cycles(victims), job_cycles
        if self.urgency:
            decay = decay_rate(FULL_HP - reading.hp_lost, reading.cycle)
            cost *= eva_c(ride_cycles, crews, decay, self.beliefs.cycle) * life_cycles
        return Case(area, life_cycles, dig_cycles + ride_cycles, way_cycles, cost)

    def sifted(self, cases: list[Case]) -> list[Case]:
        return (self.sift and rescuable(cases)) or cases

    def pick(self, cases: list[Case]) -> int | None:
        cases = self.sifted(cases)
        ordered = [case for case in cases if case.area == self.ordered]
        cases = ordered or cases
        case = next_case(cases, self._current if self.steady else None)
        if case and case.area != self._current and all(other.area != self._current for other in cases):
            # The roadmap knows of no debris, so the router decides among those that are about as good.
            self._current = self.driver.nearest({c.area for c in cases if SWITCH_SHARE * c.cost <= case.cost})
        else:
            self._current = case.area if case else None
        return self._current


class UrgentDigger(Triage):
    """A digger joins a victim if the life that it spares is worth more than its journey costs others."""

    crew = 3.0
    """Diggers who count as one rescuer in Eva_c, and whose journeys a new job is taken to cost."""
    debris_delay = 4.0
    """At first, debris is taken to add so many times its length to a journey."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._hands = sum(seat.role is self.seat.role for seat in self.atlas.seats)
        self._goal: int | None = None

    def at_hand(self) -> Plan | None:
        beliefs = self.beliefs
        buried = [person for person in beliefs.people_here() if person.buriedness]
        if buried and self._current is None:
            self._current = beliefs.area
        self._goal = self._choose()
        if not buried or self._goal != beliefs.area:
            return None
        # A freed teammate is one more pair of hands.
        victim = min(buried, key=lambda p: (p.role is Role.CIVILIAN, -p.damage, p.buriedness, p.hp, p.id))
        return Plan(Rescue(victim.id), f"digging, {victim.buriedness} to go", beliefs.area)

    def elsewhere(self) -> Plan | None:
        return None if self._goal is None else self.travel(self._goal, "going to dig", PATIENCE_CYCLES)

    def is_done(self, area: int) -> bool:
        victims = self.beliefs.victims.get(area)
        return bool(self.atlas.is_home[area]) and not (victims and victims.buried)

    def _choose(self) -> int | None:
        beliefs, claims = self.beliefs, self.claims_of(SERVICE_OF[self.seat.role])
        buried = [v for v in beliefs.victims_now().values() if v.buried and self.is_open(v.subject)]
        cases = self._cases(buried, claims, self.me, beliefs.area)
        if len(cases) > 1 and all(case.area != self._current for case in cases):
            # A crew is freed all at once. Each first works out what those before it will choose.
            before = sorted((e.subject, e.target if e.claims else e.area) for e in self.free_teammates())
            for seat, place in [peer for peer in before if peer[0] < self.me][-MOST_HANDS:]:
                if case := next_case(self.sifted(self._cases(buried, claims, seat, place)), None):
                    claims[case.area].append(Errand(beliefs.cycle, seat, place, case.area, 1, 0))
            cases = self._cases(buried, claims, self.me, beliefs.area)
        return self.pick(cases)

    def _cases(self, buried: list[Victims], claims: Claims, seat: int, place: int) -> list[Case]:
        lives, cases = [self.life_cycles(victims) if self.urgency else 1.0 for victims in buried], []
        slowness = 1 + self.debris_delay * 0.5 ** (self.beliefs.cycle / CLEARING_CYCLES)
        backlog = sum(1 / life for v, life in zip(buried, lives, strict=True) if not claims[v.subject])
        for victims, life in zip(buried, lives, strict=True):
            area = victims.subject
            if (way := self.roadmap.cycles_to(area).item(place)) == math.inf:
                continue
            theirs = self.ahead(area, claims[area], seat, way) if way else []
            hands = len(theirs)
            left = victims.buried * victims.buriedness - sum(max(0.0, way - cycles) for cycles in theirs)
            delay_to_others = (slowness * way + 1) * max(backlog * life, LEAST_BACKLOG) / self._hands
            if area == self._current and seat == self.me:
                delay_to_others *= SWITCH_SHARE
            if hands and left / (hands * (hands + 1)) < delay_to_others:
                continue
            dig_cycles = victims.buriedness / max(hands + 1, min(HANDS_SHARE * self._hands, MOST_HANDS))
            job_cycles = left / victims.buried + self.crew * slowness * way
            cases.append(self.case(victims, hands / max(self.crew, 1), dig_cycles, way, job_cycles))
        return cases


class UrgentCarrier(Triage, Carrier):
    early = True
    """Whether it sets out in time to be there when the digging ends."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._full: set[int] = set()
        """Refuges that were found to have no free bed."""
        self._short_since: dict[int, int] = {}

    def observe(self) -> None:
        for beds in self.beliefs.percept.beds if self.atlas.rules.care.beds else ():
            refuge = self.atlas.layout.index_of[beds.id]
            self._full.discard(refuge)
            if beds.occupied >= beds.capacity:
                self._full.add(refuge)

    def refuges(self) -> list[int]:
        reachable = (r for r in self.atlas.refuges if self.roadmap.cycles_to(r)[self.beliefs.area] < math.inf)
        return [refuge for refuge in reachable if refuge not in self._full] or self.atlas.refuges

    def elsewhere(self) -> Plan | None:
        area = self.pick(self._cases()) if self.atlas.refuges else None
        if area == self.beliefs.area:
            return Plan(Rest(), "waiting for the diggers", self.beliefs.area)
        return None if area is None else self.travel(area, "going to fetch someone", PATIENCE_CYCLES)

    def _cases(self) -> list[Case]:
        beliefs, diggers, cases = self.beliefs, self.atlas.rules.care.diggers, []
        rivals, digging = self.claims_of(Service.AMBULANCE), self.claims_of(diggers)
        # Where ambulances dig, the one who frees a victim is there to carry it.
        early = self.early and diggers is not Service.AMBULANCE
        free, earlier, self._short_since = self.free_teammates(), self._short_since, {}
        for area, victims in beliefs.victims_now().items():
            dug = sum(max(0.0, LEAD_CYCLES - beliefs.cycles_to_go(errand)) for errand in digging[area])
            wanted = victims.stranded + bool(early and victims.buried and dug >= victims.buriedness)
            wanted = wanted or int(early and area == self._current and bool(digging[area]))
            if not (wanted and self.is_open(area)):
                continue
            cycles = self.roadmap.cycles_to(area)
            way = cycles.item(beliefs.area)
            if way == math.inf or wanted <= (hands := len(self.ahead(area, rivals[area], self.me, way))):
                continue
            # New work is left for a while to free teammates who are nearer, so that not all set out.
            since = self._short_since[area] = earlier.get(area, beliefs.cycle)
            nearer = sum(cycles.item(errand.area) < way - 1 for errand in free)
            if area in (self._current, self.ordered) or beliefs.cycle - since >= nearer // (wanted - hands):
                cases.append(self.case(victims, hands, 0.0, way, way + LEAD_CYCLES))
        return cases
