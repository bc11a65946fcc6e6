"""As by centre, but each small group has a leader who relays when the centre is missing or silent.

A group is a list. Its leader is the first member that has been heard lately, so a silent one is passed over
and a returning one resumes, with no election. Members speak in one slot and leaders in the next, which keeps
each within what a platoon can hear.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ...protocol.city import PLATOONS, SERVICE_OF
from ...protocol.messages import Decision, Percept, Speak
from ..mind import Mind
from ..news import News
from .centre import ByCentre, for_relay
from .outlets import Outlet


class ByLeader(ByCentre):
    group_size = 5
    silent_slots = 4
    """A centre or leader that misses this many of its slots in a row is taken for lost."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        seats = self.atlas.seats
        ids = [seats[index].id for index in self.platoons]
        count = max(1, -(-len(ids) // max(1, self.group_size)))
        self._groups = [ids[first::count] for first in range(count)]
        self._group = next((group for group in self._groups if self.seat.id in group), [])
        self._strangers = [
            s.id for s in seats if s.role in PLATOONS and SERVICE_OF[s.role] is not SERVICE_OF[self.seat.role]
        ]
        radio = next((outlet for outlet in self.outlets if not outlet.is_voice), None)
        delay = self.comms.active[radio.channel].delay if radio else 0
        self._patience = self.silent_slots * (radio.period if radio else 1) + delay
        self._serves = super().centre_serves
        self._rank = 0
        """The leader's place in the group."""
        self._rank_since = self.atlas.rules.first_active_cycle
        self._by_voice: set[News] = set()
        self._listening: tuple[int, ...] | None = None

    @property
    def centre_serves(self) -> bool:
        return self._serves

    @property
    def leader(self) -> int | None:
        """The id of this platoon's leader, while no centre serves."""
        return None if self._serves or not (self._group and self.has_radio) else self._group[self._rank]

    @property
    def followers(self) -> Sequence[int]:
        if self.leader == self.seat.id:
            return [self.atlas.seat_index[member] for member in self._group[self._rank :]]
        return super().followers

    def hear(self, percept: Percept) -> list[News]:
        items = super().hear(percept)
        if self.is_centre or not self.has_radio:
            return items
        self._by_voice = set(self.spoken)
        cycle, start = percept.cycle, self.atlas.rules.first_active_cycle
        self._serves = any(
            cycle - self.last_heard.get(centre, start) <= self._patience for centre in self.centres
        )
        ahead = [rank for rank in range(self._rank + 1) if self.last_heard.get(self._group[rank]) == cycle]
        if self._serves or ahead:
            self._rank, self._rank_since = min(ahead, default=0), cycle
        elif self.leader != self.seat.id and cycle - self._rank_since > 2 * self._patience:
            self._rank, self._rank_since = self._rank + 1, cycle
        return items

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        if outlet.is_voice or self.leader is None:
            return super().relayed(outlet)
        # What a member hears by voice may come from another service, and has no other way in.
        return [
            news for news in for_relay(self.mind) if self.leader == self.seat.id or news in self._by_voice
        ]

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        if self.leader is None:
            return super().compose(outlet)
        leads, slot = self.leader == self.seat.id, self.mind.beliefs.cycle // outlet.period
        if self.comms.say_tell and slot % 2 != (leads and not outlet.is_voice):
            return ()
        if outlet.is_voice:
            return self.gossip(outlet)
        return self.message(outlet, self.digest(), if_empty=True) if leads else self.message(outlet)

    def speak(self) -> Decision:
        decision = super().speak()
        if (
            self.is_centre
            or not self.comms.say_tell
            or self.mind.beliefs.cycle < self.atlas.rules.first_active_cycle
        ):
            return decision
        first = tuple(self.centres)
        if self.leader == self.seat.id:
            first += tuple(member for member in self._group if member != self.seat.id)
        elif self.leader is not None:
            first += (*self._group[: self._rank + 1], *self._strangers)
        if first == self._listening:
            return decision
        self._listening = first
        return replace(decision, listen_first=first)
