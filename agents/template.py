"""The process from which a team's agents are forked. It prepares the team once, and knows only the briefing.

It is started as `python -m aftershock.agents.template ORDER`, where ORDER is an `Order` in JSON.
"""

import faulthandler
import gc
import os
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from enum import IntEnum
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..protocol.city import Role
from ..protocol.errors import InputError
from ..protocol.keys import TeamKey, read_key
from ..protocol.messages import VERSION, Briefing, Join
from .client import Connection, KernelLostError, RefusedError, inquire, play_seat
from .logs import logging_to
from .player import FaultLog
from .registry import load_team
from .tickets import Tickets

_GRACE_S, _EXIT_S = 1.0, 0.01
"""For all agents to end, and more for each."""
_LOOK_UP_S = 0.05
_DEATHS_SHOWN = 5


class Order(msgspec.Struct, frozen=True):
    """Which agents to start."""

    team: str
    endpoint: str
    roles: tuple[Role, ...] = ()
    """Any, if empty."""
    count: int | None = None
    """One for each seat of those roles, if None."""
    join: Join | None = None
    """Where there is no fork: be this one agent."""
    assignments: tuple[str, ...] = ()
    """`KEY=VALUE` for rules that the league's server does not tell."""
    seats: tuple[int, ...] = ()
    """Only these, if any."""
    logs: str | None = None
    """The folder for the agents' logs."""
    key: str | None = None
    """The team's key file."""
    keeps_tickets: bool = False
    """Keep the seats' tokens on disk, and reclaim the seats of agents that have died."""

    @property
    def name(self) -> str:
        return self.team[:100]

    def command(self) -> list[str]:
        # -P: a file in the working directory must not stand in for a library.
        module = f"{__package__}.template"
        return [sys.executable, "-P", "-m", module, msgspec.json.encode(self).decode()]


class Exit(IntEnum):
    """An agent's own statuses are unusual numbers, so that a team's `os._exit` is not taken for one."""

    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    PLAYED = 90
    NO_SEAT = 91
    KERNEL_LOST = 92


class _Fork:
    """As much of `subprocess.Popen` as the template needs."""

    def __init__(self, work: Callable[[], int]) -> None:
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid == 0:
            status: int = Exit.FAILED
            try:
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
                status = work()
                sys.stdout.flush()
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(status)

    def poll(self) -> int | None:
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        return os.waitstatus_to_exitcode(status) if pid else None

    def kill(self) -> None:
        os.kill(self.pid, signal.SIGKILL)

    def wait(self) -> None:
        os.waitpid(self.pid, 0)


