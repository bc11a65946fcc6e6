"""When a cycle is over for agents that never say so. No socket and no clock: times are passed in.

A team sends an action and then its messages; a centre may send nothing. So a cycle ends on a silence of
all the league's seats, whose length depends on who has yet to act:

- a seat that acted in its last turn, or a platoon in cycle 1, is *owed*: several think times;
- a seat that has sat out only its last few turns, or has had no more yet, is *hoped for*: one think time;
- with neither left, a short *quiet*, which is learnt from the pauses and the losses seen so far.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from enum import Enum, auto

from msgspec import Struct

from ...protocol.league.commands import ACTION_URNS, Command
from ...protocol.limits import MAX_MESSAGES
from ...protocol.messages import MAX_FRAME_BYTES
from .table import GUARD_S

_OWED_THINK_TIMES = 5
_HOPED_FOR_CYCLES = 3
_LEAST_QUIET_S, _FIRST_QUIET_S = 0.05, 0.2
_QUIET_KEPT = 0.95
_LOOKS, _SHORTEST_NAP_S, _LONGEST_NAP_S = 3, 0.02, 0.2
_BEARABLE_LOSS = 0.000_2
"""The share of commands lost early above which the quiet no longer shrinks."""


class Deadline(Enum):
    GUARD = auto()
    """A team that is still sending is waited for, even past its think time."""
    THINK_TIME = auto()
    FULL_WAIT = auto()
    """No cycle ends before the think time is up, as in the league."""


class Tally(Struct):
    """Commands and messages. The two kinds of loss leave out what would have been refused anyway."""

    received: int = 0
    lost_early: int = 0
    """Came within the think time, but the cycle had ended."""
    late: int = 0
    """Came after both the think time and the cycle. The league loses these too."""
    refused: int = 0
    """For another connection's agent, past a limit of size, or say and tell."""


class Gathering:
    def __init__(self, think_time_s: float, deadline: Deadline, first_active_cycle: int) -> None:
        self.tally = Tally()
        self._think_time_s, self._deadline, self._first_cycle = think_time_s, deadline, first_active_cycle
        self._limit_s = think_time_s + (GUARD_S if deadline is Deadline.GUARD else 0)
        self._patience_s = self._longest_patience_s = _OWED_THINK_TIMES * think_time_s
        self._quiet_s = min(_FIRST_QUIET_S, think_time_s)
        self._cycle, self._is_open = 0, False
        self._opened_s: dict[int, float] = {}
        self._heard_s = self._looked_s = self._longest_pause_s = 0.0
        self._living: set[int] = set()
        self._owed: set[int] = set()
        self._hoped_for: set[int] = set()
        self._acted: set[int] = set()
        self._sat_out: Counter[int] = Counter()
        self._held: defaultdict[int, defaultdict[int, list[Command]]] = defaultdict(lambda: defaultdict(list))
        """By cycle, then seat."""
        self._bytes_by_cycle: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._held_bytes: Counter[int] = Counter()
        self._came_late = False

    def open(self, cycle: int, living: Collection[int], platoons: Collection[int], now_s: float) -> None:
        self._cycle, self._is_open, self._living = cycle, True, set(living)
        self._opened_s[cycle] = self._heard_s = now_s
        self._longest_pause_s = 0.0
        self._owed = self._living.intersection(platoons if cycle == 1 else self._acted)
        self._hoped_for = {seat for seat in living if self._sat_out[seat] < _HOPED_FOR_CYCLES}
        self._acted = set()

    def leave(self, seat: int) -> None:
        for seats in (self._living, self._owed, self._hoped_for):
            seats.discard(seat)

    def add(self, seat: int, cycle: int, command: Command, size_bytes: int, now_s: float) -> bool:
        """False if the seat has sent more than a turn may hold. One for a later cycle waits for it."""
        if seat in self._living:
            if not self._owed:
                self._longest_pause_s = max(self._longest_pause_s, now_s - self._heard_s)
            self._heard_s = now_s
        is_action = command[0] in ACTION_URNS
        if cycle < self._cycle + (not self._is_open):
            self._lose(seat, cycle, is_action)
            return True
        if self._held_bytes[seat] + size_bytes > MAX_FRAME_BYTES:
            return False
        commands = self._held[cycle][seat]
        if len(commands) >= MAX_MESSAGES:
            return False
        commands.append(command)
        self._held_bytes[seat] += size_bytes
        self._bytes_by_cycle[cycle][seat] += size_bytes
        if is_action and cycle == self._cycle:
            self._acted.add(seat)
            self._owed.discard(seat)
            self._hoped_for.discard(seat)
        return True

    def hold_s(self, now_s: float) -> float:
        """Given all that came before `now_s`: the time to the next look, or 0 if the cycle is over."""
        self._looked_s = now_s
        elapsed_s = now_s - self._opened_s[self._cycle]
        left_s = self._limit_s - elapsed_s if self._living else 0
        if self._deadline is Deadline.FULL_WAIT:
            return max(min(left_s, _LONGEST_NAP_S), 0)
        silence_s = (
            self._patience_s if self._owed else self._think_time_s if self._hoped_for else self._quiet_s
        )
        # A look costs about the same however much has come, so slow teams are looked at less often.
        nap_s = min(max(min(elapsed_s, silence_s) / _LOOKS, _SHORTEST_NAP_S), _LONGEST_NAP_S)
        return max(min(left_s, self._heard_s + silence_s - now_s, nap_s), 0)

    def close(self) -> dict[int, list[Command]]:
        for seat in self._living:
            if seat in self._acted:
                self._sat_out[seat] = 0
            elif self._cycle >= self._first_cycle:
                self._sat_out[seat] += 1
        if self._owed:
            # Tactics that throw now and then must not cost the longest wait each time.
            self._patience_s = max(self._patience_s / 2, self._think_time_s)
        self._learn_quiet()
        self._is_open = False
        self._held_bytes -= self._bytes_by_cycle.pop(self._cycle, Counter())
        return self._held.pop(self._cycle, {})

    def _learn_quiet(self) -> None:
        if self._came_late:
            self._quiet_s = max(2 * self._quiet_s, _FIRST_QUIET_S)
        elif self.tally.lost_early <= _BEARABLE_LOSS * self.tally.received:
            self._quiet_s *= _QUIET_KEPT
        self._quiet_s = min(max(self._quiet_s, 2 * self._longest_pause_s, _LEAST_QUIET_S), self._think_time_s)
        self._came_late = False

    def _lose(self, seat: int, cycle: int, is_action: bool) -> None:
        if seat not in self._living or cycle not in self._opened_s:
            return
        if is_action:
            # The seat is slow, not silent, and has this cycle's sense still to answer.
            self._patience_s, self._sat_out[seat] = self._longest_patience_s, 0
            if seat not in self._acted:
                self._owed.add(seat)
        self._came_late = True
        if cycle < self._first_cycle:
            return
        # It came at some time since the last look. The doubt goes against us.
        if self._looked_s - self._opened_s[cycle] < self._think_time_s:
            self.tally.lost_early += 1
        else:
            self.tally.late += 1
