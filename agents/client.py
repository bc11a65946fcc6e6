"""An agent's side of the ZeroMQ door."""

import sys
from typing import Self, TypeVar

import zmq
from zmq.utils.monitor import recv_monitor_message

from ..protocol.codec import MalformedError, decode_from_kernel, encode
from ..protocol.errors import InputError
from ..protocol.messages import VERSION, Briefing, FromKernel, Inquiry, Join, Percept, Refusal, Welcome
from .player import FaultLog, Player
from .sdk import Team

M = TypeVar("M", Briefing, Welcome)

_LOOK_UP_MS = 500
_EVENTS, _POLLIN = int(zmq.EVENTS), int(zmq.POLLIN)


class KernelLostError(Exception):
    """The connection closed before the match ended."""


class RefusedError(Exception):
    """The kernel turned a request down. The text is its reason."""


class Connection:
    """It has a context of its own, so that closing it leaves no thread behind and a fork is safe."""

    def __init__(self, endpoint: str) -> None:
        self.endpoint = endpoint
        self._connected = self._lost = False
        self._context = zmq.Context()
        self._socket = socket = self._context.socket(zmq.DEALER)
        socket.rcvtimeo = _LOOK_UP_MS
        # A host that loses power closes no connection.
        socket.tcp_keepalive, socket.tcp_keepalive_idle = 1, 10
        socket.tcp_keepalive_intvl, socket.tcp_keepalive_cnt = 5, 4
        self._monitor = socket.get_monitor_socket(zmq.EVENT_CONNECTED | zmq.EVENT_DISCONNECTED)
        try:
            socket.connect(endpoint)
        except zmq.ZMQError as error:
            self._context.destroy(linger=0)
            raise InputError(f"cannot connect to '{endpoint}': write it as tcp://HOST:PORT") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._context.destroy(linger=0)

    def is_lost(self) -> bool:
        while self._monitor.poll(0):
            if recv_monitor_message(self._monitor)["event"] == zmq.EVENT_CONNECTED:
                self._connected = True
            else:
                self._lost = True
        return self._lost

    def send(self, frame: bytes) -> None:
        self._socket.send(frame)

    def receive(self) -> FromKernel:
        """Wait for a kernel that is slow or has not started, but not for one that has gone."""
        announced = False
        while True:
            try:
                return decode_from_kernel(self._socket.recv())
            except MalformedError as error:
                raise InputError(f"{self.endpoint} does not speak protocol {VERSION}: {error}") from error
            except zmq.Again:
                if self.is_lost() and not self._socket.poll(0):
                    raise KernelLostError from None
                if not (self._connected or announced):
                    announced = True
                    print(f"Waiting for a kernel at {self.endpoint}", file=sys.stderr)

    def receive_newest(self) -> FromKernel:
        """An agent that has fallen behind skips the cycles that are over."""
        message = self.receive()
        while isinstance(message, Percept) and self._socket.get(_EVENTS) & _POLLIN:  # type: ignore[operator]
            message = self.receive()
        return message

    def ask(self, request: Inquiry | Join, expected: type[M]) -> M:
        self.send(encode(request))
        reply = self.receive()
        if isinstance(reply, expected):
            return reply
        raise RefusedError(
            reply.detail if isinstance(reply, Refusal) else f"unexpected {type(reply).__name__}"
        )


def inquire(endpoint: str) -> Briefing:
    with Connection(endpoint) as connection:
        return connection.ask(Inquiry(VERSION), Briefing)


def play_seat(endpoint: str, join: Join, team: Team, faults: FaultLog) -> None:
    """Take a seat and play it until the match ends."""
    with Connection(endpoint) as connection:
        player = Player(team, connection.ask(join, Welcome), faults)
        while isinstance(message := connection.receive_newest(), Percept):
            connection.send(player.answer(message))
        if isinstance(message, Refusal):
            # The kernel refuses a seated agent out of turn only once its connection has been cut.
            raise KernelLostError
