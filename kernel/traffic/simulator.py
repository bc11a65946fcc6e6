"""Who may move in a cycle, and where the forces leave them."""

from collections import deque

import numpy as np

from ...maps.seeds import stream
from ...protocol.actions import Clear, ClearArea, Extinguish, Move, Rescue
from ...protocol.arrays import Bools, Floats, Ints, lean
from ...protocol.city import AreaKind, Role
from ...protocol.messages import Reason
from ..debris import Obstacles
from ..placement import standing_point
from ..step import Step
from ..world import NO_TRAIL, NOBODY, TRAIL_POINTS, World
from .crowd import CrowdLaw
from .detours import in_debris
from .forces import MICROSTEPS, MOVER, STEP_MS, Streets, scratch_for, simulate
from .goals import Planner
from .routes import Routes, trace

WORK = (Rescue, Clear, ClearArea, Extinguish)


class Traffic:
    def __init__(self, world: World) -> None:
        self._world = world
        self._planner = Planner(world.layout, world.debris)
        self._random = stream(world.scenario.seed, "traffic")
        self._is_civilian = civilian = world.has_role(Role.CIVILIAN)
        self._is_refuge = world.layout.is_kind(AreaKind.REFUGE)
        self._radius_mm = np.where(civilian, 200.0, 500.0)
        speeds = self._random.normal(np.where(civilian, 0.2, 0.7), np.where(civilian, 0.002, 0.1))
        self.top_speed = np.maximum(speeds, 0.1)
        """In mm/ms, as is `velocity`, which carries over from cycle to cycle."""
        self.velocity = np.zeros((len(civilian), 2))
        rules = world.rules.traffic
        self._law = CrowdLaw(
            float(rules.crowd_strength), float(rules.crowd_falloff_per_mm), float(rules.crowd_stiffness),
            float(rules.crowd_limit), float(rules.crowd_cutoff_mm),
        )  # fmt: skip

    def advance(self, step: Step) -> None:
        world, people = self._world, self._world.people
        obstacles = world.debris.obstacles()
        stuck = np.empty(len(world.ids), np.bool_)
        _find_stuck(obstacles, step.people.area, step.people.place_mm, stuck)
        mobile = self._able(step) & ~stuck
        rows = np.flatnonzero(mobile)
        routes = self._routes(step, stuck, mobile)
        movers = self._movers(step, rows)
        goals = self._set_goals(obstacles, movers, rows, routes, step.people.place_mm)

        rules = world.rules
        streets = Streets(
            world.layout.shapes, world.layout.grid, obstacles, float(rules.traffic.wall_falloff),
            rules.bugs.steering_ignores_far_walls,
        )  # fmt: skip
        trails = np.zeros((len(rows), TRAIL_POINTS, 2), np.int64)
        simulate(streets, self._law, movers, goals, scratch_for(movers), trails)

        people.area[rows] = movers["area"]
        people.place_mm[rows, 0], people.place_mm[rows, 1] = movers["x"], movers["y"]
        self.velocity[rows, 0], self.velocity[rows, 1] = movers["vx"], movers["vy"]
        people.trail_points[:] = NO_TRAIL
        people.trail_mm[rows], people.trail_points[rows] = trails, movers["points"]
        self._turn_out_strays(step, routes)
        people.follow_carriers()

    def _able(self, step: Step) -> Bools:
        before = step.people
        able = (before.hp > 0) & (before.buriedness == 0) & (before.carrier == NOBODY)
        able &= ~(self._is_civilian & ((before.damage > 0) | self._is_refuge[before.area]))
        able[[row for row, action in step.actions.items() if isinstance(action, WORK)]] = False
        for pair in (*step.loads, *step.unloads):
            able[list(pair)] = False
        return able

    def _routes(self, step: Step, stuck: Bools, mobile: Bools) -> Routes:
        """Of those who can move. Every move command is checked."""
        moves = dict(step.commands(Move))
        for row in np.flatnonzero(stuck).tolist():
            if moves.pop(row, None):
                step.refuse(row, Reason.STUCK, "debris covers this spot; a police force must clear it first")
        routes, faults = trace(self._world.layout, step.people.area, moves)
        for row, fault in faults.items():
            step.refuse(row, Reason.BAD_PATH, fault)
        return routes.only(mobile[routes.rows])

    def _movers(self, step: Step, rows: Ints) -> np.ndarray:
        movers = np.zeros(len(rows), MOVER)
        # Drawn for everyone, so that who moves does not shift the stream.
        nudges = self._random.uniform(-1, 1, self.velocity.shape) * self._world.rules.traffic.nudge
        movers["x"], movers["y"] = movers["mark_x"], movers["mark_y"] = step.people.place_mm[rows].T
        movers["vx"], movers["vy"] = self.velocity[rows].T
        movers["nudge_x"], movers["nudge_y"] = nudges[rows].T
        movers["radius"], movers["top_speed"] = self._radius_mm[rows], self.top_speed[rows]
        movers["area"] = step.people.area[rows]
        return movers

    def _set_goals(
        self, obstacles: Obstacles, movers: np.ndarray, rows: Ints, routes: Routes, places_mm: Floats
    ) -> Floats:
        routed = np.searchsorted(rows, routes.rows)
        # Goals count as reached a little early, so a mover gets further along them than it travels.
        reaches_mm = self.top_speed[routes.rows] * MICROSTEPS * STEP_MS * 1.2 + 3_000
        starts_mm = places_mm[routes.rows]
        goals, counts, arrives = self._planner.goals(obstacles, routes, starts_mm, reaches_mm)
        stops = np.cumsum(counts)
        movers["goal"][routed], movers["goal_stop"][routed] = stops - counts, stops
        movers["arrives"][routed] = arrives
        return goals

    def _turn_out_strays(self, step: Step, routes: Routes) -> None:
        """A civilian who was pushed into a building off its route is put back on a road."""
        layout, people = self._world.layout, self._world.people
        entered = (
            self._is_civilian & layout.shapes.is_building[people.area] & (people.area != step.people.area)
        )
        for row in np.flatnonzero(entered).tolist():
            if not routes.is_astray(row, people.area[row]):
                continue
            queue, visited = deque([int(people.area[row])]), set()
            while queue and layout.shapes.is_building[queue[0]]:
                visited.add(area := queue.popleft())
                queue.extend(other for other in layout.adjacent[area] if other not in visited)
            if queue:
                people.area[row], people.place_mm[row] = queue[0], standing_point(layout, queue[0])


@lean
def _find_stuck(obstacles: Obstacles, areas: Ints, places_mm: Floats, stuck: Bools) -> None:
    for row in range(len(areas)):
        stuck[row] = in_debris(obstacles, areas[row], places_mm[row, 0], places_mm[row, 1])
