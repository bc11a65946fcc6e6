"""What one platoon's cycle is worth, for learning. The score moves too slowly to credit any one choice."""

from ...kernel.simulation import Simulation
from ...protocol.actions import Action, Clear, ClearArea, Extinguish, Rescue, Unload
from ...protocol.city import AreaKind, Role
from ...protocol.entities import BURNING

FINDING, DIGGING, DELIVERING = 1.0, 0.1, 3.0
"""For each victim that nobody had seen, each cycle of digging, and each who reaches a refuge alive."""
DOUSING, CLEARING = 0.3, 0.1
"""For a full hose on a fire, where the score counts buildings; and for each cycle of clearing."""


class Rewards:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._world = simulation, simulation.world
        self._is_refuge = self._world.layout.is_kind(AreaKind.REFUGE)
        self._counts_buildings = self._world.rules.score.function in ("legacy", "classic", "building-damage")
        self._found: set[int] = set()

    def earned(self, who: int, action: Action | None) -> float:
        """For this cycle's sight and action. Call it once for each platoon, before the cycle is played."""
        seen = self._simulation.percepts[who].people
        found = {p.id for p in seen if p.role is Role.CIVILIAN and p.buriedness and p.hp} - self._found
        self._found |= found
        return FINDING * len(found) + self._of_action(self._world.row_of[who], action)

    def _of_action(self, row: int, action: Action | None) -> float:
        world, people = self._world, self._world.people
        match action:
            case Rescue(target=target):
                return DIGGING * bool(people.hp[world.row_of[target]])
            case Unload():
                return DELIVERING * bool(
                    self._is_refuge[people.area[row]] and people.hp[people.carrier == row].any()
                )
            case Extinguish(target=target, water=water) if self._counts_buildings:
                burns = world.buildings.fieryness[world.layout.index_of[target]] in BURNING
                return DOUSING * burns * water / world.rules.water.hose_limit
            case Clear() | ClearArea():
                return CLEARING
        return 0.0
