"""From move commands to the areas and edges that they pass."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...protocol.actions import Move
from ...protocol.arrays import Bools, Floats, Ints, lean, span
from ...protocol.layout import WALL, Layout, Shapes, offsets

NO_EDGE = -1
SOUND = -1


class Routes(NamedTuple):
    """Route r, of the person in `rows[r]`, takes the hops from `start[r]` to `stop[r]`."""

    hops: Ints
    """The area that is left, the edge by which, and the area that is entered."""
    rows: Ints
    start: Ints
    stop: Ints
    destinations_mm: Floats

    def only(self, chosen: Bools) -> "Routes":
        hops, rows, start, stop, destinations_mm = self
        return Routes(hops, rows[chosen], start[chosen], stop[chosen], destinations_mm[chosen])

    def is_astray(self, row: int, area: int) -> bool:
        """Whether the person has a route, and it does not enter this area."""
        return any(
            area not in self.hops[self.start[route] : self.stop[route], 2]
            for route in np.flatnonzero(self.rows == row)
        )


def trace(layout: Layout, areas: Ints, moves: Mapping[int, Move]) -> tuple[Routes, dict[int, str]]:
    """The routes of the sound moves, and what is wrong with each other. `areas` and `moves` are by row."""
    rows, paths = np.array(list(moves), np.int64), [move.path for move in moves.values()]
    first = offsets(list(map(len, paths)))
    path_ids = np.fromiter(chain.from_iterable(paths), np.int64, first[-1])
    hops, last_areas = np.empty((len(path_ids), 3), np.int64), areas[rows]
    stops, breaks = np.empty_like(rows), np.full_like(rows, SOUND)
    _follow(layout.shapes, layout.ids, path_ids, first, last_areas, hops, stops, breaks)

    destinations_mm, faults = layout.shapes.centroids_mm[last_areas], {}
    is_sound = np.ones(len(rows), np.bool_)
    for route, ((row, move), broken) in enumerate(zip(moves.items(), breaks.tolist(), strict=True)):
        if broken == SOUND and move.x_mm is None and move.y_mm is None:
            continue
        if broken == SOUND and move.x_mm is not None and move.y_mm is not None and move.path:
            destinations_mm[route] = move.x_mm, move.y_mm
        else:
            faults[row], is_sound[route] = _fault(layout, move, broken, layout.ids[last_areas[route]]), False
    return Routes(hops, rows, first[:-1], stops, destinations_mm).only(is_sound), faults


def _fault(layout: Layout, move: Move, broken: int, here_id: int) -> str:
    if broken != SOUND:
        next_id = move.path[broken]
        problem = f"is not next to {here_id}" if next_id in layout.index_of else "is not an area"
        return f"{next_id} {problem}; each area of a path must adjoin the one before"
    if move.x_mm is None or move.y_mm is None:
        return "a destination needs both x_mm and y_mm"
    return f"a destination needs a path; to stay in this area give [{here_id}]"


@lean
def _follow(
    shapes: Shapes, ids: Ints, path_ids: Ints, first: Ints, areas: Ints, hops: Ints, stops: Ints, breaks: Ints
) -> None:
    """Move `areas` along the paths. `breaks` gets the place in a path of an id that cannot be reached."""
    for route in range(len(areas)):
        area, hop = areas[route], first[route]
        for k in span(first[route], first[route + 1]):
            if path_ids[k] == ids[area]:
                continue
            for edge in span(shapes.first_edge[area], shapes.first_edge[area + 1]):
                if shapes.beyond[edge] != WALL and ids[shapes.beyond[edge]] == path_ids[k]:
                    hops[hop, 0], hops[hop, 1], hops[hop, 2] = area, edge, shapes.beyond[edge]
                    area, hop = shapes.beyond[edge], hop + 1
                    break
            else:
                breaks[route] = k - first[route]
                break
        areas[route], stops[route] = area, hop
