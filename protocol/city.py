"""The static city, and who may be in it."""

from enum import StrEnum

from msgspec import Struct


class Service(StrEnum):
    AMBULANCE = "ambulance"
    FIRE = "fire"
    POLICE = "police"


class Role(StrEnum):
    CIVILIAN = "civilian"
    AMBULANCE_TEAM = "ambulance_team"
    FIRE_BRIGADE = "fire_brigade"
    POLICE_FORCE = "police_force"
    AMBULANCE_CENTRE = "ambulance_centre"
    FIRE_STATION = "fire_station"
    POLICE_OFFICE = "police_office"


class AreaKind(StrEnum):
    ROAD = "road"
    HYDRANT = "hydrant"
    BUILDING = "building"
    REFUGE = "refuge"
    GAS_STATION = "gas_station"
    AMBULANCE_CENTRE = "ambulance_centre"
    FIRE_STATION = "fire_station"
    POLICE_OFFICE = "police_office"


class Material(StrEnum):
    """In the order of the league's building codes."""

    WOOD = "wood"
    STEEL = "steel"
    CONCRETE = "concrete"


ROAD_KINDS = frozenset({AreaKind.ROAD, AreaKind.HYDRANT})
PLATOONS = (Role.AMBULANCE_TEAM, Role.FIRE_BRIGADE, Role.POLICE_FORCE)
CENTRES = (Role.AMBULANCE_CENTRE, Role.FIRE_STATION, Role.POLICE_OFFICE)
SERVICE_OF = {
    role: service for roles in (PLATOONS, CENTRES) for role, service in zip(roles, Service, strict=True)
}
CENTRE_IN = {AreaKind(role.value): role for role in CENTRES}


class Area(Struct, frozen=True, gc=False, omit_defaults=True):
    """A road or a building. Edge i runs from vertex i to the next; the ring is not closed."""

    id: int
    """Areas, people and blockades share one range of ids."""
    kind: AreaKind
    """Roads and hydrants are roads; all else is a building."""
    x_mm: int
    """The centroid, which may lie outside a concave outline."""
    y_mm: int
    outline_mm: tuple[int, ...]
    """x, y, x, y, ..."""
    neighbours: tuple[int | None, ...]
    """For each edge, the area beyond it; nil for a wall."""
    floors: int = 0
    """Buildings only, as are the next three."""
    material: Material = Material.WOOD
    """It decides collapse, burial and fuel."""
    ground_area_m2: int = 0
    """The footprint."""
    importance: int = 1
    """The building's weight in the score."""
    beds: int = 0
    """Refuges only."""


class City(Struct, frozen=True):
    name: str
    """The map's."""
    areas: tuple[Area, ...]
    """In ascending order of id, so a position in this list is the same for everyone."""


class Seat(Struct, frozen=True, gc=False):
    """A platoon or a centre, as it stands before cycle 1. A centre's id is its building's."""

    id: int
    """Also its id as a person and as a sender."""
    role: Role
    """Never `civilian`."""
    area: int
    """The id of the area in which it starts."""
    x_mm: int
    """Where it starts."""
    y_mm: int
