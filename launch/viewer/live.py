"""The match's side of the live view. It says where the recording is, and does nothing in any cycle."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from ..console import ConsoleWatcher


class LiveWatcher(ConsoleWatcher):
    def __init__(self) -> None:
        super().__init__()
        # In a group of its own, so that Ctrl-C reaches the launcher alone.
        self._follower = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.follower"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            process_group=0 if os.name == "posix" else None,
        )

    def recording(self, path: Path) -> None:
        link = self._ask(json.dumps(str(path)))
        self.say(f"Watch at {link}" if link else "The live view did not start; the match goes on without it")

    def farewell(self) -> None:
        """In a terminal the view stays until Ctrl-C. A script waits only until an open page has the end."""
        with suppress(KeyboardInterrupt):
            if self._on_terminal:
                self.say("The match is over. The view stays open until Ctrl-C.")
            self._ask("over")
            if self._on_terminal:
                self._follower.wait()

    def close(self) -> None:
        self._follower.kill()
        self._follower.communicate()

    def _ask(self, line: str) -> str:
        assert self._follower.stdin
        assert self._follower.stdout
        try:
            self._follower.stdin.write(f"{line}\n".encode())
        except OSError:
            return ""
        return self._follower.stdout.readline().decode().strip()
