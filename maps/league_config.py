"""What a league folder's `config/` decides: the rules, the seed, and how the map is read."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..protocol.errors import InputError, SettingError
from ..protocol.league.config import Config
from ..protocol.league.keys import EXPECTED, SERVER_DEFAULTS
from ..protocol.rules import Rules
from .blueprint import DEFAULT_SEED, MAX_SEED
from .cfg import ConfigFiles, read_cfg
from .findings import Findings
from .plan import DEFAULT_BEDS

MAX_ERRORS = 100
_STAND_INS = (None, "1", "radio")
"""Tried in turn for a faulty key, to get at the faults behind it: no key, a number, a kind of channel."""


@dataclass(frozen=True)
class LeagueConfig:
    rules: Rules = field(default_factory=Rules)
    seed: int = DEFAULT_SEED
    map_file: str = "map.gml"
    scenario_file: str = "scenario.xml"
    beds: int = DEFAULT_BEDS
    caps: tuple[int, int] | None = None
    """The most floors, and the highest building code."""
    files: tuple[Path, ...] = ()


def read_league_config(folder: Path, findings: Findings) -> LeagueConfig:
    kernel_cfg = folder / "kernel.cfg"
    if not os.path.lexists(folder):
        problem = "there is no such folder, so the default rules apply; put the map's config there"
        findings.warn("Config", f"{folder}: {problem}")
        return LeagueConfig()
    with findings.catching("Config"):
        source = read_cfg(kernel_cfg, findings)
        if not source.values:
            remedy = "restore it, or remove config/ for the default rules"
            raise InputError(f"{kernel_cfg}: it sets nothing; {remedy}")
        return _interpreted(source, kernel_cfg, findings)
    return LeagueConfig()


def _interpreted(source: ConfigFiles, kernel_cfg: Path, findings: Findings) -> LeagueConfig:
    def located(key: str, problem: str) -> str:
        return f"{source.places.get(key, kernel_cfg)}, key '{key:.200}': {problem}"

    values, tries = SERVER_DEFAULTS | source.values, dict[str, int]()
    while len(tries) < MAX_ERRORS:
        config = Config(values)
        try:
            read, unread = _read(config, source), config.notices()
        except SettingError as error:
            if (tried := tries.get(error.key, 0)) == 0:
                findings.error("Config", located(error.key, error.problem))
            if tried == len(_STAND_INS):
                break
            tries[error.key] = tried + 1
            values.pop(error.key, None)
            values |= {error.key: stand_in} if (stand_in := _STAND_INS[tried]) else {}
            continue
        for key, problem in unread.items():
            if key not in source.referenced and key.rpartition(".")[0] + ".type" not in tries:
                findings.warn("Config keys without effect", located(key, problem))
        if lacking := [key for key in EXPECTED if key not in source.values and key not in tries]:
            named = ", ".join(lacking[:3]) + (f" and {len(lacking) - 3} more" if len(lacking) > 3 else "")
            findings.remark("Config", f"{kernel_cfg}: Aftershock's defaults stand in for {named}")
        return read
    raise InputError(f"{kernel_cfg}: the rest of it could not be checked; mend these errors and check again")


def _read(config: Config, source: ConfigFiles) -> LeagueConfig:
    config.whole("gis.map.refuge.default-refillCapacity", 0)
    return LeagueConfig(
        rules=config.rules(),
        seed=config.whole("random.seed", DEFAULT_SEED, most=MAX_SEED),
        map_file=config.text("gis.map.file", "map.gml"),
        scenario_file=config.text("gis.map.scenario", "scenario.xml"),
        beds=config.whole("gis.map.refuge.default-bedCapacity", DEFAULT_BEDS),
        caps=(config.max_floors(), config.max_building_code()),
        files=tuple(source.files),
    )
