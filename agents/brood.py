"""The template's children: forking agents, watching them end, and killing those that hang."""

import gc
import os
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

from ..protocol.messages import Join

_GRACE_S, _EXIT_S = 1.0, 0.01
"""For all agents to end, and more for each."""
_LOOK_UP_S = 0.05
_DEATHS_SHOWN = 5


class Exit(IntEnum):
    """An agent's own statuses are unusual numbers, so that a team's `os._exit` is not taken for one."""

    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    PLAYED = 90
    NO_SEAT = 91
    KERNEL_LOST = 92


class Fork:
    """As much of `subprocess.Popen` as the template needs."""

    def __init__(self, work: Callable[[], int]) -> None:
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid == 0:
            status: int = Exit.FAILED
            try:
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
                status = work()
                sys.stdout.flush()
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(status)

    def poll(self) -> int | None:
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        return os.waitstatus_to_exitcode(status) if pid else None

    def kill(self) -> None:
        os.kill(self.pid, signal.SIGKILL)

    def wait(self) -> None:
        os.waitpid(self.pid, 0)


class Brood:
    """The running agents, and how the others ended."""

    def __init__(self) -> None:
        self.running: dict[Fork | subprocess.Popen[bytes], Join] = {}
        self.statuses: list[int] = []
        self._deaths = 0
        self._deadline_s = float("inf")
        # The collector would otherwise touch, and so copy, every page that the agents share.
        gc.freeze()
        # An agent that a percept wakes would otherwise push the kernel off its core, in the midst of sending.
        with suppress(AttributeError, OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
        signal.signal(signal.SIGTERM, self.wind_up)

    def wind_up(self, *_: object) -> None:
        self._deadline_s = min(self._deadline_s, time.monotonic() + _GRACE_S + _EXIT_S * len(self.running))

    def supervise(self, is_kernel_lost: Callable[[], bool]) -> None:
        """Return when all have ended. Those that outlast the match are hung, and are killed."""
        while self.running and time.monotonic() < self._deadline_s:
            time.sleep(_LOOK_UP_S * (1 + len(self.running) // 100))
            for child in list(self.running):
                if (status := child.poll()) is not None:
                    self._note(child.pid, self.running.pop(child), status)
            if is_kernel_lost():
                self.wind_up()
        if self.running:
            print(f"Killing the agent processes that are still busy ({len(self.running)})", file=sys.stderr)
        for child in self.running:
            child.kill()
        for child in self.running:
            child.wait()

    def _note(self, pid: int, join: Join, status: int) -> None:
        self.statuses.append(status)
        if status in (Exit.PLAYED, Exit.KERNEL_LOST):
            self.wind_up()
        elif status != Exit.NO_SEAT:
            self._deaths += 1
            if self._deaths <= _DEATHS_SHOWN:
                seat = "" if join.seat is None else f" (seat {join.seat})"
                print(f"Agent process {pid}{seat} {fate_of(status)}", file=sys.stderr)


def fate_of(status: int) -> str:
    """How a process ended, to follow its name."""
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
