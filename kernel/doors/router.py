"""The kernel's end of every ZeroMQ connection. It never blocks, and bounds what each peer can cost.

- A peer that sends too fast is not read for a while, so only its own frames wait.
- Seats are served first and in full. All other peers share one short slice of time.
- Nothing is held for a peer but one frame in and a few out.
"""

import errno
import os
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from time import monotonic, sleep
from typing import Self

from ...protocol.codec import MalformedError
from ...protocol.keys import KernelKey
from ...protocol.messages import MAX_FRAME_BYTES
from .curve import Keyring
from .listener import listen, make_room, tune
from .zmtp import Stream

MAX_SEATLESS = 2_048
"""Connections. Past this many, the oldest is closed."""
MAX_SEATLESS_FRAME_BYTES = 1 << 12
MAX_SEATLESS_UNSENT_BYTES = 1 << 26
"""For all of them together."""
FRAMES_AT_ONCE = 8
"""What a peer may send for each percept, and in each `RENEWAL_S`."""
RENEWAL_S = 0.1
QUEUED_FRAMES = 8
_SEATLESS_SLICE_S = 0.002
_ACCEPTS_AT_ONCE = 64
_READ_BYTES = 1 << 16
_LINGER_S = 1.0


class Peer:
    def __init__(self, connection: socket.socket, address: str, stream: Callable[["Peer"], Stream]) -> None:
        self.socket, self.address = connection, address
        self.stream = stream(self)
        self.seat: int | None = None
        self.unsent: deque[memoryview] = deque()
        self.credit, self.renewed_s = FRAMES_AT_ONCE, 0.0
        self.is_open = True
        self.events = 0
        """Those that the selector watches for."""

    @property
    def is_read(self) -> bool:
        # Without a seat it gets one answer at a time, as an answer can be the whole city.
        return self.is_open and self.credit > 0 and not (self.unsent and self.seat is None)


Handler = Callable[[Peer, bytes | None], None]


