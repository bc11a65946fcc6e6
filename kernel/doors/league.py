"""The door for the league's teams: its protobuf messages over TCP."""

import re
from collections.abc import Mapping, Sequence
from time import monotonic
from typing import Any

from msgspec.structs import replace

from ...protocol.city import Role, Seat
from ...protocol.codec import MalformedError, decode_from_agent, encode
from ...protocol.errors import InputError
from ...protocol.league.commands import COMMAND_COMPONENTS, Command, decision_of
from ...protocol.league.config import agent_config
from ...protocol.league.schema import Proto
from ...protocol.league.urns import PERSON_URNS, SEAT_ROLES, Urn
from ...protocol.league.wire import build, components
from ...protocol.league.writing import InitialWorld, Senses
from ...protocol.messages import VERSION, Decision, End, Join, Percept, Welcome
from ...protocol.rules import Rules
from .league_port import LeaguePort, Link
from .league_turns import Deadline, Gathering
from .table import Table

_NO_MORE_AGENTS = "No more agents"
"""Teams look for these words."""
_UNREAD_SENSES_BYTES = 1 << 23
_ONLOOKERS = {
    Urn.VK_CONNECT: (Urn.KV_CONNECT_ERROR, "viewer", "watch the recording with `aftershock view`"),
    Urn.SK_CONNECT: (Urn.KS_CONNECT_ERROR, "simulator", "the kernel runs its own"),
}
_REQUIRED = {
    **COMMAND_COMPONENTS,
    Urn.AK_CONNECT: frozenset({"request_id", "requested_types"}),
    Urn.AK_ACKNOWLEDGE: frozenset({"request_id", "agent_id"}),
    **dict.fromkeys(_ONLOOKERS, frozenset({"request_id"})),
}
_UNHEARD = frozenset({Urn.SAY, Urn.TELL})


def check_playable(rules: Rules) -> None:
    if rules.comms.say_tell:
        raise InputError(
            "the league's teams talk over channels, and this match has say and tell; "
            "add --rules league, or --set comms.model=channels"
        )


