from contextlib import nullcontext
from pathlib import Path
from time import monotonic
from typing import Any

import click

from ...protocol.errors import InputError
from .options import DEFAULT_ENDPOINT, MatchRequest, match_options


@click.command()
@click.argument("scenario", required=False)
@click.option(
    "--bind",
    default=DEFAULT_ENDPOINT,
    show_default=True,
    metavar="ENDPOINT",
    help="Where to listen. Beyond loopback it needs --key.",
)
@click.option(
    "--key",
    "key_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Encrypt, and admit only known teams: the kernel.key of `aftershock keys`.",
)
@click.option(
    "--league-port",
    type=click.IntRange(0, 65_535),
    metavar="N",
    help="Also admit the league's teams, on this TCP port. They expect 27931.",
)
@click.option(
    "--league-host",
    metavar="ADDRESS",
    help="Open that port beyond this machine. It has no authentication.  [default: 127.0.0.1]",
)
@click.option(
    "--league-full-wait", is_flag=True, help="Wait the whole think time in every cycle, as the league does."
)
@match_options
def kernel(
    bind: str,
    key_file: Path | None,
    league_port: int | None,
    league_host: str | None,
    league_full_wait: bool,
    **options: Any,
) -> None:
    """Host a match for agents that are started apart.

    It begins when every seat is taken. SCENARIO is as for `run`.
    """
    request = MatchRequest(started_s=monotonic(), **options)
    if league_port is None and (league_host or league_full_wait):
        raise InputError(
            "--league-host and --league-full-wait need the league's door; add --league-port 27931"
        )
    from ...kernel.doors.league_port import LOOPBACK, LeaguePort
    from ...protocol.keys import KernelKey, read_key
    from ..matches import host_match

    key = read_key(key_file, KernelKey) if key_file else None
    with nullcontext() if league_port is None else LeaguePort(league_port, league_host or LOOPBACK) as port:
        request.carry_out(
            lambda scenario, setup: host_match(
                scenario, bind, setup, league=port, full_wait=league_full_wait, key=key
            )
        )
