"""Making the key files that `protocol.keys` reads."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

import zmq

from ..protocol.errors import InputError
from ..protocol.keys import KERNEL_FILE, KernelKey, read_key


def make_keys(folder: Path, teams: Sequence[str], roles: Sequence[str] = ()) -> list[Path]:
    """Returns the teams' files. The kernel's is made or added to, and no key is ever replaced."""
    kernel_path, paths = folder / KERNEL_FILE, [folder / f"{team}.key" for team in teams]
    known = read_key(kernel_path, KernelKey) if os.path.lexists(kernel_path) else None
    # Some file systems ignore case.
    taken = {name.lower() for name in (kernel_path.stem, *(known.teams if known else ()))}
    for team, path in zip(teams, paths, strict=True):
        if not re.fullmatch(r"\w[\w-]{0,49}", team):
            raise InputError(f"'{team}' cannot name a key file; use up to 50 letters, digits, _ and -")
        if team.lower() in taken or os.path.lexists(path):
            raise InputError(f"{folder}: the name '{team}' is in use; choose another")
        taken.add(team.lower())

    secret = known.secret if known else zmq.curve_keypair()[1].decode()
    kernel = zmq.curve_public(secret.encode()).decode()
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not known:
            _write(kernel_path, "x", f'version = 1\nsecret = "{secret}"\n')
        for team, path in zip(teams, paths, strict=True):
            public, own = (key.decode() for key in zmq.curve_keypair())
            _write(path, "x", f'version = 1\nsecret = "{own}"\npublic = "{public}"\nkernel = "{kernel}"\n')
            _write(
                kernel_path, "a", f'\n[teams."{team}"]\npublic = "{public}"\nroles = {json.dumps(roles)}\n'
            )
    except OSError as error:
        raise InputError(f"{error.filename or folder}: {error.strerror}; choose another folder") from None
    return paths


def _write(path: Path, mode: str, text: str) -> None:
    with open(path, mode, encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
