"""The league door's TCP port: bounded frames in, and frames out without ever blocking."""

import errno
import ipaddress
import selectors
import socket
from collections.abc import Callable
from typing import Self

from ...protocol.codec import MalformedError
from ...protocol.errors import InputError
from ...protocol.league.frames import Frames, framed
from ...protocol.league.schema import Proto
from ...protocol.messages import MAX_FRAME_BYTES
from .listener import with_remedy

LOOPBACK = "127.0.0.1"
MAX_SEATLESS = 512
"""Connections. Teams leave theirs open when refused; past this many, the oldest is closed."""
_READ_BYTES = 1 << 16
_SEATLESS_READ_BYTES = 1 << 9
"""Enough for a request. Hundreds of flooding strangers then cost no more than a few seats can."""
_ROUNDS = 4
_QUICK_ACK = getattr(socket, "TCP_QUICKACK", None)


class Link:
    """One connection, which may carry several agents."""

    def __init__(self, connection: socket.socket, address: str) -> None:
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket, self.address = connection, address
        self.seats: set[int] = set()
        self.allowance_bytes = _READ_BYTES
        """How much may wait unsent before the peer is taken to have stopped reading."""
        self.frames = Frames(MAX_FRAME_BYTES)
        self.unsent = bytearray()

    def flush(self) -> None:
        try:
            del self.unsent[: self.socket.send(self.unsent)]
            if _QUICK_ACK:
                # Teams write a frame in pieces, and hold each back until the one before is acknowledged.
                self.socket.setsockopt(socket.IPPROTO_TCP, _QUICK_ACK, 1)
        except BlockingIOError:
            pass
        except OSError:
            # The next read finds the connection closed, after whatever the peer sent last.
            self.unsent.clear()


class LeaguePort:
    """Listens from the moment it is made, so a team may be started at once. Port 0 is any free one."""

    def __init__(self, number: int, host: str = LOOPBACK) -> None:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._listener = socket.create_server((host, number), family=family, backlog=1_024)
        except (OSError, TypeError) as error:
            place = f"'{host}', port {number}"
            raise InputError(f"cannot listen for league teams on {place}: {with_remedy(error)}") from error
        self._listener.setblocking(False)
        self.host, self.number = self._listener.getsockname()[:2]
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._links: dict[Link, None] = {}
        self._backed_up: set[Link] = set()

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.host).is_loopback

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.hang_up()
        self._selector.close()
        self._listener.close()

    def hang_up(self) -> None:
        for link in list(self._links):
            self._close(link)

    def send(self, link: Link, message: bytes) -> None:
        link.unsent += framed(message)
        link.flush()
        if link.unsent:
            self._backed_up.add(link)

    def serve(self, handle: Callable[[Link, Proto], None], closed: Callable[[Link, str], None]) -> None:
        """Do a bounded amount of work, without waiting.

        `handle` ends a connection by raising `MalformedError`. `closed` is told why one has ended, or
        nothing if the peer simply left.
        """
        for _ in range(_ROUNDS):
            if not (ready := self._selector.select(0)):
                break
            for key, _ in ready:
                if key.data is None:
                    self._accept()
                elif (fault := self._read(key.data, handle)) is not None:
                    self._close(key.data)
                    closed(key.data, fault)
        for link in list(self._backed_up):
            link.flush()
            if len(link.unsent) > link.allowance_bytes:
                self._close(link)
                closed(link, f"it has left {len(link.unsent)} bytes unread")
            elif not link.unsent:
                self._backed_up.remove(link)

    def _accept(self) -> None:
        seatless = [link for link in self._links if not link.seats]
        for _ in range(MAX_SEATLESS):
            try:
                connection, address = self._listener.accept()
                link = Link(connection, f"{address[0]}:{address[1]}")
            except OSError as error:
                if error.errno == errno.EMFILE and seatless:
                    self._close(seatless[0])
                break
            self._links[link] = None
            self._selector.register(connection, selectors.EVENT_READ, link)
            seatless.append(link)
        for link in seatless[:-MAX_SEATLESS]:
            self._close(link)

    def _read(self, link: Link, handle: Callable[[Link, Proto], None]) -> str | None:
        if link not in self._links:
            return None
        try:
            data = link.socket.recv(_READ_BYTES if link.seats else _SEATLESS_READ_BYTES)
        except BlockingIOError:
            return None
        except OSError:
            data = b""
        if not data:
            return "it ended inside a frame" if link.frames.is_cut else ""
        try:
            for message in link.frames.feed(data):
                handle(link, message)
        except MalformedError as error:
            return str(error)
        return None

    def _close(self, link: Link) -> None:
        if link in self._links:
            del self._links[link]
            self._backed_up.discard(link)
            self._selector.unregister(link.socket)
            link.socket.close()
