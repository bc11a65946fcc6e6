"""What goes to a worker and what comes back. Neither names a file, so no disk need be shared."""

from msgspec import Struct

from ...maps.scenario import Scenario
from .entrants import Start

RECORDING, LOG, REPLAY = "recording.aftershock", "match.log", "replay.html"


class Job(Struct, frozen=True, tag=True):
    release: str
    scenario: Scenario
    team: str
    start: Start
    team_version: str
    think_time_s: float | None
    connect_time_s: float
    cores: int
    measured: bool


class Call(Struct, frozen=True, tag=True):
    """A job whose result is what a function returns. `calls.py` makes and answers it."""

    release: str
    source: str
    """A digest of the module, which the release may not cover."""
    module: str
    function: str
    argument: bytes


class Ending(Struct, frozen=True):
    """By default, that of a match which did not reach its last cycle."""

    problem: str = ""
    """Why it did not."""
    score: float = 0.0
    civilians_alive: int | None = None
    cycles: int | None = None
    missed_by_cause: dict[str, int] = {}
    state_hash: str = ""
    agent_processes: int = 0
    wall_s: float = 0.0
    cpu_s: float = 0.0
    """Both are the match's own, with its measures. CPU time leaves out agents in other processes."""
    measures: dict[str, float | None] = {}


class Reply(Struct):
    ending: Ending = Ending()
    versions: dict[str, str] = {}
    recording: bytes = b""
    log: bytes = b""
    returned: bytes = b""
    """By a call."""
    fatal: str = ""
    """A fault that is no result, such as a full disk. It stops the batch."""
