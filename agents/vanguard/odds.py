"""For each home, the odds that someone in need lies there: by material, by damage, by cries and by silence.

A voice carries through walls, so a platoon that hears nothing has half searched some twenty homes.
"""

from functools import lru_cache

import numpy as np
from msgspec.structs import astuple

from ...protocol.arrays import Floats, Ints
from ...protocol.grid import boxes_near
from ..atlas import Atlas, Point
from ..beliefs import Beliefs
from ..news import Suspect

OCCUPANCY = 0.15
"""The share of homes guessed to hold someone."""
LEAST_SUSPICION = 0.1
QUIETEST = 0.05
"""Silence never proves a home empty: the faint are silent too."""
OTHERS_PERIOD, OTHERS_REACH, OTHERS_LAPSE_CYCLES = 2, 0.85, 8
"""Teammates' silence is counted only so often, and so far, since their places are known roughly."""


def risks(atlas: Atlas) -> Floats:
    """By area, the chance that someone in it needs help if it is a broken home."""
    rules = atlas.rules.injury
    hurt = [sum(astuple(chances.all)) for chances in astuple(rules.collapse.chance)]
    risk = np.maximum(hurt, [chances.all for chances in astuple(rules.burial_chance)])
    return (risk[atlas.layout.material] + 0.01) * atlas.is_home


class Priors:
    """What follows from the map and the rules. Shared by the team."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, rules, material = atlas, atlas.rules, atlas.layout.material
        self.risk = risks(atlas)
        self.breaks = np.array([sum(astuple(grades)) for grades in astuple(rules.collapse.chance)])[material]
        self.silence = (1 - rules.civilians.help_chance) * (1 - rules.civilians.ouch_chance)
        voice = next(iter(rules.comms.active), None)
        self.earshot_mm = float(voice.range_mm or 0) if voice and voice.enabled else 0.0
        self._nearby = np.empty(len(atlas.ids), np.int64)
        self.around = lru_cache(maxsize=2 * len(atlas.seats))(self._around)

    def homes_within(self, place_mm: Point, reach_mm: float) -> Ints:
        atlas, (x_mm, y_mm) = self._atlas, map(float, place_mm)
        near = self._nearby[: boxes_near(atlas.grid, x_mm, y_mm, reach_mm, self._nearby)]
        gaps_mm = atlas.layout.shapes.centroids_mm[near] - place_mm
        return near[atlas.is_home[near] & (np.hypot(gaps_mm[:, 0], gaps_mm[:, 1]) <= reach_mm)]

    def _around(self, area: int) -> Ints:
        return self.homes_within(self._atlas.layout.shapes.centroids_mm[area], OTHERS_REACH * self.earshot_mm)


class Odds:
    def __init__(self, priors: Priors, beliefs: Beliefs) -> None:
        self._priors, self._beliefs = priors, beliefs
        self._base = (priors.risk * priors.breaks).astype(np.float32)
        self._quiet = np.ones(len(self._base), np.float32)
        self._suspicion = np.zeros(len(self._base), np.float32)
        self._cries: dict[int, set[int]] = {}
        """By stranger, the homes that were within earshot each time that it cried."""

    def of_all(self) -> np.ndarray:
        """Relative to a broken wooden home of which nothing more is known."""
        odds = self._base * np.maximum(self._quiet, QUIETEST) + self._suspicion / OCCUPANCY
        return odds * ~self._beliefs.searched

    def update(self) -> None:
        beliefs, priors, atlas = self._beliefs, self._priors, self._beliefs.atlas
        broken = [atlas.layout.index_of[one.id] for one in beliefs.percept.buildings if one.brokenness]
        self._base[broken] = priors.risk[broken]
        if beliefs.cycle <= atlas.rules.first_active_cycle or not priors.earshot_mm:
            return
        near = priors.homes_within(beliefs.place_mm, priors.earshot_mm)
        if beliefs.cycle % OTHERS_PERIOD:
            self._quiet[near] *= priors.silence
        else:
            oldest = beliefs.cycle - OTHERS_LAPSE_CYCLES
            others = [priors.around(e.area) for e in beliefs.errands.values() if e.cycle >= oldest]
            self._quiet[np.concatenate([near, *others])] *= priors.silence**1.5
        for news in beliefs.hearsay:
            if isinstance(news, Suspect):
                self._suspicion[news.subject] = max(self._suspicion[news.subject], (news.quarters + 0.6) / 4)
        for heard in beliefs.percept.heard:
            if heard.sender not in atlas.seat_index and heard.sender not in beliefs.met:
                self._hear(heard.sender, set(near.tolist()))

    def _hear(self, stranger: int, near: set[int]) -> None:
        beliefs = self._beliefs
        homes = self._cries[stranger] = self._cries.get(stranger, near) & near or near
        known = sum(home in beliefs.victims for home in homes)
        unknown = [home for home in sorted(homes) if not beliefs.searched[home]]
        weights = OCCUPANCY * (self._base[unknown] * np.maximum(self._quiet[unknown], 0.3))
        weights += self._suspicion[unknown]
        for home, share in zip(unknown, (weights / (weights.sum() + known + 0.003)).tolist(), strict=True):
            if share > self._suspicion[home] + LEAST_SUSPICION:
                beliefs.witnessed.append(Suspect(beliefs.cycle, home, min(int(4 * share), Suspect.MOST)))
            self._suspicion[home] = max(self._suspicion[home], share)
