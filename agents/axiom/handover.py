"""Request and commit in a match: a digger hands its victim to the best of the ambulances that ask."""

from ...protocol.actions import Load, Rest
from ...protocol.city import SERVICE_OF, Role
from ..methods.commit import Asker, Commit, Holder, Request, Terms
from ..mind import Mind
from ..news import Bid, Victims
from ..roles.carrier import Carrier
from ..roles.duty import Duty, Plan

WINDOW_CYCLES, PATIENCE_CYCLES = 1, 6
ANNOUNCEMENTS = 2
BLOCKED_CYCLES = 4


class RequestCommit(Duty):
    """Where nothing is agreed, or an agreement lapses, the carrying part decides as it would alone."""

    reach_cycles = 8
    """An ambulance that is farther off is not reliable."""
    lead_cycles = 6
    """Ambulances ask this long before the digging should end."""
    lease_cycles = 12
    """How long a commitment stands."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.me = self.atlas.seat_index[self.seat.id]
        self.terms = Terms(WINDOW_CYCLES, PATIENCE_CYCLES, self.lease_cycles, -self.reach_cycles - 0.5)
        self.asker = Asker(self.terms)
        self.holder: Holder | None = None
        self.commits: dict[int, Commit] = {}
        """By area, all that are known to stand."""
        self._digs = self.seat.role is self.atlas.diggers
        self._carries = self.seat.role is Role.AMBULANCE_TEAM and bool(self.atlas.refuges)

    def observe(self) -> None:
        beliefs, now = self.beliefs, self.beliefs.cycle
        bids = [news for news in beliefs.hearsay if isinstance(news, Bid)]
        for bid in bids:
            if bid.taker != bid.subject:
                self.asker = self.asker.hear(commit := Commit(bid.cycle, bid.taker, bid.area))
                self.commits.setdefault(bid.area, commit)
        self.asker = self.asker.tick(now)
        self.commits = {
            area: commit
            for area, commit in self.commits.items()
            if now < commit.made + self.lease_cycles and area in beliefs.victims
        }
        if self._digs:
            self._hold([bid for bid in bids if bid.taker == bid.subject])
        if self._carries:
            self._ask()
            if isinstance(carrier := self.mind.part("carrying"), Carrier):
                carrier.promised = frozenset(filter(self._is_promised, self.commits))

    def at_hand(self) -> Plan | None:
        beliefs, commit = self.beliefs, self.asker.commit
        if not commit or commit.task != beliefs.area:
            return None
        if stranded := [person for person in beliefs.people_here() if beliefs.is_stranded(person)]:
            victim = min(stranded, key=lambda person: (person.hp, person.id))
            return Plan(Load(victim.id), "loading, as agreed", commit.task)
        return None if self._digs else Plan(Rest(), "waiting for the diggers, as agreed", commit.task)

    def elsewhere(self) -> Plan | None:
        commit = self.asker.commit
        if not commit or commit.task == self.beliefs.area:
            return None
        return self.travel(commit.task, "going to fetch someone, as agreed", BLOCKED_CYCLES)

    def _hold(self, requests: list[Bid]) -> None:
        """Of those who dig in one place, the lowest id holds the victim."""
        beliefs, area, now = self.beliefs, self.beliefs.area, self.beliefs.cycle
        here, holder = beliefs.people_here(), self.holder
        needy = [p for p in here if p.role is Role.CIVILIAN and (p.buriedness or beliefs.is_stranded(p))]
        crew = {p.id for p in here if p.role is self.seat.role and not p.buriedness} | {self.seat.id}
        if holder and holder.commit and now < holder.commit.made + ANNOUNCEMENTS:
            self._announce(holder.commit)
        elif min(crew) < self.seat.id or not needy or area in self.commits:
            self.holder = None
        else:
            if not holder or holder.task != area or holder.commit:
                holder = Holder(self.terms, area)
            for bid in requests:
                holder = holder.hear(Request(bid.cycle, bid.subject, bid.area, -bid.cycles_away), now)
            if min(person.buriedness for person in needy) <= len(crew) * self.lead_cycles:
                holder = holder.tick(now)
            self.holder = holder
            if holder.commit:
                self.commits[area] = holder.commit
                self._announce(holder.commit)

    def _ask(self) -> None:
        beliefs, commit = self.beliefs, self.asker.commit
        me = beliefs.percept.me
        if beliefs.is_loaded() or (me and me.buriedness) or (commit and not self._is_wanted(commit.task)):
            self.asker = Asker(self.terms)
        elif self.asker.is_free and not self.holder and (found := self._nearest_due()):
            cycles, area = found
            self.asker = self.asker.ask(Request(beliefs.cycle, self.me, area, -cycles))
            beliefs.witnessed.append(Bid(beliefs.cycle, self.me, area, self.me, cycles))

    def _nearest_due(self) -> tuple[int, int] | None:
        """The cycles to the nearest victim who is about to be free, and its area."""
        beliefs, atlas, mine = self.beliefs, self.atlas, self.beliefs.errands.get(self.me)
        busy_at = mine.target if mine and mine.claims and mine.target in beliefs.victims else None
        hands: dict[int, int] = {}
        for errand in beliefs.claims():
            if SERVICE_OF[atlas.seats[errand.subject].role] is atlas.rules.care.diggers:
                hands[errand.target] = hands.get(errand.target, 0) + (beliefs.cycles_to_go(errand) < 1)
        due = [
            (round(cycles), area)
            for area, victims in beliefs.victims.items()
            if hands.get(area) and busy_at in (None, area) and area not in self.commits
            if self._is_wanted(area)
            and _work_left(victims) <= hands[area] * (beliefs.cycle - victims.cycle + self.lead_cycles)
            if (cycles := self.mind.part("roadmap").cycles_to(area).item(beliefs.area)) <= Bid.MOST_CYCLES
        ]
        return min(due, default=None)

    def _is_wanted(self, area: int) -> bool:
        return area in self.beliefs.victims and self.is_open(area)

    def _is_promised(self, area: int) -> bool:
        """An ambulance that is on the spot with nobody to dig for loads whom it finds."""
        beliefs = self.beliefs
        is_idle_here = area == beliefs.area and not self._digs
        return self.commits[area].taker != self.me and beliefs.victims[area].stranded < 2 and not is_idle_here

    def _announce(self, commit: Commit) -> None:
        self.beliefs.witnessed.append(Bid(commit.made, self.me, commit.task, commit.taker, 0))


def _work_left(victims: Victims) -> int:
    return 0 if victims.stranded else victims.buriedness
