import sys

import click


@click.command()
@click.argument("path", metavar="RECORDING")
def verify(path: str) -> None:
    """Replay a recording and check every cycle.

    Exits with status 1, and names the first cycle that differs, if the replay does not match.
    """
    from importlib.metadata import version

    from ...kernel.opening import open_recording
    from ...kernel.verify import first_difference
    from ..console import ConsoleWatcher, printable
    from ..matches import announce_compiling

    with open_recording(path) as recording, ConsoleWatcher() as watcher:
        announce_compiling(watcher)
        watcher.began(recording.header)
        difference = first_difference(recording, watcher.played)
    if difference:
        click.echo(
            f"{path}: cycle {difference.cycle} differs from its replay in {', '.join(difference.parts)}"
        )
        if (release := recording.header.release) != version("aftershock"):
            click.echo(f"It was recorded by release {printable(release)}; verify it with that one.")
        sys.exit(1)
    if recording.shortfall:
        click.echo(recording.shortfall)
    click.echo(f"Verified: all {recording.cycles_read} recorded cycles match their replay.")
