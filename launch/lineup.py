"""Who plays which seats of a match, and getting them seated."""

import shlex
import shutil
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from subprocess import Popen
from time import monotonic

from ..agents.logs import log_path
from ..agents.registry import locate_team
from ..agents.template import Order
from ..kernel.doors.table import GUARD_S, Table
from ..protocol.city import SERVICE_OF, Seat, Service
from ..protocol.errors import InputError, suggest
from .processes import ProcessGroup

ENDPOINT_MARK = "{endpoint}"
ENDPOINT_VARIABLE = "AFTERSHOCK_ENDPOINT"
_LOOK_UP_S = 0.1
_SLOW_PREPARING_S = 4.0
_SLOW_START_S = 5.0
_LINES_SHOWN = 12
_GROUPS = ("all", *map(str, Service), *map(str, SERVICE_OF))


@dataclass(frozen=True)
class Program:
    """An outside command that speaks the protocol."""

    words: tuple[str, ...]

    def __post_init__(self) -> None:
        if not shutil.which(self.words[0]):
            raise InputError(
                f"there is no program '{self.words[0]}' that can be run; give one on the PATH, "
                "or a path to an executable file"
            )

    def __str__(self) -> str:
        return shlex.join(self.words)

    def start(self, group: ProcessGroup, endpoint: str, log: Path | None) -> Popen[bytes]:
        try:
            return group.start(with_endpoint(self.words, endpoint), {ENDPOINT_VARIABLE: endpoint}, log=log)
        except OSError as error:
            remedy = "if it is a script, name its interpreter first"
            raise InputError(f"'{self}' cannot be started: {error.strerror}; {remedy}") from None


Entrant = str | Program
"""A team's name, or a program."""


def with_endpoint(words: Sequence[str], endpoint: str) -> list[str]:
    return [word.replace(ENDPOINT_MARK, endpoint) for word in words]


def parse_guests(teams: Sequence[str], commands: Sequence[str]) -> dict[str, Entrant]:
    """From `SEATS=TEAM` and `SEATS=COMMAND`, the entrants by service, role, seat id or `all`."""
    guests: dict[str, Entrant] = {}
    for option, form, texts in (("--with", "TEAM", teams), ("--command", "COMMAND", commands)):
        for text in texts:
            names, _, value = (part.strip() for part in text.partition("="))
            if not value:
                raise InputError(f"{option} '{text}': write SEATS={form}, as in police={form}")
            try:
                entrant = value if option == "--with" else Program(tuple(shlex.split(value)))
            except ValueError as error:
                raise InputError(f"{option} '{text}': {error}; quote it as for a shell") from None
            for name in map(str.strip, names.split(",")):
                if name in guests:
                    raise InputError(f"{option} '{text}': {name} is given twice; give it to one player")
                guests[name] = entrant
    return guests


class Lineup:
    def __init__(self, team: str, guests: Mapping[str, Entrant]) -> None:
        """The team plays the seats that no guest does."""
        for name in guests:
            if name not in _GROUPS and not name.isdecimal():
                raise InputError(f"no seats are called '{name}'; {suggest(name, _GROUPS)} (or a seat's id)")
        self._entrants: dict[str, Entrant] = {"all": team, **guests}
        self.teams = list(dict.fromkeys(e for e in self._entrants.values() if isinstance(e, str)))
        for name in self.teams:
            locate_team(name)
        self.has_programs = any(isinstance(entrant, Program) for entrant in guests.values())
        self.name = ", ".join(
            str(entrant) if seats == "all" else f"{seats}={entrant}"
            for seats, entrant in self._entrants.items()
        )

    def assign(self, seats: Sequence[Seat]) -> dict[int, Entrant]:
        """By seat id. The narrowest name of a seat decides."""
        names = {seat.id: (str(seat.id), seat.role, SERVICE_OF[seat.role], "all") for seat in seats}
        for name in self._entrants.keys() - {"all"}.union(*names.values()):
            listed = ", ".join(f"{seat.role} {seat.id}" for seat in seats)
            raise InputError(f"this match has no seat for '{name}'; it has {listed or 'none'}")
        return {
            seat_id: next(self._entrants[name] for name in own if name in self._entrants)
            for seat_id, own in names.items()
        }

    def seat(self, table: Table, group: ProcessGroup, endpoint: str, logs: Path | None) -> None:
        """Start everyone. Programs come one at a time, so that each can take only the seat meant for it."""
        assigned = self.assign(table.seats.briefing.seats)
        started = []
        for team in self.teams:
            if own := tuple(seat_id for seat_id, entrant in assigned.items() if entrant == team):
                order = Order(team, endpoint, seats=own, logs=str(logs) if logs else None)
                started.append((team, own, group.start(order.command())))
        for team, own, template in started:
            await_team(table, team, own, template)
        for seat_id, program in assigned.items():
            if isinstance(program, Program):
                seat = table.seats.by_id[seat_id]
                table.seats.withheld = assigned.keys() - {seat_id}
                log = logs and log_path(logs, seat)
                _await_program(table, seat, program, program.start(group, endpoint, log), log)
        table.seats.withheld = set()


def await_team(table: Table, team: str, seats: Collection[int], template: Popen[bytes]) -> None:
    """A team may prepare for as long as it likes. An agent that dies as it starts holds nobody up."""
    joined, deadline_s, notice_s = 0, float("inf"), monotonic() + _SLOW_PREPARING_S
    while joined < len(seats) and monotonic() < deadline_s:
        if not joined and monotonic() > notice_s:
            table.notice(f"Team '{team}' is still preparing. A bundled team compiles before its first match.")
            notice_s = float("inf")
        ended = template.poll() is not None
        table.serve(_LOOK_UP_S if len(table.seats.names.keys() & seats) == joined else 0)
        if (now := len(table.seats.names.keys() & seats)) > joined:
            joined, deadline_s = now, monotonic() + GUARD_S
        elif ended:
            raise InputError(f"team '{team}' ended before the match began (status {template.returncode})")


def serve_until(table: Table, process: Popen[bytes], is_done: Callable[[], object], limit_s: float) -> bool:
    """False if the process ends or the time is up first."""
    deadline_s = monotonic() + limit_s
    while not is_done():
        if process.poll() is not None or monotonic() >= deadline_s:
            return False
        table.serve(_LOOK_UP_S)
    return True


def last_lines(log: Path) -> list[str]:
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 200 * _LINES_SHOWN))
        return file.read().decode(errors="replace").splitlines()[-_LINES_SHOWN:]


def _await_program(
    table: Table, seat: Seat, program: Program, process: Popen[bytes], log: Path | None
) -> None:
    place = f"{seat.role} {seat.id}"
    for limit_s in (_SLOW_START_S, float("inf")):
        if serve_until(table, process, lambda: seat.id in table.seats.names, limit_s):
            return
        if process.returncode is None:
            table.notice(f"Waiting for '{program}' to join as {place}, at ${ENDPOINT_VARIABLE}")
    problem = f"'{program}' ended with status {process.returncode} before it joined as {place}"
    remedy = f"try aftershock check-agent -- {program}"
    raise InputError("\n".join([f"{problem}; {remedy}", *(last_lines(log) if log else ())]))
