"""`aftershock map check`: all that is wrong with a scenario, and what its quake does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from ...kernel.forecast import Forecast, forecast
from ...maps.census import census, counted, table
from ...maps.findings import Findings, Level
from ...maps.load import load_blueprint
from ...maps.scenario import Scenario
from ...maps.survey import survey
from ...protocol.errors import InputError

_STATUS = {Level.ERROR: 2, Level.WARNING: 1, Level.REMARK: 0}


@dataclass
class MapCheck:
    findings: Findings
    scenario: Scenario | None = None
    """As much of it as could be read."""
    quake: Forecast | None = None

    @property
    def status(self) -> int:
        return max((_STATUS[finding.level] for finding in self.findings), default=0)

    def draw(self, out: Path) -> None:
        from .picture import draw_scenario

        if self.scenario is None:
            raise InputError(f"{out}: the map could not be read, so it is not drawn; mend the errors first")
        amiss = {f.area for f in self.findings if f.area is not None and f.level is not Level.REMARK}
        draw_scenario(self.scenario, out, marked=amiss | self.findings.patched)

    def as_json(self) -> dict[str, Any]:
        problems = [finding._asdict() for finding in self.findings]
        return {"problems": problems, "left_out": self.findings.left_out, "quake": to_builtins(self.quake)}

    def lines(self) -> Iterator[str]:
        groups = defaultdict(list)
        for finding in sorted(self.findings, key=lambda finding: -_STATUS[finding.level]):
            groups[finding.topic, finding.level].append(finding.text)
        for (topic, level), texts in groups.items():
            yield from (f"{topic} ({counted(len(texts), level)})", *(f"  {text}" for text in texts), "")
        if self.scenario and self.quake:
            yield from (*table(census(self.scenario)), "")
            yield f"The quake with seed {self.scenario.seed}, before any aftershock or fire:"
            yield from (*table(_quake_rows(self.scenario, self.quake)), "")
        levels = Counter(finding.level for finding in self.findings)
        tally = [counted(levels[level], level) for level in Level if levels[level]]
        tally += [f"{self.findings.left_out:,} more that are not listed"] * (self.findings.left_out > 0)
        verdict = "cannot be played" if levels[Level.ERROR] else "can be played"
        yield f"{', '.join(tally) or 'No problems'}. The scenario {verdict}."


def check_map(spec: str, rule_set: str | None, settings: Mapping[str, object], seed: int | None) -> MapCheck:
    check = MapCheck(Findings(thorough=True))
    with check.findings.catching("Unreadable files"):
        blueprint = load_blueprint(spec, rule_set, settings, check.findings)
        if blueprint.areas:
            survey(blueprint, check.findings)
            seed = blueprint.default_seed if seed is None else seed
            check.scenario = blueprint.draw(seed)
            check.quake = None if check.findings.has_errors else forecast(check.scenario)
    return check


def _quake_rows(scenario: Scenario, quake: Forecast) -> dict[str, str]:
    def share(part: int, whole: int) -> str:
        return f"{part:,} ({part / max(whole, 1):.0%})"

    rate_m2 = scenario.rules.clear.rate_m2
    clearing = f", {quake.debris_m2 / rate_m2:,.0f} cycles' work for one police force" if rate_m2 else ""
    return {
        "Buildings": f"{share(quake.damaged, quake.buildings)} damaged, {quake.badly_damaged:,} badly",
        "Roads": f"{share(quake.roads_with_debris, quake.roads)} with debris: "
        f"{quake.debris_m2:,} square metres{clearing}",
        "Hurt": counted(quake.civilians_hurt, "civilian"),
        "Buried": f"{counted(quake.civilians_buried, 'civilian')} and "
        f"{counted(quake.platoons_buried, 'platoon')}, "
        f"{quake.digging_cycles:,} cycles' work for one rescuer",
    }
