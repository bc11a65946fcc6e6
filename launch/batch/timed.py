"""A match whose entrant runs in processes of its own, under a think time."""

import errno
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path

from ...agents.template import Order
from ...kernel.doors.league import LeagueDoor
from ...kernel.doors.league_port import LOOPBACK, LeaguePort
from ...kernel.doors.router import Router
from ...kernel.doors.table import GUARD_S, Table
from ...kernel.doors.zeromq import ZeroMQDoor
from ...protocol.errors import InputError
from ..lineup import ENDPOINT_VARIABLE, with_endpoint
from ..matches import HostedMatch, Result, Setup
from ..watcher import Watcher
from .entrants import Command, LeagueTeam, PythonTeam
from .jobs import Job
from .locks import claim_cores
from .warden import Warden

PRECOMPUTE_S = 125.0
_LOOK_UP_S = 0.05
_PORT_LOOK_UP_S = 1.0


class ForfeitError(Exception):
    """The entrant is to blame that there is no match."""


def play_timed(
    job: Job, folder: Path, endpoint: str, setup: Setup, announce: Callable[[str], None]
) -> Result:
    """The entrant is started in `folder`."""
    if isinstance(job.start, LeagueTeam):
        with _await_port(job.start.port, announce) as port, claim_cores(job.cores):
            return _play_league(job, port, folder, setup)
    with claim_cores(job.cores), Router(endpoint) as router:
        match = HostedMatch(job.scenario, setup)
        table = match.lay_table(lambda table: ZeroMQDoor(table, router))
        copies = len(table.seats.by_id) if isinstance(job.start, Command) and job.start.per_seat else 1
        command = _command(job.start, router.endpoint)
        with Warden(command, folder, {ENDPOINT_VARIABLE: router.endpoint}, copies) as warden:
            # A Python team's agents start together, so one that is long overdue has died.
            patience_s = GUARD_S if isinstance(job.start, PythonTeam) else job.connect_time_s
            _await_seats(table, warden, job.connect_time_s, patience_s, lambda: not table.seats.empty)
            return match.play(job.team, agent_processes=len(table.seats.names))


def _command(start: PythonTeam | Command, endpoint: str) -> list[str]:
    if isinstance(start, PythonTeam):
        return Order(start.spec, endpoint).command()
    return with_endpoint(start.words, endpoint)


def _await_port(number: int, announce: Callable[[str], None]) -> LeaguePort:
    """The port itself keeps a host's league matches apart, whoever runs them."""
    for attempt in count():
        try:
            return LeaguePort(number)
        except InputError as error:
            if getattr(error.__cause__, "errno", None) != errno.EADDRINUSE:
                raise
        if attempt == 0:
            announce(f"Waiting until nothing else listens on port {number}")
        time.sleep(_PORT_LOOK_UP_S)
    raise AssertionError


def _play_league(job: Job, port: LeaguePort, folder: Path, setup: Setup) -> Result:
    if (folder / "precompute.sh").exists():
        # That its agents leave again is no news.
        table = HostedMatch(job.scenario, replace(setup, watcher=Watcher())).lay_table()
        LeagueDoor(table, port)
        deadline_s = time.monotonic() + PRECOMPUTE_S
        with Warden(_script("precompute.sh", 1), folder, {}) as warden:
            while not warden.ended and time.monotonic() < deadline_s:
                table.serve(_LOOK_UP_S)
        # Connections that were never accepted must not reach the match.
        table.serve(0)
        port.hang_up()
    match = HostedMatch(job.scenario, setup)
    table = match.lay_table()
    door = LeagueDoor(table, port)
    with Warden(_script("start.sh", -1), folder, {}) as warden:
        limit_s = job.connect_time_s
        _await_seats(table, warden, limit_s, limit_s, lambda: not (table.seats.empty or door.unready))
        return match.play(job.team, agent_processes=len(table.seats.names))


def _script(name: str, agents_of_each_role: int) -> list[str]:
    # Through a shell, which also runs a script that has no #! line.
    return ["/bin/sh", "-c", f'./{name} "$@"', name, *[str(agents_of_each_role)] * 6, LOOPBACK]


def _await_seats(
    table: Table, warden: Warden, limit_s: float, patience_s: float, is_ready: Callable[[], bool]
) -> None:
    """Return when the match should begin, with however many agents have come."""
    joined = 0
    deadline_s = last_s = time.monotonic() + limit_s
    while not (is_ready() or warden.ended) and time.monotonic() < deadline_s:
        table.serve(_LOOK_UP_S)
        if len(table.seats.names) > joined:
            joined, deadline_s = len(table.seats.names), min(last_s, time.monotonic() + patience_s)
    empty, seats = len(table.seats.empty), len(table.seats.by_id)
    if empty and empty == seats:
        raise ForfeitError(
            "ended before the match began" if warden.ended else f"took no seat in {limit_s:g} s"
        )
    if empty:
        table.notice(f"The match begins with {empty} of {seats} seats empty")
