"""From the name of a team to the team. Nothing is imported until it is asked for.

A name is a bundled team, a team file or `module:attribute`. A team of parts may be followed by changes,
each after a plus: `greedy+silent`, `greedy+search=viewpoints`, `greedy+digging.crew=6`.
"""

import os
import re
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from traceback import format_exception
from types import ModuleType
from typing import Any

import msgspec

from ..protocol.city import Seat
from ..protocol.errors import InputError, suggest
from ..protocol.messages import Briefing
from .catalogue import SLOTS
from .recipe import Choice, Recipe, bundled_files, read_recipe
from .sdk import Agent, Team
from .teams import BUNDLED, CLASSES

_OPTION_TYPES = (bool, int, float, str)


class _OneClass(Team):
    """The same class of agent in every seat."""

    def __init__(self, kind: type[Agent], briefing: Briefing) -> None:
        super().__init__(briefing)
        self._kind = kind

    def agent(self, seat: Seat, seed: int) -> Agent:
        return self._kind(self.briefing, seat, seed)


def split_team(name: str) -> tuple[str, list[str]]:
    """The team itself, and the changes to it. A team file's path may hold a plus."""
    path = re.match(r"(.*?\.toml)(?=\+|$)", name, re.IGNORECASE)
    team = path[1] if path else name.partition("+")[0]
    return team, name[len(team) :].split("+")[1:]


def locate_team(name: str) -> Recipe | str:
    """The team's parts, or its `module:attribute`, checked as far as can be without running its code."""
    (team, changes), where = split_team(name), f"team '{name}'"
    if team.lower().endswith(".toml") or team in bundled_files():
        recipe = read_recipe(bundled_files().get(team, Path(team)))
        for change in changes:
            recipe.change(change, where)
        for choice in recipe.choices.values():
            if ":" in choice.name:
                _locate(choice.name, choice.where, choice.folder)
        return recipe
    if ":" not in team and team not in CLASSES:
        remedy = f"{suggest(team, BUNDLED)} (or give a team file, or module:attribute)"
        raise InputError(f"no team is called '{team}'; {remedy}")
    if changes:
        raise InputError(
            f"{where}: '{team}' is not made of parts, so nothing in it can be swapped; drop the +"
        )
    _locate(CLASSES.get(team, team), where, None)
    return CLASSES.get(team, team)


def load_team(name: str) -> Callable[[Briefing], Team]:
    """Import the team, and return what prepares it for a match."""
    found, where = locate_team(name), f"team '{name}'"
    if isinstance(found, Recipe):
        from .teams.composed import Composed

        kinds = {slot: _load_part(slot, choice) for slot, choice in found.choices.items()}
        return partial(_prepare, name, partial(Composed, kinds=kinds))
    kind = _load_class(found, (Team, Agent), where, None)
    return partial(_prepare, name, kind if issubclass(kind, Team) else partial(_OneClass, kind))


def _folders(folder: Path | None) -> list[str]:
    return [os.path.abspath(folder), os.getcwd()] if folder else [os.getcwd()]


def _locate(reference: str, where: str, folder: Path | None) -> None:
    module, _, attribute = reference.partition(":")
    if module.endswith(".py") or not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise InputError(f"{where}: write module:attribute, as in my_team:MyTeam for my_team.py")
    package = module.partition(".")[0]
    if not (PathFinder.find_spec(package, _folders(folder)) or find_spec(package)):
        raise InputError(
            f"{where}: there is no module '{package}' in {_folders(folder)[0]} or among the installed "
            "packages; run from the folder that holds it"
        )


def _import(name: str, where: str, folder: Path | None) -> ModuleType:
    if not name.startswith(f"{__package__}."):
        sys.path[:0] = [path for path in _folders(folder) if path not in sys.path]
    try:
        return import_module(name)
    except (Exception, SystemExit) as error:
        raise _failure(f"{where} cannot be imported", error) from error


def _load_class(reference: str, bases: tuple[type, ...], where: str, folder: Path | None) -> Any:
    module_name, _, attribute = reference.partition(":")
    members = vars(_import(module_name, where, folder))
    classes = [key for key, value in members.items() if isinstance(value, type) and issubclass(value, bases)]
    classes = [key for key in classes if members[key] not in bases]
    if attribute in classes:
        return members[attribute]
    remedy = suggest(attribute, classes) if classes else "define one there"
    wanted = " or ".join(base.__name__ for base in bases)
    raise InputError(f"{where}: {module_name} has no {wanted} subclass '{attribute}'; {remedy}")


def _bundled_class(reference: str) -> type:
    module, _, attribute = reference.partition(":")
    return getattr(import_module(f"{__package__}.{module}"), attribute)


def _load_part(slot: str, choice: Choice) -> type:
    """The part's class, with the options as its attributes."""
    if choice.name in SLOTS[slot].parts:
        kind = _bundled_class(SLOTS[slot].parts[choice.name])
    else:
        kind = _load_class(choice.name, (_bundled_class(SLOTS[slot].base),), choice.where, choice.folder)
    defaults = {key: getattr(kind, key) for key in dir(kind) if key[0].islower()}
    types = {key: type(value) for key, value in defaults.items() if type(value) in _OPTION_TYPES}
    options = {}
    for key, value in choice.options.items():
        if key not in types:
            remedy = suggest(key, types) if types else "it takes none"
            raise InputError(f"{choice.where}: {slot} '{choice.name}' has no option '{key}'; {remedy}")
        try:
            options[key] = msgspec.convert(value, types[key], strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"{choice.where}: {slot}.{key}: {error}; it is now {defaults[key]!r}") from None
    return type(kind.__name__, (kind,), options)


def _prepare(name: str, build: Callable[[Briefing], Team], briefing: Briefing) -> Team:
    try:
        return build(briefing)
    except (Exception, SystemExit) as error:
        raise _failure(f"team '{name}' failed while preparing for the match", error) from error


def _failure(what: str, error: BaseException) -> InputError:
    return InputError(f"{what}:\n{''.join(format_exception(error)).rstrip()}")
