from functools import partial
from pathlib import Path

import click

from ..training import METHODS
from .batches import jobs_option, scheduler_option

_LISTING = "\n".join(f"{name}: {method.summary}" for name, method in METHODS.items())


@click.command(epilog=f"\b\n{_LISTING}")
@click.argument("method", type=click.Choice(list(METHODS)), metavar="METHOD")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=1, show_default=True, metavar="N")
@click.option("--rounds", type=click.IntRange(min=1), metavar="N", help="[default: as for the shipped file]")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="learned",
    show_default=True,
    metavar="DIR",
    help="The folder for the learned file and its learning curve.",
)
@scheduler_option
@jobs_option
def train(
    method: str, seed: int, rounds: int | None, out: Path, scheduler: str | None, jobs: int | None
) -> None:
    """Rebuild a learned part's data file from a seed."""
    from ..training.course import Course, run_course

    say = partial(click.echo, err=True)
    course = Course(seed, rounds or METHODS[method].rounds, out, say, scheduler, jobs)
    for path in run_course(method, course):
        click.echo(path)
