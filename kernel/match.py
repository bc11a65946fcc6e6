"""The match loop: percepts out, decisions in, one step, one record."""

from collections import Counter
from collections.abc import Callable

from ..protocol.messages import End
from .doors.table import Table
from .recording import Outcome, Recorder
from .records import Cycle
from .simulation import Simulation


def play(
    simulation: Simulation, table: Table, recorder: Recorder, played: Callable[[Cycle], None]
) -> Outcome:
    """Play to the end. However that comes, the recording is closed and the agents are told."""
    missed: Counter[str] = Counter()

    def standing() -> Outcome:
        return Outcome(
            finished=simulation.finished,
            cycles=simulation.cycle - 1,
            score=simulation.score,
            civilians_alive=simulation.civilians_alive,
            state_hash=simulation.state_hash,
            missed_by_cause=dict(missed),
        )

    # Taken between cycles: an interrupt can leave the simulation in the middle of one.
    outcome = standing()
    try:
        while not simulation.finished:
            answers = table.collect(simulation.cycle, simulation.percepts)
            simulation.step(answers.decisions, answers.refused)
            missed.update(cause.value for cause in answers.missed.values())
            reached = standing()
            recorder.add(simulation.record)
            outcome = reached
            played(simulation.record)
    finally:
        table.end(End(outcome.cycles, outcome.score, outcome.finished))
        recorder.close(outcome)
    return outcome
