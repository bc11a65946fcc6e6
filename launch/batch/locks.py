"""Locks between processes, which end with their holder. SQLite has them on every platform."""

import getpass
import math
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_LOOK_UP_S = 0.05


def try_lock(path: Path, held: ExitStack) -> bool:
    """Take the lock for as long as `held` is open, unless someone has it."""
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        connection.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return False
        raise OSError(0, str(error), str(path)) from error
    held.enter_context(closing(connection))
    return True


def usable_cores() -> list[int]:
    cores = sorted(
        os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
    )
    # A container sees all of its host's cores, but may be allowed the time of only a few.
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        return cores[: math.ceil(quota / period)]
    return cores


@contextmanager
def claim_cores(wanted: int) -> Iterator[None]:
    """Wait until this user's other timed matches on this host leave so many cores free, or all there are."""
    folder = Path(tempfile.gettempdir(), f"aftershock-cores-{getpass.getuser()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    free = usable_cores()
    spare = max(len(free) - wanted, 0)
    with ExitStack() as held:
        # One collects at a time: two that each held half of what they need would wait for ever.
        with ExitStack() as gate:
            while not try_lock(folder / "gate", gate):
                time.sleep(_LOOK_UP_S)
            while len(free) > spare:
                if (core := next((c for c in free if try_lock(folder / str(c), held)), None)) is None:
                    time.sleep(_LOOK_UP_S)
                else:
                    free.remove(core)
        yield
