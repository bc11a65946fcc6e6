"""A league folder: `map/map.gml`, `map/scenario.xml` and `config/kernel.cfg`."""

import os
from pathlib import Path

from msgspec.structs import replace

from ..protocol.city import Area, Material
from ..protocol.errors import InputError
from ..protocol.files import named_in
from .blueprint import Blueprint
from .findings import Findings
from .gml import read_gml
from .league_config import LeagueConfig, read_league_config
from .plan import Plan
from .scenario_xml import read_scenario_xml


def map_folder(path: Path) -> Path:
    """The folder that holds the map, given that folder, a file in it, or the folder above."""
    if not os.path.isdir(path):
        return path.parent
    return path / "map" if os.path.isdir(path / "map") else path


def league_root(path: Path) -> Path:
    """The folder that holds `config/`, if there is one."""
    folder = map_folder(path)
    is_inner = Path(os.path.abspath(folder)).name.lower() == "map"
    return Path(os.path.normpath(folder / "..")) if is_inner else folder


def read_league_folder(path: Path, findings: Findings) -> Blueprint:
    """With the config's rules as they stand. A `.gml` or `.xml` file given by name replaces the config's."""
    folder, root = map_folder(path), league_root(path)
    config = read_league_config(root / "config", findings)
    gml, xml = named_in(folder, config.map_file), named_in(folder, config.scenario_file)
    if os.path.isfile(path):
        gml, xml = (path, xml) if path.suffix.lower() == ".gml" else (gml, path)
    if not os.path.exists(gml):
        remedy = "give a folder that holds map/map.gml and map/scenario.xml, or a scenario.toml"
        raise InputError(f"{gml}: there is no such file; {remedy}")
    areas: tuple[Area, ...] = ()
    with findings.catching("Unreadable files"):
        areas = _capped(read_gml(gml, findings), config, gml, findings)
    plan = Plan()
    with findings.catching("Unreadable files"):
        if not os.path.exists(xml):
            remedy = f"restore it, or write a scenario.toml that names {gml.name} and give that instead"
            raise InputError(f"{xml}: there is no such file; {remedy}")
        plan = read_scenario_xml(xml, areas, config.beds, findings)
    name = Path(os.path.realpath(root)).name
    return Blueprint(name, areas, plan, config.rules, config.seed, (gml, xml, *config.files))


def _capped(areas: tuple[Area, ...], config: LeagueConfig, gml: Path, findings: Findings) -> tuple[Area, ...]:
    if config.caps is None:
        return areas
    max_floors, max_code = config.caps
    most = max(area.floors for area in areas)
    if most > max_floors and not config.rules.construction.floor_weights:
        problem = f"its buildings have up to {most} floors, and only {max_floors} count"
        findings.warn("Without effect", f"{gml}: {problem}; put 'gis.map.max-floor: {most}' in gis.cfg")
    allowed = {material: tuple(Material)[min(code, max_code)] for code, material in enumerate(Material)}
    return tuple(replace(a, floors=min(a.floors, max_floors), material=allowed[a.material]) for a in areas)
