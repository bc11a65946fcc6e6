"""What each seat sees."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..protocol.city import Role, Seat
from ..protocol.entities import Beds
from ..protocol.messages import Heard, Percept, Refusal
from ..protocol.sight import Viewer
from .snapshots import Snapshots
from .world import NOBODY, World


class _View(NamedTuple):
    """The areas in sight, which change only when the eye moves."""

    eye_mm: list[float]
    roads: list[int]
    buildings: list[int]
    ids: tuple[int, ...]


class Perception:
    def __init__(self, world: World, snapshots: Snapshots) -> None:
        self._world, self._snapshots = world, snapshots
        self._viewer = Viewer(world.layout, world.rules.sight)
        self._area_ids, self._person_ids = world.layout.ids.tolist(), world.ids.tolist()
        self._rows = np.array([world.row_of.get(seat.id, NOBODY) for seat in world.seats], np.int64)
        self._eyes_mm = np.array([(seat.x_mm, seat.y_mm) for seat in world.seats], np.float64).reshape(-1, 2)
        self._views: dict[int, _View] = {}
        self.seen: dict[int, tuple[int, ...]] = {}
        """For each seat, the ids of the areas and people in its latest percept."""

    def percepts(
        self, heard: Mapping[int, tuple[Heard, ...]], refusals: Mapping[int, Sequence[Refusal]]
    ) -> dict[int, Percept]:
        world, snapshots = self._world, self._snapshots
        places_mm = np.trunc(world.people.place_mm)
        is_platoon = self._rows != NOBODY
        self._eyes_mm[is_platoon] = places_mm[self._rows[is_platoon]]
        # A passenger shares its carrier's place, so it is seen exactly when the carrier is.
        in_sight = self._viewer.points(self._eyes_mm, places_mm, world.rules.bugs.square_sight)

        percepts, self.seen = {}, {}
        for seat, row, eye_mm, rows in zip(
            world.seats, self._rows.tolist(), self._eyes_mm.tolist(), in_sight, strict=True
        ):
            view = self._views.get(seat.id)
            if view is None or view.eye_mm != eye_mm:
                view = self._views[seat.id] = self._look(eye_mm)
            if row != NOBODY:
                rows.remove(row)
            self.seen[seat.id] = (*view.ids, *map(self._person_ids.__getitem__, rows))
            percepts[seat.id] = Percept(
                cycle=world.cycle + 1,
                me=snapshots.exact.get(row),
                people=tuple(map(snapshots.outward.__getitem__, rows)),
                roads=tuple(map(snapshots.roads.__getitem__, view.roads)),
                buildings=tuple(map(snapshots.buildings.__getitem__, view.buildings)),
                beds=self._beds(seat, row),
                heard=heard.get(seat.id, ()),
                refusals=tuple(refusals.get(seat.id, ())),
            )
        return percepts

    def _look(self, eye_mm: list[float]) -> _View:
        areas, is_road = self._viewer.areas(*eye_mm), self._snapshots.roads
        roads, buildings = [a for a in areas if a in is_road], [a for a in areas if a not in is_road]
        return _View(eye_mm, roads, buildings, tuple(map(self._area_ids.__getitem__, areas)))

    def _beds(self, seat: Seat, row: int) -> tuple[Beds, ...]:
        """An ambulance centre knows of all beds; a platoon, of those in the refuge where it stands."""
        beds = self._snapshots.beds
        if row == NOBODY:
            return tuple(beds.values()) if seat.role is Role.AMBULANCE_CENTRE else ()
        here = beds.get(self._world.people.area.item(row))
        return (here,) if here else ()
