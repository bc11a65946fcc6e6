"""From our entities to the league's, with the very properties that its server sends."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from ..city import CENTRES, ROAD_KINDS, Area, AreaKind, Material, Role, Seat
from ..entities import FULL_HP, Beds, Building, Entity, Person, Road
from ..messages import Briefing, Heard, Percept
from .schema import Entity as Whole
from .schema import EntityChange
from .urns import AREA_URNS, BLOCKADE, PERSON_URNS, PROPERTIES, Urn
from .wire import build, listed

E = TypeVar("E", bound=Entity)

# The league sends these, and none of its simulators reads or changes them.
_STAMINA, _REFILL_CAPACITY = 10_000, 1_000


def _property(name: str, **fields: Any) -> bytes:
    """Whole entities and changes number their properties alike."""
    entity = EntityChange()
    entity.properties.add(urn=PROPERTIES[name], **fields)
    return entity.SerializeToString()


@lru_cache(maxsize=4_096)
def _plain(name: str, value: int | tuple[int, ...] | None) -> bytes:
    if value is None:
        return _property(name)
    if isinstance(value, tuple):
        return _property(name, defined=True, numbers={"values": value})
    return _property(name, defined=True, number=value)


def _properties(**values: int | tuple[int, ...] | None) -> bytes:
    return b"".join(map(_plain, values, values.values()))


def _change(entity_id: int, urn: int, properties: bytes) -> bytes:
    return listed(EntityChange(id=entity_id, urn=urn).SerializeToString() + properties)


def _whole(entity_id: int, urn: int, properties: bytes) -> bytes:
    return listed(Whole(id=entity_id, urn=urn).SerializeToString() + properties)


class InitialWorld:
    """The entities that an agent is given as it connects."""

    def __init__(self, briefing: Briefing) -> None:
        self._tank = briefing.rules.water.tank
        self._areas = {area.id: area for area in briefing.city.areas}
        self._entities = {area.id: _area(area, b"") for area in briefing.city.areas}
        self._entities |= {s.id: self._platoon(s, b"") for s in briefing.seats if s.role not in CENTRES}

    def given_to(self, seat: Seat) -> bytes:
        """Of its own entity, an agent is told everything."""
        if seat.role in CENTRES:
            own = _area(self._areas[seat.id], _properties(brokenness=0, fieryness=0))
        else:
            health = _properties(hp=FULL_HP, damage=0, buriedness=0, stamina=_STAMINA)
            own = self._platoon(seat, health + _properties(direction=0, history=(), travel_distance=0))
        return b"".join((self._entities | {seat.id: own}).values())

    def _platoon(self, seat: Seat, more: bytes) -> bytes:
        if seat.role is Role.FIRE_BRIGADE:
            more += _properties(water=self._tank)
        place = _properties(x=seat.x_mm, y=seat.y_mm, position=seat.area)
        return _whole(seat.id, PERSON_URNS[seat.role], place + more)


def _area(area: Area, more: bytes) -> bytes:
    xs, ys = area.outline_mm[::2], area.outline_mm[1::2]
    edges = [
        {"x1": x1, "y1": y1, "x2": x2, "y2": y2, "neighbour": neighbour}
        for x1, y1, x2, y2, neighbour in zip(
            xs, ys, xs[1:] + xs[:1], ys[1:] + ys[:1], area.neighbours, strict=True
        )
    ]
    more += _properties(x=area.x_mm, y=area.y_mm) + _property("edges", defined=True, edges={"edges": edges})
    if area.kind not in ROAD_KINDS:
        more += _properties(
            floors=area.floors, attributes=0, code=tuple(Material).index(area.material),
            ground_area=area.ground_area_m2, total_area=area.ground_area_m2 * area.floors,
            importance=area.importance, capacity=0,
        )  # fmt: skip
    if area.kind is AreaKind.REFUGE:
        more += _properties(beds=area.beds, occupied_beds=0, waiting=0, refill_capacity=_REFILL_CAPACITY)
    return _whole(area.id, AREA_URNS[area.kind], more)


class _Written(Generic[E]):
    """Percepts share an entity until it changes, so it is serialised only once."""

    def __init__(self, write: Callable[[E], bytes]) -> None:
        self._write = write
        self._latest: dict[int, tuple[E, bytes]] = {}

    def add(self, entities: Iterable[E], changes: list[bytes]) -> None:
        latest = self._latest
        for entity in entities:
            known = latest.get(entity.id)
            if known is None or known[0] is not entity:
                known = latest[entity.id] = entity, self._write(entity)
            changes.append(known[1])


class _Hearing(dict[Heard, bytes]):
    """The messages of one cycle, as the commands by which they were spoken."""

    def __init__(self, cycle: int) -> None:
        self.cycle = cycle

    def __missing__(self, heard: Heard) -> bytes:
        speak = build(
            Urn.SPEAK, agent_id=heard.sender, time=self.cycle - 1, channel=heard.channel, data=heard.data
        )
        return self.setdefault(heard, listed(speak))


class Senses:
    """Percepts as KA_SENSE messages."""

    def __init__(self, areas: Iterable[Area]) -> None:
        self._urns: Mapping[int, int] = {area.id: AREA_URNS[area.kind] for area in areas}
        self._people = _Written(_person)
        self._roads = _Written(self._road)
        self._buildings = _Written(self._building)
        self._hearing = _Hearing(0)

    def write(self, seat_id: int, percept: Percept) -> bytes:
        changes = [_own(percept.me)] if percept.me else []
        self._people.add(percept.people, changes)
        if percept.cycle == 1:
            # The league's roads have no list of blockades until its collapse simulator has run.
            changes += [_change(r.id, self._urns[r.id], _plain("blockades", None)) for r in percept.roads]
        else:
            self._roads.add(percept.roads, changes)
        buildings = percept.buildings
        if percept.beds:
            others = {building.id: building for building in buildings}
            changes += [self._refuge(beds, others.pop(beds.id, None)) for beds in percept.beds]
            buildings = tuple(others.values())
        self._buildings.add(buildings, changes)
        if self._hearing.cycle != percept.cycle:
            self._hearing = _Hearing(percept.cycle)
        hearing = b"".join(map(self._hearing.__getitem__, percept.heard))
        return build(
            Urn.KA_SENSE, agent_id=seat_id, time=percept.cycle, updates=b"".join(changes), hearing=hearing
        )

    def _road(self, road: Road) -> bytes:
        ids = tuple(blockade.id for blockade in road.blockades)
        changes = [_change(road.id, self._urns[road.id], _plain("blockades", ids))]
        for one in road.blockades:
            shape = _properties(x=one.x_mm, y=one.y_mm, apexes=one.outline_mm)
            changes.append(
                _change(one.id, BLOCKADE, shape + _properties(position=one.road, repair_cost=one.cost_m2))
            )
        return b"".join(changes)

    def _building(self, building: Building) -> bytes:
        return _change(building.id, self._urns[building.id], _condition(building))

    def _refuge(self, beds: Beds, building: Building | None) -> bytes:
        counts = _properties(beds=beds.capacity, occupied_beds=beds.occupied, waiting=beds.waiting)
        return _change(beds.id, self._urns[beds.id], counts + (_condition(building) if building else b""))


def _condition(building: Building) -> bytes:
    return _properties(
        brokenness=building.brokenness, fieryness=building.fieryness,
        temperature=building.temperature_c, capacity=0,
    )  # fmt: skip


def _person(person: Person, more: bytes = b"") -> bytes:
    outward = _properties(
        position=person.position, x=person.x_mm, y=person.y_mm, hp=person.hp, damage=person.damage,
        buriedness=person.buriedness, direction=0, stamina=_STAMINA,
    )  # fmt: skip
    return _change(person.id, PERSON_URNS[person.role], outward + more)


def _own(me: Person) -> bytes:
    water = b"" if me.water is None else _plain("water", me.water)
    return _person(me, _plain("history", me.trail_mm) + water)
