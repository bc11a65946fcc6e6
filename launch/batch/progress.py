"""How far a batch has got: a bar on a terminal, and a line now and then anywhere else."""

import sys
from datetime import timedelta
from time import monotonic

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from ..console import printable

_PLAIN_LINE_S = 10.0


class Progress:
    """Ignores everything; override what you need."""

    def notice(self, text: str) -> None:
        """May be called from any thread, and may hold an entrant's words."""

    def began(self, stored: int, total: int) -> None: ...

    def advanced(self) -> None: ...

    def ended(self) -> None: ...


class ConsoleProgress(Progress):
    def __init__(self) -> None:
        self._live = Live(console=Console(stderr=True), transient=True, redirect_stdout=False)
        self._on_terminal = sys.stderr.isatty()

    def notice(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def began(self, stored: int, total: int) -> None:
        self._stored, self._done, self._total = stored, stored, total
        self._began_s = monotonic()
        self._next_line_s = self._began_s + _PLAIN_LINE_S
        self.notice(f"Matches: {total}, of which {stored} are stored and {total - stored} are to play")
        if self._on_terminal:
            self._draw("")
            self._live.start()

    def advanced(self) -> None:
        self._done += 1
        left_s = (monotonic() - self._began_s) / (self._done - self._stored) * (self._total - self._done)
        left = f", about {timedelta(seconds=round(left_s))} left"
        if self._on_terminal:
            self._draw(left)
        elif monotonic() >= self._next_line_s:
            self._next_line_s = monotonic() + _PLAIN_LINE_S
            self.notice(f"{self._done}/{self._total} matches{left}")

    def ended(self) -> None:
        if self._on_terminal:
            self._live.stop()

    def _draw(self, left: str) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_row(
            ProgressBar(self._total, self._done, 40), Text(f"{self._done}/{self._total} matches{left}")
        )
        self._live.update(row)
