"""The grammar of the league's `.cfg` files: includes, assignments and substitution."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..protocol.errors import InputError, suggest
from ..protocol.files import MAX_TEXT_BYTES, MEGABYTE, read_text

MAX_DEPTH = 32
MAX_INCLUDES = 1_000
MAX_KEYS = 10_000
MAX_VALUE_CHARACTERS = 10_000

_ASSIGNMENT = re.compile(r"([^:=]*)([:=])(.*)")
_REFERENCE = re.compile(r"\$\{([^${}:]*)(?::([^${}]*))?\}")


@dataclass
class ConfigFiles:
    values: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    """The file and line at which each key was last set."""
    files: list[Path] = field(default_factory=list)
    referenced: set[str] = field(default_factory=set)
    """Keys that other values draw on."""


def read_cfg(path: Path) -> ConfigFiles:
    reader = _Reader()
    reader.include(path, ())
    config = reader.config
    config.values = {key: reader.expanded(key, ()) for key in config.values}
    config.files = list(dict.fromkeys(config.files))
    return config


class _Reader:
    def __init__(self) -> None:
        self.config = ConfigFiles()
        self._includes = self._characters = 0
        self._expanded: dict[str, str] = {}

    def include(self, path: Path, within: tuple[Path, ...], place: str = "") -> None:
        self._includes += 1
        if path.resolve() in within:
            raise InputError(f"{place}: {path} is already being read, so includes loop; remove this line")
        if len(within) > MAX_DEPTH or self._includes > MAX_INCLUDES:
            limit = f"{MAX_INCLUDES} includes, or {MAX_DEPTH} inside each other"
            raise InputError(f"{place}: there are more than {limit}; include each file once")
        within = (*within, path.resolve())
        if path.is_dir():
            for entry in sorted(path.iterdir()):
                if not entry.name.startswith("."):
                    self.include(entry, within, place)
            return
        text = read_text(path)
        self._characters += len(text)
        if self._characters > MAX_TEXT_BYTES:
            raise InputError(f"{path}: the configuration is over {MAX_TEXT_BYTES // MEGABYTE} MB; shorten it")
        self.config.files.append(path)
        for number, raw in enumerate(text.split("\n"), start=1):
            if not (line := raw.partition("#")[0].strip()):
                continue
            place = f"{path}, line {number}"
            if line.startswith("!include"):
                self.include(_included(path.parent, line, place), within, place)
            else:
                self._assign(line, place)

    def _assign(self, line: str, place: str) -> None:
        match = _ASSIGNMENT.fullmatch(line)
        before, sign, value = (part.strip() for part in match.groups()) if match else ("", "", "")
        key = before.removesuffix("+").strip()
        if not (key and value):
            raise InputError(f"{place}: cannot read '{line:.80}'; write 'key: value' or '!include file'")
        values = self.config.values
        # As in the league, '=' appends.
        if key in values and (sign == "=" or before.endswith("+")):
            value = f"{values[key]} {value}"
        values[key], self.config.places[key] = value, place
        self._check_length(key, len(value))
        if len(values) > MAX_KEYS:
            raise InputError(f"{place}: there are more than {MAX_KEYS} keys; remove those not needed")

    def _check_length(self, key: str, characters: int) -> None:
        if characters > MAX_VALUE_CHARACTERS:
            problem = f"the value of '{key}' is over {MAX_VALUE_CHARACTERS} characters"
            raise InputError(f"{self.config.places[key]}: {problem}; shorten it")

    def expanded(self, key: str, within: tuple[str, ...]) -> str:
        values, place = self.config.values, self.config.places[key]
        if key in within or len(within) > MAX_DEPTH:
            chain = " -> ".join((*within, key))
            raise InputError(f"{place}: references loop or nest too deeply ({chain}); write the value out")

        def substitute(reference: re.Match[str]) -> str:
            name, fallback = reference.groups()
            if name in values:
                self.config.referenced.add(name)
                return self.expanded(name, (*within, key))
            if fallback is None:
                raise InputError(f"{place}: '{name}' is not set; {suggest(name, values)}")
            return fallback

        if key not in self._expanded:
            self._expanded[key] = _REFERENCE.sub(substitute, values[key])
            self._check_length(key, len(self._expanded[key]))
        return self._expanded[key]


def _included(folder: Path, line: str, place: str) -> Path:
    name = line.removeprefix("!include").strip()
    path = folder / name.replace("\\", "/")
    try:
        if name and path.exists():
            return path
    except OSError as error:
        raise InputError(f"{place}: cannot include '{name:.80}': {error.strerror}; mend the path") from None
    raise InputError(f"{place}: there is no '{name}' to include in {folder}; restore it or remove this line")
