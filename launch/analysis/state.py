"""The world after a cycle, pieced together from a recording's changes."""

from collections import Counter
from typing import NamedTuple

from ...kernel.records import Changes
from ...maps.scenario import Scenario
from ...protocol.city import CENTRE_IN, PLATOONS, AreaKind, Role
from ...protocol.entities import Beds, Blockade, Building, Person
from .looks import BURNING_LOOKS, building_look


class Census(NamedTuple):
    civilians_alive: int
    civilians_dead: int
    civilians_buried: int
    """Of the living, as are those in a refuge."""
    civilians_in_refuge: int
    platoons_alive: int
    buildings_burning: int
    buildings_put_out: int
    buildings_burnt_out: int
    blockades: int
    blockade_cost_m2: int


def seats_of(scenario: Scenario) -> dict[int, Role]:
    """The role of each platoon and centre, in ascending order of id."""
    platoons = [(person.id, person.role) for person in scenario.people if person.role in PLATOONS]
    centres = [(area.id, CENTRE_IN[area.kind]) for area in scenario.city.areas if area.kind in CENTRE_IN]
    return dict(sorted(platoons + centres))


class State:
    """Each mapping is by id."""

    def __init__(self, scenario: Scenario, start: Changes) -> None:
        self.people: dict[int, Person] = {}
        self.buildings: dict[int, Building] = {}
        self.beds: dict[int, Beds] = {}
        self.blockades: dict[int, Blockade] = {}
        self.refuges = {area.id for area in scenario.city.areas if area.kind is AreaKind.REFUGE}
        self.looks: dict[int, str] = {}
        """Of the buildings."""
        self.apply(start)

    def apply(self, changes: Changes) -> None:
        self.people.update((person.id, person) for person in changes.people)
        self.buildings.update((building.id, building) for building in changes.buildings)
        self.looks.update((building.id, building_look(building)) for building in changes.buildings)
        self.beds.update((beds.id, beds) for beds in changes.beds)
        self.blockades.update((blockade.id, blockade) for blockade in changes.blockades)
        for removed in changes.removed_blockades:
            self.blockades.pop(removed, None)

    def census(self) -> Census:
        civilians = [person for person in self.people.values() if person.role is Role.CIVILIAN]
        living = [person for person in civilians if person.hp > 0]
        looks = Counter(self.looks.values())
        return Census(
            civilians_alive=len(living),
            civilians_dead=len(civilians) - len(living),
            civilians_buried=sum(person.buriedness > 0 for person in living),
            civilians_in_refuge=sum(person.position in self.refuges for person in living),
            platoons_alive=sum(person.hp > 0 for person in self.people.values()) - len(living),
            buildings_burning=sum(looks[look] for look in BURNING_LOOKS),
            buildings_put_out=looks["put_out"],
            buildings_burnt_out=looks["burnt_out"],
            blockades=len(self.blockades),
            blockade_cost_m2=sum(blockade.cost_m2 for blockade in self.blockades.values()),
        )
