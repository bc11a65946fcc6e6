"""The scores. A share of nothing is 1."""

import math

import numpy as np

from ..protocol.city import Role
from ..protocol.entities import FULL_HP
from .world import World


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 1.0


class Scorer:
    def __init__(self, world: World) -> None:
        self._world = world
        self._is_civilian = world.has_role(Role.CIVILIAN)
        areas = world.layout.city.areas
        self._weights = np.array(
            [area.ground_area_m2 * area.floors * area.importance for area in areas], np.float64
        )

    @property
    def civilians_alive(self) -> int:
        return int(np.count_nonzero(self._world.people.hp[self._is_civilian]))

    def score(self) -> float:
        rules, hp = self._world.rules.score, self._world.people.hp + self._world.forfeited_hp
        if rules.function != "classic":
            hp = hp[self._is_civilian]
        alive, total_hp = int(np.count_nonzero(hp)), int(hp.sum())
        health_share = _share(total_hp, FULL_HP * len(hp))
        health = total_hp if rules.absolute_health else health_share
        match rules.function:
            case "rsl21":
                return alive * math.exp(-5 * (1 - health_share))
            case "legacy" | "classic":
                return (alive + health) * math.sqrt(self._buildings())
            case "civilians-alive":
                return float(alive)
            case "health":
                return float(health)
            case "building-damage":
                return self._buildings()

    def _buildings(self) -> float:
        rules = self._world.rules.score
        by_fieryness = np.bincount(
            self._world.buildings.fieryness, self._weights, len(rules.worth_by_fieryness)
        )
        worth = math.fsum(by_fieryness * rules.worth_by_fieryness)
        return worth if rules.absolute_buildings else _share(worth, float(by_fieryness.sum()))
