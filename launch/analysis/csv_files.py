"""The tables as CSV files, in which a team's words stay text."""

import csv
import re
from collections.abc import Iterable
from contextlib import ExitStack
from io import TextIOWrapper
from pathlib import Path

from ...kernel.recording import Recording
from .output import replacing
from .tables import COLUMNS, Row, batches, known_tables

_FREE_TEXT = {"scenario", "team", "note", "error", "refusal"}
# What a spreadsheet would run, or it or pandas would take for a number, a truth value or a gap.
_NOT_TEXT = re.compile(
    r"[\s=+\-@'#\uff1d\uff0b\uff0d\uff20]"
    r"|([\d.][\d\s.,:/%e+\-]*|1\.#\w+|<?na>?|n/a|nan|null|none|true|false|inf|infinity)\s*\Z",
    re.IGNORECASE,
)


def as_text(text: str) -> str:
    """Taking off one leading apostrophe gives the text back, but for NUL, at which readers stop."""
    return ("'" if _NOT_TEXT.match(text) else "") + text.replace("\0", "\N{SYMBOL FOR NULL}")


def write_tables(recording: Recording, folder: Path, names: Iterable[str]) -> list[Path]:
    paths = {name: folder / f"{name}.csv" for name in known_tables(names)}
    with ExitStack() as stack:
        writers = {}
        for name, path in paths.items():
            file = stack.enter_context(replacing(path, ",".join(COLUMNS[name]).encode()))
            writers[name] = csv.writer(stack.enter_context(TextIOWrapper(file, "utf-8", newline="")))
            writers[name].writerow(COLUMNS[name])
        for name, rows in batches(recording, list(paths)):
            free = [at for at, column in enumerate(COLUMNS[name]) if column in _FREE_TEXT]
            writers[name].writerows((_guarded(row, free) for row in rows) if free else rows)
    return list(paths.values())


def _guarded(row: Row, free: list[int]) -> list[object]:
    cells = list(row)
    for at in free:
        cells[at] = cells[at] and as_text(cells[at])
    return cells
