"""From the league's entities to ours."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..city import Area, City, Material
from ..entities import FULL_HP, Beds, Blockade, Building, Person
from .schema import Proto
from .urns import AREA_KINDS, PERSON_ROLES, PROPERTIES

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
