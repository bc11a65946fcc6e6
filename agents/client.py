"""An agent's side of the ZeroMQ door."""

import socket
import sys
from contextlib import suppress
from time import monotonic
from typing import Self, TypeVar

import zmq
from msgspec.structs import replace
from zmq.utils.monitor import recv_monitor_message

from ..protocol.codec import MalformedError, decode_from_kernel, encode
from ..protocol.errors import InputError
from ..protocol.keys import TeamKey
from ..protocol.messages import (
    VERSION,
    Briefing,
    End,
    FromKernel,
    Inquiry,
    Join,
    Percept,
    Reason,
    Refusal,
    Welcome,
)
from .player import FaultLog, Player
from .sdk import Team
from .tickets import Tickets

M = TypeVar("M", Briefing, Welcome)

PARTITION_S = 300.0
"""How long a kernel that cannot be reached is taken to be there still."""
_SILENCE_S = 10
_CONNECT_S = 2
_LOOK_UP_MS, _LOOK_UP_MS_A_SEAT = 250, 5
_EVENTS, _POLLIN, _NOW = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.DONTWAIT)
_HANDSHAKE_FAULTS: dict[int, str] = {
    zmq.EVENT_HANDSHAKE_FAILED_AUTH: "does not know this key; ask its host for your team's key file",
    zmq.EVENT_HANDSHAKE_FAILED_PROTOCOL: "and this agent disagree about keys; give --key to both or neither",
}


class KernelLostError(Exception):
    """The connection closed before the match ended."""


class RefusedError(Exception):
    """The kernel turned a request down. The text is its reason."""


class Connection:
    """It has a context of its own, so that closing it leaves no thread behind and a fork is safe."""

    def __init__(self, endpoint: str, key: TeamKey | None = None, seats: int = 0) -> None:
        self.endpoint = endpoint
        self.request: Inquiry | Join | None = None
        """Is sent again whenever ZeroMQ has replaced a connection that was cut."""
        self._has_connected = self._has_greeted = False
        self._cut_s: float | None = None
        self._context = zmq.Context()
        self._socket = dealer = self._context.socket(zmq.DEALER)
        # A thousand agents that each woke four times a second would take a core.
        dealer.rcvtimeo = max(_LOOK_UP_MS, _LOOK_UP_MS_A_SEAT * seats)
        dealer.connect_timeout, dealer.ipv6 = 1000 * _CONNECT_S, "[" in endpoint
        # A partition closes no connection, and TCP would try again ever more rarely.
        dealer.tcp_keepalive, dealer.tcp_keepalive_idle = 1, _SILENCE_S // 2
        dealer.tcp_keepalive_intvl, dealer.tcp_keepalive_cnt = 1, _SILENCE_S // 2
        dealer.tcp_maxrt = 1000 * _SILENCE_S
        if key:
            dealer.curve_secretkey, dealer.curve_publickey = key.secret.encode(), key.public.encode()
            dealer.curve_serverkey = key.kernel.encode()
        events = zmq.EVENT_CONNECTED | zmq.EVENT_DISCONNECTED | zmq.EVENT_HANDSHAKE_SUCCEEDED
        self._monitor = dealer.get_monitor_socket(events | sum(_HANDSHAKE_FAULTS))
        try:
            dealer.connect(endpoint)
        except zmq.ZMQError as error:
            self._context.destroy(linger=0)
            raise InputError(f"cannot connect to '{endpoint}': write it as tcp://HOST:PORT") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._context.destroy(linger=0)

    def is_lost(self) -> bool:
        """Whether the kernel has gone, as opposed to being out of reach for now."""
        while self._monitor.poll(0):
            event = recv_monitor_message(self._monitor)["event"]
            if event == zmq.EVENT_CONNECTED:
                self._has_connected = True
            elif event == zmq.EVENT_DISCONNECTED:
                self._cut_s = self._cut_s or monotonic()
            elif event == zmq.EVENT_HANDSHAKE_SUCCEEDED:
                if self._has_greeted and self.request:
                    self.send(encode(self.request))
                self._has_greeted, self._cut_s = True, None
            elif self._has_greeted:
                return True
            else:
                raise InputError(f"the kernel at {self.endpoint} {_HANDSHAKE_FAULTS[event]}")
        return self._cut_s is not None and (monotonic() - self._cut_s > PARTITION_S or self._is_closed())

    def _is_closed(self) -> bool:
        """ZeroMQ does not tell a host that refuses from one that is silent, so knock."""
        if not self.endpoint.startswith("tcp://"):
            return True
        host, _, port = self.endpoint.removeprefix("tcp://").rpartition(":")
        try:
            socket.create_connection((host.strip("[]"), int(port)), _CONNECT_S).close()
        except OSError as error:
            return isinstance(error, ConnectionRefusedError)
        return False

    def send(self, frame: bytes) -> None:
        # After a failed handshake there is no pipe, and a send would wait for ever.
        with suppress(zmq.Again):
            self._socket.send(frame, _NOW)

    def receive(self) -> FromKernel:
        """Wait for a kernel that is slow, cut off or not started, but not for one that has gone."""
        announced = False
        while True:
            try:
                return decode_from_kernel(self._socket.recv())
            except MalformedError as error:
                raise InputError(f"{self.endpoint} does not speak protocol {VERSION}: {error}") from error
            except zmq.Again:
                if self.is_lost() and not self._socket.poll(0):
                    raise KernelLostError from None
                if not (self._has_connected or announced):
                    announced = True
                    print(f"Waiting for a kernel at {self.endpoint}", file=sys.stderr)

    def receive_newest(self) -> FromKernel:
        """An agent that has fallen behind skips the cycles that are over."""
        message = self.receive()
        while isinstance(message, Percept) and self._socket.get(_EVENTS) & _POLLIN:  # type: ignore[operator]
            message = self.receive()
        return message

    def ask(self, request: Inquiry | Join, expected: type[M]) -> M:
        self.request = request
        self.send(encode(request))
        reply = self.receive()
        if isinstance(reply, expected):
            return reply
        raise RefusedError(
            reply.detail if isinstance(reply, Refusal) else f"unexpected {type(reply).__name__}"
        )


def inquire(endpoint: str, key: TeamKey | None = None) -> Briefing:
    with Connection(endpoint, key) as connection:
        return connection.ask(Inquiry(VERSION), Briefing)


def play_seat(
    endpoint: str,
    join: Join,
    team: Team,
    faults: FaultLog,
    key: TeamKey | None = None,
    tickets: Tickets | None = None,
) -> None:
    """Take a seat and play it until the match ends."""
    with Connection(endpoint, key, len(team.briefing.seats)) as connection:
        welcome = _take_seat(connection, join)
        connection.request = replace(join, token=welcome.token, briefed=True)
        if tickets:
            tickets.keep(welcome)
        player = Player(team, welcome, faults)
        while not isinstance(message := connection.receive_newest(), End):
            if isinstance(message, Percept):
                connection.send(player.answer(message))
            elif isinstance(message, Refusal) and message.reason is Reason.TAKEN:
                raise RefusedError(message.detail)
            # No seat: a decision has overtaken the join on a new connection.
            elif isinstance(message, Refusal) and message.reason is not Reason.NO_SEAT:
                raise KernelLostError
        if tickets:
            tickets.discard(welcome.seat)


def _take_seat(connection: Connection, join: Join) -> Welcome:
    if join.token:
        # It may be left from an earlier match.
        with suppress(RefusedError):
            return connection.ask(join, Welcome)
    return connection.ask(replace(join, token=""), Welcome)