class LeagueDoor:
    """Adds itself to the table."""

    def __init__(self, table: Table, port: LeaguePort, *, full_wait: bool = False) -> None:
        briefing, given_s = table.seats.briefing, table.think_time_s
        rules = briefing.rules
        if given_s is not None:
            rules = replace(rules, league_think_time_ms=round(1000 * given_s))
        deadline = Deadline.FULL_WAIT if full_wait else Deadline.THINK_TIME if given_s else Deadline.GUARD
        self._gathering = Gathering(rules.league_think_time_ms / 1000, deadline, rules.first_active_cycle)
        self.tally = self._gathering.tally
        self.hold_s = 0.0
        self._table, self._port = table, port
        self._config = agent_config(rules, briefing.seats)
        self._world, self._senses = InitialWorld(briefing), Senses(briefing.city.areas)
        self._link_of: dict[int, Link] = {}
        self._unacknowledged: dict[int, int] = {}
        """The request by which each of these seats was taken."""
        self._percepts: dict[int, Percept] = {}
        self._said: set[str] = set()
        table.doors.append(self)
        table.polled = self
        warning = "" if port.is_loopback else "; anyone who can reach it can take a free seat"
        table.notice(f"Listening for league teams on {port.host}, port {port.number}{warning}")

    @property
    def unready(self) -> Sequence[Seat]:
        """Seats that are taken, but whose agents are still setting themselves up."""
        return [self._table.seats.by_id[seat] for seat in self._unacknowledged]

    def receive(self) -> None:
        # Taken first: a silence counts only if nothing that was sent during it is still unread.
        now_s = monotonic()
        self._port.serve(self._handle, self._closed)
        self.hold_s = self._gathering.hold_s(now_s) if self._percepts else 0

    def send(self, percepts: Mapping[int, Percept]) -> None:
        self._percepts = mine = {seat: percepts[seat] for seat in sorted(self._link_of) if seat in percepts}
        # The first to be told would otherwise think while the others' senses are being written.
        for seat, sense in [(seat, self._senses.write(seat, percept)) for seat, percept in mine.items()]:
            self._port.send(self._link_of[seat], sense)
        living = [seat for seat, percept in mine.items() if not percept.me or percept.me.hp]
        platoons = [seat for seat, percept in mine.items() if percept.me]
        now_s = monotonic()
        self._gathering.open(self._table.turns.cycle, living, platoons, now_s)
        self._table.turns.waiting.difference_update(mine)
        self.hold_s = self._gathering.hold_s(now_s)

    def end_turns(self) -> None:
        """Silence is an answer, except from a platoon that could have acted."""
        turns, gathered = self._table.turns, self._gathering.close()
        is_active = turns.cycle >= self._table.seats.briefing.rules.first_active_cycle
        for seat, percept in self._percepts.items():
            me = percept.me
            could_act = is_active and me is not None and me.hp > 0 and not me.buriedness
            if seat in gathered or (seat in self._link_of and not could_act):
                self._decide(seat, gathered.get(seat, ()))
        self._percepts = {}

    def end(self, end: End) -> None:
        self.receive()
        for link in set(self._link_of.values()):
            self._port.send(link, build(Urn.SHUTDOWN))
        # Python teams ignore the message, and exit only when the connection closes.
        self._port.hang_up()

    def _decide(self, seat: int, commands: Sequence[Command]) -> None:
        turns = self._table.turns
        try:
            # Through our own wire's validation, so that one set of limits holds behind every door.
            decision = decode_from_agent(encode(decision_of(commands)))
        except MalformedError as error:
            turns.malformed(seat, str(error))
        else:
            assert isinstance(decision, Decision)
            turns.decide(seat, replace(decision, cycle=turns.cycle))

    def _handle(self, link: Link, message: Proto) -> None:
        urn, given = message.urn, components(message)
        if urn not in _REQUIRED:
            raise MalformedError(f"no agent sends message {urn:#x}")
        if not given.keys() >= _REQUIRED[urn]:
            raise MalformedError(f"{Urn(urn).name} lacks {', '.join(sorted(_REQUIRED[urn] - given.keys()))}")
        if urn in COMMAND_COMPONENTS:
            self._command(link, (urn, given), message.ByteSize())
        elif urn == Urn.AK_CONNECT:
            self._connect(link, given)
        elif urn == Urn.AK_ACKNOWLEDGE:
            self._acknowledge(link, given["agent_id"], given["request_id"])
        else:
            reply, kind, remedy = _ONLOOKERS[urn]
            reason = f"Aftershock admits no {kind}, because it would see the whole world; {remedy}"
            self._say_once(f"Refused a league {kind}: {remedy}")
            self._port.send(link, build(reply, request_id=given["request_id"], reason=reason))

    def _command(self, link: Link, command: Command, size_bytes: int) -> None:
        urn, given = command
        seat = given["agent_id"]
        self.tally.received += 1
        if seat not in link.seats:
            fault = "for an agent that was not assigned on their connection"
        elif urn in _UNHEARD:
            fault = "to say or tell, which mean nothing on channels; use speak"
        elif not self._gathering.add(seat, given["time"], command, size_bytes, monotonic()):
            fault = f"of agent {seat}, who sends more than a turn may hold"
        else:
            return
        self.tally.refused += 1
        self._say_once(f"Refusing league commands {fault}")

    def _connect(self, link: Link, given: Mapping[str, Any]) -> None:
        request_id, urns = given["request_id"], dict.fromkeys(given["requested_types"])
        # The ADF adds each agent's class to the team's name.
        name = re.sub(r"\.?(Platoon|Office)[A-Z]\w*$", "", given.get("name", "")[:100])
        roles = (SEAT_ROLES[urn] for urn in urns if urn in SEAT_ROLES)
        replies = (
            self._table.seats.claim(Join(VERSION, name, roles=(role,), briefed=True)) for role in roles
        )
        seat = next((reply.seat for reply in replies if isinstance(reply, Welcome)), None)
        if seat is None:
            reason = _NO_MORE_AGENTS
            if PERSON_URNS[Role.CIVILIAN] in urns:
                reason += ": Aftershock's kernel plays the civilians itself"
                self._say_once("Refused a league civilian: the kernel plays them itself")
            self._port.send(link, build(Urn.KA_CONNECT_ERROR, request_id=request_id, reason=reason))
            return
        entities = self._world.given_to(seat)
        link.seats.add(seat.id)
        link.allowance_bytes += len(entities) + _UNREAD_SENSES_BYTES
        self._link_of[seat.id], self._unacknowledged[seat.id] = link, request_id
        welcome = build(
            Urn.KA_CONNECT_OK, request_id=request_id, agent_id=seat.id, entities=entities, config=self._config
        )
        self._port.send(link, welcome)

    def _acknowledge(self, link: Link, seat: int, request_id: int) -> None:
        if seat not in link.seats or self._unacknowledged.get(seat, request_id) != request_id:
            raise MalformedError(f"request {request_id} was not given agent {seat} on this connection")
        if self._unacknowledged.pop(seat, None) is not None:
            self._table.turns.arrive(seat)

    def _closed(self, link: Link, fault: str) -> None:
        if fault:
            self._table.notice(f"Closed the league connection from {link.address}: {fault}")
        for seat in sorted(link.seats):
            del self._link_of[seat]
            self._unacknowledged.pop(seat, None)
            self._gathering.leave(seat)
            self._table.leave(seat)

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self._table.notice(text)
