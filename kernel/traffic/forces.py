"""One cycle of the force model: movers are driven to their goals, and pushed by crowds and walls.

Whatever changes slowly is kept until the mover has travelled far enough for it to matter: the obstacles
near it, the area that it is in, and whether it can see its goal or has reached it.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Indexes, Ints, inlined, lean, span
from ...protocol.geometry import crosses, crossing, distance_to, encloses, gap2_to_box, nearest_on
from ...protocol.grid import Grid, cell_of
from ...protocol.layout import Shapes
from ..debris import OVERHANG_MM, Obstacles
from .crowd import CrowdLaw, push_apart

MICROSTEPS = 600
STEP_MS = 100.0
CROWD_STEPS = 4
"""The crowd's push is capped and smooth, so it is held for this many microsteps."""
SETTLE_STEPS, SETTLE_MM, WAKE_PUSH = 40, 4.0, 2e-6
"""A mover that gets nowhere in so many steps sleeps, until the crowd's push changes."""
TRAIL_STEPS = 60
SKIN_MM = 1_000.0
STEER_MM = 200.0
GOAL_REACHED_MM = 1_000.0
ROUNDING_MM = 0.001
"""More than rounding ever adds to a distance that is counted down."""
MAX_NEAR = 128
BATCH = 32
"""So many movers, with what is around them, stay in the processor's nearest cache."""
DRIVE, BRAKE, APPROACH = 0.0002, 0.0001, 0.001

GOAL_X, GOAL_Y, FALLBACK_X, FALLBACK_Y, EXIT_EDGE = range(5)
"""The columns of a goal. Without a fallback these are NaN; without an edge to cross, -1."""

_REALS = (
    "x y vx vy radius top_speed push_x push_y nudge_x nudge_y aim_x aim_y stride_mm room_mm goal_slack "
    "wall_slack area_slack steer_slack foreign_mm looked_x looked_y mark_x mark_y sleep_push_x sleep_push_y"
)
_COUNTS = "area goal goal_stop arrives near steps points asleep"
MOVER = np.dtype([(name, "f8") for name in _REALS.split()] + [(name, "i8") for name in _COUNTS.split()])
"""A slack is how far the mover may travel before that matter is looked at again. `foreign_mm` is the
distance to a neighbouring area's nearest obstacle from where it last looked, or -1 until needed.
None of the `near` obstacles is closer than `room_mm`. `points` counts those of the trail.
If `arrives`, the last goal is the destination."""

Mover = Any


class Streets(NamedTuple):
    shapes: Shapes
    grid: Grid
    obstacles: Obstacles
    wall_falloff: float
    short_sighted: bool


class Scratch(NamedTuple):
    by_x: Indexes
    places_mm: Floats
    near: Indexes
    awake: Indexes


def scratch_for(movers: np.ndarray) -> Scratch:
    by_x, count = np.argsort(movers["x"], kind="stable").astype(np.uint32), len(movers)
    return Scratch(by_x, np.empty((2, count)), np.empty((count, MAX_NEAR), np.uint32), np.empty_like(by_x))


@lean
def simulate(
    streets: Streets, law: CrowdLaw, movers: np.ndarray, goals: Floats, scratch: Scratch, trails: Ints
) -> None:
    by_x, places_mm, near, awake = scratch
    for step in range(0, MICROSTEPS, CROWD_STEPS):
        push_apart(streets.shapes, law, movers, by_x, places_mm)
        count = 0
        for i in range(len(movers)):
            mover = movers[i]
            if mover.asleep:
                change = abs(mover.push_x - mover.sleep_push_x) + abs(mover.push_y - mover.sleep_push_y)
                mover.asleep = change < WAKE_PUSH
            # A sleeper with a goal is still pushing at something, which leaves a trail on the spot.
            if mover.asleep and mover.goal < mover.goal_stop:
                _leave_trail(mover, CROWD_STEPS, trails, i)
            awake[count] = i
            count += not mover.asleep
        for first in range(0, count, BATCH):
            for _ in range(CROWD_STEPS):
                _microstep(streets, movers, awake[first : min(first + BATCH, count)], goals, near, trails)
        if (step + CROWD_STEPS) % SETTLE_STEPS == 0:
            for k in range(count):
                mover = movers[awake[k]]
                mover.asleep = abs(mover.x - mover.mark_x) + abs(mover.y - mover.mark_y) < SETTLE_MM
                mover.mark_x, mover.mark_y = mover.x, mover.y
                mover.sleep_push_x, mover.sleep_push_y = mover.push_x, mover.push_y


