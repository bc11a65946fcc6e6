"""What training and play must agree on."""

from dataclasses import dataclass

from ...protocol.city import CENTRES, PLATOONS
from ...protocol.errors import InputError, suggest

ROLES = (*PLATOONS, *CENTRES)
MOST = 256
"""Bytes in a message, and messages in an observation."""


@dataclass(frozen=True)
class Lineup:
    learned: tuple[str, ...] = ROLES
    """The roles that the policy plays."""
    teammates: str = "greedy"
    """Who takes the other seats: any name that `--team` accepts."""
    message_bytes: int = 1
    messages_heard: int = 8

    def __post_init__(self) -> None:
        if isinstance(self.learned, str) or not self.learned:
            raise InputError(f"learned is {self.learned!r}; list the roles, as in ('fire_brigade',)")
        for role in self.learned:
            if role not in ROLES:
                raise InputError(f"learned: no seat has the role '{role}'; {suggest(str(role), ROLES)}")
        for name in ("message_bytes", "messages_heard"):
            if not (isinstance(value := getattr(self, name), int) and 1 <= value <= MOST):
                raise InputError(f"{name} is {value!r}; give a whole number from 1 to {MOST}")
