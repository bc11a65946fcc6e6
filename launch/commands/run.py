from time import monotonic
from typing import Any

import click

from .options import MatchRequest, match_options, team_option


@click.command()
@click.argument("scenario", required=False)
@team_option
@click.option(
    "--with",
    "teams",
    multiple=True,
    metavar="SEATS=TEAM",
    help="Give a service, a role or a seat to another team, as in police=yunlu. May be repeated.",
)
@click.option(
    "--command",
    "commands",
    multiple=True,
    metavar="SEATS=COMMAND",
    help='Start a program for each of these seats, as in "fire=node agent.js". May be repeated.',
)
@match_options
@click.option("--in-process", is_flag=True, help="Run the agents in the kernel's process, as for a debugger.")
def run(
    team: str, teams: tuple[str, ...], commands: tuple[str, ...], in_process: bool, **options: Any
) -> None:
    """Play a match and record it.

    SCENARIO is a bundled city (tiny, town or city), a scenario.toml, or a league folder that holds
    map/ and config/. The default is town.
    """
    request = MatchRequest(started_s=monotonic(), **options)
    from ..lineup import parse_guests
    from ..matches import run_match

    guests = parse_guests(teams, commands)
    request.carry_out(
        lambda scenario, setup: run_match(scenario, team, setup, in_process=in_process, guests=guests),
        plain=in_process,
    )
