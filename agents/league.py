"""An agent's side of the league's own server, which is named as rcrs://HOST:PORT."""

import socket
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Self
from urllib.parse import urlsplit

from google.protobuf.message import DecodeError
from msgspec.structs import replace

from ..protocol.actions import Rest
from ..protocol.city import Role
from ..protocol.codec import MalformedError, decode_from_agent
from ..protocol.errors import InputError
from ..protocol.league import reading
from ..protocol.league.commands import commands_of
from ..protocol.league.config import rules_from_config
from ..protocol.league.frames import Frames, framed
from ..protocol.league.schema import ChangeSet, EntityList, MessageList, Proto
from ..protocol.league.urns import SEAT_URNS, Urn
from ..protocol.league.wire import build, components
from ..protocol.messages import VERSION, Briefing, Decision, Percept, Welcome
from ..protocol.rules import Rules
from ..protocol.settings import apply_settings, parse_assignments
from .client import KernelLostError, RefusedError
from .player import FaultLog, Player
from .sdk import Team

DEFAULT_PORT = 27931
ASSUMED_CYCLES = 400
"""The server keeps a match's length to itself. None that it ships is longer, so no team stops early."""
_MAX_FRAME_BYTES = 1 << 28
_READ_BYTES = 1 << 16
_RETRY_S = 0.5
_LEAGUE_VERSION, _REQUEST_ID = 2, 1


def _connect(endpoint: str) -> socket.socket:
    """Wait for a server that has not started."""
    announced = False
    while True:
        try:
            parts = urlsplit(endpoint)
            if not parts.hostname or parts.path.strip("/") or parts.query:
                raise ValueError("it is not a host and a port")
            return socket.create_connection((parts.hostname, parts.port or DEFAULT_PORT))
        except ConnectionRefusedError:
            if not announced:
                announced = True
                print(f"Waiting for a league server at {endpoint}", file=sys.stderr)
            time.sleep(_RETRY_S)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot connect to '{endpoint}': {error}; write rcrs://HOST:PORT") from None


class Claim:
    """A connection that holds a seat. The league never frees one, so a claim is always meant to be played."""

    def __init__(self, endpoint: str, name: str, roles: Sequence[Role]) -> None:
        self._endpoint = endpoint
        self._socket = _connect(endpoint)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._frames = Frames(_MAX_FRAME_BYTES)
        self._arrived: deque[Proto] = deque()
        try:
            self.welcome = self._ask(name, [SEAT_URNS[role] for role in roles or SEAT_URNS])
        except BaseException:
            self.close()
            raise
        self.seat_id: int = self.welcome["agent_id"]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._socket.close()

    def send(self, *messages: bytes) -> None:
        """In one write: the server loses its place in a frame that stalls. The next read finds a failure."""
        with suppress(OSError):
            self._socket.sendall(b"".join(map(framed, messages)))

    def percepts(self) -> Iterator[Percept]:
        """Until the match ends, which the server may show only by hanging up.

        An agent that has fallen behind skips the cycles that are over.
        """
        while (message := self._next()) is not None and message.urn != Urn.SHUTDOWN:
            if message.urn == Urn.KA_SENSE and not self._arrived:
                sense = components(message)
                changes, heard = (
                    ChangeSet.FromString(sense["updates"]),
                    MessageList.FromString(sense["hearing"]),
                )
                yield reading.percept_of(self.seat_id, sense["time"], changes.changes, heard.messages)

    def _ask(self, name: str, urns: list[int]) -> dict[str, Any]:
        self.send(
            build(
                Urn.AK_CONNECT,
                request_id=_REQUEST_ID,
                version=_LEAGUE_VERSION,
                name=name,
                requested_types=urns,
            )
        )
        if (reply := self._next()) is None:
            raise InputError(f"{self._endpoint} hung up at once; is that the port of a league server?")
        given = components(reply)
        if reply.urn != Urn.KA_CONNECT_OK:
            raise RefusedError(f"{self._endpoint} has no such seat free: {given.get('reason', '')!r:.200}")
        return given

    def _next(self) -> Proto | None:
        while not self._arrived:
            try:
                data = self._socket.recv(_READ_BYTES)
                self._arrived += self._frames.feed(data)
            except OSError:
                return None
            except MalformedError as error:
                raise InputError(f"{self._endpoint} is no league server ({error}); check the port") from None
            if not data:
                return None
        return self._arrived.popleft()


