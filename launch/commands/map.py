from typing import Any

import click

from .map_import import import_map
from .map_options import ScenarioRequest, scenario_options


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


@click.group("map", commands=[import_map, generate])
def map_group() -> None:
    """Generate, import and check maps."""
