"""Who and what a scenario puts on a map, before the seed has chosen anything."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..protocol.city import Area, AreaKind, Role
from .scenario import Aftershock

DEFAULT_BEDS = 1_000
MAX_PLACED = 100_000


@dataclass(frozen=True)
class Item:
    """One kind of thing that a scenario places."""

    key: str
    """Its name in scenario.toml."""
    tag: str
    """Its name in scenario.xml."""
    ground: AreaKind
    """The kind of area that the seed chooses for it. Only people may also stand on the other."""
    becomes: AreaKind | None = None
    role: Role | None = None

    def misplaced(self, location: int, areas: Mapping[int, Area]) -> str | None:
        """Why it cannot go there, with the remedy."""
        wanted = "road or building" if self.role else self.ground
        if location not in areas:
            return f"the map has no area {location}; give the id of a {wanted}"
        if not self.role and areas[location].kind is not self.ground:
            return f"area {location} is a {areas[location].kind}; give the id of a {wanted}"
        return None


REFUGES = Item("refuges", "refuge", AreaKind.BUILDING, becomes=AreaKind.REFUGE)
FIRES = Item("fires", "fire", AreaKind.BUILDING)
ITEMS = (
    REFUGES,
    Item("gas_stations", "gasstation", AreaKind.BUILDING, becomes=AreaKind.GAS_STATION),
    Item("hydrants", "hydrant", AreaKind.ROAD, becomes=AreaKind.HYDRANT),
    Item("fire_stations", "firestation", AreaKind.BUILDING, becomes=AreaKind.FIRE_STATION),
    Item("police_offices", "policeoffice", AreaKind.BUILDING, becomes=AreaKind.POLICE_OFFICE),
    Item("ambulance_centres", "ambulancecentre", AreaKind.BUILDING, becomes=AreaKind.AMBULANCE_CENTRE),
    FIRES,
    Item("fire_brigades", "firebrigade", AreaKind.ROAD, role=Role.FIRE_BRIGADE),
    Item("police_forces", "policeforce", AreaKind.ROAD, role=Role.POLICE_FORCE),
    Item("ambulance_teams", "ambulanceteam", AreaKind.ROAD, role=Role.AMBULANCE_TEAM),
    Item("civilians", "civilian", AreaKind.BUILDING, role=Role.CIVILIAN),
)
"""In the league's order: a building named for two uses gets the later, and people are numbered in turn."""


@dataclass(frozen=True)
class Plan:
    listed: Mapping[Item, tuple[int, ...]] = field(default_factory=dict)
    """Placed by area id."""
    counted: Mapping[Item, int] = field(default_factory=dict)
    """Placed by the seed."""
    beds: tuple[int, ...] = ()
    """For each refuge in turn."""
    aftershocks: tuple[Aftershock, ...] = ()
    """In order of cycle."""

    def count(self, item: Item) -> int:
        return len(self.listed.get(item, ())) + self.counted.get(item, 0)
