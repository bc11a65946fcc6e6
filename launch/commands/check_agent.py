import sys

import click

from ...protocol.city import CENTRES, PLATOONS, Role
from .options import check_seconds, role_option


@click.command("check-agent", context_settings={"allow_interspersed_args": False})
@click.argument("words", metavar="-- COMMAND...", nargs=-1, required=True)
@role_option("A role that it plays. May be repeated; the first meets every situation.  [default: all]")
@click.option(
    "--think-time",
    default=5.0,
    show_default=True,
    callback=check_seconds,
    metavar="SECONDS",
    help="How long it may take to answer.",
)
@click.option(
    "--connect-time",
    default=60.0,
    show_default=True,
    callback=check_seconds,
    metavar="SECONDS",
    help="How long it may take to join.",
)
def check_agent(
    words: tuple[str, ...], roles: tuple[str, ...], think_time: float, connect_time: float
) -> None:
    """Find a program's mistakes in short situations.

    It is started anew for each, and finds the kernel in $AFTERSHOCK_ENDPOINT and in any argument that
    holds {endpoint}. Exits with status 1 if it got anything wrong.
    """
    from ...kernel.warmup import warm_up
    from ..conformance.course import Course
    from ..console import ConsoleWatcher, printable
    from ..lineup import Program
    from ..matches import announce_compiling

    course = Course(Program(words), think_time, connect_time)
    announce_compiling(ConsoleWatcher())
    warm_up()
    tried = failed = 0
    for verdict in course.verdicts(tuple(map(Role, dict.fromkeys(roles))) or PLATOONS + CENTRES):
        tried, failed = tried + 1, failed + bool(verdict.faults)
        click.echo(f"{'WRONG' if verdict.faults else 'ok':<7}{verdict.title}")
        if verdict.faults:
            for line in filter(None, (*verdict.faults, verdict.advice, *(f"| {x}" for x in verdict.output))):
                click.echo(f"{'':<7}{printable(line)}")
    click.echo(f"It got {failed} of {tried} wrong." if failed else f"It got all {tried} right.")
    sys.exit(1 if failed else 0)
