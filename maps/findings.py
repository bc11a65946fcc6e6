"""What is wrong with a scenario's files. A match stops at the first error; a check hears them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from ..protocol.errors import InputError

MAX_FINDINGS = 100_000


class Level(StrEnum):
    ERROR = "error"
    """The scenario cannot be played."""
    WARNING = "warning"
    """It can, but hardly as its author meant."""
    REMARK = "remark"
    """It may well be meant."""


class Finding(NamedTuple):
    level: Level
    topic: str
    text: str
    """With the file, the place and the remedy."""
    area: int | None = None


class Findings:
    def __init__(self, *, thorough: bool = False) -> None:
        self.thorough = thorough
        """Readers carry on after an error, with a stand-in for what they could not read."""
        self.patched: set[int] = set()
        """Areas whose outline holds a stand-in."""
        self.has_errors = False
        self.left_out = 0
        self._found: dict[Finding, None] = {}

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._found)

    def texts(self, level: Level) -> tuple[str, ...]:
        return tuple(finding.text for finding in self if finding.level is level)

    def error(self, topic: str, text: str, area: int | None = None) -> None:
        if not self.thorough:
            raise InputError(text) from None
        self.has_errors = True
        self._add(Finding(Level.ERROR, topic, text, area))

    def warn(self, topic: str, text: str, area: int | None = None) -> None:
        self._add(Finding(Level.WARNING, topic, text, area))

    def remark(self, topic: str, text: str, area: int | None = None) -> None:
        self._add(Finding(Level.REMARK, topic, text, area))

    @contextmanager
    def catching(self, topic: str) -> Iterator[None]:
        """An error ends this block and, in a thorough reading, no more than that."""
        try:
            yield
        except InputError as error:
            self.error(topic, str(error))

    def _add(self, finding: Finding) -> None:
        # Errors have room of their own, so that no flood of warnings hides that there are any.
        if len(self._found) < MAX_FINDINGS * (2 if finding.level is Level.ERROR else 1):
            self._found[finding] = None
        else:
            self.left_out += 1
