"""Team files, and the `+slot=part` changes that may follow a team's name. No part is imported here."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..protocol.errors import InputError, suggest
from ..protocol.files import named_in, read_toml
from .catalogue import SLOTS

TEAM_FILES = Path(__file__).parent / "teams"
FORMAT_VERSION = 1
MAX_BASES = 32


@dataclass
class Choice:
    """The part in one slot."""

    name: str
    """A bundled part's, or module:attribute."""
    where: str
    """For messages."""
    folder: Path | None = None
    """Where a user's module is looked for first."""
    options: dict[str, Any] = field(default_factory=dict)


@dataclass
class Recipe:
    choices: dict[str, Choice]
    files: list[Path] = field(default_factory=list)
    """The user's team files that it was read from."""

    def choose(self, slot: str, given: object, where: str, folder: Path | None) -> None:
        """`given` is a part's name, or a table of options that may name another part as `use`."""
        if slot in ("base", "format"):
            raise InputError(f"{where}: '{slot}' is no slot; in a team file, put it above the line [parts]")
        if slot not in SLOTS:
            raise InputError(f"{where}: there is no slot '{slot}'; {suggest(slot, SLOTS)}")
        options = dict(given) if isinstance(given, Mapping) else {"use": given}
        name = options.pop("use", None)
        if name is not None:
            if not isinstance(name, str):
                raise InputError(f"{where}: {slot} must be a part's name in quotes, or a table of options")
            if ":" not in name and name not in SLOTS[slot].parts:
                remedy = suggest(name, SLOTS[slot].parts)
                raise InputError(
                    f"{where}: no {slot} is called '{name}'; {remedy} (or give module:attribute)"
                )
            self.choices[slot] = Choice(name, where, folder)
        if options:
            self.choices[slot].options.update(options)
            self.choices[slot].where = where

    def change(self, text: str, where: str) -> None:
        """`STRATEGY`, `SLOT=PART` or `SLOT.OPTION=VALUE`."""
        key, equals, value = (word.strip() for word in text.partition("="))
        slot, dot, option = key.partition(".")
        if not equals:
            self.choose("strategy", key, where, None)
        else:
            self.choose(slot, {option: value} if dot else value, where, None)


def bundled_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(TEAM_FILES.glob("*.toml"))}


def read_recipe(path: Path, including: tuple[Path, ...] = ()) -> Recipe:
    given = read_toml(path)
    if path.resolve() in including:
        raise InputError(f"{path}: this team is its own base; name another")
    if len(including) > MAX_BASES:
        raise InputError(f"{path}: over {MAX_BASES} teams are built on each other; merge some of the files")
    if not given:
        raise InputError(f'{path}: it sets nothing; for the baseline, write base = "greedy"')
    for key in sorted(given.keys() - {"format", "base", "parts"}):
        remedy = "put it under [parts]" if key in SLOTS else suggest(key, ("format", "base", "parts"))
        raise InputError(f"{path}: unknown key '{key}'; {remedy}")
    if given.get("format", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(
            f"{path}: this release reads team files of format {FORMAT_VERSION}; upgrade Aftershock"
        )
    base, parts, bundled = given.get("base"), given.get("parts", {}), bundled_files()
    if not isinstance(parts, dict):
        raise InputError(f"{path}: write the parts as a table, under the line [parts]")

    if base is None:
        recipe = Recipe({slot: Choice(next(iter(SLOTS[slot].parts)), str(path)) for slot in SLOTS})
    elif isinstance(base, str) and (base in bundled or base.lower().endswith(".toml")):
        if not os.path.isfile(file := bundled.get(base) or named_in(path.parent, base)):
            raise InputError(f"{path}, key 'base': there is no {file!s:.500}; give a path from this folder")
        recipe = read_recipe(file, (*including, path.resolve()))
    else:
        raise InputError(
            f"{path}: base '{base}' is no team of parts; {suggest(str(base), bundled)} (or a file)"
        )
    for slot, choice in parts.items():
        recipe.choose(slot, choice, str(path), path.parent)
    if path.parent != TEAM_FILES:
        recipe.files.append(path)
    return recipe
