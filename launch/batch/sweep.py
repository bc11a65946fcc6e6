"""A sweep: teams or strategies, on every combination of some settings, between a floor and a ceiling."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec import msgpack

from ...maps.blueprint import Blueprint
from ...protocol.rules import Rules
from .batch_file import BatchFile
from .curves import Curve, half_point, is_numeric, label, point
from .entrants import Entrant
from .plan import Match
from .references import ceiling_rules, floor_rules, is_about_talking
from .reports import write_sweep_report
from .results import Row, write_replays, write_results
from .runner import Runner

SILENT = "silent"
SWEPT, FLOOR, CEILING = "swept", "floor", "ceiling"

Place = tuple[int, ...]
"""For each swept setting, the index of its value."""


class _Side(NamedTuple):
    team: str
    strategy: str
    entrant: Entrant


@dataclass(eq=False)
class _Cell:
    """What is played on every seed. A floor or a ceiling may serve many places."""

    kind: str
    side: _Side
    blueprint: Blueprint
    places: list[Place]


class Sweep:
    def __init__(self, path: Path) -> None:
        """Reads and checks the file, and all that it names."""
        self.file = file = BatchFile(path, ("strategies", "sweep", "references"))
        self._axes = self._read_axes()
        sides = self._read_sides()
        blueprints = file.blueprints()
        file.check_size(len(sides) * len(blueprints) * prod(map(len, self._axes.values())))
        wanted = file.table.get(
            "references", "strategies" in file.table or any(map(is_about_talking, self._axes))
        )
        if not isinstance(wanted, bool):
            file.fail("references", "give true or false, without quotes")

        self._cells: dict[object, _Cell] = {}
        self._trios: dict[tuple[str, str, str, Place], tuple[_Cell, _Cell | None, _Cell | None]] = {}
        for base, place in product(blueprints, product(*(range(len(v)) for v in self._axes.values()))):
            blueprint = file.with_settings(base, self._settings(place), "sweep")
            file.check_doors([side.entrant for side, _ in sides], [blueprint])
            swept = {side.entrant.name: _Cell(SWEPT, side, blueprint, [place]) for side, _ in sides}
            self._cells |= {cell: cell for cell in swept.values()}
            for side, silent in sides:
                cell, floor, ceiling = swept[side.entrant.name], None, None
                if wanted and side.strategy != SILENT:
                    quiet = floor_rules(blueprint.rules, has_silence=silent is not None)
                    floor = swept.get(silent.entrant.name) if silent else None
                    floor = floor or self._shared(FLOOR, silent or side, blueprint, quiet, place)
                    ceiling = self._shared(CEILING, side, blueprint, ceiling_rules(blueprint.rules), place)
                self._trios[base.name, side.team, side.strategy, place] = cell, floor, ceiling

    def matches(self) -> list[Match]:
        file = self.file
        seeds = range(1, file.seeds + 1) if isinstance(file.seeds, int) else file.seeds
        return [
            Match(
                cell.blueprint, cell.side.entrant, seed, file.think_time_s, file.connect_time_s, measured=True
            )
            for seed, cell in product(seeds, self._cells.values())
        ]

    def play(self, runner: Runner, *, retry: bool = False) -> tuple[list[Row], dict[str, Any]]:
        folder, matches, cells = runner.store.folder, self.matches(), list(self._cells.values())
        results = runner.run(matches, retry=retry)
        columns = [self._columns(cell) for cell in cells]
        rows = [
            Row(
                cells[at % len(cells)].side.team,
                match.blueprint.name,
                match.seed,
                result,
                columns[at % len(cells)],
            )
            for at, (match, result) in enumerate(zip(matches, results, strict=True))
        ]
        scores = np.reshape([result.ending.score for result in results], (-1, len(cells)))
        curves = list(self._curves(dict(zip(cells, scores.T, strict=True))))
        write_results(folder, rows)
        shown = {(row.team, row.extra["strategy"]): row for row in reversed(rows[: len(cells)])}
        write_replays(folder, rows, shown.values(), self.file.replays)
        write_sweep_report(folder, self.file.name, rows, len(cells), curves)
        return rows, {"curves": curves}

    def _read_axes(self) -> dict[str, list[Any]]:
        axes = {}
        for key, values in self.file.settings_under("sweep").items():
            if not (isinstance(values, list) and values):
                self.file.fail(f"sweep.{key}", "give a list of values, or move this under [set]")
            if key in self.file.settings:
                self.file.fail(f"sweep.{key}", "this stands under [set] too; keep one of them")
            self.file.distinct(f"sweep.{key}", values if is_numeric(values) else list(map(repr, values)))
            axes[key] = sorted(values) if is_numeric(values) else values
        return axes

    def _read_sides(self) -> list[tuple[_Side, _Side | None]]:
        """Each with its team's silent side, if it has one."""
        file = self.file
        strategies = file.names("strategies") if "strategies" in file.table else []
        sides = []
        for entry, entrant in zip(file.listed("teams"), file.entrants(), strict=True):
            team = entrant.name.removesuffix(f"+{entrant.strategy}") if entrant.strategy else entrant.name
            named = {**(entry if isinstance(entry, dict) else {"team": entry}), "name": team}
            silent = _Side(team, SILENT, file.entrant(named, SILENT)) if entrant.strategy else None
            with file.at("strategies", f"for {team}, "):
                own = [_Side(team, strategy, file.entrant(named, strategy)) for strategy in strategies]
            sides += [(side, silent) for side in own or [_Side(team, entrant.strategy, entrant)]]
        file.distinct("teams", [f"{side.team}+{side.strategy}" for side, _ in sides])
        return sides

    def _settings(self, place: Place) -> dict[str, object]:
        return {key: values[index] for (key, values), index in zip(self._axes.items(), place, strict=True)}

    def _shared(self, kind: str, side: _Side, blueprint: Blueprint, rules: Rules, place: Place) -> _Cell:
        key = kind, side.entrant.name, blueprint.name, msgpack.encode(rules)
        if key not in self._cells:
            self._cells[key] = _Cell(kind, side, replace(blueprint, rules=rules), [])
        self._cells[key].places.append(place)
        return self._cells[key]

    def _columns(self, cell: _Cell) -> dict[str, object]:
        """A setting is blank where the cell serves several of its values."""
        columns: dict[str, object] = {"strategy": cell.side.strategy, "kind": cell.kind}
        for axis, (key, value) in enumerate(self._settings(cell.places[0]).items()):
            is_fixed = len({place[axis] for place in cell.places}) == 1
            columns[key] = (label(value) if isinstance(value, list | dict) else value) if is_fixed else None
        return columns

    def _curves(self, scores: dict[_Cell, Any]) -> Iterator[Curve]:
        for axis, (setting, values) in enumerate(self._axes.items()):
            lines = defaultdict(list)
            for (scenario, team, strategy, place), (cell, floor, ceiling) in self._trios.items():
                ends = (scores[end] if end else None for end in (floor, ceiling))
                elsewhere = (*place[:axis], 0, *place[axis + 1 :])
                lines[team, strategy, scenario, elsewhere].append(
                    point(values[place[axis]], scores[cell], *ends)
                )
            for (team, strategy, scenario, place), points in lines.items() if len(values) > 1 else ():
                held = {key: value for key, value in self._settings(place).items() if key != setting}
                yield Curve(team, strategy, scenario, setting, held, points, *half_point(points))
