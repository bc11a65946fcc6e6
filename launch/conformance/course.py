"""The order of the trials, and their verdicts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...protocol.city import CENTRES, PLATOONS, Role
from ..lineup import Program
from .situations import Situation, hardships
from .trial import Trial


class Verdict(NamedTuple):
    title: str
    faults: Sequence[str] = ()
    advice: str = ""
    output: Sequence[str] = ()


class Course:
    def __init__(self, program: Program, think_time_s: float, connect_time_s: float) -> None:
        self._program, self._think_time_s, self._connect_time_s = program, think_time_s, connect_time_s
        self._ending: Verdict | None = None

    def verdicts(self, roles: Sequence[Role] = PLATOONS + CENTRES) -> Iterator[Verdict]:
        """An ordinary match in each role, then hardships in the first, if it could play that at all."""
        for role in roles:
            verdict, played = self.attempt(Situation(), role)
            yield verdict._replace(title=f"{verdict.title} as {role}")
            if not played and role is roles[0]:
                return
        for situation in hardships(roles[0]):
            yield self.attempt(situation, roles[0])[0]
        yield self._refuse_join()
        if self._ending:
            yield self._ending

    def attempt(self, situation: Situation, role: Role) -> tuple[Verdict, bool]:
        """The verdict, and whether it played to the end."""
        trial, ending, played = Trial(situation, role, self._think_time_s), None, False
        advice = situation.advice
        with trial.running(self._program) as process:
            if not trial.admit(process, self._connect_time_s):
                trial.faults.append(trial.why_unseated(process))
                advice = "If it plays only some roles, name them with --role." if trial.was_refused else ""
            elif (played := trial.play(process)) and not (self._ending and self._ending.faults):
                ending = trial.end(process)
                self._ending = Verdict("the end of the match", [ending] if ending else ())
        if ending and self._ending:
            self._ending = self._ending._replace(output=trial.output)
        return Verdict(situation.title, trial.faults, advice, trial.output), played

    def _refuse_join(self) -> Verdict:
        trial = Trial(Situation(), None, self._think_time_s)
        with trial.running(self._program) as process:
            trial.admit(process, self._connect_time_s)
            if process.poll() is None:
                trial.faults.append("It went on waiting after the kernel had refused it a seat.")
        advice = "A refusal can come in place of the welcome: show its detail, and exit."
        return Verdict("a refused join", trial.faults, advice, trial.output)
