"""Playing one match, from a scenario to a result.

The simulation is imported late, so that the team's process starts up meanwhile.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from time import monotonic, process_time
from typing import TYPE_CHECKING

import zmq
from msgspec import Struct
from msgspec.structs import replace

from ..agents.logs import logging_to
from ..agents.player import FaultLog, Player
from ..agents.registry import load_team
from ..agents.teams import DEFAULT_TEAM
from ..agents.template import Order
from ..kernel.doors.league import LeagueDoor, check_playable
from ..kernel.doors.league_port import LeaguePort
from ..kernel.doors.league_turns import Tally
from ..kernel.doors.local import Answerer, LocalDoor
from ..kernel.doors.router import Router
from ..kernel.doors.seats import Seats
from ..kernel.doors.table import Door, Table
from ..kernel.doors.zeromq import ZeroMQDoor
from ..kernel.recording import SIMULATED, Header, Recorder, prepare_folder
from ..kernel.records import Cycle
from ..maps.scenario import Scenario
from ..protocol.errors import InputError
from ..protocol.keys import KernelKey
from ..protocol.messages import Welcome
from .lineup import Entrant, Lineup, await_team
from .processes import ProcessGroup
from .watcher import Watcher

if TYPE_CHECKING:
    from ..kernel.simulation import Simulation

_LOOK_UP_S = 0.1
_YOUNG_OBJECTS = 50_000


@dataclass(frozen=True)
class Setup:
    """How a match is run, as opposed to what is played."""

    out: Path = Path("runs")
    think_time_s: float | None = None
    watcher: Watcher = field(default_factory=Watcher)
    started_s: float | None = None
    """The `time.monotonic()` from which the result's times count; by default, that of the call."""
    logs: Path | None = None
    """The folder for the agents' logs. Without one they go to standard error."""


class Result(Struct, frozen=True):
    scenario: str
    team: str
    seed: int
    score: float
    cycles: int
    civilians_alive: int
    state_hash: str
    agent_processes: int
    missed_turns: int
    missed_by_cause: dict[str, int]
    kernel_ms_per_cycle: float
    """This process's CPU time, all threads, with the recording and any agents that run in it."""
    first_cycle_s: float
    wall_s: float
    recording: str
    league_commands: Tally | None = None
    """What became of the commands that came through the league's door, if it was open."""
    logs: str | None = None
    """The folder of the agents' logs, if any agent logged anything."""


def run_match(
    scenario: Scenario,
    team: str = DEFAULT_TEAM,
    setup: Setup | None = None,
    *,
    in_process: bool = False,
    guests: Mapping[str, Entrant] | None = None,
) -> Result:
    """Play a team on a scenario, with a process for each agent unless told otherwise.

    `guests` gives seats to other teams or to programs: by service, role, seat id or `all`.
    """
    lineup = Lineup(team, guests or {})
    match = HostedMatch(scenario, setup or Setup())
    logs = match.setup.logs
    if in_process:
        if match.setup.think_time_s is not None:
            raise InputError("agents in the kernel's process cannot be timed; drop the think time")
        if lineup.has_programs:
            raise InputError("an outside command needs a process of its own; drop --in-process")
        with logging_to(logs):
            return _play_in_process(match, lineup)

    with ProcessGroup() as group, Router(private_endpoint(group.folder)) as router:
        # A team that plays alone need not be told its seats, so it can start while the kernel loads.
        order = Order(team, router.endpoint, logs=str(logs) if logs else None)
        template = None if guests else group.start(order.command())
        table = match.lay_table(lambda table: ZeroMQDoor(table, router))
        if template:
            await_team(table, team, table.seats.by_id, template)
        else:
            lineup.seat(table, group, router.endpoint, logs)
        result = match.play(lineup.name, agent_processes=len(table.seats.names))
        if lineup.has_programs:
            group.allow_exit()
        return result


def _play_in_process(match: HostedMatch, lineup: Lineup) -> Result:
    preparers = {name: load_team(name) for name in lineup.teams}
    table, faults = match.lay_table(), FaultLog()
    assigned = lineup.assign(table.seats.briefing.seats)
    teams = {name: prepare(table.seats.briefing) for name, prepare in preparers.items()}

    def seat_agent(welcome: Welcome) -> Answerer:
        return Player(teams[str(assigned[welcome.seat.id])], welcome, faults).answer

    table.doors.append(LocalDoor(table, lineup.name, seat_agent))
    return match.play(lineup.name, agent_processes=0)


