"""What `map generate` and `map import` share: the options for the scenario, and writing it."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ...protocol.city import Area

_COUNTS = (
    "ambulance_teams", "fire_brigades", "police_forces", "civilians", "fires",
    "refuges", "hydrants", "gas_stations", "ambulance_centres", "fire_stations", "police_offices",
)  # fmt: skip
_COUNT = click.IntRange(0, 100_000)
_OPTIONS = (
    click.option(
        "--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="The folder to write."
    ),
    # The league's server takes no longer seed.
    click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=1, show_default=True, metavar="N"),
    click.option("--severity", metavar="X", help="The quake: 0 is none, 1 is usual, 2 is heavy; up to 10."),
    click.option("--cycles", type=click.IntRange(min=1), metavar="N", help="[default: 270]"),
    click.option("--agents", type=_COUNT, metavar="N", help="Platoons in each of the three services."),
    *(click.option(f"--{key.replace('_', '-')}", type=_COUNT, metavar="N") for key in _COUNTS),
    click.option("--beds", type=_COUNT, metavar="N", help="In each refuge.  [default: one a civilian]"),
)


def scenario_options(command: Callable[..., None]) -> Any:
    """The command takes them as `**options`, and hands them to `ScenarioRequest`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


class ScenarioRequest:
    """Make it before any long work: it refuses a bad setting, or a folder that is in use."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        from ...maps.league_writer import check_free
        from ...protocol.rules import Rules
        from ...protocol.settings import apply_settings

        self.out: Path = options["out"].expanduser()
        self.seed: int = options["seed"]
        self._beds: int | None = options["beds"]
        self._counts = {key: options[key] for key in _COUNTS}
        self._counts |= {key: options["agents"] for key in _COUNTS[:3] if options[key] is None}
        self._settings = {key: options[key] for key in ("severity", "cycles") if options[key] is not None}
        apply_settings(Rules(), self._settings)
        check_free(self.out)

    def write(
        self,
        areas: Sequence[Area],
        *,
        mapped: Mapping[str, Sequence[int]] | None = None,
        keep_construction: bool = False,
        credit: str = "",
        extras: Mapping[str, str] | None = None,
    ) -> None:
        """Populate plain roads and buildings, write the league folder, and say what is in it."""
        from ...maps.census import census, table
        from ...maps.league_writer import write_league_folder
        from ...maps.populate import populate

        scenario = populate(
            self.out.resolve().name,
            areas,
            self.seed,
            counts=self._counts,
            mapped=mapped,
            beds=self._beds,
            settings=self._settings,
            keep_construction=keep_construction,
        )
        write_league_folder(self.out, scenario, credit=credit, extras=extras)
        click.echo("\n".join(table(census(scenario))))
        folder = shlex.quote(_as_scenario(self.out))
        click.echo(f"\nWrote {self.out}. Next:\n")
        click.echo(f"  aftershock map check {folder} --draw map.png\n  aftershock run {folder} --watch")


def _as_scenario(folder: Path) -> str:
    from ...maps.load import BUNDLED

    return f"./{folder}" if str(folder) in BUNDLED else str(folder)
