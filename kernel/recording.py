"""Recordings: one zstandard stream of MessagePack maps, flushed after each. See docs/recordings.md."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, Self

import msgpack
import msgspec
import zstandard
from msgspec import Struct

from ..maps.scenario import Scenario
from ..protocol.codec import UNDECODABLE, encode
from ..protocol.errors import InputError
from .records import Changes, Cycle

FORMAT = "aftershock-recording"
FORMAT_VERSION = 1
SUFFIX = ".aftershock"
SIMULATED = "simulation"
MAX_RECORD_BYTES = 1 << 27

_COMPRESSION = zstandard.ZstdCompressionParameters.from_level(2, window_log=22, write_checksum=True)
# Small, because a kilobyte of zstandard can unpack to 32 MB.
_READ_BYTES = 1 << 10


class _Signature(Struct, frozen=True):
    """The first record. It keeps this shape in every version."""

    format: str
    version: int


class Header(Struct, frozen=True, tag="header", tag_field="type"):
    release: str
    origin: str
    """SIMULATED, or the kind of log that this was converted from. Only the first can be verified."""
    team: str
    scenario: Scenario
    start: Changes
    """Everyone's state before cycle 1."""


class Outcome(Struct, frozen=True, tag="outcome", tag_field="type"):
    finished: bool
    """False if the match was stopped early."""
    cycles: int
    score: float
    civilians_alive: int
    state_hash: str
    missed_by_cause: dict[str, int]


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot make this folder ({error.strerror}); choose another") from error
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"{folder}: cannot write recordings in this folder; choose another")


def _create(folder: Path, header: Header) -> tuple[Path, BinaryIO]:
    label = "-".join(re.sub(r"\W+", "_", name)[:30] for name in (header.scenario.name, header.team) if name)
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{label}"
    for attempt in count(1):
        path = folder / f"{stem}{f'-{attempt}' if attempt > 1 else ''}{SUFFIX}"
        with suppress(FileExistsError):
            return path, path.open("xb")
    raise AssertionError


class Recorder:
    """Writes a new file in the folder, and never an old one."""

    def __init__(self, folder: Path, header: Header) -> None:
        prepare_folder(folder)
        self.path, self._file = _create(folder, header)
        self._compressor = zstandard.ZstdCompressor(compression_params=_COMPRESSION).compressobj()
        self._intact = True
        self._append(encode(_Signature(FORMAT, FORMAT_VERSION)) + encode(header))

    def add(self, cycle: Cycle) -> None:
        self._append(encode(cycle))

    def close(self, outcome: Outcome) -> None:
        # After an interrupted write, more bytes would turn a cut file into a damaged one.
        if self._intact:
            self._append(encode(outcome), zstandard.COMPRESSOBJ_FLUSH_FINISH)
        with suppress(OSError):
            self._file.close()

    def _append(self, record: bytes, flush: int = zstandard.COMPRESSOBJ_FLUSH_BLOCK) -> None:
        self._intact = False
        try:
            self._file.write(self._compressor.compress(record) + self._compressor.flush(flush))
            self._file.flush()
        except OSError as error:
            raise InputError(
                f"{self.path}: cannot write ({error.strerror}); choose another folder"
            ) from error
        self._intact = True


class Recording:
    """Reads a recording once, from front to back, holding one record at a time."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self.cycles_read = 0
        self.outcome: Outcome | None = None
        """Set when `cycles` is exhausted, unless the file was cut short."""
        try:
            self._file = self._open()
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; give the path of a {SUFFIX} file") from error
        self._records = _split(self._file)
        try:
            self._check_signature()
            self.header: Header = self._next(Header)
            if self.header is None:
                raise InputError(f"{path}: the recording is cut short before its first cycle; copy it again")
        except InputError:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def cycles(self) -> Iterator[Cycle]:
        while (record := self._next(Cycle | Outcome)) is not None:
            if self.outcome:
                raise self._damaged("records follow the result")
            if isinstance(record, Outcome):
                self.outcome = record
            elif record.number == self.cycles_read + 1:
                self.cycles_read += 1
                yield record
            else:
                raise self._damaged(f"the next one is numbered {record.number}")

    @property
    def shortfall(self) -> str | None:
        """Once the cycles are read: what to tell the user if they are not a whole match."""
        last = f"cycle {self.cycles_read} of {self.header.scenario.rules.cycles}"
        if self.outcome is None:
            return f"{self.path} is cut short: it ends after {last}"
        return None if self.outcome.finished else f"{self.path} holds a match that was stopped after {last}"

    def _open(self) -> BinaryIO:
        return self.path.open("rb")

    def _check_signature(self) -> None:
        try:
            signature = self._next(_Signature)
        except InputError:
            signature = None
        if signature is None or signature.format != FORMAT:
            raise InputError(
                f"{self.path}: this is not an Aftershock recording, or too little is left of one; "
                f"give the {SUFFIX} file that a match wrote"
            )
        if signature.version != FORMAT_VERSION:
            raise InputError(
                f"{self.path}: the recording has format {signature.version} and this release reads "
                f"format {FORMAT_VERSION}; upgrade Aftershock"
            )

    def _next(self, kind: Any) -> Any:
        try:
            record = next(self._records, None)
            return None if record is None else msgspec.msgpack.decode(record, type=kind)
        except (*UNDECODABLE, ValueError, msgpack.UnpackException, zstandard.ZstdError) as error:
            raise self._damaged(str(error)[:200] or "this is not MessagePack") from error

    def _damaged(self, cause: str) -> InputError:
        return InputError(f"{self.path}: damaged after cycle {self.cycles_read} ({cause}); copy it again")


def _split(file: BinaryIO) -> Iterator[bytearray]:
    """Each whole record's bytes. msgpack finds where one ends; msgspec, which cannot, decodes it."""
    decompressor = zstandard.ZstdDecompressor().decompressobj()
    unpacker = msgpack.Unpacker(max_buffer_size=2 * MAX_RECORD_BYTES)
    pending, start = bytearray(), 0
    while chunk := file.read(_READ_BYTES):
        data = decompressor.decompress(chunk)
        pending += data
        unpacker.feed(data)
        with suppress(msgpack.OutOfData):
            while True:
                unpacker.skip()
                size, start = unpacker.tell() - start, unpacker.tell()
                yield pending[:size]
                del pending[:size]
        if len(pending) > MAX_RECORD_BYTES:
            raise ValueError(f"a record is larger than the limit of {MAX_RECORD_BYTES >> 20} MB")
    if decompressor.unused_data:
        raise ValueError("other bytes follow the end")
