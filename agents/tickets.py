"""Seats' tokens on disk, so that a team that is started again gets its seats back."""

import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
import psutil
from msgspec.structs import replace

from ..protocol.city import Seat
from ..protocol.errors import InputError
from ..protocol.messages import Join, Welcome


class _Ticket(msgspec.Struct, tag=1, tag_field="version"):
    seat: Seat
    token: str
    pid: int
    started_s: float
    """Of that process, as its id may be used again."""

    @property
    def is_in_use(self) -> bool:
        with suppress(psutil.Error):
            holder = psutil.Process(self.pid)
            return abs(holder.create_time() - self.started_s) < 2 and holder.status() != psutil.STATUS_ZOMBIE
        return False


class Tickets:
    """Those of one team at one kernel, in a folder that only this user can open."""

    def __init__(self, endpoint: str, team: str) -> None:
        state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
        self._folder = state / "aftershock" / "seats"
        self._prefix = sha256(os.fsencode(f"{endpoint} {team}")).hexdigest()[:16]
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._folder.chmod(0o700)
        except OSError as error:
            raise InputError(
                f"{self._folder}: cannot keep the seats' tokens here ({error.strerror}); "
                "set XDG_STATE_HOME to a folder of yours"
            ) from None

    def keep(self, welcome: Welcome) -> None:
        ticket = _Ticket(welcome.seat, welcome.token, os.getpid(), psutil.Process().create_time())
        self._path(welcome.seat).write_bytes(msgspec.json.encode(ticket))

    def discard(self, seat: Seat) -> None:
        self._path(seat).unlink(missing_ok=True)

    def add_tokens(self, joins: Sequence[Join]) -> list[Join]:
        """Give the joins the tokens of agents that have died. A seat whose agent runs is left alone."""
        orphans = []
        for path in sorted(self._folder.glob(f"{self._prefix}-*")):
            # Its agent may be writing or removing it just now.
            with suppress(FileNotFoundError, msgspec.DecodeError):
                if not (ticket := msgspec.json.decode(path.read_bytes(), type=_Ticket)).is_in_use:
                    orphans.append(ticket)
        given = []
        for join in joins:
            for ticket in orphans:
                if join.seat in (None, ticket.seat.id) and (not join.roles or ticket.seat.role in join.roles):
                    orphans.remove(ticket)
                    join = replace(join, token=ticket.token)
                    break
            given.append(join)
        return given

    def _path(self, seat: Seat) -> Path:
        return self._folder / f"{self._prefix}-{seat.id}.json"
