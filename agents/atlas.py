"""What a team works out once from the briefing, for all its agents. Areas are named by their index."""

import math
from collections.abc import Sequence

import numpy as np

from ..protocol.arrays import Floats, Ints
from ..protocol.city import PLATOONS, SERVICE_OF, AreaKind, Seat
from ..protocol.entities import FULL_HP
from ..protocol.layout import Layout
from ..protocol.messages import Briefing
from .navigation.graph import build_graph
from .news import Victims

Point = tuple[float, float]


class Points:
    """No object for each, as a forked agent copies every page on which it reads one."""

    def __init__(self, points_mm: Floats) -> None:
        self.xs_mm, self.ys_mm = (axis.copy().data for axis in points_mm.T)

    def __getitem__(self, index: int) -> Point:
        return self.xs_mm[index], self.ys_mm[index]


class Atlas:
    def __init__(self, briefing: Briefing) -> None:
        self.rules, self.seats = briefing.rules, briefing.seats
        self.layout = layout = Layout(briefing.city)
        self.graph = build_graph(layout)
        self.grid = layout.grid
        self.ids: Sequence[int] = layout.ids.data
        self.centroids_mm = Points(layout.shapes.centroids_mm)
        self.seat_index = {seat.id: index for index, seat in enumerate(self.seats)}
        self.hp_step = max(self.rules.sight.hp_precision, -(-FULL_HP // Victims.STEPS))
        """How finely news tells a victim's health."""
        self.diggers = next(role for role in PLATOONS if SERVICE_OF[role] is self.rules.care.diggers)
        self.refuges: list[int] = np.flatnonzero(layout.is_kind(AreaKind.REFUGE)).tolist()
        self.hydrants: list[int] = np.flatnonzero(layout.is_kind(AreaKind.HYDRANT)).tolist()
        self.is_home = layout.shapes.is_building & ~layout.is_kind(AreaKind.REFUGE)
        """Buildings in which someone may need rescue."""
        self.homes = np.flatnonzero(self.is_home)
        self.sectors: dict[int, Ints] = {}
        """By platoon id. Each service shares out all homes, in compact lots near where its platoons start."""
        for role in PLATOONS:
            self._share_out(self.homes, [seat for seat in self.seats if seat.role is role])

    def distance_mm(self, area: int, other: int) -> float:
        xs_mm, ys_mm = self.centroids_mm.xs_mm, self.centroids_mm.ys_mm
        return math.hypot(xs_mm[area] - xs_mm[other], ys_mm[area] - ys_mm[other])

    def _share_out(self, homes: Ints, seats: list[Seat]) -> None:
        """Halve homes and platoons alike across the homes' longer side, until each platoon has its own."""
        if len(seats) <= 1 or not len(homes):
            self.sectors.update((seat.id, homes) for seat in seats)
            return
        places_mm = self.layout.shapes.centroids_mm[homes]
        axis = int(np.ptp(places_mm, axis=0).argmax())
        homes = homes[np.argsort(places_mm[:, axis], kind="stable")]
        seats = sorted(seats, key=lambda seat: (seat.x_mm, seat.y_mm)[axis])
        half = len(seats) // 2
        cut = len(homes) * half // len(seats)
        self._share_out(homes[:cut], seats[:half])
        self._share_out(homes[cut:], seats[half:])
