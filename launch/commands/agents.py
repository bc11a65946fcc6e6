import sys
from pathlib import Path

import click
from msgspec.structs import replace

from ...protocol.city import Role
from ..processes import ProcessGroup
from .options import DEFAULT_ENDPOINT, new_log_folder, role_option, team_option


@click.command()
@team_option
@click.option(
    "--connect",
    default=DEFAULT_ENDPOINT,
    show_default=True,
    metavar="ENDPOINT",
    help="The kernel, or rcrs://HOST:PORT for the league's server.",
)
@click.option("--key", metavar="FILE", help="The team's key file, for a kernel on another host.")
@role_option("Take only seats of this role. May be repeated.")
@click.option("--count", type=click.IntRange(min=1), metavar="N", help="Take only this many seats.")
@click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="KEY=VALUE",
    help="Tell the team a rule that the league's server does not, such as cycles=270.",
)
def agents(
    team: str,
    connect: str,
    key: str | None,
    roles: tuple[str, ...],
    count: int | None,
    assignments: tuple[str, ...],
) -> None:
    """Start a team's agents, a process each, for a kernel.

    The kernel may be started before or after. Run it again to bring back agents that have died.
    """
    from ...agents.registry import locate_team
    from ...agents.template import Order

    locate_team(team)
    order = Order(team, connect, tuple(map(Role, dict.fromkeys(roles))), count, assignments=assignments)
    order = replace(order, key=key, keeps_tickets=True)
    logs = new_log_folder(Path("runs"))
    with ProcessGroup() as group:
        status = group.start(replace(order, logs=str(logs)).command()).wait()
    if logs.exists():
        click.echo(f"The agents' logs are in {logs}", err=True)
    if status == 0:
        click.echo("The kernel has ended the match.", err=True)
    sys.exit(status if status >= 0 else f"Error: the team's process was killed by signal {-status}")