class _Brood:
    """The running agents, and how the others ended."""

    def __init__(self) -> None:
        self.running: dict[_Fork | subprocess.Popen[bytes], Join] = {}
        self.statuses: list[int] = []
        self._deaths = 0
        self._deadline_s = float("inf")
        # The collector would otherwise touch, and so copy, every page that the agents share.
        gc.freeze()
        signal.signal(signal.SIGTERM, self.wind_up)

    def wind_up(self, *_: object) -> None:
        self._deadline_s = min(self._deadline_s, time.monotonic() + _GRACE_S + _EXIT_S * len(self.running))

    def supervise(self, is_kernel_lost: Callable[[], bool]) -> None:
        """Return when all have ended. Those that outlast the match are hung, and are killed."""
        while self.running and time.monotonic() < self._deadline_s:
            time.sleep(_LOOK_UP_S * (1 + len(self.running) // 100))
            for child in list(self.running):
                if (status := child.poll()) is not None:
                    self._note(child.pid, self.running.pop(child), status)
            if is_kernel_lost():
                self.wind_up()
        if self.running:
            print(f"Killing the agent processes that are still busy ({len(self.running)})", file=sys.stderr)
        for child in self.running:
            child.kill()
        for child in self.running:
            child.wait()

    def _note(self, pid: int, join: Join, status: int) -> None:
        self.statuses.append(status)
        if status in (Exit.PLAYED, Exit.KERNEL_LOST):
            self.wind_up()
        elif status != Exit.NO_SEAT:
            self._deaths += 1
            if self._deaths <= _DEATHS_SHOWN:
                seat = "" if join.seat is None else f" (seat {join.seat})"
                how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
                print(f"Agent process {pid}{seat} {how}", file=sys.stderr)


def _joins(order: Order, briefing: Briefing) -> list[Join]:
    seats = [seat for seat in briefing.seats if not order.roles or seat.role in order.roles]
    seats = [seat for seat in seats if not order.seats or seat.id in order.seats]
    join = Join(VERSION, name=order.name, roles=order.roles, briefed=True)
    if order.roles and not seats:
        raise InputError(f"this match has no seat for {', '.join(order.roles)}; choose another --role")
    if order.count is None:
        return [replace(join, seat=seat.id) for seat in seats]
    if order.count > len(seats):
        raise InputError(f"--count is {order.count} and this match has {len(seats)} such seats; lower it")
    return [join] * order.count


def _as_agent(play: Callable[[], None]) -> int:
    try:
        play()
    except RefusedError:
        return Exit.NO_SEAT
    except KernelLostError:
        return Exit.KERNEL_LOST
    return Exit.PLAYED


def _carry_out(order: Order) -> int:
    if order.assignments:
        raise InputError("--set is for the league's server; this kernel tells its rules, so set them there")
    prepare = load_team(order.team)
    key = read_key(Path(order.key), TeamKey) if order.key else None
    tickets = Tickets(order.endpoint, order.team) if order.keeps_tickets else None
    briefing = inquire(order.endpoint, key)
    joins = _joins(order, briefing)
    play = partial(
        play_seat, order.endpoint, team=prepare(briefing), faults=FaultLog(), key=key, tickets=tickets
    )
    if order.join:
        return _as_agent(partial(play, order.join))

    brood = _Brood()
    for join in tickets.add_tokens(joins) if tickets else joins:
        if hasattr(os, "fork"):
            brood.running[_Fork(partial(_as_agent, partial(play, join)))] = join
        else:
            brood.running[subprocess.Popen(replace(order, join=join).command())] = join
    with Connection(order.endpoint, key) as kernel:
        brood.supervise(kernel.is_lost)
    return _verdict(order, joins, brood)


def _carry_out_in_league(order: Order) -> int:
    from .league import Server

    if order.key:
        raise InputError("the league's server takes no keys; drop --key")
    if not hasattr(os, "fork"):
        raise InputError("agents for the league's server are forked; on Windows, run them under WSL")
    server = Server(order.endpoint, order.name, order.roles, order.assignments, load_team(order.team))
    joins = [replace(join, seat=None) for join in _joins(order, server.briefing)]
    brood = _Brood()
    for join in joins:
        brood.running[_Fork(partial(_as_agent, server.play))] = join
        server.hand_over()
    brood.supervise(lambda: False)
    return _verdict(order, joins, brood)


def _verdict(order: Order, joins: list[Join], brood: _Brood) -> int:
    unseated = brood.statuses.count(Exit.NO_SEAT)
    if joins and unseated == len(joins):
        raise InputError(f"the kernel at {order.endpoint} has no such seat free; it lists the empty ones")
    if unseated:
        print(f"{unseated} of {len(joins)} agents found their seats taken", file=sys.stderr)
    if Exit.PLAYED in brood.statuses:
        return Exit.OK
    if Exit.KERNEL_LOST in brood.statuses:
        raise KernelLostError
    return Exit.FAILED


def _no_debugger(*_: object, **__: object) -> None:
    raise RuntimeError("an agent's process has no terminal for breakpoint(); add --in-process to run")


def main() -> int:
    faulthandler.enable()
    if "PYTHONBREAKPOINT" not in os.environ and sys.breakpointhook is sys.__breakpointhook__:
        sys.breakpointhook = _no_debugger
    # Whole lines, so that the agents' prints do not cut into each other.
    sys.stdout.reconfigure(line_buffering=True, write_through=False)  # type: ignore[union-attr]
    order = msgspec.json.decode(sys.argv[1], type=Order)
    try:
        with logging_to(Path(order.logs) if order.logs else None):
            return _carry_out_in_league(order) if order.endpoint.startswith("rcrs:") else _carry_out(order)
    except (InputError, RefusedError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return Exit.BAD_INPUT
    except KernelLostError:
        print(f"Error: the kernel at {order.endpoint} went away before the match ended", file=sys.stderr)
        return Exit.FAILED


if __name__ == "__main__":
    sys.exit(main())
