"""Putting recorded state into a world."""

from ..records import Changes
from ..world import NOBODY, World


def restore(world: World, changes: Changes) -> None:
    """Only what a recording holds: velocities, injury pools and queues are left as they are."""
    index_of, people, buildings = world.layout.index_of, world.people, world.buildings
    for person in changes.people:
        row = world.row_of[person.id]
        people.hp[row], people.damage[row], people.buriedness[row] = (
            person.hp,
            person.damage,
            person.buriedness,
        )
        people.water[row] = person.water or 0
        people.carrier[row] = world.row_of.get(person.position, NOBODY)
        if people.carrier[row] == NOBODY:
            people.area[row], people.place_mm[row] = index_of[person.position], (person.x_mm, person.y_mm)
    people.follow_carriers()
    for building in changes.buildings:
        area = index_of[building.id]
        buildings.brokenness[area], buildings.fieryness[area] = building.brokenness, building.fieryness
        buildings.temperature_c[area] = building.temperature_c or 0
    for beds in changes.beds:
        area = index_of[beds.id]
        buildings.occupied_beds[area], buildings.waiting[area] = beds.occupied, beds.waiting
    for blockade_id in changes.removed_blockades:
        if blockade := world.debris.blockades.get(blockade_id):
            world.debris.remove(blockade)
    for blockade in changes.blockades:
        world.debris.put(blockade)
        world.debris.next_id = max(world.debris.next_id, blockade.id + 1)
