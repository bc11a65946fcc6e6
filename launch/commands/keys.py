from pathlib import Path

import click

from .options import role_option


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument("teams", nargs=-1, required=True, metavar="NAME...")
@role_option("Let these keys take only seats of this role. May be repeated.")
def keys(folder: Path, teams: tuple[str, ...], roles: tuple[str, ...]) -> None:
    """Make the key files for a match across hosts.

    FOLDER gets kernel.key, and NAME.key for each team. Run it again to add teams.
    """
    from ...protocol.keys import KERNEL_FILE
    from ..keys import make_keys

    paths = make_keys(folder, teams, list(dict.fromkeys(roles)))
    click.echo(f"Keep {folder / KERNEL_FILE} here, for `aftershock kernel --key`.")
    for path in paths:
        click.echo(f"Give {path} to its team alone, for `aftershock agents --key`.")
