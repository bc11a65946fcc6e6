"""A match on standard error: a progress bar on a terminal, and a few plain lines anywhere else."""

import sys
from collections import Counter
from collections.abc import Sequence
from time import monotonic
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from ..kernel.recording import Header
from ..kernel.records import Cycle
from ..protocol.city import Seat
from .watcher import Watcher

_REDRAW_S = 0.2
_PLAIN_LINE_S = 15.0
_LOBBY_LINE_S = 1.0
_NOTICES, _NOTICE_WINDOW_S = 8, 10.0
_IDS_SHOWN = 8


def printable(text: str) -> str:
    """Others' words must not steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class ConsoleWatcher(Watcher):
    def __init__(self) -> None:
        self._bar = Progress(
            TextColumn("Cycle"),
            MofNCompleteColumn(),
            BarColumn(),
            TextColumn("score {task.fields[score]:.2f}"),
            TimeRemainingColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        )
        self._on_terminal = sys.stderr.isatty()
        self._cycles = 0
        self._next_progress_s = self._next_lobby_s = self._next_window_s = 0.0
        self._empty: Sequence[Seat] = ()
        self._notices = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._on_terminal:
            self._bar.stop()

    def keep_plain(self) -> None:
        """A debugger may want the terminal, and a bar would hide its cursor."""
        self._on_terminal = False

    def say(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def notice(self, text: str) -> None:
        if monotonic() >= self._next_window_s:
            self._notices, self._next_window_s = 0, monotonic() + _NOTICE_WINDOW_S
        self._notices += 1
        if self._notices <= _NOTICES:
            self.say(text)
        elif self._notices == _NOTICES + 1:
            self.say(f"(more notices are left out for up to {_NOTICE_WINDOW_S:.0f} s)")

    def waiting(self, empty: Sequence[Seat]) -> None:
        if empty == self._empty or monotonic() < self._next_lobby_s:
            return
        self._empty, self._next_lobby_s = empty, monotonic() + _LOBBY_LINE_S
        if len(empty) <= _IDS_SHOWN:
            seats = [f"{seat.role} {seat.id}" for seat in empty]
        else:
            seats = [f"{number} {role}" for role, number in Counter(seat.role for seat in empty).items()]
        self.say(f"Seats still empty ({len(empty)}): {', '.join(seats)}")

    def began(self, header: Header) -> None:
        scenario = header.scenario
        self._cycles = scenario.rules.cycles
        team = header.team or "an unnamed team"
        self.say(f"{scenario.name} with {team}, seed {scenario.seed}, {self._cycles} cycles")
        if self._on_terminal:
            self._task = self._bar.add_task("", total=self._cycles, score=0.0)
            self._bar.start()
        else:
            self._next_progress_s = monotonic() + _PLAIN_LINE_S

    def played(self, cycle: Cycle) -> None:
        if monotonic() < self._next_progress_s:
            return
        if self._on_terminal:
            self._bar.update(self._task, completed=cycle.number, score=cycle.score, refresh=True)
        else:
            self.say(f"Cycle {cycle.number}/{self._cycles}, score {cycle.score:.2f}")
        self._next_progress_s = monotonic() + (_REDRAW_S if self._on_terminal else _PLAIN_LINE_S)
