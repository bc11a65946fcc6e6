from contextlib import suppress
from pathlib import Path

import click


@click.command()
@click.argument("path", metavar="RECORDING")
@click.option(
    "--html",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the replay as one file that works offline, and open nothing.",
)
def view(path: str, html: Path | None) -> None:
    """Replay a match in the browser.

    RECORDING is an .aftershock file or a league log.
    """
    from ..viewer.page import read_replay, write_html
    from ..viewer.server import Server

    if html:
        if notice := write_html(path, html):
            click.echo(notice, err=True)
        click.echo(html)
        return
    replay = read_replay(path)
    if replay.notice:
        click.echo(replay.notice, err=True)
    with Server() as server, suppress(KeyboardInterrupt):
        server.replay = replay
        click.echo(server.link)
        click.echo("The replay is at this link until Ctrl-C. To keep or send it, use --html FILE.", err=True)
        server.open_browser()
        server.serve_forever()
