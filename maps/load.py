"""From what a user names, a bundled city, a scenario.toml or a league folder, to a `Blueprint`."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from ..protocol.city import Area, Material
from ..protocol.errors import InputError, SettingError, suggest
from ..protocol.files import named_in
from ..protocol.rules import Construction, Rules, classic
from ..protocol.settings import apply_settings, flatten, without_effect
from .blueprint import Blueprint
from .findings import Findings, Level
from .gml import read_gml
from .league_config import read_league_config
from .league_folder import league_root, map_folder, read_league_folder
from .plan import FIRES
from .scenario_toml import RULE_SETS, ScenarioFile

__all__ = ["BUNDLED", "DEFAULT_SCENARIO", "RULE_SETS", "Blueprint", "load_blueprint"]

CITIES = Path(__file__).parent / "cities"
BUNDLED = ("tiny", "town", "city")
DEFAULT_SCENARIO = "town"
MAX_NOTICES = 20


def load_blueprint(
    spec: str,
    rule_set: str | None = None,
    settings: Mapping[str, object] | None = None,
    findings: Findings | None = None,
) -> Blueprint:
    """Rules come from the files, then the rule set, then the file's `[set]`, then `settings`.

    After thorough `findings` have heard of an error, the blueprint is good for further checks only.
    """
    if rule_set is not None and rule_set not in RULE_SETS:
        raise InputError(f"there is no rule set '{rule_set}'; {suggest(rule_set, RULE_SETS)}")
    path, settings, findings = _locate(spec), dict(flatten(settings or {})), findings or Findings()
    if path.is_file() and path.suffix.lower() == ".toml":
        file = ScenarioFile(path, findings)
        blueprint = _under(_placed(file, findings), rule_set or file.rule_set)
        blueprint = _with_own_settings(blueprint, file, findings)
    else:
        blueprint = _under(read_league_folder(path, findings), rule_set or "league")
    blueprint = blueprint.with_settings(settings)
    for notice in (*without_effect(blueprint.rules, settings), *_unlit(blueprint, settings)):
        findings.warn("Without effect", notice)
    if spec in BUNDLED and os.path.isdir(spec):
        findings.warn("Scenario", f"'{spec}' is the bundled city; for the folder, write ./{spec}")
    warnings = findings.texts(Level.WARNING)
    if (more := len(warnings) - MAX_NOTICES) > 0:
        warnings = (*warnings[:MAX_NOTICES], f"{more} more like these; `aftershock map check` lists them all")
    return replace(blueprint, notices=warnings)


def _unlit(blueprint: Blueprint, settings: Mapping[str, object]) -> Iterator[str]:
    rules = blueprint.rules
    expected = rules.fire.ignitions_per_cycle * rules.cycles
    if expected >= 0.5 and not rules.fire.enabled and "fire.enabled" not in settings:
        problem = f"the rules ask for about {expected:.1f} fires by chance, and fire is not simulated"
        yield f"{blueprint.name}: {problem}; add a fire to the scenario, or set fire.enabled=true"


def _locate(spec: str) -> Path:
    if spec in BUNDLED:
        return CITIES / spec / "scenario.toml"
    path = Path(os.path.expanduser(spec))
    if not (spec and os.path.exists(path)):
        remedy = f"give a scenario.toml, a league folder or a bundled city ({suggest(spec, BUNDLED)})"
        raise InputError(f"{spec}: there is no such file or folder; {remedy}")
    if path.is_dir():
        own = path / "scenario.toml"
        return own if os.path.exists(own) else path
    if path.suffix.lower() not in (".toml", ".gml", ".xml"):
        raise InputError(f"{spec}: this is no scenario; give a .toml file, a league folder or its map.gml")
    return path


def _under(blueprint: Blueprint, rule_set: str) -> Blueprint:
    if rule_set == "classic":
        return replace(blueprint, rules=classic(blueprint.rules))
    burning = blueprint.plan.count(FIRES) > 0
    return replace(blueprint, rules=apply_settings(blueprint.rules, {"fire.enabled": burning}))


def _placed(file: ScenarioFile, findings: Findings) -> Blueprint:
    named = CITIES / file.map if file.map in BUNDLED else named_in(file.path.parent, file.map)
    gml = map_folder(named) / "map.gml" if os.path.isdir(named) else named
    areas: tuple[Area, ...] = ()
    with findings.catching("Unreadable files"):
        if not os.path.exists(named):
            remedy = f"give a path from this file's folder, or a bundled city ({suggest(file.map, BUNDLED)})"
            raise InputError(f"{file.path}, key 'map': there is no {named!s:.500}; {remedy}")
        areas = read_gml(gml, findings)
    rules = Rules(construction=Construction((), ())) if _is_built(areas, gml) else Rules()
    blueprint = Blueprint(file.name, areas, file.plan(areas), rules, file.seed, (gml, file.path))
    if areas and (problem := blueprint.shortage()):
        findings.error("Scenario", f"{file.path}: {problem}")
        return replace(blueprint, plan=replace(blueprint.plan, counted={}))
    return blueprint


def _is_built(areas: tuple[Area, ...], gml: Path) -> bool:
    """Whether the map has floors and materials of its own, which no config of its own has drawn anew."""
    if all(area.floors <= 1 and area.material is Material.WOOD for area in areas):
        return False
    config = read_league_config(league_root(gml) / "config", Findings(thorough=True))
    return not (config.files and config.rules.construction.floor_weights)


def _with_own_settings(blueprint: Blueprint, file: ScenarioFile, findings: Findings) -> Blueprint:
    settings = dict(file.settings)
    for _ in range(MAX_NOTICES):
        try:
            blueprint = blueprint.with_settings(settings)
            break
        except SettingError as error:
            findings.error("Scenario", f"{file.path}, {error}")
            if settings.pop(error.key, None) is None:
                return blueprint
    for notice in without_effect(blueprint.rules, settings):
        findings.warn("Without effect", f"{file.path}: {notice}")
    return blueprint
