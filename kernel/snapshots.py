"""The world's arrays as entities, made again only where something changed."""

import numpy as np
from msgspec.structs import replace

from ..protocol.arrays import Bools, Ints
from ..protocol.city import AreaKind, Role
from ..protocol.entities import Beds, Building, Person, Road
from .records import Changes
from .step import Step
from .world import NO_TRAIL, NOBODY, World


def rounded(values: Ints, precision: int) -> Ints:
    """To the nearest multiple, as others perceive health."""
    if precision == 1:
        return values
    remainder = values % precision
    return values - remainder + precision * (remainder >= precision // 2)


class Snapshots:
    def __init__(self, world: World) -> None:
        self._world = world
        self._is_platoon = ~world.has_role(Role.CIVILIAN)
        self.exact: dict[int, Person] = {}
        """By row. Only platoons have trails."""
        self.outward: dict[int, Person] = {}
        """By row, as others see them."""
        self.roads: dict[int, Road] = {}
        """By area, as are `buildings` and `beds`."""
        self.buildings: dict[int, Building] = {}
        self.beds: dict[int, Beds] = {}

    def take_all(self) -> Changes:
        layout = self._world.layout
        for road in np.flatnonzero(~layout.shapes.is_building).tolist():
            self.roads[road] = Road(layout.city.areas[road].id, ())
        has_beds = layout.is_kind(AreaKind.REFUGE) & self._world.rules.care.beds
        return self._take(np.ones_like(self._is_platoon), layout.shapes.is_building, has_beds)

    def take_changes(self, step: Step) -> Changes:
        now, then = self._world.people, step.people
        people = (np.trunc(now.place_mm) != np.trunc(then.place_mm)).any(axis=1)
        people |= (now.area != then.area) | (now.carrier != then.carrier) | (now.water != then.water)
        people |= (now.hp != then.hp) | (now.damage != then.damage) | (now.buriedness != then.buriedness)
        people |= self._is_platoon & ((now.trail_points != then.trail_points) | (now.trail_points > 0))
        new, old = self._world.buildings, step.buildings
        buildings = (new.brokenness != old.brokenness) | (new.fieryness != old.fieryness)
        buildings |= new.temperature_c != old.temperature_c
        beds = (new.occupied_beds != old.occupied_beds) | (new.waiting != old.waiting)
        return replace(self._take(people, buildings, beds), destroyed_centres=tuple(step.destroyed_centres))

    def _take(self, people: Bools, buildings: Bools, beds: Bools) -> Changes:
        debris = self._world.debris
        for road in set(debris.touched.values()):
            self.roads[road] = Road(self.roads[road].id, tuple(debris.on_road[road].values()))
        touched = sorted(debris.touched)
        debris.touched.clear()
        return Changes(
            people=self._take_people(np.flatnonzero(people)),
            buildings=self._take_buildings(np.flatnonzero(buildings)),
            beds=self._take_beds(np.flatnonzero(beds)),
            blockades=tuple(debris.blockades[key] for key in touched if key in debris.blockades),
            removed_blockades=tuple(key for key in touched if key not in debris.blockades),
        )

    def _take_people(self, rows: Ints) -> tuple[Person, ...]:
        world, people, sight = self._world, self._world.people, self._world.rules.sight
        aboard = people.carrier != NOBODY
        columns = (
            world.ids, aboard, np.where(aboard, world.ids[people.carrier], world.layout.ids[people.area]),
            *people.place_mm.astype(np.int64).T, people.hp, people.damage, people.buriedness,
            rounded(people.hp, sight.hp_precision), rounded(people.damage, sight.damage_precision),
            people.water, np.where(self._is_platoon, people.trail_points, NO_TRAIL),
        )  # fmt: skip
        for row, values in zip(rows.tolist(), np.array(columns).T[rows].tolist(), strict=True):
            id_, is_aboard, position, x, y, hp, damage, buriedness, seen_hp, seen_damage, water, points = (
                values
            )
            role = world.roles[row]
            if is_aboard:
                x = y = None
            trail = None if points == NO_TRAIL else tuple(people.trail_mm[row, :points].ravel().tolist())
            water = water if role is Role.FIRE_BRIGADE else None
            self.exact[row] = Person(id_, role, position, x, y, hp, damage, buriedness, water, trail)
            self.outward[row] = Person(id_, role, position, x, y, seen_hp, seen_damage, buriedness)
        return tuple(self.exact[row] for row in rows.tolist())

    def _take_buildings(self, areas: Ints) -> tuple[Building, ...]:
        world, state = self._world, self._world.buildings
        columns = [column[areas].tolist() for column in (world.layout.ids, state.brokenness, state.fieryness)]
        temperatures = (
            state.temperature_c[areas].tolist() if world.rules.fire.enabled else [None] * len(areas)
        )
        taken = tuple(map(Building, *columns, temperatures))
        self.buildings.update(zip(areas.tolist(), taken, strict=True))
        return taken

    def _take_beds(self, areas: Ints) -> tuple[Beds, ...]:
        state = self._world.buildings
        for area in areas.tolist():
            refuge = self._world.layout.city.areas[area]
            self.beds[area] = Beds(
                refuge.id, refuge.beds, int(state.occupied_beds[area]), int(state.waiting[area])
            )
        return tuple(self.beds[area] for area in areas.tolist())
