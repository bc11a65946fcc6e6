"""The records of a league log, out of either of its containers."""

import lzma
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from google.protobuf.message import DecodeError

from ...protocol.errors import InputError
from ...protocol.league.schema import LogRecord, Proto

MAX_RECORD_BYTES = 1 << 28
MAGIC_7Z, MAGIC_LZMA, MAGIC_XZ = b"7z\xbc\xaf\x27\x1c", b"\x5d\x00\x00", b"\xfd7zXZ"


def is_league_log(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(MAGIC_7Z)).startswith((MAGIC_7Z, MAGIC_LZMA, MAGIC_XZ))
    return False


def records(path: Path) -> Iterator[Proto]:
    """A stream that was cut short ends after its last whole record."""
    try:
        with path.open("rb") as file:
            is_7z = file.peek(len(MAGIC_7Z)).startswith(MAGIC_7Z)
            yield from map(LogRecord.FromString, _entries(path, file) if is_7z else _frames(path, file))
    except (OSError, lzma.LZMAError, DecodeError) as error:
        raise InputError(f"{path}: cannot be read as a league log ({error}); give a .7z or .xz log") from None


def _check_size(path: Path, size_bytes: int) -> None:
    if size_bytes > MAX_RECORD_BYTES:
        raise InputError(f"{path}: a record of {size_bytes} bytes is past the limit; is this a league log?")


def _frames(path: Path, file: IO[bytes]) -> Iterator[bytes]:
    with lzma.open(file) as stream:
        try:
            while len(prefix := stream.read(4)) == 4:
                _check_size(path, size_bytes := int.from_bytes(prefix))
                if len(body := stream.read(size_bytes)) == size_bytes:
                    yield body
        except EOFError:
            return


def _entries(path: Path, file: IO[bytes]) -> Iterator[bytes]:
    from py7zr import SevenZipFile
    from py7zr.compressor import SevenZipDecompressor
    from py7zr.exceptions import ArchiveError

    # py7zr's own extraction keeps every entry's 8 MB decoder, and a match has some 80,000 entries.
    try:
        archive = SevenZipFile(file)
        streams = archive.header.main_streams
        file.seek(archive.afterheader)
        for folder, packed_bytes in zip(streams.unpackinfo.folders, streams.packinfo.packsizes, strict=True):
            end = file.tell() + packed_bytes
            decoder = SevenZipDecompressor(folder.coders, packed_bytes, folder.unpacksizes, folder.crc)
            for entry in folder.files:
                _check_size(path, entry.uncompressed)
                body = b""
                while missing_bytes := entry.uncompressed - len(body):
                    position = file.tell()
                    body += (more := decoder.decompress(file, missing_bytes))
                    if not more and file.tell() == position:
                        raise EOFError("an entry is cut short")
                yield body
            file.seek(end)
    except (ArchiveError, AttributeError, EOFError, ValueError) as error:
        raise InputError(
            f"{path}: this .7z cannot be read ({error}); the league's server finishes one only when its "
            "match ends, so for runs that may be stopped give kernel.logname the ending .xz"
        ) from None
