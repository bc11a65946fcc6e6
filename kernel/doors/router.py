"""The kernel's ROUTER socket: bounded frames in, frames out without ever blocking, and who hung up."""

import errno
from collections.abc import Callable, Iterator
from typing import Self

import zmq
from zmq.utils.monitor import parse_monitor_message

from ...protocol.errors import InputError
from ...protocol.messages import MAX_FRAME_BYTES

_QUEUED_FRAMES = 16
"""For each peer, each way."""
_FRAMES_AT_ONCE = 256
_LINGER_MS = 1_000

# pyzmq's enum flags and its multipart helpers cost more than the calls that they wrap.
_NOW = int(zmq.DONTWAIT)
_NOW_WITH_MORE = int(zmq.DONTWAIT | zmq.SNDMORE)
_EVENTS, _POLLIN = int(zmq.EVENTS), int(zmq.POLLIN)
_send: Callable[..., object] = zmq.backend.Socket.send


def _readable(socket: zmq.Socket[bytes]) -> bool:
    return bool(socket.get(_EVENTS) & _POLLIN)  # type: ignore[operator]


class Router:
    def __init__(self, endpoint: str) -> None:
        self._context = zmq.Context()
        self._socket = socket = self._context.socket(zmq.ROUTER)
        socket.router_mandatory = True
        socket.maxmsgsize = MAX_FRAME_BYTES
        socket.sndhwm = socket.rcvhwm = _QUEUED_FRAMES
        socket.backlog = 4_096
        # ZeroMQ reports a closed connection only to a monitor, and only by its file descriptor.
        self._monitor = socket.get_monitor_socket(zmq.EVENT_ACCEPTED | zmq.EVENT_DISCONNECTED)
        self._watched: dict[int, list[bytes]] = {}
        self._gone: list[bytes] = []
        self.sockets = (socket, self._monitor)
        try:
            socket.bind(endpoint)
        except zmq.ZMQError as error:
            self._context.destroy(linger=0)
            busy = error.errno == zmq.EADDRINUSE
            remedy = "stop what listens there, or choose another port" if busy else "write tcp://ADDRESS:PORT"
            raise InputError(
                f"cannot listen on '{endpoint}': {zmq.strerror(error.errno or 0)}; {remedy}"
            ) from error
        self.endpoint = socket.getsockopt_string(zmq.LAST_ENDPOINT)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.disable_monitor()
        self._context.destroy(linger=_LINGER_MS)

    def receive(self) -> Iterator[tuple[bytes, zmq.Frame | None]]:
        """Each peer's next message, which is None if it has more than one frame."""
        socket = self._socket
        for _ in range(_FRAMES_AT_ONCE):
            if not _readable(socket):
                return
            peer, frame = socket.recv(_NOW), socket.recv(_NOW, False)
            if frame.more:
                while socket.recv(_NOW, False).more:
                    pass
                yield peer, None
            else:
                yield peer, frame

    def send(self, peer: bytes, frame: bytes, *, shared: bool = False) -> None:
        """A peer that does not read loses the frame. A shared frame is large, and is not copied."""
        try:
            _send(self._socket, peer, _NOW_WITH_MORE)
            _send(self._socket, frame, _NOW, not shared)
        except zmq.ZMQError as error:
            if error.errno == zmq.EHOSTUNREACH:
                self._gone.append(peer)
            elif error.errno != errno.EAGAIN:
                raise

    def watch(self, peer: bytes, frame: zmq.Frame) -> None:
        """Have `departures` name the peer that sent this frame, once its connection closes."""
        # Descriptors are reused, so first hear of whoever had this one before.
        self._follow_connections()
        self._watched.get(frame.get(zmq.SRCFD), self._gone).append(peer)

    def departures(self) -> list[bytes]:
        self._follow_connections()
        gone, self._gone = self._gone, []
        return gone

    def _follow_connections(self) -> None:
        while _readable(self._monitor):
            event = parse_monitor_message(self._monitor.recv_multipart())
            if event["event"] == zmq.EVENT_ACCEPTED:
                self._watched[int(event["value"])] = []
            else:
                self._gone += self._watched.pop(int(event["value"]), ())
