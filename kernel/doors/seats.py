"""Who holds which seat. Doors share one `Seats`, so a match can mix them."""

import secrets
from collections.abc import Sequence
from hmac import compare_digest

from ...maps.seeds import agent_seed
from ...protocol.city import Role, Seat
from ...protocol.keys import KnownTeam
from ...protocol.messages import VERSION, Briefing, Join, Reason, Refusal, Welcome


def check_version(version: int) -> Refusal | None:
    if version == VERSION:
        return None
    return Refusal(Reason.VERSION, f"the agent speaks protocol {version} and this kernel speaks {VERSION}")


class Seats:
    def __init__(self, briefing: Briefing, seed: int) -> None:
        self.briefing = briefing
        self.by_id = {seat.id: seat for seat in briefing.seats}
        self.names: dict[int, str] = {}
        """The name under which each seat was last taken."""
        self.withheld: set[int] = set()
        """Seats that are not on offer yet."""
        self._seed = seed
        self._tokens: dict[int, str] = {}
        self._owners: dict[int, KnownTeam | None] = {}

    @property
    def empty(self) -> Sequence[Seat]:
        closed = self._tokens.keys() | self.withheld
        return [seat for seat in self.briefing.seats if seat.id not in closed]

    def claim(self, join: Join, team: KnownTeam | None = None) -> Welcome | Refusal:
        """`team` is the holder of the key that the agent has shown. A token works only with that key."""
        seat = check_version(join.version) or (
            self._held(join.token, team) if join.token else self._free(join, team.roles if team else ())
        )
        if isinstance(seat, Refusal):
            return seat
        if not join.token:
            self._tokens[seat.id] = secrets.token_hex(16)
            self.names[seat.id], self._owners[seat.id] = join.name, team
        briefing = None if join.briefed else self.briefing
        return Welcome(VERSION, self._tokens[seat.id], seat, agent_seed(self._seed, seat.id), briefing)

    def release(self, seat_id: int) -> None:
        """Offer the seat to anyone again. Its token stops working."""
        del self._tokens[seat_id]

    def admits(self, seat_id: int, token: str) -> bool:
        return seat_id in self._tokens and compare_digest(self._tokens[seat_id].encode(), token.encode())

    def _held(self, token: str, team: KnownTeam | None) -> Seat | Refusal:
        for seat_id in self._tokens:
            if self.admits(seat_id, token) and self._owners[seat_id] == team:
                return self.by_id[seat_id]
        return Refusal(Reason.BAD_TOKEN, "no seat was given this token; join without one for a free seat")

    def _free(self, join: Join, allowed: Sequence[Role]) -> Seat | Refusal:
        limit = f"; this key may take only {', '.join(allowed)}" if allowed else ""
        if join.seat is None:
            for seat in self.empty:
                if all(not roles or seat.role in roles for roles in (join.roles, allowed)):
                    return seat
            return Refusal(
                Reason.NO_SEAT, f"no seat is free for {' or '.join(join.roles) or 'any role'}{limit}"
            )
        if join.seat not in self.by_id:
            return Refusal(Reason.NO_SEAT, f"there is no seat {join.seat}; the briefing lists them")
        if join.seat in self.withheld:
            return Refusal(Reason.NO_SEAT, f"seat {join.seat} is kept for another; join without naming one")
        if allowed and self.by_id[join.seat].role not in allowed:
            return Refusal(Reason.NO_SEAT, f"seat {join.seat} is for {self.by_id[join.seat].role}{limit}")
        if join.seat in self._tokens:
            return Refusal(Reason.NO_SEAT, f"seat {join.seat} is taken; only its token reclaims it")
        return self.by_id[join.seat]
