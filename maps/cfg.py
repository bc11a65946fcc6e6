"""The grammar of the league's `.cfg` files: includes, assignments and substitution."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ..protocol.errors import InputError, suggest
from ..protocol.files import MEGABYTE, named_in, read_text
from .findings import Findings

MAX_CHARACTERS = MEGABYTE
"""In all files together, with what references bring in."""
MAX_DEPTH = 32
MAX_INCLUDES = 1_000
MAX_KEYS = 10_000
MAX_KEY_CHARACTERS = 200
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


def read_cfg(path: Path, findings: Findings | None = None) -> ConfigFiles:
    return _Reader(findings or Findings()).read(path)


class _LimitError(InputError):
    """Nothing more is read, however thorough the reading."""


class _Reader:
    def __init__(self, findings: Findings) -> None:
        self._config, self._findings = ConfigFiles(), findings
        self._includes = self._characters = 0
        self._set_within: dict[str, tuple[str, ...]] = {}
        """For each key, the file that set it last, after those through which that was included."""
        self._expanded: dict[str, str] = {}

    def read(self, path: Path) -> ConfigFiles:
        self._include(path, ())
        config = self._config
        for key in config.values:
            with self._faults():
                self._expand(key, ())
        config.values = {key: self._expanded[key] for key in config.values if key in self._expanded}
        config.files = list(dict.fromkeys(config.files))
        return config

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except _LimitError:
            raise
        except InputError as error:
            self._findings.error("Config", str(error))

    def _include(self, path: Path, within: tuple[str, ...], place: str = "") -> None:
        self._includes += 1
        if len(within) > MAX_DEPTH or self._includes > MAX_INCLUDES:
            limit = f"{MAX_INCLUDES} includes, or {MAX_DEPTH} inside each other"
            raise _LimitError(f"{place}: there are more than {limit}; include each file once")
        if (real := os.path.realpath(path)) in within:
            raise InputError(f"{place}: {path} is already being read, so includes loop; remove this line")
        within = (*within, real)
        if os.path.isdir(path):
            for entry in _entries(path, place):
                self._include(entry, within, place)
            return
        text = read_text(path)
        self._spend(len(text), str(path))
        self._config.files.append(path)
        if place and not text.strip():
            self._findings.warn("Config", f"{path}: it is empty, so its keys take their defaults; restore it")
        for number, raw in enumerate(text.split("\n"), start=1):
            if line := raw.partition("#")[0].strip():
                place = f"{path}, line {number}"
                with self._faults():
                    if line.startswith("!include"):
                        self._include(_included(path.parent, line, place), within, place)
                    else:
                        self._assign(line, place, within)

    def _spend(self, characters: int, place: str) -> None:
        self._characters += characters
        if self._characters > MAX_CHARACTERS:
            raise _LimitError(f"{place}: the config is over {MAX_CHARACTERS // MEGABYTE} MB; shorten it")

    def _assign(self, line: str, place: str, within: tuple[str, ...]) -> None:
        match = _ASSIGNMENT.fullmatch(line)
        before, sign, value = (part.strip() for part in match.groups()) if match else ("", "", "")
        key = before.removesuffix("+").strip()
        if not (key and value) or len(key) > MAX_KEY_CHARACTERS:
            raise InputError(f"{place}: cannot read {line[:80]!a}; write 'key: value' or '!include file'")
        values, places = self._config.values, self._config.places
        # As in the league, '=' appends.
        if key in values and (sign == "=" or before.endswith("+")):
            value = f"{values[key]} {value}"
        elif values.get(key, value) != value and within[-1] not in self._set_within[key][:-1]:
            # To override what one has included is the usual way. Anything else is likely an oversight.
            problem = f"it has no effect, as {place} sets it to '{value:.40}' afterwards; keep one of them"
            self._findings.warn("Config keys without effect", f"{places[key]}, key '{key}': {problem}")
        values[key], places[key], self._set_within[key] = value, place, within
        self._check_length(key, len(value))
        if len(values) > MAX_KEYS:
            raise _LimitError(f"{place}: there are more than {MAX_KEYS} keys; remove those not needed")

    def _check_length(self, key: str, characters: int) -> None:
        if characters > MAX_VALUE_CHARACTERS:
            problem = f"the value of '{key}' is over {MAX_VALUE_CHARACTERS} characters"
            raise _LimitError(f"{self._config.places[key]}: {problem}; shorten it")

    def _expand(self, key: str, within: tuple[str, ...]) -> str:
        values, place = self._config.values, self._config.places[key]
        if key in within or len(within) > MAX_DEPTH:
            chain = " -> ".join((*within, key))
            raise _LimitError(f"{place}: references loop or nest too deeply ({chain}); write the value out")

        def substitute(reference: re.Match[str]) -> str:
            name, text = reference.groups()
            if name in values:
                self._config.referenced.add(name)
                text = self._expand(name, (*within, key))
            elif text is None:
                # Looking for the nearest name costs about as much as reading them all.
                self._spend(sum(map(len, values)), place)
                raise InputError(f"{place}: '{name:.80}' is not set; {suggest(name, values)}")
            self._spend(len(text), place)
            return text

        if key not in self._expanded:
            self._expanded[key] = _REFERENCE.sub(substitute, values[key])
            self._check_length(key, len(self._expanded[key]))
        return self._expanded[key]


def _entries(folder: Path, place: str) -> list[Path]:
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise InputError(f"{place}: cannot list {folder}: {error.strerror}; check its permissions") from None


def _included(folder: Path, line: str, place: str) -> Path:
    name = line.removeprefix("!include").strip()
    if name and os.path.exists(path := named_in(folder, name)):
        return path
    remedy = "restore it, mind capitals, or remove this line"
    raise InputError(f"{place}: there is no {name[:80]!r} to include in {folder}; {remedy}")
