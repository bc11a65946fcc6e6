"""Police forces remove debris, by shrinking a blockade or by cutting a lane."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import Geometry

from ..protocol.actions import Clear, ClearArea
from ..protocol.city import Role
from ..protocol.cut import cut_corners
from ..protocol.entities import Blockade
from ..protocol.geometry import distance_to, ring_segments
from ..protocol.grid import boxes_near
from ..protocol.messages import Reason
from .cut_length import affordable_length_mm
from .debris import OVERHANG_MM
from .rubble import blockade_of, rings, solids
from .step import Step
from .world import World

Aim = tuple[int, int, int, int]
"""From x, y towards another x, y."""


class _Lane(NamedTuple):
    aim: Aim
    shape: Geometry
    """At full length."""
    roads: list[int]
    """Those whose debris it might meet, in ascending order."""


class Clearing:
    def __init__(self, world: World) -> None:
        self._world = world
        self._nearby = np.empty(len(world.layout.ids), np.int64)
        self._shapes: dict[int, tuple[tuple[int, ...], Geometry]] = {}

    def advance(self, step: Step) -> None:
        world = self._world
        first_new_id = world.debris.next_id if world.rules.bugs.new_pieces_hidden else math.inf
        targets, aims = self._orders(step)
        lanes = self._lanes(aims) if aims else {}
        # Most of the shapes at once, as a call to shapely costs more than a shape.
        self._shapes_of([b for lane in lanes.values() for b in self._blockades_near(lane, first_new_id)])
        old_costs_m2: dict[int, int] = {}
        for row in sorted([*targets, *lanes]):
            if row in targets:
                self._reduce(step, row, targets[row], old_costs_m2)
            else:
                self._cut(lanes[row], first_new_id)
        for blockade_id, old_cost_m2 in old_costs_m2.items():
            if blockade := world.debris.blockades.get(blockade_id):
                self._shrink(blockade, old_cost_m2)

    def _orders(self, step: Step) -> tuple[dict[int, int], dict[int, Aim]]:
        """By row: the blockades to shrink, and the cuts."""
        targets, aims = {}, {}
        for row, action in step.actions.items():
            if not isinstance(action, (Clear, ClearArea)):
                continue
            x_mm, y_mm = map(int, step.people.place_mm[row].tolist())
            if self._world.roles[row] is not Role.POLICE_FORCE:
                step.refuse(row, Reason.WRONG_ROLE, "only police forces clear")
            elif isinstance(action, Clear):
                targets[row] = action.target
            elif (action.x_mm, action.y_mm) == (x_mm, y_mm):
                step.refuse(
                    row, Reason.BAD_TARGET, "a cut needs a direction; aim at a point other than your own"
                )
            else:
                aims[row] = x_mm, y_mm, action.x_mm, action.y_mm
        return targets, aims

    def _reduce(self, step: Step, row: int, target: int, old_costs_m2: dict[int, int]) -> None:
        debris, rules = self._world.debris, self._world.rules.clear
        blockade = debris.blockades.get(target)
        if blockade is None:
            return step.refuse(
                row, Reason.BAD_TARGET, f"{target} is not a blockade, or has been cleared or split"
            )
        sides = ring_segments(blockade.outline_mm)
        x_mm, y_mm = np.trunc(step.people.place_mm[row])
        distance_mm = distance_to(x_mm, y_mm, sides, 0, len(sides))
        if distance_mm >= rules.distance_mm:
            detail = (
                f"{target} is {distance_mm:.0f} mm away and the reach is {rules.distance_mm} mm; move closer"
            )
            return step.refuse(row, Reason.OUT_OF_RANGE, detail)
        if blockade.cost_m2 <= rules.rate_m2:
            return self._remove(blockade)
        old_costs_m2.setdefault(target, blockade.cost_m2)
        return debris.put(replace(blockade, cost_m2=blockade.cost_m2 - rules.rate_m2))

    def _shrink(self, blockade: Blockade, old_cost_m2: int) -> None:
        ratio = min(1.0, blockade.cost_m2 / old_cost_m2)
        scale = ratio if self._world.rules.bugs.clear_shrinks_twice else math.sqrt(ratio)
        centre = np.array((blockade.x_mm, blockade.y_mm))
        outline = centre + (np.array(blockade.outline_mm).reshape(-1, 2) - centre) * scale
        self._world.debris.put(replace(blockade, outline_mm=tuple(outline.astype(np.int64).ravel().tolist())))

    def _lanes(self, aims: dict[int, Aim]) -> dict[int, _Lane]:
        layout, rules = self._world.layout, self._world.rules.clear
        corners_mm = np.array(
            [cut_corners(*aim, rules.distance_mm, rules.half_width_mm) for aim in aims.values()], np.float64
        )
        shapes = shapely.polygons(corners_mm)
        shapely.prepare(shapes)
        lows_mm, highs_mm = corners_mm.min(axis=1) - OVERHANG_MM, corners_mm.max(axis=1) + OVERHANG_MM
        lanes = {}
        for (row, aim), shape, is_valid, low_mm, high_mm in zip(
            aims.items(), shapes, shapely.is_valid(shapes), lows_mm, highs_mm, strict=True
        ):
            count = boxes_near(
                layout.grid, float(aim[0]), float(aim[1]), float(rules.distance_mm), self._nearby
            )
            boxes_mm = layout.shapes.boxes_mm[self._nearby[:count]]
            is_met = ((boxes_mm[:, :2] <= high_mm) & (boxes_mm[:, 2:] >= low_mm)).all(axis=1)
            if is_valid:
                lanes[row] = _Lane(aim, shape, sorted(self._nearby[:count][is_met].tolist()))
        return lanes

    def _blockades_near(self, lane: _Lane, first_new_id: float) -> list[Blockade]:
        on_road = self._world.debris.on_road
        return [b for road in lane.roads for b in on_road.get(road, {}).values() if b.id < first_new_id]

    def _cut(self, whole: _Lane, first_new_id: float) -> None:
        world, rules, (aim, lane, _) = self._world, self._world.rules.clear, whole
        if not (blockades := self._blockades_near(whole, first_new_id)):
            return
        shapes = self._shapes_of(blockades)
        met = np.flatnonzero(shapely.intersects(lane, shapes))
        shapes, solid_holes = shapes[met], world.rules.bugs.holes_are_solid
        length_mm = affordable_length_mm(shapes, lane, aim, rules, solid_holes)
        if length_mm < rules.distance_mm:
            lane = shapely.polygons(cut_corners(*aim, length_mm, rules.half_width_mm))
        remains = shapely.difference(shapes, lane)
        shrank = shapely.area(remains) < shapely.area(shapes) - 1
        if solid_holes:
            shrank &= ~shapely.contains_properly(shapes, lane)
        for k, pieces in zip(met[shrank].tolist(), rings(remains[shrank], solid_holes), strict=True):
            self._replace(blockades[k], pieces)

    def _replace(self, old: Blockade, pieces: list[np.ndarray]) -> None:
        debris = self._world.debris
        if len(pieces) == 1 and (blockade := blockade_of(pieces[0], old.id, old.road)):
            return debris.put(blockade)
        self._remove(old)
        for ring in pieces:
            if blockade := blockade_of(ring, debris.new_id(), old.road):
                debris.put(blockade)

    def _remove(self, blockade: Blockade) -> None:
        self._world.debris.remove(blockade)
        self._shapes.pop(blockade.id, None)

    def _shapes_of(self, blockades: list[Blockade]) -> np.ndarray:
        known = self._shapes
        if new := [b for b in blockades if b.id not in known or known[b.id][0] is not b.outline_mm]:
            for blockade, shape in zip(new, solids([b.outline_mm for b in new]), strict=True):
                known[blockade.id] = blockade.outline_mm, shape
        return np.fromiter((known[blockade.id][1] for blockade in blockades), object)
