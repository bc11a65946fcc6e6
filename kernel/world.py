"""The true state of the world, as arrays. People are named by their row, areas by their index."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..maps.scenario import Scenario
from ..protocol.arrays import Bools, Floats, Ints
from ..protocol.city import CENTRE_IN, Role, Seat
from ..protocol.entities import FULL_HP
from ..protocol.faults import Loss
from ..protocol.layout import Layout
from .debris import Debris
from .placement import standing_point

NOBODY = -1
NO_TRAIL = -1
TRAIL_POINTS = 10


@dataclass
class _Table:
    def copy(self) -> Self:
        return replace(self, **{name: column.copy() for name, column in vars(self).items()})


@dataclass
class People(_Table):
    """Platoons and civilians, in ascending order of id. A passenger's place is its carrier's."""

    area: Ints
    carrier: Ints
    """The row of the ambulance that carries this person, or NOBODY."""
    place_mm: Floats
    """x, y. Others know it truncated."""
    hp: Ints
    damage: Ints
    buriedness: Ints
    water: Ints
    trail_mm: Ints
    trail_points: Ints
    """How many points of the trail count, or NO_TRAIL for those who could not move."""

    def follow_carriers(self) -> None:
        aboard = np.flatnonzero(self.carrier != NOBODY)
        self.area[aboard] = self.area[self.carrier[aboard]]
        self.place_mm[aboard] = self.place_mm[self.carrier[aboard]]


@dataclass
class Buildings(_Table):
    """One row for every area; those of roads stay as they start."""

    brokenness: Ints
    fieryness: Ints
    temperature_c: Ints
    ignited: Bools
    """Flagged by the scenario, by chance or by an explosion. Never cleared."""
    exploding: Bools
    """Gas stations that blew up in the latest cycle."""
    occupied_beds: Ints
    waiting: Ints


class World:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.layout = layout = Layout(scenario.city)
        self.cycle = 0
        """The latest cycle that has been played."""

        self.ids: Ints = np.array([person.id for person in scenario.people], np.int64)
        self.roles = [person.role for person in scenario.people]
        self.row_of = {person.id: row for row, person in enumerate(scenario.people)}
        homes = [layout.index_of[person.area] for person in scenario.people]
        starts = [standing_point(layout, area) for area in homes]
        count, areas = len(starts), len(layout.ids)
        self.people = People(
            area=np.array(homes, np.int64),
            carrier=np.full(count, NOBODY),
            place_mm=np.array(starts, np.float64).reshape(count, 2),
            hp=np.full(count, FULL_HP),
            damage=np.zeros(count, np.int64),
            buriedness=np.zeros(count, np.int64),
            water=self.has_role(Role.FIRE_BRIGADE) * self.rules.water.tank,
            trail_mm=np.zeros((count, TRAIL_POINTS, 2), np.int64),
            trail_points=np.zeros(count, np.int64),
        )
        self.buildings = Buildings(
            brokenness=np.zeros(areas, np.int64),
            fieryness=np.zeros(areas, np.int64),
            temperature_c=np.zeros(areas, np.int64),
            ignited=np.isin(layout.ids, scenario.fires),
            exploding=np.zeros(areas, np.bool_),
            occupied_beds=np.zeros(areas, np.int64),
            waiting=np.zeros(areas, np.int64),
        )
        self.debris = Debris(layout, first_id=int(max(layout.ids.max(), self.ids.max(initial=0))) + 1)

        platoons = [
            Seat(person.id, person.role, person.area, x, y)
            for person, (x, y) in zip(scenario.people, starts, strict=True)
            if person.role is not Role.CIVILIAN
        ]
        centres = [
            Seat(area.id, CENTRE_IN[area.kind], area.id, area.x_mm, area.y_mm)
            for area in scenario.city.areas
            if area.kind in CENTRE_IN
        ]
        self.seats = tuple(sorted(platoons + centres, key=lambda seat: seat.id))
        self.casualties: dict[int, Loss] = {}
        """The seats that a fault has put out of the match, by id."""
        self.forfeited_hp: Ints = np.zeros(count, np.int64)
        """What those whom a fault killed had left. The score still counts it."""

    def has_role(self, *roles: Role) -> Bools:
        return np.array([role in roles for role in self.roles], np.bool_)
