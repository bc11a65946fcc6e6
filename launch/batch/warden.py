"""The parent of an entrant's processes. It bounds what they print, and ends them all.

It runs as `python -m aftershock.launch.batch.warden COPIES COMMAND...` until they have ended or its standard
input closes, which even kill -9 of its starter brings about. Then it prints their log.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

from .logs import BoundedLog

_PR_SET_CHILD_SUBREAPER = 36
_READ_BYTES = 1 << 16
_GRACE_S = 0.5
_LOOK_UP_S = 0.02


class Warden:
    """The starter's end. The log goes to its standard error."""

    def __init__(
        self, command: Sequence[str], folder: Path, settings: Mapping[str, str], copies: int = 1
    ) -> None:
        inherited = {key: value for key, value in os.environ.items() if key != "OLDPWD"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(copies), *command],
            stdin=subprocess.PIPE,
            cwd=folder,
            env={**inherited, "PWD": str(folder), **settings},
            start_new_session=True,
        )

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()


def _background(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def _end_descendants() -> None:
    while family := psutil.Process().children(recursive=True):
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        psutil.wait_procs(family, _LOOK_UP_S)


def main(copies: int, command: list[str]) -> None:
    if sys.platform == "linux":
        # A daemon leaves its parent and its group. This makes it our child.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    log, (output, sink) = BoundedLog(), os.pipe()
    children: list[subprocess.Popen[bytes]] = []
    try:
        for _ in range(copies):
            # In a session of its own, a script's `kill 0` reaches only the entrant.
            children.append(
                subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink, start_new_session=True
                )
            )
    except OSError as error:
        log.add(f"Cannot start {command[0]}: {error.strerror}\n".encode())
    os.close(sink)
    over = threading.Event()

    def keep_log() -> None:
        while data := os.read(output, _READ_BYTES):
            log.add(data)

    def await_entrant() -> None:
        for child in children:
            child.wait()
        reader.join()
        while family := psutil.Process().children():
            psutil.wait_procs(family)
        over.set()

    def await_starter() -> None:
        os.read(0, 1)
        over.wait(_GRACE_S)
        over.set()

    reader = _background(keep_log)
    _background(await_entrant)
    _background(await_starter)
    over.wait()
    statuses = {child.returncode for child in children} - {0, None}
    for child in children if os.name == "posix" else ():
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    _end_descendants()
    reader.join(_GRACE_S)
    exits = "".join(f"{command[0]} ended with status {status}\n" for status in statuses)
    with suppress(BrokenPipeError):
        sys.stderr.buffer.write(bytes(log) + exits.encode(errors="replace"))
        sys.stderr.buffer.flush()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
