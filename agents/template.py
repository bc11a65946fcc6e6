"""The process from which a team's agents are forked. It prepares the team once, and knows only the briefing.

It is started as `python -m aftershock.agents.template ORDER`, where ORDER is an `Order` in JSON.
"""

import faulthandler
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..protocol.city import Role
from ..protocol.errors import InputError
from ..protocol.keys import TeamKey, read_key
from ..protocol.messages import VERSION, Briefing, Join
from .brood import Brood, Exit, Fork
from .client import Connection, KernelLostError, RefusedError, inquire, play_seat
from .logs import logging_to
from .player import FaultLog
from .registry import load_team
from .tickets import Tickets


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

    brood = Brood()
    for join in tickets.add_tokens(joins) if tickets else joins:
        if hasattr(os, "fork"):
            brood.running[Fork(partial(_as_agent, partial(play, join)))] = join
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
    brood = Brood()
    for join in joins:
        brood.running[Fork(partial(_as_agent, server.play))] = join
        server.hand_over()
    brood.supervise(lambda: False)
    return _verdict(order, joins, brood)


def _verdict(order: Order, joins: list[Join], brood: Brood) -> int:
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
