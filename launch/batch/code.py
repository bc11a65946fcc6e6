"""The files that make up an entrant. It plays from a copy of these, so nothing else can shape its result."""

import ast
import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from ...protocol.errors import InputError

MAX_BYTES = 1 << 30
MAX_FILES = 100_000
STORE_MARK = "batch.json"
"""A folder that holds this holds results and their seeds, and is never part of an entrant."""
_SKIPPED = {".git", ".gradle", ".venv", "__pycache__", ".DS_Store"}
_WRITTEN = (".log", ".out", ".pid")
_SCANNED_BYTES = 1 << 20
_WORD = re.compile(r"[\w./+-]{1,200}")


class File(Struct, frozen=True, array_like=True):
    content: bytes
    executable: bool


Code = dict[str, File]
"""By path from the entrant's folder."""


def read_code(home: Path, paths: Iterable[Path], secret: Collection[Path] = ()) -> Code:
    """These files, and all that is in these folders."""
    code: Code = {}
    size_bytes = 0
    try:
        for path in (file for start in paths for file in _files(start, ()) if file.resolve() not in secret):
            size_bytes += path.stat().st_size
            if size_bytes > MAX_BYTES or len(code) == MAX_FILES:
                limit = f"{MAX_BYTES >> 20} MB or {MAX_FILES} files"
                raise InputError(f"{home}: the team is larger than {limit}; give it a folder of its own")
            name = Path(os.path.relpath(path, home)).as_posix()
            code[name] = File(path.read_bytes(), os.access(path, os.X_OK))
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}; check its permissions") from None
    return dict(sorted(code.items()))


def write_code(code: Code, folder: Path) -> None:
    for name, file in code.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        path.chmod(0o700 if file.executable else 0o600)


def needed(home: Path, starts: Iterable[Path]) -> set[Path]:
    """The starts, and whatever under `home` they import or name, and so on."""
    found = set(starts)
    unread = [file for path in found for file in _files(path, ())]
    while unread:
        file = unread.pop()
        modules, texts = _mentions(file)
        for folder in {home, file.parent}:
            # A module is a file or a whole package. A text may be a file's name, or that of a module.
            paths = [folder / name for module in modules for name in (module, f"{module}.py")]
            paths += filter(may_be_input, (folder / name for text in texts for name in (text, f"{text}.py")))
            for path in map(Path, map(os.path.normpath, paths)):
                if path not in found and path.is_relative_to(home) and os.path.exists(path):
                    found.add(path)
                    unread += _files(path, ())
    return found


def may_be_input(path: Path) -> bool:
    """Teams also name what they write, which must not make every run a new version of them."""
    return os.path.isfile(path) and path.suffix not in _WRITTEN and path.stat().st_size > 0


def _mentions(file: Path) -> tuple[set[str], set[str]]:
    modules: set[str] = set()
    texts: set[str] = set()
    # What cannot be read as text names nothing. Python that does not parse fails when it is played.
    with suppress(OSError, ValueError, SyntaxError, RecursionError):
        if file.suffix == ".py":
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Import):
                    modules.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    modules.add(node.module)
                elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                    texts.add(node.value)
        elif file.stat().st_size <= _SCANNED_BYTES:
            text = file.read_text("utf-8-sig")
            texts.update(_WORD.findall(text))
            modules.update(re.findall(r"""["']([\w.]+):\w+""", text))
    names = {module.partition(".")[0] for module in modules} - {""}
    return names, {text for text in texts if text and not os.path.isabs(text)}


def _files(path: Path, within: tuple[Path, ...]) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir() and path.resolve() not in within and not (path / STORE_MARK).exists():
        for entry in path.iterdir():
            if entry.name not in _SKIPPED:
                yield from _files(entry, (*within, path.resolve()))
