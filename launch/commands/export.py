from pathlib import Path

import click


@click.command()
@click.argument("path", metavar="RECORDING")
@click.option(
    "--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="The folder for the tables."
)
@click.option(
    "--table",
    "names",
    multiple=True,
    metavar="NAME",
    help="Write only this table. Give it again for more.  [default: all but deliveries]",
)
def export(path: str, out: Path, names: tuple[str, ...]) -> None:
    """Write a match as CSV tables.

    They are cycles, people, commands, messages and channels; deliveries has a row for each listener of each
    message. RECORDING is an .aftershock file or a league log.
    """
    from ...kernel.opening import open_recording
    from ..analysis.csv_files import write_tables
    from ..analysis.tables import USUAL

    with open_recording(path) as recording:
        written = write_tables(recording, out, names or USUAL)
    if recording.shortfall:
        click.echo(recording.shortfall, err=True)
    for table in written:
        click.echo(table)
