"""Where the doors meet: one set of seats, one turn, and the only clock."""

import math
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from time import monotonic, sleep
from typing import Protocol

from ...protocol.messages import End, Percept
from .seats import Seats
from .turns import Answers, Miss, Turns

GUARD_S = 15.0
"""Without a think time, a cycle ends when no seat has answered for this long."""
FIRST_CYCLE_S = 5.0
"""The least think time of cycle 1, in which the last agents are still being built."""
_LEAST_PATIENCE_CYCLES = 2
_LEAST_PATIENCE_S = 3.0
_LONGEST_POLL_S = 1.0
_TICK_S = 0.015
"""For a polled door that holds no cycle. Waking for each small frame would cost more than the simulation."""


class Door(Protocol):
    """Carries percepts to the seats that it serves, and their answers to the table's `turns`."""

    def receive(self) -> None:
        """Handle a bounded amount of what has arrived, without waiting."""

    def send(self, percepts: Mapping[int, Percept]) -> None: ...

    def end(self, end: End) -> None: ...


class PolledDoor(Door, Protocol):
    """For agents that mark no end of turn. It is read on a timer, and says itself when a cycle may end."""

    hold_s: float
    """How long until it should be read again; 0 if it does not hold the cycle up."""

    def end_turns(self) -> None:
        """Give the table's `turns` all that was gathered."""


class Table:
    def __init__(self, seats: Seats, think_time_s: float | None, notice: Callable[[str], None]) -> None:
        self.seats = seats
        self.notice = notice
        self.doors: list[Door] = []
        self.polled: PolledDoor | None = None
        """One of `doors`."""
        self.wait: Callable[[float], None] = sleep
        """A door that can tell when it has work puts its own here."""
        self.think_time_s = think_time_s
        patience = math.ceil(_LEAST_PATIENCE_S / (think_time_s or GUARD_S))
        self.turns = Turns(max(_LEAST_PATIENCE_CYCLES, patience))
        self._reported: set[tuple[int, Miss]] = set()

    def serve(self, timeout_s: float) -> None:
        """Wait until a door has work or the time is up, and let every door do its work."""
        longest_s = (self.polled.hold_s or _TICK_S) if self.polled else _LONGEST_POLL_S
        self.wait(min(max(timeout_s, 0), longest_s))
        for door in self.doors:
            door.receive()

    @contextmanager
    def attended(self) -> Iterator[None]:
        """Serve from another thread, while the caller does slow work that leaves the table alone."""
        done = Event()

        def attend() -> None:
            while not done.is_set():
                self.serve(_TICK_S)

        with ThreadPoolExecutor(1) as pool:
            try:
                attendant = pool.submit(attend)
                yield
            finally:
                done.set()
        attendant.result()

    def leave(self, seat_id: int) -> None:
        """The seat's agent has gone. Once the match has begun, only its token gets the seat back."""
        self.turns.leave(seat_id)
        if self.turns.cycle == 0:
            self.seats.release(seat_id)
            self.notice(f"{self._name(seat_id)} left before the match began")

    def collect(self, cycle: int, percepts: Mapping[int, Percept]) -> Answers:
        """Give every seat its turn."""
        turns = self.turns
        turns.open(cycle, percepts)
        for door in self.doors:
            door.send(percepts)
        allowed_s = max(self.think_time_s or GUARD_S, FIRST_CYCLE_S if cycle == 1 else 0)
        deadline_s = monotonic() + allowed_s
        while True:
            awaited = len(turns.waiting)
            # Taken first, so that the time spent on one peer never makes another's answer late.
            now_s = monotonic()
            # Serve at least once: that is how a seat that nobody waits for gets back in.
            self.serve(self._hold_s() or (deadline_s - now_s if awaited else 0))
            if self.think_time_s is None and len(turns.waiting) < awaited:
                deadline_s = monotonic() + allowed_s
            if (not turns.waiting or now_s >= deadline_s) and not self._hold_s():
                break
        if self.polled:
            self.polled.end_turns()
        answers = turns.close()
        self._report(cycle, answers)
        return answers

    def end(self, end: End) -> None:
        for door in self.doors:
            door.end(end)

    def _hold_s(self) -> float:
        return self.polled.hold_s if self.polled else 0

    def _report(self, cycle: int, answers: Answers) -> None:
        """Name each seat once for each cause. An agent's own error is shown where it runs."""
        for seat_id, cause in answers.missed.items():
            if cause is Miss.ERROR or (seat_id, cause) in self._reported:
                continue
            self._reported.add((seat_id, cause))
            if cause is Miss.MALFORMED:
                what = f"sent a malformed decision: {answers.refused[seat_id][-1].detail}"
            else:
                what = "did not answer in time" if cause is Miss.TIMEOUT else "has no agent connected"
            self.notice(f"Cycle {cycle}: {self._name(seat_id)} {what}")

    def _name(self, seat_id: int) -> str:
        return f"{self.seats.by_id[seat_id].role} {seat_id}"
