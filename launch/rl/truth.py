"""The true world as one vector, for a centralised critic. No policy sees it."""

import numpy as np

from ...agents.rl.spaces import DAMAGE, DEBRIS_M2, HEALTH, KINDS, Vector
from ...agents.rl.streets import Streets
from ...kernel.world import NOBODY, World
from ...protocol.city import AreaKind


def true_state(world: World, streets: Streets) -> Vector:
    """The time, a row for each person and a row for each area, all from -1 to 1."""
    people, buildings, layout = world.people, world.buildings, world.layout
    kinds = np.array([KINDS.index(role) for role in world.roles], np.int64)
    person_rows = np.column_stack(
        (
            2 * (people.place_mm - streets.middle_mm) / streets.span_mm,
            *(getattr(people, name) / unit for name, unit in HEALTH.items()),
            people.water / (world.rules.water.tank or 1),
            people.carrier != NOBODY,
            np.eye(len(KINDS))[kinds],
        )
    )
    debris_m2 = np.zeros(len(layout.ids))
    for blockade in world.debris.blockades.values():
        debris_m2[layout.index_of[blockade.road]] += blockade.cost_m2
    area_rows = np.column_stack(
        (
            *(getattr(buildings, name) / unit for name, unit in DAMAGE.items()),
            debris_m2 / DEBRIS_M2,
            layout.is_kind(AreaKind.REFUGE),
        )
    )
    # By role, so that a row is the same agent's whichever ids the seed drew.
    by_role = person_rows[np.argsort(kinds, kind="stable")]
    parts = [world.cycle / world.rules.cycles], by_role.ravel(), area_rows.ravel()
    return np.concatenate(parts).clip(-1, 1).astype(np.float32)