class Server:
    """What a team learns from its first seat, and how its agents play the rest.

    Whether fire is simulated shows only in the match, as a building's temperature. Unless `assignments`
    say, the team is therefore prepared for both games.
    """

    def __init__(
        self,
        endpoint: str,
        name: str,
        roles: Sequence[Role],
        assignments: Sequence[str],
        prepare: Callable[[Briefing], Team],
    ) -> None:
        settings = parse_assignments(assignments)
        # A slip must show before it has cost a seat.
        apply_settings(Rules(), settings)
        self._claim = partial(Claim, endpoint, name, roles)
        self._first: Claim | None = self._claim()
        self.briefing = briefing = _briefing(endpoint, self._first.welcome, settings)
        self._team = prepare(briefing)
        self._team_for_fire = None
        if "fire.enabled" not in settings:
            self._team_for_fire = prepare(
                replace(briefing, rules=apply_settings(briefing.rules, {"fire.enabled": True}))
            )
        self._faults = FaultLog()

    def hand_over(self) -> None:
        """Call after a fork: the first seat is the first child's, and later ones take their own."""
        if self._first:
            self._first.close()
            self._first = None

    def play(self) -> None:
        """Play one seat until the match ends."""
        with self._first or self._claim() as claim:
            seat = next(seat for seat in self.briefing.seats if seat.id == claim.seat_id)
            # The server tells no seed, but it draws people's ids from its own.
            welcome = Welcome(VERSION, "", seat, seat.id, None)
            player, for_fire = Player(self._team, welcome, self._faults), self._team_for_fire
            claim.send(build(Urn.AK_ACKNOWLEDGE, request_id=_REQUEST_ID, agent_id=seat.id))
            opening: list[Percept] = []
            percept = None
            for percept in claim.percepts():
                if for_fire and any(building.temperature_c is not None for building in percept.buildings):
                    player, for_fire = Player(for_fire, welcome, self._faults), None
                    for earlier in opening:
                        player.answer(earlier)
                if percept.cycle < self.briefing.rules.first_active_cycle:
                    opening.append(percept)
                claim.send(*commands_of(self._decision(player, percept, seat.id), seat.id, percept.cycle))
            if percept is None:
                raise KernelLostError

    def _decision(self, player: Player, percept: Percept, seat_id: int) -> Decision:
        """Always with an action, which is the nearest that the league has to the end of a turn."""
        try:
            decision = decode_from_agent(player.answer(percept))
        except MalformedError as error:
            self._faults.show(f"Agent {seat_id} made a malformed decision in cycle {percept.cycle}", error)
            decision = Decision()
        assert isinstance(decision, Decision)
        return decision if decision.action and not decision.error else replace(decision, action=Rest())


def _briefing(endpoint: str, welcome: Mapping[str, Any], settings: Mapping[str, object]) -> Briefing:
    try:
        entities = EntityList.FromString(welcome["entities"]).entities
        city, seats, config = (
            reading.city_of("league", entities),
            reading.seats_of(entities),
            welcome["config"],
        )
    except (DecodeError, KeyError) as error:
        raise InputError(
            f"{endpoint} sent a city that cannot be read ({error!r}); is it version 2?"
        ) from None
    # A server may list every class that it knows here. Senses read alike whichever it uses.
    config.pop("kernel.perception", None)
    rules = replace(rules_from_config(config), cycles=ASSUMED_CYCLES)
    return Briefing(city, apply_settings(rules, settings), seats)