class Router:
    """Listens from the moment it is made."""

    def __init__(self, endpoint: str, key: KernelKey | None = None) -> None:
        self.room = make_room()
        self._keyring = Keyring(key) if key else None
        self._listener, self.endpoint = listen(endpoint, has_keys=key is not None)
        self._selector = DefaultSelector()
        self._selector.register(self._listener, EVENT_READ)
        self._is_called = False
        self._resume_s = 0.0
        self._peers: set[Peer] = set()
        # Dicts as queues, oldest first.
        self._seatless: dict[Peer, None] = {}
        self._due: dict[Peer, None] = {}
        self._paused: dict[Peer, None] = {}
        self._backed_up: dict[Peer, None] = {}
        self._closed: list[tuple[Peer, str]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        deadline_s = monotonic() + _LINGER_S
        while (
            behind := [peer for peer in self._backed_up if peer.seat is not None]
        ) and monotonic() < deadline_s:
            sleep(0.01)
            for peer in behind:
                self._flush(peer)
        self._selector.close()
        self._listener.close()
        for peer in self._peers:
            peer.socket.close()
        if self.endpoint.startswith("ipc://"):
            with suppress(OSError):
                os.unlink(self.endpoint.removeprefix("ipc://"))

    def wait(self, timeout_s: float) -> None:
        """Until `serve` has work, or the time is up."""
        if self._due or self._closed:
            timeout_s = 0
        elif self._paused:
            timeout_s = min(timeout_s, self._resume_s - monotonic())
        for key, _ in self._selector.select(timeout_s):
            if key.data is None:
                self._is_called = True
            else:
                self._due[key.data] = None
        if self._paused and monotonic() >= self._resume_s:
            for peer in list(self._paused):
                self.renew(peer)

    def serve(self, handle: Handler, closed: Callable[[Peer, str], None]) -> None:
        """`handle` gets None for a message of several frames. `closed` gets the peer's fault, if any."""
        for peer in [peer for peer in self._due if peer.seat is not None]:
            self._attend(peer, handle)
        if self._is_called:
            self._accept()
        deadline_s = monotonic() + _SEATLESS_SLICE_S
        for peer in list(self._due):
            self._attend(peer, handle)
            if monotonic() >= deadline_s:
                break
        gone, self._closed = self._closed, []
        for peer, fault in gone:
            closed(peer, fault)

    def seat(self, peer: Peer, seat: int | None) -> None:
        peer.seat = seat
        peer.stream.limit_bytes = MAX_SEATLESS_FRAME_BYTES if seat is None else MAX_FRAME_BYTES
        self._seatless.pop(peer, None)
        if seat is None and peer.is_open:
            self._seatless[peer] = None

    def renew(self, peer: Peer) -> None:
        """Let the peer send as much again."""
        peer.credit = FRAMES_AT_ONCE
        if peer in self._paused:
            del self._paused[peer]
            peer.renewed_s = monotonic()
            self._due[peer] = None

    def _accept(self) -> None:
        self._is_called = False
        for _ in range(_ACCEPTS_AT_ONCE):
            try:
                connection, address = self._listener.accept()
            except OSError as error:
                if error.errno == errno.EMFILE and self._seatless:
                    self._close(next(iter(self._seatless)))
                return
            tune(connection)
            peer = Peer(connection, address[0] if isinstance(address, tuple) else "this host", self._stream)
            self._peers.add(peer)
            self._seatless[peer] = None
            self._watch(peer)
            peer.stream.greet()
            while self._seatless and (len(self._seatless) > MAX_SEATLESS or len(self._peers) > self.room):
                self._close(next(iter(self._seatless)))

    def _stream(self, peer: Peer) -> Stream:
        return Stream(self._keyring, MAX_SEATLESS_FRAME_BYTES, partial(self._write, peer))

    def _attend(self, peer: Peer, handle: Handler) -> None:
        self._due.pop(peer, None)
        if peer.unsent:
            self._flush(peer)
        deliver = partial(handle, peer)
        try:
            if self._take_frames(peer, deliver) and self._receive(peer):
                self._take_frames(peer, deliver)
        except MalformedError as error:
            self._close(peer, str(error))
        self._watch(peer)

    def _receive(self, peer: Peer) -> bool:
        try:
            data = peer.socket.recv(min(_READ_BYTES, peer.stream.limit_bytes))
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        if not data:
            self._close(peer)
        peer.stream.pending += data
        return bool(data)

    def _take_frames(self, peer: Peer, deliver: Callable[[bytes | None], None]) -> bool:
        """True if the peer may send more."""
        while peer.is_read:
            if not peer.stream.step(deliver):
                return True
            peer.credit -= 1
            if peer.credit == 0 and peer.is_open:
                self._ration(peer)
        return False

    def _ration(self, peer: Peer) -> None:
        now_s = monotonic()
        if now_s - peer.renewed_s > RENEWAL_S:
            peer.credit, peer.renewed_s = FRAMES_AT_ONCE, now_s
            return
        if not self._paused:
            self._resume_s = now_s + RENEWAL_S
        self._paused[peer] = None

    def _write(self, peer: Peer, data: bytes) -> None:
        if not peer.is_open:
            return
        if len(peer.unsent) >= QUEUED_FRAMES:
            # The first may be half sent, and the newest percept is the one that matters.
            del peer.unsent[1]
        peer.unsent.append(memoryview(data))
        self._flush(peer)
        if peer.unsent:
            self._backed_up[peer] = None
            self._watch(peer)
            if peer.seat is None:
                self._shed_unsent()

    def _flush(self, peer: Peer) -> None:
        unsent = peer.unsent
        try:
            while unsent:
                if rest := unsent[0][peer.socket.send(unsent[0]) :]:
                    unsent[0] = rest
                    return
                unsent.popleft()
        except BlockingIOError:
            return
        except OSError:
            self._close(peer)
        self._backed_up.pop(peer, None)

    def _shed_unsent(self) -> None:
        held_bytes = 0
        for peer in [peer for peer in reversed(self._backed_up) if peer.seat is None]:
            if held_bytes > MAX_SEATLESS_UNSENT_BYTES:
                self._close(peer, "it has no seat, and does not read its answer")
            held_bytes += sum(memoryview(frame.obj).nbytes for frame in peer.unsent)

    def _watch(self, peer: Peer) -> None:
        events = EVENT_READ * peer.is_read | EVENT_WRITE * bool(peer.unsent)
        if events != peer.events:
            if peer.events:
                self._selector.unregister(peer.socket)
            if events:
                self._selector.register(peer.socket, events, peer)
            peer.events = events

    def _close(self, peer: Peer, fault: str = "") -> None:
        if not peer.is_open:
            return
        self._peers.remove(peer)
        for queue in (self._seatless, self._due, self._paused, self._backed_up):
            queue.pop(peer, None)
        peer.is_open = False
        peer.unsent.clear()
        peer.stream.pending.clear()
        self._watch(peer)
        peer.socket.close()
        self._closed.append((peer, fault))
