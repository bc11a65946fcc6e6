"""What a simulator is given for one cycle.

Every simulator reads people and buildings from the `Step`, which holds them as the previous cycle left
them, and writes to the `World`. So none sees another's result before the next cycle.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from ..protocol.actions import Action
from ..protocol.messages import Reason, Refusal
from .world import Buildings, People, World

A = TypeVar("A", bound=Action)


@dataclass
class Step:
    cycle: int
    people: People
    buildings: Buildings
    actions: dict[int, Action] = field(default_factory=dict)
    """By the sender's row, ascending. Senders are alive and unburied; each simulator checks the rest."""
    refusals: dict[int, Refusal] = field(default_factory=dict)
    """By row."""
    loads: list[tuple[int, int]] = field(default_factory=list)
    """The rows of ambulance and passenger, for each load that `Transport` allowed in this cycle."""
    unloads: list[tuple[int, int]] = field(default_factory=list)
    destroyed_centres: list[int] = field(default_factory=list)

    def commands(self, kind: type[A]) -> Iterator[tuple[int, A]]:
        return ((row, action) for row, action in self.actions.items() if isinstance(action, kind))

    def refuse(self, row: int, reason: Reason, detail: str) -> None:
        self.refusals[row] = Refusal(reason, detail)


class Simulator(Protocol):
    def __init__(self, world: World) -> None: ...

    def advance(self, step: Step) -> None: ...