@inlined
def _microstep(
    streets: Streets, movers: np.ndarray, batch: Indexes, goals: Floats, near: Indexes, trails: Ints
) -> None:
    """Stage by stage, so that the processor can overlap one mover's divisions and roots with the next's."""
    for i in batch:
        _look(streets, movers[i], goals, near[i])
    for i in batch:
        _drive(movers[i])
    for i in batch:
        _deflect(streets, movers[i], near[i])
    for i in batch:
        _limit_speed(movers[i])
    for i in batch:
        if _move(streets, movers[i], goals, near[i]):
            _leave_trail(movers[i], 1, trails, i)


@inlined
def _leave_trail(mover: Mover, steps: int, trails: Ints, i: int) -> None:
    mover.steps += steps
    if mover.steps > mover.points * TRAIL_STEPS:
        trails[i, mover.points, 0], trails[i, mover.points, 1] = int(mover.x), int(mover.y)
        mover.points += 1


@inlined
def _look(streets: Streets, mover: Mover, goals: Floats, near: Indexes) -> None:
    if mover.wall_slack <= 0.0:
        _find_obstacles(streets, mover, near)
    if mover.steer_slack <= 0.0 and mover.goal < mover.goal_stop:
        _steer(streets, mover, goals)


@inlined
def _drive(mover: Mover) -> None:
    """Change the velocity as drive and crowd would."""
    if mover.goal == mover.goal_stop:
        ax, ay = -BRAKE * mover.vx, -BRAKE * mover.vy
    else:
        dx, dy = mover.aim_x - mover.x, mover.aim_y - mover.y
        pace = mover.top_speed / max(math.sqrt(dx * dx + dy * dy), 1e-9)
        if mover.arrives and mover.goal == mover.goal_stop - 1:
            pace = min(pace, APPROACH)
        ax, ay = DRIVE * (pace * dx - mover.vx), DRIVE * (pace * dy - mover.vy)
    mover.vx += STEP_MS * (ax + mover.push_x)
    mover.vy += STEP_MS * (ay + mover.push_y)


@inlined
def _limit_speed(mover: Mover) -> None:
    speed = math.sqrt(mover.vx * mover.vx + mover.vy * mover.vy)
    if speed > mover.top_speed:
        mover.vx, mover.vy = mover.vx * mover.top_speed / speed, mover.vy * mover.top_speed / speed
    mover.stride_mm = min(speed, mover.top_speed) * STEP_MS


@inlined
def _move(streets: Streets, mover: Mover, goals: Floats, near: Indexes) -> bool:
    """Take one stride, if nothing is in its way; return whether the mover moved."""
    dx, dy, stride_mm = mover.vx * STEP_MS, mover.vy * STEP_MS, mover.stride_mm
    if stride_mm >= mover.room_mm:
        for k in range(mover.near):
            if 0.0 <= crossing(mover.x, mover.y, dx, dy, streets.obstacles.segments_mm, near[k]) <= 1.0:
                mover.vx = mover.vy = 0.0
                return False
    if stride_mm == 0.0:
        return False

    x, y = mover.x + dx, mover.y + dy
    mover.area_slack -= stride_mm
    if mover.area_slack <= 0.0 and not _enter(streets.shapes, streets.grid, mover, x, y):
        return False
    mover.goal_slack -= stride_mm
    if mover.goal_slack <= 0.0 and _reaches_goal(streets.shapes.edges_mm, mover, goals, x, y):
        mover.goal += 1
        mover.steer_slack = 0.0
    mover.x, mover.y = x, y
    mover.wall_slack -= stride_mm
    mover.steer_slack -= stride_mm
    mover.room_mm -= stride_mm
    return True


