from pathlib import Path

import click

from .options import out_option


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@out_option
def convert(log: Path, out: Path) -> None:
    """Turn a league log into a recording.

    LOG is a .7z or .xz file. The recording's path is printed.
    """
    from ...kernel.league.convert import convert as convert_log
    from ...kernel.recording import Recording

    with Recording(convert_log(log, out)) as recording:
        for _ in recording.cycles():
            pass
    if recording.shortfall:
        click.echo(recording.shortfall, err=True)
    click.echo(recording.path)
