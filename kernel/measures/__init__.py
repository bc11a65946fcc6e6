"""How well a team talked, read from a match's recording. docs/faults.md defines each column."""

from pathlib import Path

from ..opening import open_recording
from .knowledge import Knowledge
from .traffic import Traffic

__all__ = ["measure"]


def measure(path: Path | str) -> dict[str, float | None]:
    """The same columns, in the same order, for every recording. None stands for what it cannot tell."""
    with open_recording(path) as recording:
        traffic, knowledge = Traffic(recording.header.scenario), Knowledge(recording.header)
        for cycle in recording.cycles():
            traffic.add(cycle)
            knowledge.add(cycle)
    return traffic.columns() | knowledge.columns()
