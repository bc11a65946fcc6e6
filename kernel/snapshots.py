"""The world's arrays as entities, made again only where something changed."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from ..protocol.arrays import Bools, Ints
from ..protocol.city import AreaKind, Role
from ..protocol.entities import Beds, Building, Person, Road
from .records import Changes
from .step import Step
from .world import NO_TRAIL, NOBODY, TRAIL_POINTS, World


def rounded(values: Ints, precision: int) -> Ints:
    """To the nearest multiple, as others perceive health."""
    if precision == 1:
        return values
    remainder = values % precision
    return values - remainder + precision * (remainder >= precision // 2)


def _unless(is_missing: Bools, values: Ints) -> list[Any]:
    known = values.astype(object)
    known[..., is_missing] = None
    return known.tolist()


class Snapshots:
    def __init__(self, world: World) -> None:
        self._world = world
        self._is_platoon = ~world.has_role(Role.CIVILIAN)
        self._is_brigade = world.has_role(Role.FIRE_BRIGADE)
        self.exact = np.empty(len(world.ids), object)
        """A `Person` for each row. Only platoons have trails."""
        self.outward = np.empty(len(world.ids), object)
        """The same, as others see them."""
        self.areas = np.empty(len(world.layout.ids), object)
        """A `Road` or a `Building` for each. `beds` is by area too."""
        self.beds: dict[int, Beds] = {}

    def take_all(self) -> Changes:
        layout = self._world.layout
        for road in np.flatnonzero(~layout.shapes.is_building).tolist():
            self.areas[road] = Road(layout.city.areas[road].id, ())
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
            self.areas[road] = Road(self.areas[road].id, tuple(debris.on_road[road].values()))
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
        carrier, hp, damage = people.carrier[rows], people.hp[rows], people.damage[rows]
        aboard = carrier != NOBODY
        whereabouts = (
            world.ids[rows].tolist(),
            [world.roles[row] for row in rows.tolist()],
            np.where(aboard, world.ids[carrier], world.layout.ids[people.area[rows]]).tolist(),
            *_unless(aboard, people.place_mm[rows].astype(np.int64).T),
        )
        buriedness = people.buriedness[rows].tolist()
        water = _unless(~self._is_brigade[rows], people.water[rows])
        exact = tuple(
            map(Person, *whereabouts, hp.tolist(), damage.tolist(), buriedness, water, self._trails(rows))
        )
        seen = rounded(hp, sight.hp_precision).tolist(), rounded(damage, sight.damage_precision).tolist()
        self.exact[rows] = np.fromiter(exact, object)
        self.outward[rows] = np.fromiter(map(Person, *whereabouts, *seen, buriedness), object)
        return exact

    def _trails(self, rows: Ints) -> list[tuple[int, ...] | None]:
        people = self._world.people
        points = np.where(self._is_platoon[rows], people.trail_points[rows], NO_TRAIL)
        trails = iter(people.trail_mm[rows[points != NO_TRAIL]].reshape(-1, 2 * TRAIL_POINTS).tolist())
        return [None if count == NO_TRAIL else tuple(next(trails)[: 2 * count]) for count in points.tolist()]

    def _take_buildings(self, areas: Ints) -> tuple[Building, ...]:
        world, state = self._world, self._world.buildings
        columns = [column[areas].tolist() for column in (world.layout.ids, state.brokenness, state.fieryness)]
        temperatures = (
            state.temperature_c[areas].tolist() if world.rules.fire.enabled else [None] * len(areas)
        )
        taken = tuple(map(Building, *columns, temperatures))
        self.areas[areas] = np.fromiter(taken, object)
        return taken

    def _take_beds(self, areas: Ints) -> tuple[Beds, ...]:
        state = self._world.buildings
        for area in areas.tolist():
            refuge = self._world.layout.city.areas[area]
            self.beds[area] = Beds(
                refuge.id, refuge.beds, int(state.occupied_beds[area]), int(state.waiting[area])
            )
        return tuple(self.beds[area] for area in areas.tolist())
