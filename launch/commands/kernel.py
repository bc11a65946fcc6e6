from time import monotonic
from typing import Any

import click

from ...protocol.codec import DEFAULT_ENDPOINT
from .options import MatchRequest, match_options


@click.command()
@click.argument("scenario", required=False)
@click.option(
    "--bind",
    default=DEFAULT_ENDPOINT,
    show_default=True,
    metavar="ENDPOINT",
    help="Where to listen. Anyone who can reach it can take a free seat.",
)
@match_options
def kernel(bind: str, **options: Any) -> None:
    """Host a match for agents that are started apart.

    It begins when every seat is taken. SCENARIO is as for `run`.
    """
    request = MatchRequest(started_s=monotonic(), **options)
    from ..matches import host_match

    request.carry_out(lambda scenario, setup: host_match(scenario, bind, setup))
