"""Key files for ZeroMQ CURVE. The kernel's lists the teams that it admits; a team's names its kernel."""

import os
import struct
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta
from zmq.utils import z85

from .city import Role
from .errors import InputError
from .files import read_text
from .limits import Section

KERNEL_FILE = "kernel.key"

Z85 = Annotated[str, Meta(pattern=r"\A[0-9a-zA-Z.\-:+=^!/*?&<>()\[\]{}@%$#]{40}\Z")]
"""The 32 bytes of a key, in the text that every ZeroMQ binding takes."""


class KnownTeam(Section, frozen=True):
    public: Z85
    roles: tuple[Role, ...] = ()
    """The seats that it may take. Any, if empty."""


class KernelKey(Section, frozen=True):
    version: Literal[1]
    secret: Z85
    teams: dict[str, KnownTeam] = msgspec.field(default_factory=dict)

    @property
    def publics(self) -> list[str]:
        return [team.public for team in self.teams.values()]


class TeamKey(Section, frozen=True):
    version: Literal[1]
    secret: Z85
    public: Z85
    kernel: Z85
    """The kernel's public key."""

    @property
    def publics(self) -> list[str]:
        return [self.public, self.kernel]


K = TypeVar("K", KernelKey, TeamKey)


def read_key(path: Path, kind: type[K]) -> K:
    text = read_text(path)
    if os.name == "posix" and path.stat().st_mode & 0o077:
        raise InputError(f"{path}: other users can open this secret key; run `chmod 600 {path}`")
    remedy = f"give the {KERNEL_FILE if kind is KernelKey else 'TEAM.key'} that `aftershock keys` made"
    try:
        # Not `read_toml`, whose errors quote the line.
        key: K = msgspec.toml.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        whose = "a kernel's" if kind is KernelKey else "a team's"
        raise InputError(f"{path}: this is not {whose} key file ({error}); {remedy}") from None
    try:
        for half in (key.secret, *key.publics):
            z85.decode(half)
    except struct.error:
        raise InputError(f"{path}: a key in it is damaged; {remedy}") from None
    return key