def host_match(
    scenario: Scenario,
    endpoint: str,
    setup: Setup | None = None,
    *,
    league: LeaguePort | None = None,
    full_wait: bool = False,
    key: KernelKey | None = None,
) -> Result:
    """Listen, wait until agents from anywhere have taken every seat, and play.

    The league's teams may take seats through `league`. With `full_wait`, no cycle ends early.
    With `key`, which any endpoint beyond loopback needs, only the teams that it lists are admitted.
    """
    if league:
        check_playable(scenario.rules)
        if key and not league.is_loopback:
            raise InputError("the league's door would let anyone past the keys; drop --league-host or --key")
    match = HostedMatch(scenario, setup or Setup())
    watcher = match.setup.watcher
    with Router(endpoint, key) as router:
        watcher.notice(f"Listening on {router.endpoint}")
        table = match.lay_table(lambda table: ZeroMQDoor(table, router))
        # Not before the kernel has loaded: a Java agent loses its place in a frame that stalls for a second.
        door = league and LeagueDoor(table, league, full_wait=full_wait)
        while empty := [*table.seats.empty, *(door.unready if door else ())]:
            watcher.waiting(empty)
            table.serve(_LOOK_UP_S)
        names = table.seats.names
        result = match.play(" + ".join(sorted(set(names.values()) - {""})), agent_processes=len(names))
        return replace(result, league_commands=door.tally if door else None)


def private_endpoint(folder: Path) -> str:
    path = folder / "kernel"
    if os.name == "posix" and len(os.fsencode(path)) < zmq.IPC_PATH_MAX_LEN:
        return f"ipc://{path}"
    return "tcp://127.0.0.1:*"


class HostedMatch:
    """Lay the table, let agents take their seats, then play."""

    _simulation: Simulation
    _table: Table

    def __init__(self, scenario: Scenario, setup: Setup) -> None:
        self.setup = setup
        self._scenario = scenario
        self._started_s = setup.started_s or monotonic()
        self._first_cycle_s = 0.0
        prepare_folder(setup.out)

    def lay_table(self, *doors: Callable[[Table], Door]) -> Table:
        from ..kernel.simulation import Simulation
        from ..kernel.warmup import warm_up

        announce_compiling(self.setup.watcher)
        self._simulation = Simulation(self._scenario)
        seats = Seats(self._simulation.briefing, self._scenario.seed)
        self._table = table = Table(seats, self.setup.think_time_s, self.setup.watcher.notice)
        table.doors += [door(table) for door in doors]
        # The team is briefed, and prepares, while the rest of the kernel loads.
        with table.attended():
            warm_up()
        return table

    def play(self, team: str, agent_processes: int) -> Result:
        from ..kernel.match import play

        header = Header(version("aftershock"), SIMULATED, team, self._scenario, self._simulation.start)
        recorder = Recorder(self.setup.out, header)
        # A full collection would walk all that numba has loaded, in the middle of a cycle.
        gc.freeze()
        thresholds = gc.get_threshold()
        # A cycle's percepts are some thousand containers that die together, and need no collecting.
        gc.set_threshold(_YOUNG_OBJECTS, *thresholds[1:])
        try:
            self.setup.watcher.recording(recorder.path)
            self.setup.watcher.began(header)
            cpu_before_s = process_time()
            outcome = play(self._simulation, self._table, recorder, self._played)
            cpu_s = process_time() - cpu_before_s
        except BaseException as error:
            error.add_note(f"The recording so far is in {recorder.path}")
            raise
        finally:
            gc.unfreeze()
            gc.set_threshold(*thresholds)
            # What was frozen never counts towards a full collection, so earlier matches would pile up.
            gc.collect()
        return Result(
            scenario=self._scenario.name,
            team=team,
            seed=self._scenario.seed,
            score=outcome.score,
            cycles=outcome.cycles,
            civilians_alive=outcome.civilians_alive,
            state_hash=outcome.state_hash,
            agent_processes=agent_processes,
            missed_turns=sum(outcome.missed_by_cause.values()),
            missed_by_cause=outcome.missed_by_cause,
            kernel_ms_per_cycle=round(1000 * cpu_s / outcome.cycles, 3),
            first_cycle_s=round(self._first_cycle_s, 3),
            wall_s=round(monotonic() - self._started_s, 3),
            recording=str(recorder.path),
            logs=str(self.setup.logs) if self.setup.logs and self.setup.logs.exists() else None,
        )

    def _played(self, cycle: Cycle) -> None:
        if cycle.number == 1:
            self._first_cycle_s = monotonic() - self._started_s
        self.setup.watcher.played(cycle)


def announce_compiling(watcher: Watcher) -> None:
    from ..kernel.warmup import needs_compiling

    if needs_compiling():
        watcher.notice("Compiling the simulators. This happens once, and can take a minute.")
