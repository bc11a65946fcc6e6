"""One number for how hard the quake strikes."""

from itertools import accumulate, pairwise
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple, replace

from .rules import ByGrade, ByMaterial, Collapse

SEVERITY = "severity"
Severity = Annotated[float, Meta(ge=0, le=10)]


def shaken(collapse: Collapse, severity: float) -> Collapse:
    """Buildings suffer the worst of `severity` such quakes, and walls fall that many times as far."""
    if severity == 1:
        return collapse

    def grades(chances: ByGrade[float]) -> ByGrade[float]:
        spared = (max(0.0, 1 - total) ** severity for total in accumulate(astuple(chances), initial=0.0))
        return ByGrade(*(round(before - after, 10) for before, after in pairwise(spared)))

    return replace(
        collapse,
        chance=ByMaterial(*map(grades, astuple(collapse.chance))),
        least_extent=round(collapse.least_extent * severity, 10),
        greatest_extent=round(collapse.greatest_extent * severity, 10),
    )
