"""The lines of a .dpomdp file and the numbers on them, with faults named by line."""

import gzip
import re
import zlib
from pathlib import Path
from typing import Self

import numpy as np

from ....protocol.arrays import Floats
from ....protocol.errors import InputError
from ....protocol.files import MEGABYTE, decode_text, opened

MAX_BYTES = 64 * MEGABYTE
"""Packed or unpacked."""
_GZIP = b"\x1f\x8b"
_CONTENT = re.compile(r"^[^\S\n]*+([^#\s][^#\n]*)", re.MULTILINE)
_NUMBER = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?")


def quoted(text: str) -> str:
    """Short, and with escapes for what cannot be seen."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


class Lines:
    """Those that are neither blank nor comments."""

    def __init__(self, text: str, source: str) -> None:
        self._text, self._source = text, source
        self._found, self._offset = _CONTENT.finditer(text), 0
        self.number = 1
        """Of the latest line."""

    @classmethod
    def of(cls, path: Path) -> Self:
        with opened(path, MAX_BYTES) as file:
            is_packed = file.read(2) == _GZIP
            file.seek(0)
            try:
                data = (gzip.GzipFile(fileobj=file) if is_packed else file).read(MAX_BYTES + 1)
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise InputError(
                    f"{path}: the gzip data is damaged ({error}); copy or pack it again"
                ) from None
        if len(data) > MAX_BYTES:
            limit = f"the limit of {MAX_BYTES // MEGABYTE} MB"
            raise InputError(f"{path}: unpacked, it is over {limit} for such a file; use a smaller one")
        return cls(decode_text(data, path), str(path))

    def next(self) -> str | None:
        if (found := next(self._found, None)) is None:
            return None
        self.number += self._text.count("\n", self._offset, found.start())
        self._offset = found.start()
        return found[1].rstrip()

    def require(self, wanted: str) -> str:
        if (line := self.next()) is None:
            raise self.fault(f"the file ends before {wanted}; add the rest")
        return line

    def fault(self, message: str, number: int | None = None) -> InputError:
        return InputError(f"{self._source}, line {number or self.number}: {message}")

    def number_in(self, word: str, lowest: float, highest: float) -> float:
        if not _NUMBER.fullmatch(word):
            raise self.fault(f"expected one number, not {quoted(word)}; write it like 0.25, -3 or 1e-4")
        if not lowest <= (value := float(word)) <= highest:
            raise self.fault(f"{quoted(word)} is out of range; give a number from {lowest:g} to {highest:g}")
        return value

    def numbers(self, text: str, count: int, lowest: float, highest: float) -> Floats:
        """So many numbers, from this text and as many further lines as they take."""
        values, filled, first = np.empty(count), 0, self.number
        while True:
            if ":" in text:
                short = f"{count} numbers are needed from line {first} on, but only {filled} came"
                raise self.fault(f"{short}; add the rest")
            for word in re.finditer(r"\S+", text):
                value = self.number_in(word[0], lowest, highest)
                if filled == count:
                    raise self.fault(f"only {count} numbers are needed from line {first} on; remove the rest")
                values[filled], filled = value, filled + 1
            if filled == count:
                return values
            text = self.require(f"the last {count - filled} of {count} numbers")
