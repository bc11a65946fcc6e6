"""Writing a file whole or not at all, and never over one of another kind."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ...protocol.errors import InputError


@contextmanager
def replacing(path: Path, signature: bytes) -> Iterator[BinaryIO]:
    """An existing file gives way only if it is empty or begins with the signature, as an earlier one did."""
    partial = path.parent / f".{path.name}.{os.getpid()}.partial"
    try:
        if path.exists() and not (path.is_file() and _begins(path, signature)):
            raise InputError(
                f"{path}: this exists, and is not what Aftershock would write here; "
                "remove it or choose another place"
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot write ({error.strerror}); choose another place") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _begins(path: Path, signature: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(signature)) in (b"", signature)
