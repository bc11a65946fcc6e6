"""A match that is yet to be played, and the identity under which its result is kept."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...maps.blueprint import Blueprint
from ...maps.plan import ITEMS
from ...protocol.city import CENTRE_IN, PLATOONS
from .digests import digest
from .entrants import Entrant, LeagueTeam, PythonTeam

THINK_TIME_S = 1.0
CONNECT_TIME_S = 180.0
_ALL_CORES = 1 << 20


@dataclass(frozen=True)
class Match:
    blueprint: Blueprint
    entrant: Entrant
    seed: int
    think_time_s: float | None = None
    """With none, a Python team plays in the kernel's process. Other entrants then get `THINK_TIME_S`."""
    connect_time_s: float = CONNECT_TIME_S
    """How long the entrant may take to prepare and take its seats."""
    measured: bool = False

    @property
    def deadline_s(self) -> float | None:
        return self.think_time_s or (None if isinstance(self.entrant.start, PythonTeam) else THINK_TIME_S)

    @property
    def cores(self) -> int:
        """How many it needs to itself. Every timed agent may use its whole think time, and so needs one."""
        if isinstance(self.entrant.start, LeagueTeam):
            return _ALL_CORES
        seats = (item for item in ITEMS if item.role in PLATOONS or item.becomes in CENTRE_IN)
        return max(1, sum(map(self.blueprint.plan.count, seats))) if self.deadline_s else 0


def identities(matches: Sequence[Match], release: str) -> list[str]:
    """Each covers all that can shape the match. Files count by what they say, not by name or date."""
    blueprints = {id(match.blueprint): match.blueprint for match in matches}
    layouts = {(id(b.areas), id(b.plan)): b for b in blueprints.values()}
    maps = {key: digest(b.areas, repr(b.plan)) for key, b in layouts.items()}
    played = {key: digest(b.name, maps[id(b.areas), id(b.plan)], b.rules) for key, b in blueprints.items()}
    return [
        digest(
            release,
            played[id(match.blueprint)],
            (match.entrant.name, match.entrant.start, match.entrant.version),
            (str(match.seed), match.deadline_s, match.connect_time_s, match.measured),
        )
        for match in matches
    ]
