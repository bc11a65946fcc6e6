from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

from .batches import BatchRequest, batch_options


@click.command()
@batch_options
def tournament(**options: Any) -> None:
    """Rank teams by the league's points.

    FILE.toml lists the teams, the scenarios and the seeds. The same command resumes after any stop.
    """
    from ..batch.tournament import Tournament

    BatchRequest(**options).carry_out(Tournament, _standings)


def _standings(findings: Mapping[str, Any]) -> Iterator[Sequence[object]]:
    from ..batch.reports import unsure

    yield "Rank", "Team", "Points", "Summed score", "Lead could be luck over"
    for row in findings["standings"]:
        yield row.rank, row.team, row.points, f"{row.score:.3f}", unsure(row.team, findings["comparisons"])
