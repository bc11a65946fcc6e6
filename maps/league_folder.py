"""A league folder: `map/map.gml`, `map/scenario.xml` and `config/kernel.cfg`."""

import os
from pathlib import Path

from msgspec.structs import replace

from ..protocol.city import Area, Material
from ..protocol.errors import InputError
from ..protocol.league.config import Config
from ..protocol.league.keys import SERVER_DEFAULTS
from ..protocol.settings import SettingError
from .blueprint import DEFAULT_SEED, MAX_SEED, Blueprint
from .cfg import ConfigFiles, read_cfg
from .gml import read_gml
from .plan import DEFAULT_BEDS
from .scenario_xml import read_scenario_xml


def map_folder(path: Path) -> Path:
    """The folder that holds the map, given that folder, a file in it, or the folder above."""
    if not path.is_dir():
        return path.parent
    return path / "map" if (path / "map").is_dir() else path


def read_league_folder(path: Path) -> Blueprint:
    """With the config's rules as they stand. A `.gml` or `.xml` file given by name replaces the config's."""
    folder = map_folder(path)
    root = Path(os.path.normpath(folder / "..")) if Path(os.path.abspath(folder)).name == "map" else folder
    kernel_cfg = root / "config" / "kernel.cfg"
    configured = kernel_cfg.parent.is_dir()
    source = read_cfg(kernel_cfg) if configured else ConfigFiles()
    if configured and not source.values:
        raise InputError(
            f"{kernel_cfg}: it sets nothing; restore it, or remove config/ for the default rules"
        )
    config = Config(SERVER_DEFAULTS | source.values if configured else {})

    def located(key: str, problem: str) -> str:
        return f"{source.places.get(key, kernel_cfg)}, key '{key}': {problem}"

    try:
        rules = config.rules()
        seed = config.whole("random.seed", DEFAULT_SEED, most=MAX_SEED)
        gml = folder / config.text("gis.map.file", "map.gml")
        xml = folder / config.text("gis.map.scenario", "scenario.xml")
        beds = config.whole("gis.map.refuge.default-bedCapacity", DEFAULT_BEDS)
        config.whole("gis.map.refuge.default-refillCapacity", 0)
        caps = config.max_floors(), config.max_building_code()
        unread = config.notices()
    except SettingError as error:
        raise InputError(located(error.key, error.problem)) from None

    if path.is_file():
        gml, xml = (path, xml) if path.suffix.lower() == ".gml" else (gml, path)
    if not gml.exists():
        remedy = "give a folder that holds map/map.gml and map/scenario.xml, or a scenario.toml"
        raise InputError(f"{gml}: there is no such file; {remedy}")
    areas = read_gml(gml)
    if not xml.exists():
        remedy = f"restore it, or write a scenario.toml that names {gml.name} and give that instead"
        raise InputError(f"{xml}: there is no such file; {remedy}")
    plan, notices = read_scenario_xml(xml, areas, beds)
    notices += [located(key, problem) for key, problem in unread.items() if key not in source.referenced]
    return Blueprint(
        name=root.resolve().name,
        areas=_capped(areas, *caps) if configured else areas,
        plan=plan,
        rules=rules,
        default_seed=seed,
        files=(gml, xml, *source.files),
        notices=tuple(notices),
    )


def _capped(areas: tuple[Area, ...], max_floors: int, max_code: int) -> tuple[Area, ...]:
    allowed = {material: tuple(Material)[min(code, max_code)] for code, material in enumerate(Material)}
    return tuple(replace(a, floors=min(a.floors, max_floors), material=allowed[a.material]) for a in areas)
