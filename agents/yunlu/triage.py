"""Which victim is next: the two-layer rescuable set, Eva_c, and staying with a choice."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ...protocol.entities import FULL_HP

SWITCH_SHARE = 0.6
"""Another victim takes the current one's place only at under this share of its cost."""


class Case(NamedTuple):
    area: int
    life_cycles: float
    """From now."""
    work_cycles: float
    """Digging with every hand that could come, and the ride to a refuge."""
    way_cycles: float
    """This platoon's."""
    cost: float


def eva_c(refuge_cycles: float, rescuers: float, decay: float, cycle: float) -> float:
    """The lowest goes first."""
    return refuge_cycles + max(1, rescuers) * FULL_HP * math.exp(-decay * cycle)


def decay_rate(hp: float, cycle: float) -> float:
    return math.log(FULL_HP / max(hp, 1.0)) / cycle


def rescuable(cases: Iterable[Case]) -> list[Case]:
    """Those who could be saved by someone on the spot, and of these, those who could after the journey."""
    first_layer = (case for case in cases if case.life_cycles >= case.work_cycles)
    return [case for case in first_layer if _slack(case) >= 0]


def next_case(cases: list[Case], current: int | None) -> Case | None:
    """The cheapest. While the current one is open, only one that is no less pressed for time competes."""
    held = next((case for case in cases if case.area == current), None)
    if held:
        cases = [c for c in cases if _slack(c) <= _slack(held) and c.cost < SWITCH_SHARE * held.cost]
    return min(cases, key=lambda case: (case.cost, case.area), default=held)


def _slack(case: Case) -> float:
    return case.life_cycles - case.work_cycles - case.way_cycles
