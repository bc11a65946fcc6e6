import json
from pathlib import Path
from typing import Any

import click

from .map_import import import_map
from .map_options import ScenarioRequest, scenario_options
from .options import json_option, set_option


@click.command()
@click.option(
    "--size",
    default="1000",
    show_default=True,
    metavar="N|CxR",
    help="About so many roads and buildings, or columns by rows of blocks, such as 12x10.",
)
@click.option("--style", default="old-town", show_default=True, help="The streets: old-town or grid.")
@scenario_options
def generate(size: str, style: str, **options: Any) -> None:
    """Make up a city, and write it as a league folder.

    Counts that are not given suit the size of the city.
    """
    from ...maps.generate.city import blocks_for, generate_city

    request = ScenarioRequest(options)
    request.write(generate_city(*blocks_for(size, style), request.seed, style))


@click.command()
@click.argument("scenario")
@click.option(
    "--draw", type=click.Path(path_type=Path), metavar="FILE.png", help="Draw it, with its problems."
)
@click.option("--rules", type=click.Choice(["classic", "league"]), help="[default: the scenario's]")
@click.option("--seed", type=click.IntRange(0, 2**128 - 1), metavar="N", help="[default: the scenario's]")
@set_option
@json_option
def check(
    scenario: str, draw: Path | None, assignments: tuple[str, ...], as_json: bool, **match: Any
) -> None:
    """List a scenario's problems, and what its quake does.

    SCENARIO is what `run` takes. The exit status is 2 after errors, 1 after warnings, and otherwise 0.
    """
    from ...protocol.settings import parse_assignments
    from ..analysis.map_check import check_map

    result = check_map(scenario, match["rules"], parse_assignments(assignments), match["seed"])
    click.echo(json.dumps(result.as_json()) if as_json else "\n".join(result.lines()))
    if draw:
        result.draw(draw)
        click.echo(f"Drew {draw}.", err=as_json)
    raise SystemExit(result.status)


@click.group("map", commands=[import_map, generate, check])
def map_group() -> None:
    """Generate, import and check maps."""
