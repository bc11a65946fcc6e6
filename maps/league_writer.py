"""Writing a whole league folder, which Aftershock and the league's own server both play."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..protocol.errors import InputError
from .cfg_writer import config_files
from .gml_writer import map_gml
from .scenario import Scenario
from .scenario_xml import scenario_xml

_OURS = ("map", "config", "scenario.toml")
"""A scenario.toml is never written, but would be played instead of what is."""


def check_free(folder: Path, *names: str) -> None:
    """Refuse a folder in which something would be overwritten. Ask before long work."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise InputError(f"{folder} is not a folder, and is left as it is; choose another name")
    for name in (*_OURS, *names):
        if os.path.lexists(folder / name):
            raise InputError(f"{folder / name} is there already, and is left as it is; choose another folder")


def write_league_folder(
    folder: Path, scenario: Scenario, *, credit: str = "", extras: Mapping[str, str] | None = None
) -> None:
    """`credit` heads map.gml as a comment. `extras` are further text files, by name."""
    extras = extras or {}
    check_free(folder, *extras)
    texts = {
        "map/map.gml": map_gml(scenario.city.areas, credit),
        "map/scenario.xml": scenario_xml(scenario),
        **{f"config/{name}": text for name, text in config_files(scenario).items()},
        **extras,
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Made aside, so that a full disk or Ctrl-C leaves no half-written map.
        with tempfile.TemporaryDirectory(dir=folder, prefix=".writing-") as aside:
            for name, text in texts.items():
                (path := Path(aside, name)).parent.mkdir(exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
            check_free(folder, *extras)
            for entry in sorted(Path(aside).iterdir()):
                shutil.move(entry, folder / entry.name)
    except OSError as error:
        raise InputError(f"{folder}: cannot write there ({error.strerror}); choose another folder") from None
