"""Child processes that cannot outlive this one, however it ends."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Self

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
EXIT_S = 5.0
"""How long an outside program may take to exit after the end of a match."""
_STANDARD_ERROR = 2
_GRACE_S = 3.0
# The read returns when the launcher's end of the pipe closes, which even kill -9 brings about.
_KEEPER = 'trap "" HUP INT TERM; read -r _; rm -rf -- "$0"; kill -s KILL 0'


class ProcessGroup:
    """Its leader is a shell that only waits to kill the group: hung members, and their children too.

    The group is not the terminal's, so Ctrl-C reaches the launcher alone. Windows has no such groups.
    """

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="aftershock-"))
        """Private to this user, and removed with the group."""
        self._members: list[subprocess.Popen[bytes]] = []
        self._keeper = None
        if os.name == "posix":
            command = ["/bin/sh", "-c", _KEEPER, str(self.folder)]
            self._keeper = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)

    def start(
        self,
        command: Sequence[str],
        variables: Mapping[str, str] | None = None,
        *,
        piped: bool = False,
        log: Path | None = None,
    ) -> subprocess.Popen[bytes]:
        """What it prints goes to a pipe, a log or standard error, so standard output stays the launcher's."""
        with log.open("ab") if log else nullcontext(_STANDARD_ERROR) as output:
            member = subprocess.Popen(
                command,
                stdin=subprocess.PIPE if piped else subprocess.DEVNULL,
                stdout=subprocess.PIPE if piped else output,
                stderr=subprocess.STDOUT,
                # A fixed hash seed gives a team's sets of strings the same order in every run.
                env={**os.environ, **ONE_THREAD, "PYTHONHASHSEED": "0", **(variables or {})},
                process_group=self._keeper.pid if self._keeper else None,
            )
        self._members.append(member)
        return member

    def allow_exit(self) -> None:
        """Give members that have been told of the end the time to save their work."""
        deadline_s = time.monotonic() + EXIT_S
        for member in self._members:
            with suppress(subprocess.TimeoutExpired):
                member.wait(deadline_s - time.monotonic())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            for member in self._members:
                member.terminate()
            for member in self._members:
                with suppress(subprocess.TimeoutExpired):
                    member.wait(_GRACE_S)
        finally:
            if self._keeper:
                self._keeper.communicate()
            for member in self._members:
                member.kill()
                member.wait()
            shutil.rmtree(self.folder, ignore_errors=True)
