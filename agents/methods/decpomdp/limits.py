"""How much time, memory and work a solver may take."""

import copy
import math
import time
from typing import Self

import psutil

from ....protocol.files import MEGABYTE

GLANCE_S = 0.02
"""Asking for the process's size is slow, so it is done this often."""


class LimitReached(Exception):
    """Its argument is `time`, `memory` or `work`."""


class Limits:
    """All count from now: seconds on the wall clock, growth of the process, and work.

    Work is in steps of some tens of microseconds. It alone stops a solver in the same place on every run.
    """

    def __init__(
        self, seconds: float = math.inf, megabytes: float = math.inf, work: float = math.inf
    ) -> None:
        self.work_left = work
        self._process = psutil.Process()
        self._glanced_s = time.monotonic()
        self._used_bytes = self._process.memory_info().rss
        self._deadline_s = self._glanced_s + seconds
        self._most_bytes = self._used_bytes + megabytes * MEGABYTE

    def share(self, share: float) -> Self:
        """Limits that allow so much of what is left of these. The work is handed over."""
        part = copy.copy(self)
        part.work_left, self.work_left = share * self.work_left, (1 - share) * self.work_left
        now_s, used_bytes = time.monotonic(), self._process.memory_info().rss
        part._deadline_s = now_s + share * (self._deadline_s - now_s)
        part._most_bytes = used_bytes + share * (self._most_bytes - used_bytes)
        return part

    def check(self, numbers: float = 0) -> None:
        """Raise `LimitReached` unless time and work are left, and room for so many 8-byte numbers."""
        now_s = time.monotonic()
        self.work_left -= 1
        if self.work_left < 0:
            raise LimitReached("work")
        if now_s > self._deadline_s:
            raise LimitReached("time")
        if now_s > self._glanced_s + GLANCE_S or self._used_bytes > self._most_bytes:
            self._glanced_s, self._used_bytes = now_s, self._process.memory_info().rss
        if self._used_bytes + 8 * numbers > self._most_bytes:
            raise LimitReached("memory")
