"""Civilians call out when hurt or buried, and otherwise walk to a refuge."""

from collections import deque

import numpy as np

from ..maps.seeds import stream
from ..protocol.actions import Move
from ..protocol.arrays import Bools
from ..protocol.city import AreaKind, Role
from ..protocol.messages import Decision, Speak
from .world import NOBODY, World

OUCH, HELP = Speak(0, b"Ouch"), Speak(0, b"Help")
PATH_AREAS = 16
"""A civilian plans again each cycle, and walks only 12 m in one."""


class Civilians:
    def __init__(self, world: World) -> None:
        self._world = world
        self._random = stream(world.scenario.seed, "civilians")
        self._is_civilian = world.has_role(Role.CIVILIAN)
        self._is_refuge = world.layout.is_kind(AreaKind.REFUGE)
        self._next_area = self._ways_to(self._is_refuge)
        if not world.rules.bugs.lost_civilians_stay:
            self._next_area = self._ways_to(~world.layout.shapes.is_building) | self._next_area
        self._moves: dict[int, Move] = {}

    def moves(self) -> dict[int, Move]:
        """By row."""
        people = self._world.people
        well = self._conscious() & (people.damage == 0) & (people.buriedness == 0)
        rows = np.flatnonzero(well & (people.carrier == NOBODY) & ~self._is_refuge[people.area])
        return {
            row: self._moves.get(area) or self._plan(area)
            for row, area in zip(rows.tolist(), people.area[rows].tolist(), strict=True)
        }

    def cries(self) -> dict[int, Decision]:
        """By id."""
        people, rules = self._world.people, self._world.rules.civilians
        draws, conscious = self._random.random((2, len(people.hp))), self._conscious()
        ouches = conscious & (people.damage > 0) & (draws[0] < rules.ouch_chance)
        helps = conscious & (people.buriedness > 0) & (draws[1] < rules.help_chance)
        columns = (column[ouches | helps].tolist() for column in (self._world.ids, ouches, helps))
        return {
            id_: Decision(messages=(OUCH,) * is_hurt + (HELP,) * is_buried)
            for id_, is_hurt, is_buried in zip(*columns, strict=True)
        }

    def _conscious(self) -> Bools:
        return self._is_civilian & (self._world.people.hp >= max(1, self._world.rules.civilians.conscious_hp))

    def _plan(self, start: int) -> Move:
        path = [start]
        while len(path) < PATH_AREAS and (area := self._next_area.get(path[-1], path[-1])) != path[-1]:
            path.append(area)
        move = self._moves[start] = Move(tuple(self._world.layout.ids[path].tolist()))
        return move

    def _ways_to(self, is_goal: Bools) -> dict[int, int]:
        """Each area's next on the way of fewest areas to a goal, never from a road into another building."""
        layout = self._world.layout
        is_building = layout.shapes.is_building.tolist()
        next_area = {area: area for area in np.flatnonzero(is_goal).tolist()}
        queue = deque(next_area)
        while queue:
            area = queue.popleft()
            private = is_building[area] and next_area[area] != area
            for other in layout.adjacent[area]:
                if other in next_area or (private and not is_building[other]):
                    continue
                if area in layout.adjacent[other]:
                    next_area[other] = area
                    queue.append(other)
        return next_area
