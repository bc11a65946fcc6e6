"""A way round what is close by, found by flooding a fine grid between walls and debris."""

import math

import numpy as np
from numpy.typing import NDArray

from ...protocol.arrays import Floats, Ints, compiled, lean
from ...protocol.geometry import crosses, distance_to
from ...protocol.layout import WALL, Shapes

CELL_MM = 250.0
CELLS = 160
REACH_MM = CELL_MM * CELLS / 2
"""The grid spans this far on each side of the mover."""
CLEARANCE_MM = 300.0
"""Less than a platoon's radius, because walls are soft; more than a cell, so that none leaks."""
FREE, SOLID, START = -1, -2, -3
"""A flooded cell holds the cell from which it was reached."""
START_CELLS = 3

Cells = NDArray[np.int32]


@compiled
def sidestep(shapes: Shapes, areas: Ints, sides: Floats, x: float, y: float, goals: Floats) -> Floats:
    """Straight legs from (x, y) to the last of the goals that can be reached; none if none can."""
    left, bottom = x - REACH_MM, y - REACH_MM
    cells = np.full(CELLS * CELLS, FREE, np.int32)
    for k in range(CELLS):
        cells[k] = cells[-1 - k] = cells[k * CELLS] = cells[k * CELLS + CELLS - 1] = SOLID
    close, count = np.empty((256, 4)), 0
    for area in areas:
        for edge in range(shapes.first_edge[area], shapes.first_edge[area + 1]):
            if shapes.beyond[edge] == WALL:
                count = _draw(cells, left, bottom, shapes.edges_mm, edge, close, count)
    for k in range(len(sides)):
        count = _draw(cells, left, bottom, sides, k, close, count)
    _flood(cells, np.empty(CELLS * CELLS, np.int32), left, bottom, close, count)

    for k in range(len(goals) - 1, -1, -1):
        column, row = round((goals[k, 0] - left) / CELL_MM), round((goals[k, 1] - bottom) / CELL_MM)
        if 0 <= column < CELLS and 0 <= row < CELLS and cells[row * CELLS + column] >= 0:
            return _legs(cells, row * CELLS + column, left, bottom)
    return np.empty((0, 2))


@lean
def _draw(cells: Cells, left: float, bottom: float, lines: Floats, k: int, close: Floats, count: int) -> int:
    """Make the cells along a line solid, and add it to `close` if it passes near the mover."""
    distance = distance_to(left + REACH_MM, bottom + REACH_MM, lines, k, k + 1)
    if distance > REACH_MM * 1.5:
        return count
    x1, y1 = (lines[k, 0] - left) / CELL_MM, (lines[k, 1] - bottom) / CELL_MM
    dx, dy = (lines[k, 2] - lines[k, 0]) / CELL_MM, (lines[k, 3] - lines[k, 1]) / CELL_MM
    steps, radius = int(math.hypot(dx, dy)) + 1, CLEARANCE_MM / CELL_MM
    for step in range(steps + 1):
        x, y = x1 + dx * step / steps, y1 + dy * step / steps
        for row in range(max(0, math.ceil(y - radius)), min(CELLS, math.floor(y + radius) + 1)):
            for column in range(max(0, math.ceil(x - radius)), min(CELLS, math.floor(x + radius) + 1)):
                if (column - x) ** 2 + (row - y) ** 2 <= radius * radius:
                    cells[row * CELLS + column] = SOLID
    if distance > 1.5 * START_CELLS * CELL_MM or count == len(close):
        return count
    for column in range(4):
        close[count, column] = lines[k, column]
    return count + 1


@lean
def _flood(cells: Cells, queue: Cells, left: float, bottom: float, close: Floats, count: int) -> None:
    # The mover may be pressed against something, so it starts from any free cell that it can step to.
    head = tail = 0
    for row in range(CELLS // 2 - START_CELLS, CELLS // 2 + START_CELLS + 1):
        for column in range(CELLS // 2 - START_CELLS, CELLS // 2 + START_CELLS + 1):
            cell, x, y = row * CELLS + column, left + column * CELL_MM, bottom + row * CELL_MM
            if cells[cell] == FREE and not crosses(left + REACH_MM, bottom + REACH_MM, x, y, close, 0, count):
                cells[cell], queue[tail] = START, cell
                tail += 1
    while head < tail:
        cell = queue[head]
        head += 1
        for other in (cell - 1, cell + 1, cell - CELLS, cell + CELLS):
            if cells[other] == FREE:
                cells[other], queue[tail] = cell, other
                tail += 1


@compiled
def _legs(cells: Cells, goal: int, left: float, bottom: float) -> Floats:
    """Pull the trail of cells taut. Every corner costs a cycle."""
    trail, length = np.empty(CELLS * CELLS, np.int64), 1
    trail[0] = goal
    while cells[trail[length - 1]] != START:
        trail[length] = cells[trail[length - 1]]
        length += 1
    corners, count, at = np.empty((length, 2)), 0, length - 1
    while at > 0:
        ahead = 0
        while ahead < at - 1 and not _in_line(cells, trail[at], trail[ahead]):
            ahead += 1
        at = ahead
        corners[count, 0] = left + trail[at] % CELLS * CELL_MM
        corners[count, 1] = bottom + trail[at] // CELLS * CELL_MM
        count += 1
    return corners[:count]


@lean
def _in_line(cells: Cells, one: int, other: int) -> bool:
    column, row = one % CELLS, one // CELLS
    across, up = other % CELLS - column, other // CELLS - row
    steps = max(abs(across), abs(up))
    for step in range(1, steps):
        if cells[round(row + up * step / steps) * CELLS + round(column + across * step / steps)] == SOLID:
            return False
    return True
