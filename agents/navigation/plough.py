"""A police force's driving: it cuts open the very lane that traffic follows, so that others can too."""

import math

import numpy as np

from ...protocol.actions import Action, Clear, ClearArea, Rest
from ...protocol.arrays import Floats
from ...protocol.geometry import nearest_on
from ..atlas import Point
from ..mind import Mind
from ..news import Opened
from .contact import NO_BLOCKADE, blockade_at, first_contact
from .driver import ARRIVED_MM, Driver, Route
from .graph import Prices

CLEARANCE_MM = 400.0
"""Under what a cut clears behind the police force, or it could never clear its own spot."""
USEFUL_REACH = 0.7
"""Debris further off than this share of a cut's length is driven up to first."""
USEFUL_WIDTH = 0.7
SAME_SPOT_MM = 50


class Plough(Driver):
    prices = Prices(
        contact_mm=25_000.0, per_covered_mm=8.0, shut_mm=100_000.0, unseen_factor=1.3, half_life_cycles=30.0
    )

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._work: Action | None = None
        self._last_work: Action | None = None
        self._contact_mm: Point = (0.0, 0.0)
        """The spot that the latest work was meant to clear."""

    def observe(self) -> None:
        super().observe()
        beliefs = self.beliefs
        self._last_work, self._work = self._work, None
        if self._last_work:
            for road in sorted(beliefs.debris.changed):
                beliefs.witness(Opened(beliefs.cycle, road))

    def _advance(self, route: Route, end_mm: Point, may_replan: bool = True) -> Action:
        beliefs = self.beliefs
        place_mm, sides = beliefs.place_mm, beliefs.debris.sides_in_sight()
        if (underfoot := blockade_at(float(place_mm[0]), float(place_mm[1]), sides)) != NO_BLOCKADE:
            return self._break_out(sides[sides[:, 4] == underfoot], underfoot)
        areas, lane = route.areas, self._lane(route, end_mm)
        leg, x_mm, y_mm, blockade = first_contact(lane, sides, CLEARANCE_MM)
        reach_mm = self.atlas.rules.clear.distance_mm * USEFUL_REACH
        if self._stalled and (leg < 0 or math.dist(place_mm, (x_mm, y_mm)) > reach_mm):
            # The lane is clear here, so a wall is in the way.
            self._corners = self._way_round(route, lane, 0, with_debris=False)
        if self._corners:
            areas, end_mm = [beliefs.area], self._corners[0]
            lane = np.array([place_mm, end_mm], np.float64)
            leg, x_mm, y_mm, blockade = first_contact(lane, sides, CLEARANCE_MM)
        if leg < 0 or (isinstance(self._last_work, Clear) and not beliefs.debris.changed):
            return self._move(areas, end_mm) if self._corners else self._follow(route, lane, end_mm)

        distance_mm = math.dist(place_mm, (x_mm, y_mm))
        if distance_mm <= max(reach_mm, ARRIVED_MM):
            heading = self._heading(lane, leg, (x_mm, y_mm))
            if heading is None and (self._stalled or distance_mm <= 2 * ARRIVED_MM):
                heading = math.atan2(y_mm - place_mm[1], x_mm - place_mm[0])
            if heading is not None:
                return self._clear(heading, (x_mm, y_mm), blockade)
        return self._move(areas[: leg // 2 + 1], (x_mm, y_mm))

    def _break_out(self, sides: Floats, blockade: int) -> Action:
        """Cut towards the nearest side: a cut that lies wholly inside a blockade may leave it untouched."""
        rules, (x_mm, y_mm) = self.atlas.rules, map(float, self.beliefs.place_mm)
        points_mm = [nearest_on(x_mm, y_mm, sides, k)[:2] for k in range(len(sides))]
        side_mm = min(points_mm, key=lambda point_mm: math.dist(point_mm, (x_mm, y_mm)))
        if rules.bugs.holes_are_solid and math.dist(side_mm, (x_mm, y_mm)) >= rules.clear.distance_mm:
            self.blocked = True
            return Rest()
        return self._clear(math.atan2(side_mm[1] - y_mm, side_mm[0] - x_mm), (x_mm, y_mm), blockade)

    def _heading(self, lane: Floats, leg: int, contact_mm: Point) -> float | None:
        """The cut that holds the contact and most of the lane after it; None if the lane bends too soon."""
        rules, (x_mm, y_mm) = self.atlas.rules.clear, self.beliefs.place_mm
        half_width_mm, best = rules.half_width_mm * USEFUL_WIDTH, None
        held = [(contact_mm[0] - x_mm, contact_mm[1] - y_mm)]
        for dx, dy in (lane[leg + 1 :] - lane[0]).tolist():
            length_mm = max(math.hypot(dx, dy), 1.0)
            ex, ey = dx / length_mm, dy / length_mm
            if any(abs(x * ey - y * ex) > half_width_mm or x * ex + y * ey < 0 for x, y in held):
                break
            best = math.atan2(dy, dx)
            if length_mm > rules.distance_mm:
                break
            held.append((dx, dy))
        return best

    def _clear(self, heading: float, contact_mm: Point, blockade: int) -> Action:
        """Cut; or, where a cut has just failed to reach the contact, shrink the blockade instead."""
        (x_mm, y_mm), length_mm = self.beliefs.place_mm, self.atlas.rules.clear.distance_mm + ARRIVED_MM
        if isinstance(self._last_work, ClearArea) and math.dist(contact_mm, self._contact_mm) < SAME_SPOT_MM:
            self._work = Clear(blockade)
        else:
            aim_mm = x_mm + length_mm * math.cos(heading), y_mm + length_mm * math.sin(heading)
            self._work = ClearArea(round(aim_mm[0]), round(aim_mm[1]))
        self._contact_mm = contact_mm
        return self._work
