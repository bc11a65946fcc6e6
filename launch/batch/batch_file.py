"""What the TOML files of a tournament and of a sweep have in common."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from ...kernel.doors.league import check_playable
from ...maps.blueprint import MAX_SEED, Blueprint
from ...maps.load import BUNDLED, DEFAULT_SCENARIO, RULE_SETS, load_blueprint
from ...protocol.errors import InputError, suggest
from ...protocol.files import is_one_line, named_in, read_toml
from ...protocol.limits import WAIT_RANGE_S
from ...protocol.rules import Rules
from ...protocol.settings import CHANNEL_KINDS, flatten, without_effect
from ...protocol.severity import SEVERITY
from .entrants import LEAGUE_PORT, Entrant, Home, LeagueTeam
from .plan import CONNECT_TIME_S

VERSION = 1
MAX_MATCHES = 1_000_000
DEFAULT_SEEDS = 5
_KEYS = (
    "version",
    "name",
    "teams",
    "scenarios",
    "seeds",
    "rules",
    "think_time",
    "connect_time",
    "replays",
    "set",
)
_KEYS_BY_KIND = {
    "team": ("name", "folder", "files"),
    "command": ("name", "folder", "files", "per_seat"),
    "league": ("name", "port"),
}


class BatchFile:
    def __init__(self, path: Path, own_keys: Sequence[str] = ()) -> None:
        self.path = path
        self.table = table = read_toml(path)
        self.notices: dict[str, None] = {}
        self._home = Home(Path(os.path.abspath(path.parent)), {Path(os.path.realpath(path))})
        if table.get("version", VERSION) != VERSION:
            self.fail("version", f"this release reads version {VERSION} only; upgrade Aftershock")
        self._keys = (*_KEYS, *own_keys)
        for key in table:
            if key in (*Rules.__struct_fields__, *CHANNEL_KINDS, SEVERITY):
                self.fail(key, "this is a rule; move it under a line that says [set]")
            if key not in self._keys:
                self.fail(key, f"no such key; {suggest(key, self._keys)}")
        with self.at("name"):
            self.name = text(table.get("name", path.stem))
        self.settings = self.settings_under("set")
        self.think_time_s = self._seconds("think_time")
        self.connect_time_s = self._seconds("connect_time") or CONNECT_TIME_S
        with self.at("replays"):
            self.replays = _whole(table["replays"], 0, MAX_MATCHES) if "replays" in table else None
        self.seeds = self._seeds()

    def fail(self, key: str, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, key '{key}': {problem}") from None

    @contextmanager
    def at(self, key: str, place: str = "") -> Iterator[None]:
        """Gives a mistake its place in the file."""
        try:
            yield
        except InputError as error:
            self.fail(key, f"{place}{error}")

    def listed(self, key: str, default: Sequence[Any] = ()) -> list[Any]:
        """One item may stand for a list of it."""
        value = self.table.get(key, list(default))
        if value == []:
            self.fail(key, f"it is missing or empty; list at least one, as in {key} = [...]")
        return value if isinstance(value, list) else [value]

    def names(self, key: str, default: Sequence[str] = ()) -> list[str]:
        items = self.listed(key, default)
        with self.at(key):
            names = _texts(items)
        self.distinct(key, names)
        return names

    def distinct(self, key: str, names: Sequence[object], remedy: str = "list each once") -> None:
        for name, number in Counter(names).items():
            if number > 1:
                self.fail(key, f"'{name}' stands there {number} times; {remedy}")

    def settings_under(self, key: str) -> dict[str, object]:
        table = self.table.get(key, {})
        if not isinstance(table, dict):
            self.fail(key, f"it must be a table; write [{key}] on a line, and the settings below it")
        settings = list(flatten(table))
        for name, _ in settings:
            if name in self._keys:
                self.fail(name, f"it stands under [{key}], which is for rules; move it above that line")
        self.distinct(key, [name for name, _ in settings])
        return dict(settings)

    def check_size(self, matches_per_seed: int) -> None:
        matches = matches_per_seed * (self.seeds if isinstance(self.seeds, int) else len(self.seeds))
        if matches > MAX_MATCHES:
            raise InputError(
                f"{self.path}: this makes {matches} matches; split it into files of {MAX_MATCHES} at most"
            )

    def blueprints(self) -> list[Blueprint]:
        """With the file's `[set]` applied."""
        with self.at("rules"):
            rule_set = text(self.table["rules"]) if "rules" in self.table else None
            if rule_set not in (None, *RULE_SETS):
                raise InputError(f"no rule set '{rule_set}'; {suggest(str(rule_set), RULE_SETS)}")
        specs = self.names("scenarios", [DEFAULT_SCENARIO])
        with self.at("scenarios"):
            blueprints = [load_blueprint(self._scenario_path(spec), rule_set) for spec in specs]
        names = Counter(blueprint.name for blueprint in blueprints)
        self.notices |= {notice: None for blueprint in blueprints for notice in blueprint.notices}
        return [
            self.with_settings(replace(b, name=spec) if names[b.name] > 1 else b, self.settings, "set")
            for spec, b in zip(specs, blueprints, strict=True)
        ]

    def with_settings(self, blueprint: Blueprint, settings: Mapping[str, object], key: str) -> Blueprint:
        with self.at(key, f"for scenario {blueprint.name}, "):
            blueprint = blueprint.with_settings(settings)
        self.notices |= {f"{blueprint.name}: {n}": None for n in without_effect(blueprint.rules, settings)}
        return blueprint

    def entrants(self) -> list[Entrant]:
        entrants = []
        for number, entry in enumerate(self.listed("teams"), 1):
            with self.at("teams", f"entry {number}: "):
                entrants.append(self.entrant(entry))
        self.distinct("teams", [entrant.name for entrant in entrants], "give each its own name")
        return entrants

    def entrant(self, entry: Any, strategy: str = "") -> Entrant:
        if not isinstance(entry, dict):
            is_league = os.path.isfile(named_in(self._home.folder, text(entry)) / "start.sh")
            entry = {"league" if is_league else "team": entry}
        kind = self._kind(entry)
        name = text(entry["name"]) if "name" in entry else None
        if strategy and kind != "team":
            raise InputError(
                "only a Python team takes a strategy; sweep this one in a file without strategies"
            )
        if kind == "league":
            return self._home.league_team(
                text(entry[kind]), name, _whole(entry.get("port", LEAGUE_PORT), 1, 65_535)
            )
        home, files = self._home, _texts(entry.get("files", []))
        if "folder" in entry:
            folder = Path(os.path.abspath(named_in(home.folder, text(entry["folder"]))))
            if not os.path.isdir(folder):
                raise InputError(f"there is no folder {folder}; give a path from this file's folder")
            home, files = replace(home, folder=folder), files or ["."]
        if kind == "team":
            suffix = f"+{strategy}" if strategy else ""
            return home.python_team(text(entry[kind]) + suffix, name and name + suffix, files)
        words = _words(entry[kind])
        if not isinstance(per_seat := entry.get("per_seat", False), bool):
            raise InputError("per_seat is true or false, without quotes")
        return home.command(words, name or shlex.join(words), files, per_seat=per_seat)

    def check_doors(self, entrants: Sequence[Entrant], blueprints: Sequence[Blueprint]) -> None:
        for entrant in entrants:
            for blueprint in blueprints if isinstance(entrant.start, LeagueTeam) else ():
                try:
                    check_playable(blueprint.rules)
                except InputError:
                    problem = f"{entrant.name} needs channels, and {blueprint.name} has say and tell"
                    self.fail("rules", f'{problem}; write rules = "league"')

    def _kind(self, entry: Mapping[str, Any]) -> str:
        kinds = [kind for kind in _KEYS_BY_KIND if kind in entry]
        valid = {*_KEYS_BY_KIND, *(key for kind in kinds or _KEYS_BY_KIND for key in _KEYS_BY_KIND[kind])}
        for key in entry:
            if key not in valid:
                remedy = "move it above the first [[teams]]" if key in self._keys else suggest(key, valid)
                raise InputError(f"'{key}' does not belong here; {remedy}")
        if len(kinds) != 1:
            raise InputError(f"give exactly one of {', '.join(_KEYS_BY_KIND)}")
        return kinds[0]

    def _scenario_path(self, spec: str) -> str:
        return spec if spec in BUNDLED else str(named_in(self._home.folder, spec))

    def _seconds(self, key: str) -> float | None:
        if (value := self.table.get(key)) is None:
            return None
        least_s, most_s = WAIT_RANGE_S
        if type(value) not in (int, float) or not least_s <= value <= most_s:
            self.fail(key, f"{value!r:.60} is not valid; give seconds from {least_s} to {most_s}")
        return float(value)

    def _seeds(self) -> int | list[int]:
        """How many, or which."""
        value = self.table.get("seeds", DEFAULT_SEEDS)
        with self.at("seeds", "give how many, or a list of them: "):
            if not (isinstance(value, list) and value):
                return _whole(value, 1, MAX_MATCHES)
            # Results give seeds as text, because many programs round long numbers.
            digits = (int(s) if isinstance(s, str) and s.isdecimal() and len(s) < 99 else s for s in value)
            seeds = [_whole(seed, 0, MAX_SEED) for seed in digits]
        self.distinct("seeds", seeds)
        return seeds


def text(value: object) -> str:
    if not is_one_line(value):
        raise InputError(f'{value!r:.60} is not valid; give text in quotes, with "/" in paths')
    return value.strip()


def _texts(value: object) -> list[str]:
    return [text(item) for item in (value if isinstance(value, list) else [value])]


def _words(value: object) -> list[str]:
    try:
        words = shlex.split(value) if isinstance(value, str) else value
    except ValueError as error:
        raise InputError(f"the command cannot be split into words ({error}); give a list of them") from None
    if not (isinstance(words, list) and words and all(isinstance(w, str) and "\0" not in w for w in words)):
        raise InputError('give the command as a list of texts, as in ["python", "agent.py", "{endpoint}"]')
    return words


def _whole(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        hint = "; write it without quotes" * isinstance(value, str)
        raise InputError(f"{value!r:.60} is not a whole number from {least} to {most}{hint}")
    return value
