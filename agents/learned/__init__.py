"""The data files that `aftershock train` writes. The shipped ones lie in this folder."""

from pathlib import Path
from typing import TypeVar

import msgspec

from ...protocol.errors import InputError
from ...protocol.files import read_text

FORMAT_VERSION = 1


class Learned(msgspec.Struct, frozen=True, kw_only=True):
    """What every such file says of itself. A method's subclass, also `kw_only`, adds what it has learned."""

    format: int = FORMAT_VERSION
    method: str = ""
    seed: int = 0
    rounds: int = 0


L = TypeVar("L", bound=Learned)


def read_learned(method: str, kind: type[L], path: str = "") -> L:
    """The file at `path`, or else the shipped one."""
    file = Path(path).expanduser() if path else Path(__file__).with_name(f"{method}.json")
    text, remedy = read_text(file), f"rebuild it with `aftershock train {method}`"
    try:
        head = msgspec.json.decode(text, type=Learned)
        if (head.format, head.method) != (FORMAT_VERSION, method):
            raise InputError(f"{file}: this is no '{method}' file of format {FORMAT_VERSION}; {remedy}")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{file}: {error}; {remedy}") from None
