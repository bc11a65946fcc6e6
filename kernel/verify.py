"""Replays a recording's decisions, and compares what follows with what was recorded."""

from collections.abc import Callable
from typing import NamedTuple

from ..protocol.errors import InputError
from .recording import SIMULATED, Recording
from .records import Cycle
from .simulation import Simulation

# Refusals are left out: those of a door, such as for lateness, cannot be replayed.
_OF_A_CYCLE = ("state_hash", "changes", "score", "fates", "seen")
_OF_THE_OUTCOME = ("state_hash", "score", "civilians_alive", "finished")


class Difference(NamedTuple):
    cycle: int
    """0 is the state before the match."""
    parts: tuple[str, ...]


def first_difference(recording: Recording, replayed: Callable[[Cycle], None]) -> Difference | None:
    header = recording.header
    if header.origin != SIMULATED:
        raise InputError(
            f"{recording.path}: converted from another program's log ({header.origin}), so it cannot be "
            "replayed; only matches that Aftershock played can be verified"
        )
    simulation = Simulation(header.scenario)
    if simulation.start != header.start:
        return Difference(0, ("start",))
    seats = {seat.id for seat in simulation.seats}
    for cycle in recording.cycles():
        if simulation.finished or not cycle.decisions.keys() <= seats:
            return Difference(cycle.number, ("decisions",))
        simulation.step(cycle.decisions)
        if parts := _unequal(cycle, simulation.record, _OF_A_CYCLE):
            return Difference(cycle.number, parts)
        replayed(cycle)
    # A match that was stopped claims no result.
    outcome = recording.outcome
    if outcome and outcome.finished and (parts := _unequal(outcome, simulation, _OF_THE_OUTCOME)):
        return Difference(recording.cycles_read, tuple(f"final {part}" for part in parts))
    return None


def _unequal(recorded: object, replayed: object, fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(field for field in fields if getattr(recorded, field) != getattr(replayed, field))
