"""Opening what users write, within limits, with faults named by file and line."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeGuard

from .errors import InputError

MEGABYTE = 2**20
MAX_TEXT_BYTES = 4 * MEGABYTE
MAX_TOML_BYTES = MEGABYTE
MAX_NESTING = 32
_MAX_NUMBER_BITS = 256
_TOO_DEEP = f"lists, tables or dotted keys are nested too deeply, over {MAX_NESTING}; flatten them"
# The parser's time and memory grow with the square of a key's parts.
_LONG_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+)""" + f"{{{2 * MAX_NESTING}}}"
)


@contextmanager
def opened(path: Path, limit_bytes: int) -> Iterator[BinaryIO]:
    try:
        if not path.is_file():
            cause = "this is not a regular file" if path.exists() else "there is no such file"
            raise InputError(f"{path}: {cause}; check the path")
        if (size := path.stat().st_size) > limit_bytes:
            limit = f"the limit of {limit_bytes // MEGABYTE} MB for such a file"
            raise InputError(f"{path}: its {size / MEGABYTE:.1f} MB are over {limit}; use a smaller one")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"{path!s:.500}: {error.strerror}; check the path and its permissions") from None


def is_one_line(value: object) -> TypeGuard[str]:
    """Text with something in it. A control character is most often a backslash in a path from Windows."""
    return isinstance(value, str) and bool(value.strip()) and not re.search(r"[\0-\x1f\x7f-\x9f]", value)


def named_in(folder: Path, name: str) -> Path:
    """A path as a file in that folder gives it, with either kind of slash."""
    return folder / os.path.expanduser(name.replace("\\", "/").replace("\0", "\ufffd"))


def read_text(path: Path, limit_bytes: int = MAX_TEXT_BYTES) -> str:
    with opened(path, limit_bytes) as file:
        return decode_text(file.read(), path)


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8 or UTF-16, with any line ends. Other bytes become U+FFFD, which harms nothing in a comment."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text:
        raise InputError(f"{path}: this is binary data; save it as UTF-8 text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_TOML_BYTES)
    try:
        return parse_toml(text)
    except tomllib.TOMLDecodeError as error:
        # Escapes show up what cannot be seen, such as a no-break space or a curly quote.
        line, lines = re.search(r"at line (\d+), column \d+\)$", str(error)), text.rstrip().split("\n")
        number = min(int(line[1]), len(lines)) if line else len(lines)
        remedy = 'mend the TOML there: lines are key = value, with text in straight quotes and "/" in paths'
        raise InputError(f"{path}: {error!s:.200} in {lines[number - 1][:80]!a}; {remedy}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def parse_toml(text: str) -> dict[str, Any]:
    """Every fault is a ValueError. What comes out is shallow, and safe to print."""
    if _LONG_KEY.search(text):
        raise ValueError(_TOO_DEEP)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:
        raise ValueError("a number has thousands of digits; shorten it") from None
    _check_values(table, "", 0)
    return table


def _check_values(value: object, key: str, depth: int) -> None:
    if depth > MAX_NESTING:
        raise ValueError(_TOO_DEEP)
    if isinstance(value, dict):
        for name, inner in value.items():
            _check_values(name, name, depth)
            _check_values(inner, name, depth + 1)
    elif isinstance(value, list):
        for inner in value:
            _check_values(inner, key, depth + 1)
    elif isinstance(value, str) and "\ufffd" in value:
        raise ValueError(f"{value!r:.80}, at key '{key:.80}', is not UTF-8; save the file as UTF-8")
    elif isinstance(value, int) and value.bit_length() > _MAX_NUMBER_BITS:
        raise ValueError(f"the number at key '{key:.80}' has too many digits; shorten it")
