"""Blocks are cut into lots that each face a street; a lot gets a building and an entrance."""

from collections.abc import Iterator

import numpy as np

from .network import Network
from .plane import Outline, Plot, Side, area_m2, cut, depth_m, dot, inset, unit
from .roads import Roads

SETBACK_M = 1.5
"""From the kerb to the lot."""
CORNER_SETBACK_M = 0.2
LEAST_FRONTAGE_M = 7.0
LEAST_LOT_M2 = 55.0
LEAST_BUILDING_M2 = 25.0
LEAST_WALL_M = 0.3
USUAL_LOT_M2 = 190.0
DOOR_WIDTH_M = 2.4
PARK_CHANCE = 0.03
NOTCH_CHANCE = 0.35


def build_up(network: Network, roads: Roads, rng: np.random.Generator) -> Iterator[tuple[Outline, Outline]]:
    """Each building with its entrance. The entrances are opened in `roads`."""
    nodes = network.nodes
    for ring in network.blocks:
        pairs = list(zip(ring, ring[1:] + ring[:1], strict=True))
        streets = [pair if pair in network.widths_m else None for pair in pairs]
        block = [Side(nodes[a], nodes[b], kerb) for (a, b), kerb in zip(pairs, streets, strict=True)]
        land = inset(block, [roads.half_width_m(kerb) + SETBACK_M if kerb else 0 for kerb in streets])
        for arriving, leaving in zip(streets, streets[1:] + streets[:1], strict=True):
            if arriving and leaving:
                corner = Side(*roads.corner(arriving, leaving), None)
                land = cut(land, corner.start + corner.inward * CORNER_SETBACK_M, corner.inward)
        if land and rng.random() > PARK_CHANCE:
            for lot in _lots(land, USUAL_LOT_M2 * rng.lognormal(0, 0.55), rng):
                if built := _with_entrance(_footprint(lot, rng), roads, rng):
                    yield built


def _front(plot: Plot) -> Side | None:
    fronts = (side for side in plot if side.kerb and side.length_m >= LEAST_FRONTAGE_M)
    return max(fronts, key=lambda side: side.length_m, default=None)


def _lots(plot: Plot, size_m2: float, rng: np.random.Generator) -> list[Plot]:
    if area_m2(plot) > size_m2 * rng.uniform(0.7, 1.5):
        for side in sorted(plot, key=lambda side: -side.length_m)[:3]:
            along = side.end - side.start
            through = side.start + along * rng.uniform(0.35, 0.65)
            halves = cut(plot, through, unit(along)), cut(plot, through, -unit(along))
            if all(_front(half) and area_m2(half) > LEAST_LOT_M2 for half in halves):
                return [lot for half in halves for lot in _lots(half, size_m2, rng)]
    return [plot]


def _footprint(lot: Plot, rng: np.random.Generator) -> Plot:
    """The lot without its yards. A long, narrow lot is built on only at the front."""
    if not (front := _front(lot)):
        return []
    deepest_m = max(10.0, front.length_m * rng.uniform(0.9, 1.8))
    footprint = inset(lot, [rng.uniform(0.1, 0.9) if side.kerb else rng.uniform(0.4, 1.1) for side in lot])
    if footprint and depth_m(lot, front) > deepest_m:
        footprint = cut(footprint, front.start + front.inward * deepest_m, -front.inward)
    return footprint


def _with_entrance(footprint: Plot, roads: Roads, rng: np.random.Generator) -> tuple[Outline, Outline] | None:
    options = [
        (*roads.frontage(side.kerb, side.start, side.end), wall, side.kerb)
        for wall, side in enumerate(footprint)
        if side.kerb
    ]
    if not options or area_m2(footprint) < LEAST_BUILDING_M2:
        return None
    length_m, piece, first, wall, kerb = max(options, key=lambda option: option[0])
    if length_m < DOOR_WIDTH_M:
        return None
    heading = roads.heading(kerb)
    near = first + heading * (length_m - DOOR_WIDTH_M) * rng.uniform(0.2, 0.8)
    far = near + heading * DOOR_WIDTH_M
    roads.open(kerb, piece, near, far)
    path = 1j * heading * dot(footprint[wall].start - near, 1j * heading)

    # The walls run on from the door's. The corner between two back walls may be taken out.
    sides = footprint[wall + 1 :] + footprint[:wall]
    corners = [[side.end] if side.length_m > LEAST_WALL_M else [] for side in sides]
    back = int(rng.integers(len(sides) - 1))
    before, after = sides[back], sides[back + 1]
    if rng.random() < NOTCH_CHANCE and len(footprint) == 4 and min(before.length_m, after.length_m) > 8:
        a = (before.start - before.end) * rng.uniform(0.25, 0.42)
        b = (after.end - after.start) * rng.uniform(0.25, 0.42)
        corners[back] = [before.end + a, before.end + a + b, before.end + b]
    building = [near + path, far + path, footprint[wall].end, *(p for corner in corners for p in corner)]
    return building, [near, far, far + path, near + path]
