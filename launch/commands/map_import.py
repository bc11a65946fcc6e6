from pathlib import Path
from typing import Any

import click

from .map_options import ScenarioRequest, scenario_options

_ATTRIBUTION, _REPORT, _SOURCES = "ATTRIBUTION.txt", "import-report.txt", "buildings.csv"


@click.command("import")
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--box", metavar="WEST,SOUTH,EAST,NORTH", help="Take only this part, in degrees.")
@scenario_options
def import_map(path: Path, box: str | None, **options: Any) -> None:
    """Turn an OpenStreetMap extract into a league folder.

    FILE is an .osm or .osm.pbf file. Hospitals, stations and hydrants stand where they are mapped, and
    the seed places the rest. Counts that are not given suit the size of the town.
    """
    from ...maps.league_writer import check_free
    from ...maps.osm.frame import Box
    from ...maps.osm.town import CREDIT, import_town

    request = ScenarioRequest(options)
    check_free(request.out, _ATTRIBUTION, _REPORT, _SOURCES)
    town = import_town(path.expanduser(), None if box is None else Box.parse(box))
    summary = town.summary()
    click.echo("\n".join((*town.notes.lines(examples=2), "", *summary)))
    extras = {
        _ATTRIBUTION: [CREDIT, "This map is derived from that data. Keep this notice with every copy."],
        _REPORT: [*summary, "", *town.notes.lines()],
        _SOURCES: ["area,osm", *(f"{area},{name.replace(' ', '/')}" for area, name in town.sources.items())],
    }
    request.write(
        town.areas,
        mapped=town.mapped,
        keep_construction=True,
        credit=CREDIT,
        extras={name: "\n".join(lines) + "\n" for name, lines in extras.items()},
    )
    click.echo(f"\n{CREDIT}")
