"""An agent in its seat: a percept goes in and an encoded decision comes out, whatever the agent does."""

import mmap
import sys
from traceback import format_exception, walk_tb
from zlib import crc32

from msgspec.structs import replace

from ..protocol.codec import encode_for_kernel
from ..protocol.messages import MAX_NOTE_CHARACTERS, Decision, Percept, Welcome
from .logs import CYCLE, log_of
from .sdk import Agent, Team


class FaultLog:
    """Shows each distinct traceback once, across all the processes that are forked after it is made."""

    def __init__(self) -> None:
        self._shown = mmap.mmap(-1, 1 << 16)

    def show(self, where: str, error: BaseException) -> None:
        lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        slot = crc32(repr((type(error), lines)).encode()) % len(self._shown)
        if not self._shown[slot]:
            self._shown[slot] = 1
            sys.stderr.write(f"{where} (repeats are not shown):\n{''.join(format_exception(error))}")


class Player:
    def __init__(self, team: Team, welcome: Welcome, faults: FaultLog) -> None:
        self._token = welcome.token
        self._name = f"{welcome.seat.role} {welcome.seat.id}"
        self._faults, self._log = faults, log_of(welcome.seat)
        CYCLE.set(0)
        self._agent: Agent | None = None
        try:
            self._agent = team.agent(welcome.seat, welcome.seed)
        except (Exception, SystemExit) as error:
            self._fail("could not be created, and will miss every turn", error)

    def answer(self, percept: Percept) -> bytes:
        if self._agent is None:
            return self._seal(Decision(error="the team made no agent for this seat"), percept)
        CYCLE.set(percept.cycle)
        try:
            return self._seal(self._agent.think(percept), percept)
        except (Exception, SystemExit) as error:
            self._fail(f"lost its turn in cycle {percept.cycle}", error)
            summary = format_exception(type(error), error, None, chain=False)[-1].strip()
            # The text may hold lone surrogates, which MessagePack cannot carry.
            summary = summary.encode(errors="replace").decode()[:MAX_NOTE_CHARACTERS]
            return self._seal(Decision(error=summary or type(error).__name__), percept)

    def _fail(self, what: str, error: BaseException) -> None:
        # Quitting pdb raises BdbQuit or, in newer Pythons, SystemExit.
        *_, (innermost, _) = walk_tb(error.__traceback__)
        if innermost.f_globals.get("__name__") in ("bdb", "pdb"):
            raise KeyboardInterrupt from None
        self._log.debug(what, exc_info=error)
        self._faults.show(f"{self._name} {what}", error)

    def _seal(self, decision: object, percept: Percept) -> bytes:
        if not isinstance(decision, Decision):
            raise TypeError(f"think must return a Decision, not {type(decision).__name__}")
        return encode_for_kernel(replace(decision, cycle=percept.cycle, token=self._token))
