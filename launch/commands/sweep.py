from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

from .batches import BatchRequest, batch_options

_CURVES_SHOWN = 40


@click.command()
@batch_options
def sweep(**options: Any) -> None:
    """Measure teams or strategies as settings vary.

    FILE.toml lists the teams, the strategies, the settings' values and the seeds. The same command
    resumes after any stop.
    """
    from ..batch.sweep import Sweep

    BatchRequest(**options).carry_out(Sweep, _verdicts)


def _verdicts(findings: Mapping[str, Any]) -> Iterator[Sequence[object]]:
    yield "Team", "On", "Setting", "Of what talking gains"
    judged = [curve for curve in findings["curves"] if curve.verdict]
    for curve in judged[:_CURVES_SHOWN]:
        yield curve.side, curve.conditions, curve.setting, curve.verdict
    if len(judged) > _CURVES_SHOWN:
        yield "...", "", "", f"({len(judged) - _CURVES_SHOWN} more)"
