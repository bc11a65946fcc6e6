"""What both commands publish: a row for each match, as results.csv, and replays of some."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import TextIOWrapper
from pathlib import Path

from ..analysis.csv_files import as_text
from ..analysis.output import replacing
from ..viewer.page import write_html
from .jobs import REPLAY
from .store import Stored

RESULTS = "results.csv"
DEFAULT_REPLAYS = 12
_SIGNATURE = b"team,"


@dataclass(frozen=True)
class Row:
    team: str
    scenario: str
    seed: int
    stored: Stored
    extra: Mapping[str, object]
    """The command's own columns. They have the same keys in every row."""

    def cells(self) -> dict[str, object]:
        ending = self.stored.ending
        return {
            "team": self.team,
            "scenario": self.scenario,
            # As text, because most readers of JSON round a long number.
            "seed": str(self.seed),
            "score": ending.score,
            **self.extra,
            "finished": not ending.problem,
            "problem": ending.problem,
            "cycles_played": ending.cycles,
            "civilians_alive": ending.civilians_alive,
            "missed_turns": None if ending.problem else sum(ending.missed_by_cause.values()),
            **ending.measures,
            "wall_s": ending.wall_s,
            "cpu_s": ending.cpu_s,
            "state_hash": ending.state_hash,
            "release": self.stored.versions["aftershock"],
            "recording": self.stored.recording,
            "log": self.stored.log,
            "result": self.stored.result,
        }


def fullest(rows: Sequence[Row]) -> Row:
    """One with every column: an unfinished match has no measures."""
    return max(rows, key=lambda row: len(row.stored.ending.measures))


def write_results(folder: Path, rows: Sequence[Row]) -> None:
    columns = list(fullest(rows).cells())
    with replacing(folder / RESULTS, _SIGNATURE) as file, TextIOWrapper(file, "utf-8", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(map(as_text, columns))
        for row in rows:
            cells = row.cells()
            writer.writerow(_cell(column, cells.get(column)) for column in columns)


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return as_text(value) if isinstance(value, str) and column not in ("seed", "state_hash") else value


def write_replays(folder: Path, rows: Sequence[Row], first: Iterable[Row], wanted: int | None) -> None:
    """A replay costs a good part of its match's time, so by default only a few of `first` get one."""
    chosen = list(first)[:DEFAULT_REPLAYS] if wanted is None else [*first, *rows]
    recordings = {row.stored.recording: row.stored for row in chosen if not row.stored.ending.problem}
    for recording, stored in list(recordings.items())[:wanted]:
        if recording and not (replay := folder / stored.path_of(REPLAY)).exists():
            write_html(folder / recording, replay)
