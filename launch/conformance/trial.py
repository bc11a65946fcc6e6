"""One start of the program in one situation, and what it got wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import Popen

from ...agents.brood import fate_of
from ...kernel.doors.router import Router
from ...kernel.doors.seats import Seats
from ...kernel.doors.table import Table
from ...kernel.doors.turns import Answers, Miss
from ...kernel.doors.zeromq import ZeroMQDoor
from ...kernel.simulation import Simulation
from ...protocol.city import Role
from ...protocol.messages import End, Percept, Reason, Speak
from ..lineup import ENDPOINT_VARIABLE, Program, last_lines, serve_until
from ..matches import private_endpoint
from ..processes import EXIT_S, ProcessGroup
from .situations import Situation

_BLAMELESS = {Reason.STUCK, Reason.TAKEN}
"""An agent cannot always foresee these."""


class Trial:
    """The program is offered one seat, or none. The other seats stay empty."""

    def __init__(self, situation: Situation, role: Role | None, think_time_s: float) -> None:
        self.faults: list[str] = []
        self.output: list[str] = []
        """The last lines that the program printed."""
        self._situation = situation
        self._simulation = simulation = Simulation(situation.scenario())
        self._complaints: list[str] = []
        seats = Seats(simulation.briefing, simulation.world.scenario.seed)
        self._seat = next((seat.id for seat in simulation.seats if seat.role is role), -1)
        seats.withheld = seats.by_id.keys() - {self._seat}
        self._table = Table(seats, think_time_s, self._note)
        self._reasons_seen: set[Reason] = set()

    @contextmanager
    def running(self, program: Program) -> Iterator[Popen[bytes]]:
        with ProcessGroup() as group, Router(private_endpoint(group.folder)) as router:
            self._table.doors.append(ZeroMQDoor(self._table, router))
            log = group.folder / "output"
            yield program.start(group, router.endpoint, log)
            self.output = last_lines(log)

    @property
    def was_refused(self) -> bool:
        return bool(self._complaints)

    def admit(self, process: Popen[bytes], limit_s: float) -> bool:
        """Whether it took the seat. After a refusal it has only a moment more, to ask for another."""

        def is_seated() -> bool:
            return self._seat in self._table.seats.names

        serve_until(self._table, process, lambda: is_seated() or self._complaints, limit_s)
        if self._complaints:
            serve_until(self._table, process, is_seated, EXIT_S)
        return is_seated()

    def why_unseated(self, process: Popen[bytes]) -> str:
        if self._complaints:
            return f"It took no seat. {self._complaints[-1]}"
        if process.poll() is None:
            return f"It sent no join in time. Connect a DEALER socket to ${ENDPOINT_VARIABLE}, and send one."
        return f"It {fate_of(process.returncode)} before it sent a join."

    def play(self, process: Popen[bytes]) -> bool:
        """False if it lost a turn, which ends the trial."""
        simulation, seat = self._simulation, self._seat
        said: list[Speak] = []
        while not simulation.finished:
            cycle = simulation.cycle
            self._complaints.clear()
            percept = self._situation.show(simulation.percepts[seat], simulation.briefing, said)
            answers = self._ask({seat: percept}, cycle)
            if seat in answers.missed and cycle != self._situation.skipped_cycle:
                self.faults.append(f"Cycle {cycle}: {self._why_missed(answers, process)}")
                return False
            if seat in answers.decisions:
                said += (message for message in answers.decisions[seat].messages if message.data)
            simulation.step(answers.decisions, answers.refused)
            self._judge_commands(cycle)
        return True

    def end(self, process: Popen[bytes]) -> str | None:
        """What it did wrong when the match ended."""
        self._table.end(End(self._simulation.cycle - 1, self._simulation.score, finished=True))
        serve_until(self._table, process, lambda: False, EXIT_S)
        if process.poll() is None:
            return f"It still ran {EXIT_S:g} s after the end. Close the socket, and exit."
        return f"It {fate_of(process.returncode)}; exit with 0." if process.returncode else None

    def _ask(self, percepts: dict[int, Percept], cycle: int) -> Answers:
        table = self._table
        if cycle != self._situation.skipped_cycle:
            return table.collect(cycle, percepts)
        table.turns.open(cycle, percepts)
        table.doors[0].send(percepts)
        return table.turns.close()

    def _judge_commands(self, cycle: int) -> None:
        for refusal in self._simulation.record.refusals.get(self._seat, ()):
            provoked = refusal.reason is Reason.LATE and self._situation.skipped_cycle == cycle - 1 > 0
            if not provoked and refusal.reason not in _BLAMELESS | self._reasons_seen:
                self._reasons_seen.add(refusal.reason)
                self.faults.append(f"Cycle {cycle}: refused as {refusal.reason}: {refusal.detail}")

    def _why_missed(self, answers: Answers, process: Popen[bytes]) -> str:
        cause, refusals = answers.missed[self._seat], answers.refused.get(self._seat, [])
        if cause is Miss.MALFORMED:
            return f"its decision is malformed: {refusals[-1].detail}"
        if cause is Miss.ERROR:
            return f"it could not decide: {refusals[-1].detail}"
        if self._complaints:
            return f"no answer counted. {self._complaints[-1]}"
        if cause is Miss.ABSENT:
            serve_until(self._table, process, lambda: False, EXIT_S)
            return f"it {'closed its connection' if process.poll() is None else fate_of(process.returncode)}."
        late = f" ({refusals[-1].detail})" if refusals else ""
        return f"it did not answer in time{late}. Every percept needs a decision that names its cycle."

    def _note(self, text: str) -> None:
        # The table's notices of missed turns are told better here.
        if not text.startswith("Cycle"):
            self._complaints.append(text)
