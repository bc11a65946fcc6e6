"""How two platoons with no radio meet, so that each can tell the other by voice what it has found."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar, NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints
from ...protocol.city import PLATOONS
from ..atlas import Atlas
from ..methods.decpomdp.model import DecPomdp
from ..methods.decpomdp.policy import JointPolicy, Policy
from ..methods.decpomdp.problems import MOVES, grid_moves, walkers
from ..mind import Mind
from ..navigation.roadmap import DETOUR, PACE_MM
from ..roles.coordination import Coordination
from ..roles.duty import Duty, Plan
from .planning import check_ranges, plan

SIDE = 2
QUARTERS = SIDE * SIDE
AT_HOME = 0.7
"""The chance that a platoon is in its own sector's quarter when a meeting begins."""
CALLED_AWAY = 0.05
"""The chance that work takes it anywhere during a move. So the policy has an answer for every quarter."""
ONWARD = grid_moves(SIDE, SIDE, 1.0).argmax(axis=2)
"""By move and quarter: the quarter that it aims for."""


def meeting_problem(homes: tuple[int, int], success: float) -> DecPomdp:
    """The meeting grid as a match has it. A platoon knows its own quarter, and only its partner's home.

    The first step only places the two: each starts in a cell of its own, which leads into the grid.
    """
    moves = np.zeros((len(MOVES), QUARTERS + 2, QUARTERS + 2))
    moves[:, :QUARTERS, :QUARTERS] = (1 - CALLED_AWAY) * grid_moves(
        SIDE, SIDE, success
    ) + CALLED_AWAY / QUARTERS
    moves[:, QUARTERS:, :QUARTERS] = np.where(
        np.eye(QUARTERS)[list(homes)], AT_HOME, (1 - AT_HOME) / (QUARTERS - 1)
    )
    senses = np.eye(QUARTERS)[[*range(QUARTERS), *homes]]
    return walkers(moves, senses, tuple(f"in-{k}" for k in range(QUARTERS)), (QUARTERS, QUARTERS + 1))


@lru_cache(64)
def _solve(homes: tuple[int, int], success: float, moves: int) -> JointPolicy:
    return plan(meeting_problem(homes, success), moves)


class Arrangements(NamedTuple):
    quarter_of: Ints
    """By area: that of the nearest spot."""
    spots: list[int]
    """By quarter, the road on which to meet."""
    step_cycles: int
    """How long it takes from one spot to the next."""
    partners: dict[int, tuple[int, Policy]]
    """By platoon id: its partner's id, and its own half of their policy."""


class Meetings(Coordination):
    """Now and then, a platoon with nothing to do but search goes to meet its partner from another service."""

    prepared: ClassVar[Arrangements]
    rest_cycles = 20
    """From the end of one attempt to the next."""
    moves = 3
    """In one attempt."""
    success = 0.8
    """The chance that a move ends in the quarter that it aims for."""

    @classmethod
    def prepare(cls, atlas: Atlas) -> Arrangements:
        check_ranges(cls, "coordination", rest_cycles=(0, 10_000), moves=(1, 4), success=(0.5, 1))
        places_mm = atlas.layout.shapes.centroids_mm
        is_road = ~atlas.layout.shapes.is_building
        roads = np.flatnonzero(is_road if is_road.any() else ~is_road)
        low_mm, high_mm = np.quantile(places_mm[roads], (0.25, 0.75), axis=0)
        aims_mm = [(x, y) for y in (low_mm[1], high_mm[1]) for x in (low_mm[0], high_mm[0])]
        spots = [int(roads[np.linalg.norm(places_mm[roads] - aim_mm, axis=1).argmin()]) for aim_mm in aims_mm]

        def quarter(at_mm: Floats) -> Ints:
            return np.linalg.norm(at_mm[..., None, :] - places_mm[spots], axis=-1).argmin(axis=-1)

        homes_mm, partners = _homes_mm(atlas), {}
        for pair in _pairs(atlas, homes_mm):
            one, other = sorted(pair, key=lambda seat_id: int(quarter(homes_mm[seat_id])))
            policies = _solve(
                (int(quarter(homes_mm[one])), int(quarter(homes_mm[other]))), cls.success, cls.moves
            )
            partners[one], partners[other] = (other, policies[0]), (one, policies[1])
        step_cycles = math.ceil((high_mm - low_mm).max() * DETOUR / PACE_MM) + 1
        return Arrangements(quarter(places_mm), spots, step_cycles, partners)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._attend = _Attend(mind, self)

    def choose(self, duties: Mapping[str, Duty]) -> Plan | None:
        if self.seat.id not in self.prepared.partners:
            return super().choose(duties)
        self._attend.observe()
        work = {slot: duty for slot, duty in duties.items() if slot != "search"}
        return super().choose({**work, "meeting": self._attend, **duties})


class _Attend(Duty):
    def __init__(self, mind: Mind, meetings: Meetings) -> None:
        super().__init__(mind)
        self._meetings, self._plans = meetings, meetings.prepared
        self._attempt, self._met = -1, False
        self._quarters: list[int] = []
        """Where each move of this attempt began."""

    def observe(self) -> None:
        meetings, plans, beliefs = self._meetings, self._plans, self.beliefs
        attempt, phase = divmod(beliefs.cycle, meetings.rest_cycles + meetings.moves * plans.step_cycles)
        if attempt != self._attempt:
            self._attempt, self._met, self._quarters = attempt, False, []
        if phase >= meetings.rest_cycles:
            moves = (phase - meetings.rest_cycles) // plans.step_cycles + 1
            self._quarters += [int(plans.quarter_of[beliefs.area])] * (moves - len(self._quarters))
            partner, _ = plans.partners[self.seat.id]
            # One who has no news says nothing, and is only seen.
            self._met |= any(heard.sender == partner for heard in beliefs.percept.heard)
            self._met |= any(person.id == partner for person in beliefs.people_here())

    def elsewhere(self) -> Plan | None:
        if self._met or not self._quarters:
            return None
        _, policy = self._plans.partners[self.seat.id]
        spot = self._plans.spots[ONWARD[policy.act(self._quarters), self._quarters[-1]]]
        if self.is_shelved(spot):
            return None
        return self.travel(spot, "going to meet", patience_cycles=1)._replace(claims=False)


def _homes_mm(atlas: Atlas) -> dict[int, Floats]:
    """By platoon id, the middle of its sector."""
    places_mm, index_of = atlas.layout.shapes.centroids_mm, atlas.layout.index_of
    return {
        seat.id: places_mm[sector if len(sector := atlas.sectors[seat.id]) else [index_of[seat.area]]].mean(
            axis=0
        )
        for seat in atlas.seats
        if seat.role in PLATOONS
    }


def _pairs(atlas: Atlas, homes_mm: dict[int, Floats]) -> list[tuple[int, int]]:
    """Each platoon in turn takes the nearest free one, of another service if there is any."""
    roles = {seat.id: seat.role for seat in atlas.seats}
    free, pairs = list(homes_mm), []
    while len(free) > 1:
        one = free.pop(0)
        *_, other = min((roles[k] is roles[one], math.dist(homes_mm[k], homes_mm[one]), k) for k in free)
        free.remove(other)
        pairs.append((one, other))
    return pairs
