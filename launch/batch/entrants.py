"""Who plays: a Python team, a command, or a league team's folder."""

import os
import shutil
from collections.abc import Collection, Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct, msgpack

from ...agents.recipe import Choice, Recipe
from ...agents.registry import load_team, locate_team, split_team
from ...protocol.errors import InputError
from .code import Code, may_be_input, needed, read_code
from .digests import digest

LEAGUE_PORT = 27931


class PythonTeam(Struct, frozen=True, tag="python"):
    spec: str
    folder: str = "."
    """Where it runs, within the copy of its files."""


class Command(Struct, frozen=True, tag="command"):
    words: tuple[str, ...]
    per_seat: bool = False


class LeagueTeam(Struct, frozen=True, tag="league"):
    port: int = LEAGUE_PORT


Start = PythonTeam | Command | LeagueTeam


@dataclass(frozen=True)
class Entrant:
    name: str
    start: Start
    code: Code
    installed: str = ""
    """A digest of those of its files that are used where they lie, and do not travel."""
    strategy: str = ""
    """Only a team of parts has one."""

    @cached_property
    def packed(self) -> bytes:
        return msgpack.encode(self.code)

    @cached_property
    def version(self) -> str:
        return digest(self.packed, self.installed)


@dataclass(frozen=True)
class Home:
    """The folder from which entrants are named."""

    folder: Path
    secret: Collection[Path] = ()
    """Files that no entrant is given, as resolved paths."""

    def python_team(self, spec: str, name: str | None = None, files: Sequence[str] = ()) -> Entrant:
        """`spec` is what `--team` takes."""
        with chdir(self.folder):
            found = locate_team(spec)
        recipe = found if isinstance(found, Recipe) else Recipe({"": Choice(found, spec)})
        paths, installed = self._listed(files), []
        paths |= {Path(os.path.abspath(self.folder / file)) for file in recipe.files}
        for choice in recipe.choices.values():
            package = choice.name.partition(":")[0].partition(".")[0]
            if ":" not in choice.name or package == "aftershock":
                continue
            homes = (Path(os.path.abspath(self.folder / (choice.folder or "."))), self.folder)
            modules = [home / name for home in homes for name in (package, f"{package}.py")]
            if own := [path for path in modules if path.exists()]:
                paths = paths.union(*(needed(home, own) for home in homes))
            elif module := find_spec(package):
                places = [Path(place) for place in module.submodule_search_locations or [module.origin or ""]]
                installed.append(read_code(places[0].parent, places))
        if not installed and paths == {Path(os.path.abspath(self.folder / file)) for file in recipe.files}:
            # It holds nobody's code but ours, so it can be loaded here, which checks its options too.
            with chdir(self.folder):
                load_team(spec)
        root = Path(os.path.commonpath([self.folder, *paths]))
        team, changes = split_team(spec)
        relative = "+".join([os.path.relpath(self.folder / team, self.folder), *changes])
        start = PythonTeam(relative if recipe.files else spec, self.folder.relative_to(root).as_posix())
        strategy = recipe.choices["strategy"].name if recipe is found else ""
        return Entrant(name or spec, start, read_code(root, paths, self.secret), digest(installed), strategy)

    def command(
        self, words: Sequence[str], name: str, files: Sequence[str] = (), *, per_seat: bool = False
    ) -> Entrant:
        program = words[0]
        if not shutil.which(self.folder / program if "/" in program else program):
            raise InputError(
                f"there is no program '{program}' that can be run; give one on the PATH, "
                f"or a path from {self.folder} to an executable file"
            )
        given: list[str] = []
        own: list[Path] = []
        outside: list[Path] = []
        for word in words:
            # An option may hold a path too, as in --plan=plan.json.
            option, equals, value = word.partition("=") if word.startswith("-") else ("", "", word)
            path = Path(os.path.normpath(self.folder / value))
            is_own = path.is_relative_to(self.folder) and not os.path.isabs(value)
            if value and is_own:
                module = value.partition(":")[0].partition(".")[0]
                own += self._inside([value, *((module, f"{module}.py") if module.isidentifier() else ())])
                # So may a line for a shell.
                own += self._inside(
                    [part for part in value.split() if not os.path.isabs(part) and "." in part[1:]]
                )
            elif value and os.path.exists(path):
                outside += needed(path.parent, [path]) if may_be_input(path) else ()
                word = f"{option}{equals}{path}"
            given.append(word)
        installed = digest(read_code(self.folder, outside))
        code = read_code(self.folder, needed(self.folder, own) | self._listed(files), self.secret)
        return Entrant(name, Command(tuple(given), per_seat), code, installed)

    def league_team(self, path: str, name: str | None = None, port: int = LEAGUE_PORT) -> Entrant:
        folder = (self.folder / os.path.expanduser(path)).resolve()
        if not (folder / "start.sh").is_file():
            raise InputError(
                f"there is no {folder / 'start.sh'}; give the folder that holds the team's start.sh"
            )
        for script in (folder / "start.sh", folder / "precompute.sh"):
            if script.exists() and not os.access(script, os.X_OK):
                raise InputError(f"{script} is not executable; run chmod +x on the team's scripts")
            if script.is_file() and script.read_bytes().partition(b"\n")[0].endswith(b"\r"):
                raise InputError(f"{script} has Windows line ends, which no shell runs; save it with LF")
        return Entrant(name or folder.name, LeagueTeam(port), read_code(folder, [folder], self.secret))

    def _inside(self, names: Sequence[str]) -> list[Path]:
        paths = (Path(os.path.normpath(self.folder / name)) for name in names)
        return [path for path in paths if path.is_relative_to(self.folder) and os.path.exists(path)]

    def _listed(self, files: Sequence[str]) -> set[Path]:
        for name in files:
            if not self._inside([name]):
                raise InputError(
                    f"there is no '{name}' in {self.folder}; list only files and folders inside it"
                )
        return needed(self.folder, self._inside(files))
