import shlex
from pathlib import Path

import click

from ...protocol.errors import InputError

_STARTER = Path(__file__).parents[1] / "starter"


@click.command("new-team")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def new_team(folder: Path) -> None:
    """Write a small working team, with a test, into a folder."""
    sources = {folder / source.stem: source for source in sorted(_STARTER.glob("*.txt"))}
    try:
        for path in sources:
            if path.exists():
                raise InputError(f"{path} is there already, and is left as it is; choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        for path, source in sources.items():
            path.write_bytes(source.read_bytes())
    except OSError as error:
        raise InputError(f"{folder}: cannot write there ({error.strerror}); choose another folder") from None
    click.echo(f"Wrote {' and '.join(map(str, sources))}. Next:\n")
    click.echo(
        f"  cd {shlex.quote(str(folder))}\n  aftershock run tiny --team my_team:MyAgent --watch\n  pytest"
    )
