"""What the quake does to a scenario, worked out by the match's own simulators, with nobody acting."""

import numpy as np
from msgspec import Struct

from ..maps.scenario import Scenario
from ..protocol.city import PLATOONS, Role
from .collapse import Collapse
from .health import CLASS_TOPS, Health
from .step import Step
from .world import World


class Forecast(Struct, frozen=True):
    """After the first quake. Aftershocks and fire add to it."""

    buildings: int
    damaged: int
    badly_damaged: int
    """Those of the damaged that are more than half broken."""
    roads: int
    roads_with_debris: int
    blockades: int
    debris_m2: int
    civilians_buried: int
    civilians_hurt: int
    platoons_buried: int
    digging_cycles: int
    """For one rescuer to free everyone."""


def forecast(scenario: Scenario) -> Forecast:
    world = World(scenario)
    health = Health(world)
    Collapse(world).advance(Step(1, world.people, world.buildings))
    health.advance(Step(2, world.people.copy(), world.buildings))

    people, brokenness, blockades = world.people, world.buildings.brokenness, world.debris.blockades.values()
    buildings, is_civilian = int(world.layout.shapes.is_building.sum()), world.has_role(Role.CIVILIAN)
    return Forecast(
        buildings=buildings,
        damaged=int(np.count_nonzero(brokenness)),
        badly_damaged=int(np.sum(brokenness > CLASS_TOPS[-1])),
        roads=len(brokenness) - buildings,
        roads_with_debris=len({blockade.road for blockade in blockades}),
        blockades=len(blockades),
        debris_m2=sum(blockade.cost_m2 for blockade in blockades),
        civilians_buried=int(np.count_nonzero(people.buriedness[is_civilian])),
        civilians_hurt=int(np.count_nonzero(people.damage[is_civilian])),
        platoons_buried=int(np.count_nonzero(people.buriedness[world.has_role(*PLATOONS)])),
        digging_cycles=int(people.buriedness.sum()),
    )
