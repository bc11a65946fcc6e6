"""Opening what users write, within limits, with faults named by file and line."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from .errors import InputError

MEGABYTE = 2**20
MAX_TEXT_BYTES = 4 * MEGABYTE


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
        raise InputError(f"{path}: {error.strerror}; check the path and its permissions") from None


def read_text(path: Path) -> str:
    with opened(path, MAX_TEXT_BYTES) as file:
        return decode_text(file.read(), path)


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8, with any line ends. Other bytes become U+FFFD, which harms nothing in a comment."""
    text = data.decode("utf-8-sig", errors="replace")
    if "\0" in text:
        raise InputError(f"{path}: this is UTF-16 or binary data; save it as UTF-8 text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        # Escapes show up what cannot be seen, such as a no-break space or a curly quote.
        line = re.search(r"at line (\d+)", str(error))
        shown = " in " + ascii(text.split("\n")[int(line[1]) - 1][:80]) if line else ""
        remedy = 'mend the TOML there: lines are key = value, with text in straight quotes and "/" in paths'
        raise InputError(f"{path}: {error}{shown}; {remedy}") from None
    except RecursionError:
        raise InputError(f"{path}: lists or tables are nested too deeply; flatten them") from None
