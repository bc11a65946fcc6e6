"""The live view's own process, which serves a recording as it grows. `live.py` starts it.

It prints its link and then reads two lines: the recording's path, and word that the match is over. It answers
the second when no page needs it any longer. It ends when its input closes, which even kill -9 brings about.
"""

import json
import os
import sys
from io import BufferedReader, FileIO
from pathlib import Path
from threading import Event, Thread
from time import monotonic, sleep
from typing import BinaryIO

from ...kernel.recording import Recording
from .replay import Replay
from .server import Server

_LOOK_S = 0.1
_SILENCE_S = 5.0
"""A page asks several times a second, so one that is silent for this long has been closed."""
_LINGER_S = 30.0
_NICENESS = 10
_over = Event()


class _GrowingFile(BufferedReader):
    def read(self, size: int | None = -1) -> bytes:
        while True:
            # Looked up first, because the last bytes can arrive between a read and the word.
            over = _over.is_set()
            if (data := super().read(size)) or over:
                return data
            _over.wait(_LOOK_S)


class _GrowingRecording(Recording):
    def _open(self) -> BinaryIO:
        return _GrowingFile(FileIO(self.path))


def _follow(server: Server, path: Path) -> None:
    with _GrowingRecording(path) as recording:
        server.replay = Replay(recording)
        Thread(target=server.serve_forever, daemon=True).start()
        server.replay.read()


def _see_pages_off(server: Server) -> None:
    deadline_s = monotonic() + _LINGER_S
    while monotonic() < min(deadline_s, server.awaited_s + _SILENCE_S):
        sleep(_LOOK_S)
    print(flush=True)


def main() -> None:
    server = Server()
    print(server.link, flush=True)
    if not (line := sys.stdin.readline()):
        return
    server.open_browser()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_follow, args=(server, Path(json.loads(line))), daemon=True).start()
    if sys.stdin.readline():
        _over.set()
        Thread(target=_see_pages_off, args=(server,), daemon=True).start()
        sys.stdin.read()


if __name__ == "__main__":
    main()
