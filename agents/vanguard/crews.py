"""Sharing out work with no one in charge.

Every platoon of a role solves the same matching on what all were told, its own errand included, and takes
its own row. So new work draws only those who are meant for it, where claims would draw the whole herd first.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from ...protocol.arrays import Floats, Ints
from ...protocol.city import Role
from ..beliefs import Beliefs
from ..news import Errand, Victims
from ..talk.outlets import shared_radios

NEVER_CYCLES = 10_000
BLOCKED_CYCLES = 4
MOST_SLOWNESS = 3.0
LAPSE_CYCLES, EARSHOT_CYCLES = 20, 3
USUAL_BURIEDNESS = 30


class Crew(NamedTuple):
    """The platoons of one role that can take work, in the order of their seats."""

    errands: list[Errand]
    me: int

    def travel_cycles(self, beliefs: Beliefs, areas: Ints, own_cycles: Floats | None = None) -> Floats:
        """From each platoon to each area. One that is on its way has come nearer since it spoke."""
        starts, blocked, ages = np.array(
            [(e.area, e.blocked, beliefs.cycle - e.cycle) for e in self.errands]
        ).T
        roadmap = beliefs.mind.part("roadmap")
        by_area = np.array([roadmap.cycles_to(area)[starts] for area in areas.tolist()], np.float64)
        cycles = np.minimum(by_area, NEVER_CYCLES).T
        if own_cycles is not None:
            # Debris slows the others about as much as it slows me.
            own_cycles = np.minimum(own_cycles[areas], NEVER_CYCLES)
            cycles *= np.clip(np.median((own_cycles + 1) / (cycles[self.me] + 1)), 1, MOST_SLOWNESS)
        cycles -= self.claims(areas) * np.minimum(cycles, (0.7 * ages * (1 - blocked))[:, None])
        cycles += BLOCKED_CYCLES * blocked[:, None]
        if own_cycles is not None:
            cycles[self.me], starts[self.me] = own_cycles, beliefs.area
        return (1 + cycles) * (starts[:, None] != areas)

    def claims(self, areas: Ints) -> np.ndarray:
        return np.array([errand.target if errand.claims else -1 for errand in self.errands])[:, None] == areas

    def mine(self, profits: Floats) -> int | None:
        """My column in the matching of greatest profit, if it has any."""
        rows, columns = linear_sum_assignment(profits, maximize=True)
        column = columns[rows == self.me]
        return int(column[0]) if len(column) and profits[self.me, column[0]] > 0 else None


def errands_of(beliefs: Beliefs, role: Role) -> list[Errand]:
    seats, oldest = beliefs.atlas.seats, beliefs.cycle - LAPSE_CYCLES
    return [
        e for _, e in sorted(beliefs.errands.items()) if e.cycle >= oldest and seats[e.subject].role is role
    ]


def crew_of(beliefs: Beliefs, busy_at: tuple[int, ...] = ()) -> Crew:
    """Those of my role, less the trapped and those bound for the busy places; but always myself."""
    index = beliefs.atlas.seat_index[beliefs.seat.id]
    errands = [
        errand
        for errand in errands_of(beliefs, beliefs.seat.role)
        if (errand.claims or not errand.blocked) and errand.target not in busy_at
    ]
    if not shared_radios(beliefs.atlas.rules.comms):
        # One who is out of earshot may not know of the work that would be left to it.
        errands = [e for e in errands if e.claims or beliefs.cycle - e.cycle <= EARSHOT_CYCLES]
    elif beliefs.cycle <= LAPSE_CYCLES:
        # A narrow radio has no room for the idle to say where they are, but all know where they began.
        errands += [
            Errand(beliefs.cycle, other, beliefs.last_place(other), 0, 0, 0)
            for other, seat in enumerate(beliefs.atlas.seats)
            if seat.role is beliefs.seat.role and other not in beliefs.errands and other != index
        ]
    if index not in (subjects := [errand.subject for errand in errands]):
        return Crew([*errands, Errand(beliefs.cycle, index, beliefs.area, beliefs.area, 0, 0)], len(errands))
    return Crew(errands, subjects.index(index))


def diggers_at_work(beliefs: Beliefs, role: Role) -> Counter[int]:
    return Counter(e.area for e in errands_of(beliefs, role) if e.claims and e.area == e.target)


def digging_left(victims: Victims, diggers: int, cycle: int) -> float:
    """On the worst hurt, in cycles of one rescuer."""
    return max(1.0, victims.buriedness - diggers * (cycle - victims.cycle))
