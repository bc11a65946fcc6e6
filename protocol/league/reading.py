"""From the league's entities to ours."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..city import CENTRES, ROAD_KINDS, Area, City, Material, Seat
from ..entities import FULL_HP, Beds, Blockade, Building, Person, Road
from ..messages import Heard, Percept
from .schema import Proto
from .urns import AREA_KINDS, BLOCKADE, PERSON_ROLES, PROPERTIES, SEAT_ROLES
from .wire import components

Values = Mapping[str, Any]
_NAMES = {urn: name for name, urn in PROPERTIES.items()}


def values_of(entity: Proto) -> dict[str, Any]:
    """An entity's or a change's properties by name. An undefined one is None."""
    values = {}
    for given in entity.properties:
        member = given.WhichOneof("value") if given.defined else None
        value = getattr(given, member) if member else None
        if member == "numbers":
            value = tuple(given.numbers.values)
        values[_NAMES.get(given.urn, "")] = value
    return values


def city_of(name: str, entities: Iterable[Proto]) -> City:
    areas = {entity.id: entity for entity in entities if entity.urn in AREA_KINDS}
    return City(name, tuple(_area_of(areas[area_id], areas) for area_id in sorted(areas)))


def _area_of(entity: Proto, areas: Mapping[int, Proto]) -> Area:
    values = values_of(entity)
    edges = values["edges"].edges
    return Area(
        entity.id,
        AREA_KINDS[entity.urn],
        values["x"],
        values["y"],
        outline_mm=tuple(value for edge in edges for value in (edge.x1, edge.y1)),
        neighbours=tuple(
            edge.neighbour if edge.neighbour and edge.neighbour in areas else None for edge in edges
        ),
        floors=values.get("floors", 0),
        material=tuple(Material)[min(values.get("code", 0), len(Material) - 1)],
        ground_area_m2=values.get("ground_area", 0),
        importance=values.get("importance", 1),
        beds=values.get("beds", 0),
    )


def person_of(entity_id: int, urn: int, values: Values) -> Person:
    return Person(
        entity_id, PERSON_ROLES[urn], values["position"], values.get("x"), values.get("y"),
        values.get("hp", FULL_HP), values.get("damage") or 0, values.get("buriedness") or 0,
        values.get("water"), values.get("history"),
    )  # fmt: skip


def blockade_of(entity_id: int, values: Values) -> Blockade:
    return Blockade(
        entity_id, values["position"], values["x"], values["y"], values["apexes"], values["repair_cost"]
    )


def building_of(entity_id: int, values: Values) -> Building:
    return Building(
        entity_id, values.get("brokenness") or 0, values.get("fieryness") or 0, values.get("temperature")
    )


def beds_of(entity_id: int, values: Values) -> Beds:
    return Beds(
        entity_id, values.get("beds") or 0, values.get("occupied_beds") or 0, values.get("waiting") or 0
    )


def seats_of(entities: Iterable[Proto]) -> tuple[Seat, ...]:
    seats = []
    for entity in entities:
        if role := SEAT_ROLES.get(entity.urn):
            values = values_of(entity)
            area = entity.id if role in CENTRES else values["position"]
            seats.append(Seat(entity.id, role, area, values["x"], values["y"]))
    return tuple(sorted(seats, key=lambda seat: seat.id))


def heard_of(commands: Iterable[Proto]) -> tuple[Heard, ...]:
    return tuple(
        Heard(given["agent_id"], given.get("channel", 0), given["data"])
        for given in map(components, commands)
    )


def percept_of(agent_id: int, cycle: int, changes: Iterable[Proto], heard: Iterable[Proto]) -> Percept:
    """A sense repeats all that is in sight, so it is read without any memory of earlier ones."""
    seen = {change.id: (change.urn, values_of(change)) for change in changes}
    blockades = {key: blockade_of(key, values) for key, (urn, values) in seen.items() if urn == BLOCKADE}
    people, roads, buildings, beds = {}, [], [], []
    for key, (urn, values) in sorted(seen.items()):
        if urn in PERSON_ROLES:
            people[key] = person_of(key, urn, values)
        elif AREA_KINDS.get(urn) in ROAD_KINDS:
            listed = values.get("blockades") or ()
            roads.append(Road(key, tuple(blockades[one] for one in listed if one in blockades)))
        if "brokenness" in values:
            buildings.append(building_of(key, values))
        if "beds" in values:
            beds.append(beds_of(key, values))
    me = people.pop(agent_id, None)
    return Percept(
        cycle, me, tuple(people.values()), tuple(roads), tuple(buildings), tuple(beds), heard_of(heard)
    )