@inlined
def _steer(streets: Streets, mover: Mover, goals: Floats) -> None:
    """Aim at the goal or, while that is hidden, at a fallback that is ahead and in sight."""
    x, y = goals[mover.goal, GOAL_X], goals[mover.goal, GOAL_Y]
    other_x, other_y = goals[mover.goal, FALLBACK_X], goals[mover.goal, FALLBACK_Y]
    ahead = (x - mover.x) * (other_x - mover.x) + (y - mover.y) * (other_y - mover.y) >= 0.0
    if ahead and _hidden(streets, mover, x, y) and not _hidden(streets, mover, other_x, other_y):
        x, y = other_x, other_y
    mover.aim_x, mover.aim_y, mover.steer_slack = x, y, STEER_MM


@inlined
def _hidden(streets: Streets, mover: Mover, x: float, y: float) -> bool:
    segments = streets.obstacles.segments_mm
    for k in span(streets.obstacles.start[mover.area], streets.obstacles.stop[mover.area]):
        if 0.0 <= crossing(mover.x, mover.y, x - mover.x, y - mover.y, segments, k) <= 1.0 and (
            not streets.short_sighted
            or distance_to(mover.x, mover.y, segments, k, k + 1) < _foreign_mm(streets, mover)
        ):
            return True
    return False


@inlined
def _foreign_mm(streets: Streets, mover: Mover) -> float:
    if mover.foreign_mm < 0.0:
        shapes, obstacles, mover.foreign_mm = streets.shapes, streets.obstacles, np.inf
        for n in range(shapes.first_neighbour[mover.area], shapes.first_neighbour[mover.area + 1]):
            start, stop = obstacles.start[shapes.neighbours[n]], obstacles.stop[shapes.neighbours[n]]
            distance_mm = distance_to(mover.looked_x, mover.looked_y, obstacles.segments_mm, start, stop)
            mover.foreign_mm = min(mover.foreign_mm, distance_mm)
    return mover.foreign_mm


@inlined
def _reaches_goal(edges: Floats, mover: Mover, goals: Floats, x: float, y: float) -> bool:
    if mover.goal + mover.arrives >= mover.goal_stop:
        mover.goal_slack = np.inf
        return False
    goal_x, goal_y = goals[mover.goal, GOAL_X], goals[mover.goal, GOAL_Y]
    if mover.aim_x != goal_x or mover.aim_y != goal_y:
        return False
    distance2, edge = (x - goal_x) ** 2 + (y - goal_y) ** 2, int(goals[mover.goal, EXIT_EDGE])
    if distance2 < GOAL_REACHED_MM**2 or (
        edge >= 0 and crosses(mover.x, mover.y, x, y, edges, edge, edge + 1)
    ):
        return True
    mover.goal_slack = math.sqrt(distance2) - GOAL_REACHED_MM - ROUNDING_MM
    if edge >= 0:
        mover.goal_slack = min(mover.goal_slack, distance_to(x, y, edges, edge, edge + 1) - ROUNDING_MM)
    return False


