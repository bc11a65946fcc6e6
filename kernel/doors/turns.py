"""Turn-taking, with no socket and no clock.

- A seat's first answer for the open cycle ends its turn, whether it is a decision or is refused.
- An answer for another cycle is never played.
- A seat is waited for while it is present, until it has been silent for `patience` cycles in a row.
- A turn that ends without a decision is missed, and is counted once.
"""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from ...protocol.messages import Decision, Percept, Reason, Refusal

MAX_REFUSALS = 4
"""For one seat in one cycle, so that a flood of answers takes no memory."""


class Miss(StrEnum):
    TIMEOUT = "timeout"
    ABSENT = "absent"
    MALFORMED = "malformed"
    ERROR = "error"


class Answers(NamedTuple):
    """By ascending seat id, so that the order of arrival leaves no trace."""

    decisions: dict[int, Decision]
    refused: dict[int, list[Refusal]]
    missed: dict[int, Miss]


class Turns:
    def __init__(self, patience: int) -> None:
        self.cycle = 0
        self.waiting: set[int] = set()
        self._patience = patience
        self._present: set[int] = set()
        self._silences: Counter[int] = Counter()
        self._unanswered: dict[int, Percept] = {}
        self._answers = Answers({}, {}, {})

    def arrive(self, seat: int) -> Percept | None:
        """Returns the percept that the seat has yet to answer, if a cycle is open."""
        self._present.add(seat)
        self._silences.pop(seat, None)
        if seat in self._unanswered:
            self.waiting.add(seat)
        return self._unanswered.get(seat)

    def leave(self, seat: int) -> None:
        self._present.discard(seat)
        self.waiting.discard(seat)

    def open(self, cycle: int, percepts: Mapping[int, Percept]) -> None:
        self.cycle = cycle
        self._unanswered = dict(percepts)
        silent = {seat for seat, cycles in self._silences.items() if cycles >= self._patience}
        self.waiting = (percepts.keys() & self._present) - silent

    def decide(self, seat: int, decision: Decision) -> None:
        if not self._end_turn(seat, decision.cycle):
            return
        if decision.cycle != self.cycle:
            detail = f"the decision names cycle {decision.cycle} in cycle {self.cycle}; copy the percept's"
            self._miss(seat, Miss.MALFORMED, Refusal(Reason.MALFORMED, detail))
        elif decision.error:
            self._miss(seat, Miss.ERROR, Refusal(Reason.AGENT_ERROR, decision.error))
        else:
            self._answers.decisions[seat] = replace(decision, cycle=0, token="")

    def malformed(self, seat: int, detail: str, cycle: int | None = None) -> None:
        if self._end_turn(seat, self.cycle if cycle is None else cycle):
            self._miss(seat, Miss.MALFORMED, Refusal(Reason.MALFORMED, detail))

    def close(self) -> Answers:
        decisions, refused, missed = self._answers
        for seat in self._unanswered:
            missed[seat] = Miss.TIMEOUT if seat in self._present else Miss.ABSENT
            self._silences[seat] += 1
        self.waiting, self._unanswered, self._answers = set(), {}, Answers({}, {}, {})
        return Answers(
            dict(sorted(decisions.items())), dict(sorted(refused.items())), dict(sorted(missed.items()))
        )

    def _end_turn(self, seat: int, cycle: int) -> bool:
        """False, with a refusal, if this answer is not the seat's turn."""
        if self.cycle == 0:
            self._refuse(seat, Refusal(Reason.TOO_EARLY, "the match had not begun; wait for a percept"))
        elif 0 < cycle < self.cycle:
            self._refuse(
                seat, Refusal(Reason.LATE, f"the answer for cycle {cycle} came in cycle {self.cycle}")
            )
            self.arrive(seat)
        elif self._unanswered.pop(seat, None) is None:
            self._refuse(seat, Refusal(Reason.ALREADY_DECIDED, f"cycle {self.cycle} takes only one answer"))
        else:
            self._silences.pop(seat, None)
            self.waiting.discard(seat)
            return True
        return False

    def _miss(self, seat: int, cause: Miss, refusal: Refusal) -> None:
        self._answers.missed[seat] = cause
        self._refuse(seat, refusal)

    def _refuse(self, seat: int, refusal: Refusal) -> None:
        refusals = self._answers.refused.setdefault(seat, [])
        if len(refusals) < MAX_REFUSALS:
            refusals.append(refusal)
