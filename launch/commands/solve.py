import json
import math
import time
from pathlib import Path

import click

MAX_HORIZON = 1_000


def _not_nan(_: object, __: object, number: float | None) -> float | None:
    # click's FloatRange lets NaN through.
    if number is not None and math.isnan(number):
        raise click.BadParameter("give a number")
    return number


@click.command()
@click.argument("path", type=click.Path(path_type=Path), metavar="FILE.dpomdp")
@click.option(
    "--horizon", type=click.IntRange(1, MAX_HORIZON), required=True, metavar="H", help="The number of steps."
)
@click.option(
    "--method",
    type=click.Choice(["maa", "jesp"]),
    default="maa",
    show_default=True,
    help="MAA* is exact. JESP finds local optima.",
)
@click.option(
    "--discount", type=click.FloatRange(0, 1), callback=_not_nan, metavar="D", help="[default: the file's]"
)
@click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    callback=_not_nan,
    default=600,
    show_default=True,
    metavar="S",
    help="Seconds, after which the best policy so far is given.",
)
@click.option(
    "--memory-limit",
    type=click.IntRange(1, 2**30),
    default=2048,
    show_default=True,
    metavar="MB",
    help="What the solver may use, beyond the problem itself.",
)
@click.option(
    "--bound",
    type=click.Choice(["mdp", "pomdp", "bg"]),
    default="mdp",
    show_default=True,
    help="MAA*: the upper bound that the search starts from.",
)
@click.option("--plain", is_flag=True, help="MAA*: use that bound alone, with no recursive ones. Far slower.")
@click.option(
    "--restarts",
    type=click.IntRange(1),
    default=100,
    show_default=True,
    metavar="N",
    help="JESP: the number of random starts.",
)
@click.option(
    "--seed", type=click.IntRange(0), default=1, show_default=True, metavar="N", help="JESP: draws them."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.pass_context
def solve(
    context: click.Context,
    path: Path,
    horizon: int,
    method: str,
    discount: float | None,
    time_limit: float,
    memory_limit: int,
    bound: str,
    plain: bool,
    restarts: int,
    seed: int,
    as_json: bool,
) -> None:
    """Solve a Dec-POMDP, and print its value and policies.

    The file may be gzipped.
    """
    for name in ("restarts", "seed") if method == "maa" else ("bound", "plain"):
        if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT:
            raise click.UsageError(
                f"--{name} has no effect on --method {method}; drop it, or change the method"
            )
    from dataclasses import replace

    from ...agents.methods.decpomdp.describe import report, report_lines
    from ...agents.methods.decpomdp.jesp import solve_jesp
    from ...agents.methods.decpomdp.limits import Limits
    from ...agents.methods.decpomdp.maa import solve_maa, warm_up
    from ...agents.methods.decpomdp.reader import read_dpomdp

    model = read_dpomdp(path)
    if discount is not None:
        model = replace(model, discount=discount)
    warm_up()
    limits, began_s = Limits(time_limit, memory_limit), time.process_time()
    if method == "maa":
        solution = solve_maa(model, horizon, bound, limits, recursive=not plain)
    else:
        solution = solve_jesp(model, horizon, restarts, seed, limits)
    if as_json:
        cpu_s = round(time.process_time() - began_s, 3)
        click.echo(json.dumps({"method": method, "cpu_s": cpu_s, **report(model, solution)}))
    else:
        click.echo("\n".join(report_lines(model, solution)))
