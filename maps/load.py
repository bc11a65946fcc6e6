"""From what a user names, a bundled city, a scenario.toml or a league folder, to a `Blueprint`."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ..protocol.errors import InputError, suggest
from ..protocol.rules import Rules, classic
from ..protocol.settings import apply_settings, without_effect
from .blueprint import Blueprint
from .gml import read_gml
from .league_folder import map_folder, read_league_folder
from .plan import FIRES
from .scenario_toml import RULE_SETS, ScenarioFile

__all__ = ["BUNDLED", "DEFAULT_SCENARIO", "RULE_SETS", "Blueprint", "load_blueprint"]

CITIES = Path(__file__).parent / "cities"
BUNDLED = ("tiny", "town", "city")
DEFAULT_SCENARIO = "town"


def load_blueprint(
    spec: str, rule_set: str | None = None, settings: Mapping[str, object] | None = None
) -> Blueprint:
    """Rules come from the files, then the rule set, then the file's `[set]`, then `settings`."""
    if rule_set is not None and rule_set not in RULE_SETS:
        raise InputError(f"there is no rule set '{rule_set}'; {suggest(rule_set, RULE_SETS)}")
    path = _locate(spec)
    if path.is_file() and path.suffix.lower() == ".toml":
        blueprint = _read_scenario_file(ScenarioFile(path), rule_set)
    else:
        blueprint = _under(read_league_folder(path), rule_set or "league")
    rules = apply_settings(blueprint.rules, settings or {})
    notices = (*blueprint.notices, *without_effect(rules, settings or {}))
    if spec in BUNDLED and os.path.isdir(spec):
        notices += (f"'{spec}' is the bundled city; for the folder of that name, write ./{spec}",)
    return replace(blueprint, rules=rules, notices=notices)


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


def _read_scenario_file(file: ScenarioFile, rule_set: str | None) -> Blueprint:
    named = CITIES / file.map if file.map in BUNDLED else file.path.parent / os.path.expanduser(file.map)
    if not os.path.exists(named):
        remedy = f"give a path from this file's folder, or a bundled city ({suggest(file.map, BUNDLED)})"
        raise InputError(f"{file.path}, key 'map': there is no {named}; {remedy}")
    gml = map_folder(named) / "map.gml" if named.is_dir() else named
    areas = read_gml(gml)
    blueprint = Blueprint(file.name, areas, file.plan(areas), Rules(), file.seed, (file.path, gml))
    if problem := blueprint.shortage():
        raise InputError(f"{file.path}: {problem}")
    blueprint = _under(blueprint, rule_set or file.rule_set)
    try:
        return replace(blueprint, rules=apply_settings(blueprint.rules, file.settings))
    except InputError as error:
        raise InputError(f"{file.path}, under [set], {error}") from None
