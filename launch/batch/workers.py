"""Starting worker processes, handing them jobs, and outliving them."""

import os
import secrets
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from time import monotonic

from msgspec import msgpack

from ..processes import ProcessGroup
from .jobs import Ending, Reply
from .logs import BoundedLog

REPLY, RECORDINGS = "reply", "recordings"
DONE, NEWS = b".", b"!"
"""A line of a worker's output that holds its mark and one of these is for us. The rest is the match's log."""
_LINE_BYTES = 1 << 16
_ATTEMPTS = 2
_LAST_WORDS_S = 1.0


class _Worker:
    def __init__(self) -> None:
        self._mark = secrets.token_hex(8).encode()
        self._running = ExitStack()
        group = self._running.enter_context(ProcessGroup())
        self._folder = group.folder
        command = [
            sys.executable,
            "-P",
            "-m",
            f"{__package__}.worker",
            str(self._folder),
            self._mark.decode(),
        ]
        self.process = group.start(command, piped=True)
        self._started = False
        self._code = b""

    def play(self, job: bytes, code: bytes, announce: Callable[[str], None]) -> Reply:
        assert self.process.stdin
        log = BoundedLog()
        self._started = self._started or self._await_done(log, announce)
        if not self._started:
            return Reply(fatal=f"a worker could not start:\n{bytes(log).decode(errors='replace')}")
        with suppress(BrokenPipeError):
            self.process.stdin.write(msgpack.encode((job, None if code == self._code else code)))
            self.process.stdin.flush()
        self._code = code
        if self._await_done(log, announce):
            reply = msgpack.decode((self._folder / REPLY).read_bytes(), type=Reply)
        else:
            reply = Reply(
                Ending(f"hung or crashed the process that played it (status {self.process.wait()})")
            )
        reply.log = bytes(log)
        for path in (self._folder / RECORDINGS).glob("*"):
            reply.recording = path.read_bytes()
        shutil.rmtree(self._folder / RECORDINGS, ignore_errors=True)
        return reply

    def close(self) -> None:
        self._running.close()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _output(self) -> Iterator[bytes]:
        """Ends soon after the worker does, even if a child of its team holds the pipe open."""
        assert self.process.stdout
        pipe, deadline_s = self.process.stdout.fileno(), float("inf")
        while monotonic() < deadline_s:
            if self.process.poll() is not None:
                deadline_s = min(deadline_s, monotonic() + _LAST_WORDS_S)
            # Windows cannot wait on a pipe.
            if os.name != "posix" or wait([pipe], _LAST_WORDS_S):
                if not (data := os.read(pipe, _LINE_BYTES)):
                    return
                yield data

    def _await_done(self, log: BoundedLog, announce: Callable[[str], None]) -> bool:
        """False if the worker has died."""
        held = b""
        for data in self._output():
            held += data
            # Our lines are short and written whole, but a read may end in the middle of one.
            while (at := held.find(self._mark)) >= 0 and (end := held.find(b"\n", at)) >= 0:
                log.add(held[:at])
                line, held = held[at + len(self._mark) : end], held[end + 1 :]
                if line == DONE:
                    return True
                announce(line.removeprefix(NEWS).decode(errors="replace"))
            log.add(held[:-_LINE_BYTES])
            held = held[-_LINE_BYTES:]
        log.add(held)
        return False


class Workers:
    """Any number of threads may `play` at once. Each gets an idle worker, or a new one."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._stopped = False

    def play(self, job: bytes, code: bytes) -> Reply:
        """A job whose worker dies gets another, since the match may not have been the cause."""
        for _ in range(_ATTEMPTS):
            with self._lock:
                if self._stopped:
                    return Reply(fatal="the runner has stopped")
                worker = self._idle.pop() if self._idle else _Worker()
                self._busy.add(worker)
            reply = worker.play(job, code, self._announce)
            died = worker.process.poll() is not None
            with self._lock:
                self._busy.remove(worker)
                if is_kept := not (died or reply.fatal or self._stopped):
                    self._idle.append(worker)
            if not is_kept:
                worker.close()
            if not died:
                break
        return reply

    def close_idle(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.close()

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for worker in self._busy:
                worker.process.kill()
        self.close_idle()
