"""What each seat sees."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..protocol.arrays import Floats, Ints, grouped
from ..protocol.city import Role, Seat
from ..protocol.entities import Beds
from ..protocol.messages import Heard, Percept, Refusal
from ..protocol.sight import Viewer
from .snapshots import Snapshots
from .world import NOBODY, World


class Perception:
    def __init__(self, world: World, snapshots: Snapshots) -> None:
        self._world, self._snapshots = world, snapshots
        self._viewer = Viewer(world.layout, world.rules.sight)
        self._rows = np.array([world.row_of.get(seat.id, NOBODY) for seat in world.seats], np.int64)
        self._platoons = np.flatnonzero(self._rows != NOBODY)
        self._eyes_mm = np.array([(seat.x_mm, seat.y_mm) for seat in world.seats], np.float64).reshape(-1, 2)
        self._views = self._viewer.views(self._eyes_mm)
        """For each seat, the areas in sight, which change only when the eye moves."""
        self.seen: dict[int, tuple[int, ...]] = {}
        """For each seat, the ids of the areas and people in its latest percept."""

    def percepts(
        self, heard: Mapping[int, tuple[Heard, ...]], refusals: Mapping[int, Sequence[Refusal]]
    ) -> dict[int, Percept]:
        world, snapshots, count = self._world, self._snapshots, len(self._rows)
        places_mm = np.trunc(world.people.place_mm)
        viewers, areas = self._areas_in_sight(places_mm)
        watchers, rows = self._people_in_sight(places_mm)
        is_building = world.layout.shapes.is_building[areas]
        roads, buildings = (
            grouped(snapshots.areas[areas[chosen]], viewers[chosen], count)
            for chosen in (~is_building, is_building)
        )
        people = grouped(snapshots.outward[rows], watchers, count)
        area_ids = grouped(world.layout.ids[areas], viewers, count)
        person_ids = grouped(world.ids[rows], watchers, count)

        percepts, self.seen = {}, {}
        for k, (seat, row) in enumerate(zip(world.seats, self._rows.tolist(), strict=True)):
            self.seen[seat.id] = area_ids[k] + person_ids[k]
            percepts[seat.id] = Percept(
                cycle=world.cycle + 1,
                me=None if row == NOBODY else snapshots.exact[row],
                people=people[k],
                roads=roads[k],
                buildings=buildings[k],
                beds=self._beds(seat, row),
                heard=heard.get(seat.id, ()),
                refusals=tuple(refusals.get(seat.id, ())),
            )
        return percepts

    def _areas_in_sight(self, places_mm: Floats) -> tuple[Ints, Ints]:
        """Move the eyes. Returns each pair of a seat, by its index, and an area that it sees."""
        platoons = self._platoons
        moved = platoons[(self._eyes_mm[platoons] != places_mm[self._rows[platoons]]).any(axis=1)]
        self._eyes_mm[moved] = places_mm[self._rows[moved]]
        for k, view in zip(moved.tolist(), self._viewer.views(self._eyes_mm[moved]), strict=True):
            self._views[k] = view
        viewers = np.repeat(np.arange(len(self._views)), list(map(len, self._views)))
        return viewers, np.concatenate(self._views or [viewers])

    def _people_in_sight(self, places_mm: Floats) -> tuple[Ints, Ints]:
        """Each pair of a seat, by its index, and the row of someone else whom it sees."""
        # A passenger shares its carrier's place, so it is seen exactly when the carrier is.
        visible = self._viewer.visible(self._eyes_mm, places_mm, self._world.rules.bugs.square_sight)
        visible[self._platoons, self._rows[self._platoons]] = False
        return np.divmod(np.flatnonzero(visible), max(1, len(places_mm)))

    def _beds(self, seat: Seat, row: int) -> tuple[Beds, ...]:
        """An ambulance centre knows of all beds; a platoon, of those in the refuge where it stands."""
        beds = self._snapshots.beds
        if row == NOBODY:
            return tuple(beds.values()) if seat.role is Role.AMBULANCE_CENTRE else ()
        here = beds.get(self._world.people.area.item(row))
        return (here,) if here else ()
