"""Following a route: noticing a stall, stepping round what caused it, and giving up on what is shut."""

import math
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ...protocol.actions import Action, Move, Rest
from ...protocol.arrays import Floats, Ints, lazy_zeros
from ...protocol.grid import boxes_near
from ..atlas import Atlas, Point
from ..mind import Mind, Part
from .contact import first_contact
from .graph import Prices
from .roadmap import PACE_MM
from .sidestep import REACH_MM, sidestep
from .warmup import warm_up

REPLAN_CYCLES = 5
LANE_GATES = 16
"""How far ahead a route is looked at: more than a cycle's travel."""
ARRIVED_MM = 1_000
STALL_MM = 1_500
PROGRESS_MM = 5_000
LOOK_MM = 10_000
"""Debris nearer than this is looked at closely before driving on."""
MOST_STALLS = 4
SHAKE_MM = 5_000
ACROSS_GATE = np.array([0.1, 0.9, 0.3, 0.7, 0.5])[:, None]
ALONG_LEG = np.linspace(0.1, 0.9, 5)[:, None]


class Route(NamedTuple):
    areas: list[int]
    """From the mover's own to the goal."""
    gates: Ints
    planned: int


class Driver(Part):
    prices = Prices(
        contact_mm=40_000.0, per_covered_mm=25.0, shut_mm=600_000.0, unseen_factor=1.6, half_life_cycles=30.0
    )

    @classmethod
    def prepare(cls, atlas: Atlas) -> None:
        warm_up(atlas, cls.prices)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.beliefs = beliefs = mind.beliefs
        self._route: Route | None = None
        self._corners: list[Point] = []
        """What is left of a sidestep."""
        self._aim_mm: Point | None = None
        """Where the last cycle's move was meant to end."""
        self._gate_mm: Point | None = None
        """The first gate on its way, if traffic was left to steer."""
        self._was_mm, self._was_in = beliefs.place_mm, beliefs.area
        self._by_hand = False
        """Traffic's own steering has failed in this area, so only straight lines are asked of it."""
        self._stalled = False
        self._stalls = 0
        self._nearby = lazy_zeros(len(self.atlas.ids), np.int64)
        self.blocked = False
        """Whether the latest `go` found no way on without the police."""

    def observe(self) -> None:
        """Judge the last cycle's move. Call this once a cycle."""
        me, place_mm = self.beliefs.percept.me, self.beliefs.place_mm
        trail = (me and me.trail_mm) or ()
        lately_mm = (trail[-4], trail[-3]) if len(trail) >= 4 else self._was_mm
        self._stalled = (
            self._aim_mm is not None
            and math.dist(place_mm, self._aim_mm) > ARRIVED_MM
            and min(math.dist(place_mm, lately_mm), math.dist(place_mm, self._was_mm)) < STALL_MM
        )
        stayed = self.beliefs.area == self._was_in
        if self._gate_mm and stayed:
            # Traffic plans its detours afresh each cycle, and can go to and fro for ever.
            gained_mm = math.dist(self._was_mm, self._gate_mm) - math.dist(place_mm, self._gate_mm)
            self._stalled |= gained_mm < PROGRESS_MM
        self._by_hand = self._stalled or (self._by_hand and stayed)
        if math.dist(place_mm, self._was_mm) > LOOK_MM and not self._stalled:
            self._stalls = 0
        # Being held up behind a police force at work is no reason to give up.
        self._stalls = int(self._stalled) + (
            0 if self.beliefs.area in self.beliefs.debris.changed else self._stalls
        )
        if self._stalled:
            self._corners = []
        elif self._corners and math.dist(place_mm, self._corners[0]) <= ARRIVED_MM:
            del self._corners[0]
        self._was_mm, self._was_in = place_mm, self.beliefs.area
        self._aim_mm, self._gate_mm, self.blocked = None, None, False

    def nearest(self, goals: Collection[int]) -> int | None:
        """The goal that is cheapest to reach, or None if the map has no way to any."""
        route = self._plan(goals)
        return route.areas[-1] if route else None

    def cycles_away(self, limit_cycles: float = math.inf) -> Floats:
        """To each area, with debris priced as for a route; infinite past the limit."""
        beliefs = self.beliefs
        return (
            beliefs.debris.prices_mm(beliefs.area, beliefs.place_mm, self.prices, limit_cycles * PACE_MM)
            / PACE_MM
        )

    def go(self, goal: int, point_mm: Point | None = None) -> Action:
        """One cycle's travel to an area, and in it to a point or else its centroid."""
        beliefs = self.beliefs
        route = self._plan((goal,))
        if route is None:
            self.blocked = True
            return Rest()
        if self._stalls >= MOST_STALLS and not beliefs.debris.traps(beliefs.area, beliefs.place_mm):
            return self._shake(route)
        return self._advance(route, point_mm or self.atlas.centroids_mm[goal])

    def _advance(self, route: Route, end_mm: Point, may_replan: bool = True) -> Action:
        beliefs, debris = self.beliefs, self.beliefs.debris
        if debris.traps(beliefs.area, beliefs.place_mm):
            self.blocked = True
            return Rest()
        self.blocked = bool(debris.shut[route.gates].any())
        lane = self._lane(route, end_mm)
        leg, x_mm, y_mm, _ = first_contact(lane, debris.sides_in_sight(), 0.0)
        is_open = leg < 0 or math.dist(beliefs.place_mm, (x_mm, y_mm)) > LOOK_MM
        if self._corners and (self._by_hand or not is_open):
            return self._move([beliefs.area], self._corners[0])
        self._corners = []
        if is_open and not self._stalled:
            return self._follow(route, lane, end_mm)
        leg = 0 if is_open else leg
        gate = route.gates[leg // 2] if leg // 2 < len(route.gates) else None
        if gate is not None and debris.shut[gate] and not debris.changed:
            return Rest()
        if corners := self._way_round(route, lane, leg, with_debris=True):
            # Traffic slides past most debris by itself, and a sidestep takes a cycle for each corner.
            if not self._stalls and not self._by_hand:
                return self._follow(route, lane, end_mm)
            self._corners = corners
            return self._move([beliefs.area], corners[0])
        if gate is not None:
            debris.shut[gate], self._route = 1, None
            if may_replan and (other := self._plan(route.areas[-1:])):
                return self._advance(other, end_mm, may_replan=False)
        return self._follow(route, lane, end_mm)

    def _follow(self, route: Route, lane: Floats, end_mm: Point) -> Move:
        if self._by_hand and len(route.gates):
            return self._move(route.areas[:1], (lane[2, 0], lane[2, 1]))
        if len(route.gates):
            self._gate_mm = lane[1, 0], lane[1, 1]
        return self._move(route.areas, end_mm)

    def _plan(self, goals: Collection[int]) -> Route | None:
        """The route in hand while it serves, since a new one each cycle would dither."""
        beliefs, route = self.beliefs, self._route
        if not goals:
            return None
        if beliefs.area in goals:
            return Route([beliefs.area], np.empty(0, np.int64), beliefs.cycle)
        if route and route.areas[-1] in goals and beliefs.area in route.areas:
            passed = route.areas.index(beliefs.area)
            route = Route(route.areas[passed:], route.gates[passed:], route.planned)
            age = beliefs.cycle - route.planned
            if not age or (age < REPLAN_CYCLES and beliefs.debris.changed.isdisjoint(route.areas)):
                return route
        gates = self.mind.part("routing").way(goals, self.prices)
        if not len(gates):
            return None
        areas = [beliefs.area, *self.atlas.graph.into[gates].tolist()]
        if route and route.areas[-1] != areas[-1]:
            self._corners = []
        self._route = Route(areas, gates, beliefs.cycle)
        return self._route

    def _lane(self, route: Route, end_mm: Point) -> Floats:
        """The points that traffic steers for. Legs 2n and 2n + 1 lead to and through gate n."""
        insets_mm = self.atlas.graph.insets_mm[route.gates[:LANE_GATES]].reshape(-1, 2)
        lane = np.empty((len(insets_mm) + 2, 2))
        lane[0], lane[1:-1], lane[-1] = self.beliefs.place_mm, insets_mm, end_mm
        return lane if len(route.gates) <= LANE_GATES else lane[:-1]

    def _way_round(self, route: Route, lane: Floats, leg: int, with_debris: bool) -> list[Point]:
        """Corners by which to rejoin the lane as far on as possible, past the gate that ends this leg."""
        atlas, (x_mm, y_mm) = self.atlas, map(float, self.beliefs.place_mm)
        gates = route.gates[leg // 2 : LANE_GATES]
        edges_mm, past_mm = atlas.graph.edges_mm[gates], atlas.graph.insets_mm[gates, 2:]
        across_mm = (edges_mm[:, 2:] - edges_mm[:, :2])[:, None] * (ACROSS_GATE - 0.5)
        goals = [(past_mm[:, None] + across_mm).reshape(-1, 2), lane[-1:]]
        length_mm = math.dist(lane[leg + 1], lane[0])
        if length_mm > REACH_MM:
            # A long road's far gate is off the grid, so a stretch along it must do.
            goals.insert(
                0, lane[0] + (lane[leg + 1] - lane[0]) * (0.6 + 0.4 * ALONG_LEG) * REACH_MM / length_mm
            )
        areas = self._nearby[: boxes_near(atlas.grid, x_mm, y_mm, REACH_MM, self._nearby)]
        sides = self.beliefs.debris.sides_on(areas.tolist() if with_debris else ())
        corners = sidestep(atlas.layout.shapes, areas, sides, x_mm, y_mm, np.concatenate(goals))
        return [(x, y) for x, y in corners.tolist()]

    def _shake(self, route: Route) -> Action:
        """The last resort: distrust the next gate, and start afresh from somewhere else."""
        self.beliefs.debris.shut[route.gates[:1]] += 1
        self._route, self._corners, self._stalls, self.blocked = None, [], 0, True
        (x_mm, y_mm), angle = self.beliefs.place_mm, self.mind.random.uniform(0, math.tau)
        to_mm = (x_mm + SHAKE_MM * math.cos(angle), y_mm + SHAKE_MM * math.sin(angle))
        return self._move([self.beliefs.area], to_mm)

    def _move(self, areas: list[int], to_mm: Point) -> Move:
        self._aim_mm = to_mm
        return Move(tuple(map(self.atlas.ids.__getitem__, areas)), round(to_mm[0]), round(to_mm[1]))
