"""Looking into buildings: first near a cry, then in one's own sector, then anywhere, then on patrol."""

import numpy as np

from ...protocol.arrays import Ints
from ...protocol.grid import boxes_near
from ..mind import Mind
from .duty import Duty, Plan

SHORTLIST = 8
CRY_CYCLES = 12


class Search(Duty):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._goal: int | None = None
        self._on_patrol = False
        self._near_cry = np.empty(0, np.int64)
        self._cry_cycle = 0

    def elsewhere(self) -> Plan | None:
        beliefs, goal = self.beliefs, self._goal
        if self.hears_stranger():
            goal = None
        if goal is None or goal == beliefs.area or not (self._on_patrol or self.is_worth_a_look(goal)):
            goal = self._goal = self._next()
        if goal is None:
            return None
        plan = self.travel(goal, "patrolling" if self._on_patrol else "searching", patience_cycles=0)
        if self.is_shelved(goal):
            self._goal = None
        return plan._replace(claims=False)

    def hears_stranger(self) -> bool:
        """A cry says only that its sender is within earshot."""
        beliefs, atlas = self.beliefs, self.atlas
        for heard in beliefs.percept.heard:
            if heard.sender not in atlas.seat_index and heard.sender not in beliefs.met:
                range_mm = atlas.rules.comms.active[heard.channel].range_mm
                if range_mm is not None:
                    found, (x_mm, y_mm) = np.empty(len(atlas.ids), np.int64), beliefs.place_mm
                    near = found[: boxes_near(atlas.grid, float(x_mm), float(y_mm), float(range_mm), found)]
                    near = near[atlas.is_home[near] & (self._distances_mm(near) <= range_mm)]
                    self._near_cry, self._cry_cycle = near, beliefs.cycle
                    return self._goal not in near
        return False

    @property
    def near_cry(self) -> Ints:
        return self._near_cry if self.beliefs.cycle - self._cry_cycle < CRY_CYCLES else self._near_cry[:0]

    def _next(self) -> int | None:
        beliefs, atlas = self.beliefs, self.atlas
        sector = atlas.sectors[beliefs.seat.id]
        self._on_patrol = False
        for homes in (self.near_cry, sector, atlas.homes):
            shortlist = self.shortlist(homes)
            if homes is atlas.homes:
                # Others may be finishing here too: a random pick keeps them from moving as a herd.
                shortlist = self.mind.random.sample(shortlist, min(2, len(shortlist)))
            if (goal := self.driver.nearest(shortlist)) is not None:
                return goal
        self._on_patrol = True
        homes = sector if len(sector) > SHORTLIST else atlas.homes
        if not len(homes):
            return None
        home = int(homes[self.mind.random.randrange(len(homes))])
        return self.driver.nearest(atlas.layout.adjacent[home])

    def shortlist(self, homes: Ints, count: int = SHORTLIST) -> list[int]:
        homes = homes[~self.beliefs.searched[homes]]
        shortlist: list[int] = []
        for home in homes[np.argsort(self._distances_mm(homes), kind="stable")]:
            if self.is_worth_a_look(int(home)) and home != self.beliefs.area:
                shortlist.append(int(home))
                if len(shortlist) == count:
                    break
        return shortlist

    def is_worth_a_look(self, home: int) -> bool:
        return not (self.beliefs.searched[home] or home in self.beliefs.fires or self.is_shelved(home))

    def _distances_mm(self, areas: Ints) -> np.ndarray:
        return np.hypot(*(self.atlas.layout.shapes.centroids_mm[areas] - self.beliefs.place_mm).T)
