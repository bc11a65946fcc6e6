"""What `tournament` and `sweep` share: their options, and the way from those to a printed result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ..batch.sweep import Sweep
    from ..batch.tournament import Tournament

scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 4_096),
    metavar="N",
    help="The most matches at once.  [default: the cores]",
)
_BATCH_OPTIONS = (
    click.argument("file", type=click.Path(path_type=Path), metavar="FILE.toml"),
    click.option(
        "--out",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="The folder for the results. What is stored there is not played again.  [default: runs/FILE]",
    ),
    scheduler_option,
    jobs_option,
    click.option("--retry", is_flag=True, help="Play again the matches that are stored as unfinished."),
    click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON object."),
)


def batch_options(command: Callable[..., None]) -> Any:
    for option in reversed(_BATCH_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class BatchRequest:
    file: Path
    out: Path | None
    scheduler: str | None
    jobs: int | None
    retry: bool
    as_json: bool

    def carry_out(
        self,
        read: Callable[[Path], Tournament | Sweep],
        summarise: Callable[[Mapping[str, Any]], Iterable[Sequence[object]]],
    ) -> None:
        """`summarise` makes a table of the findings, with its headings first."""
        from msgspec import json

        from ..batch.page import REPORT
        from ..batch.progress import ConsoleProgress
        from ..batch.reports import warnings
        from ..batch.results import RESULTS
        from ..batch.runner import Runner

        started_s, progress = monotonic(), ConsoleProgress()
        batch, out = read(self.file), self.out or Path("runs", self.file.stem)
        for notice in batch.file.notices:
            progress.notice(notice)
        with Runner(out, scheduler=self.scheduler, jobs=self.jobs, progress=progress) as runner:
            rows, findings = batch.play(runner, retry=self.retry)
            if others := runner.store.others({row.stored.id for row in rows}):
                progress.notice(f"Results of other inputs are kept in {out}, and left out here ({others})")
        for warning in warnings(rows):
            progress.notice(warning)
        files = {"results_csv": str(out / RESULTS), "report": str(out / REPORT)}
        if self.as_json:
            counts = {
                "matches": len(rows),
                "played": runner.played,
                "wall_s": round(monotonic() - started_s, 3),
            }
            click.echo(json.encode(counts | files | findings | {"results": [row.cells() for row in rows]}))
        else:
            _print_table([[str(cell) for cell in row] for row in summarise(findings)])
            click.echo(f"Results  {files['results_csv']}\nReport   {files['report']}")


def _print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows if len(rows) > 1 else ():
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
