"""Each agent's own log."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ..protocol.city import Seat

CYCLE: ContextVar[int] = ContextVar("cycle", default=0)
"""The cycle that an agent is thinking about."""

_SEATS = logging.getLogger("aftershock.seats")
_SEATS.addHandler(logging.NullHandler())
_SEATS.setLevel(logging.DEBUG)
_SEATS.propagate = False


def log_of(seat: Seat) -> logging.Logger:
    return _SEATS.getChild(f"{seat.role}-{seat.id}")


def log_path(folder: Path, seat: Seat) -> Path:
    return _path(folder, log_of(seat).name)


def _path(folder: Path, logger_name: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{logger_name.split('.')[2]}.log"


class _BySeat(logging.Handler):
    """Nothing is made for an agent that logs nothing, and nothing is lost when one is killed."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(logging.DEBUG if folder else logging.INFO)
        self._folder = folder

    def emit(self, record: logging.LogRecord) -> None:
        try:
            line = f"cycle {CYCLE.get()} {record.levelname} {self.format(record)}\n"
            if self._folder is None:
                sys.stderr.write(f"{record.name.split('.')[2]} {line}")
                return
            with _path(self._folder, record.name).open("a", encoding="utf-8", errors="replace") as file:
                file.write(line)
        except Exception:
            self.handleError(record)


@contextmanager
def logging_to(folder: Path | None) -> Iterator[None]:
    """A file for each seat. Without a folder, all but debug lines go to standard error."""
    handler = _BySeat(folder and folder.absolute())
    _SEATS.addHandler(handler)
    try:
        yield
    finally:
        _SEATS.removeHandler(handler)