@inlined
def _find_obstacles(streets: Streets, mover: Mover, near: Indexes) -> None:
    """List the obstacles of this and the adjacent areas that the mover could touch before the next look."""
    shapes, obstacles, segments = streets.shapes, streets.obstacles, streets.obstacles.segments_mm
    first, skin_mm = shapes.first_neighbour[mover.area], SKIN_MM
    while True:
        reach_mm, count = mover.radius + skin_mm, 0
        for n in range(first - 1, shapes.first_neighbour[mover.area + 1]):
            area = mover.area if n < first else shapes.neighbours[n]
            if gap2_to_box(mover.x, mover.y, shapes.boxes_mm, area) > (reach_mm + OVERHANG_MM) ** 2:
                continue
            for k in span(obstacles.start[area], obstacles.stop[area]):
                x1, y1, x2, y2 = segments[k, 0], segments[k, 1], segments[k, 2], segments[k, 3]
                beside_mm = max(min(x1, x2) - mover.x, mover.x - max(x1, x2))
                if max(beside_mm, min(y1, y2) - mover.y, mover.y - max(y1, y2)) > reach_mm:
                    continue
                x, y, _ = nearest_on(mover.x, mover.y, segments, k)
                if (x - mover.x) ** 2 + (y - mover.y) ** 2 < reach_mm**2:
                    near[min(count, MAX_NEAR - 1)] = k
                    count += 1
        if count <= MAX_NEAR or skin_mm < 1.0:
            break
        skin_mm /= 4
    mover.near, mover.wall_slack, mover.foreign_mm = min(count, MAX_NEAR), skin_mm, -1.0
    mover.looked_x, mover.looked_y, mover.room_mm = mover.x, mover.y, 0.0


@inlined
def _deflect(streets: Streets, mover: Mover, near: Indexes) -> None:
    """Add the walls' push to the velocity."""
    if mover.room_mm > mover.radius + ROUNDING_MM:
        return
    segments, falloff = streets.obstacles.segments_mm, streets.wall_falloff
    vx, vy, nearest2 = mover.vx, mover.vy, np.inf
    for k in range(mover.near):
        x, y, at_end = nearest_on(mover.x, mover.y, segments, near[k])
        dx, dy = x - mover.x, y - mover.y
        distance2 = dx * dx + dy * dy
        nearest2 = min(nearest2, distance2)
        closing = vx * dx + vy * dy
        if closing <= 0.0 or distance2 >= mover.radius**2 or _shadowed(segments, mover, near, k, x, y):
            continue
        push = closing / distance2 * math.exp(falloff * (1.0 - math.sqrt(distance2) / mover.radius))
        if at_end:
            push /= 2
        mover.vx -= push * dx
        mover.vy -= push * dy
    mover.room_mm = math.sqrt(nearest2)


@inlined
def _shadowed(segments: Floats, mover: Mover, near: Indexes, k: int, x: float, y: float) -> bool:
    """Whether another obstacle hides the point (x, y) of obstacle k. Of two that coincide, one counts."""
    for j in range(mover.near):
        other = near[j]
        if j == k or (segments[other, 0] == x and segments[other, 1] == y):
            continue
        if segments[other, 2] == x and segments[other, 3] == y:
            continue
        limit = 1.0 + 1e-9 if j < k else 1.0 - 1e-9
        if 0.0 <= crossing(mover.x, mover.y, x - mover.x, y - mover.y, segments, other) <= limit:
            return True
    return False


@inlined
def _enter(shapes: Shapes, grid: Grid, mover: Mover, x: float, y: float) -> bool:
    """Put the mover in the area that holds (x, y), its own for choice; return whether there is one."""
    column, row = cell_of(grid, x, y)
    first = grid.first[row * grid.columns + column]
    for k in range(first - 1, grid.first[row * grid.columns + column + 1]):
        area = mover.area if k < first else grid.items[k]
        start, stop = shapes.first_edge[area], shapes.first_edge[area + 1]
        if encloses(x, y, shapes.edges_mm, start, stop):
            if area != mover.area:
                mover.area, mover.wall_slack, mover.steer_slack = area, 0.0, 0.0
            mover.area_slack = distance_to(x, y, shapes.edges_mm, start, stop)
            return True
    return False
