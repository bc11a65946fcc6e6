"""A uniform grid over bounding boxes, for compiled kernels."""

from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, lean

LEAST_CELL_MM = 15_000.0


class Grid(NamedTuple):
    """Cell (column, row) lists `items[first[c]:first[c + 1]]`, where c = row * columns + column."""

    x_mm: float
    y_mm: float
    cell_mm: float
    columns: int
    rows: int
    first: Ints
    items: Ints
    boxes_mm: Floats


def build_grid(boxes_mm: Floats) -> Grid:
    low = boxes_mm[:, :2].min(axis=0)
    extent = boxes_mm[:, 2:].max(axis=0) - low
    # Cells grow on a sparse map, so that their number follows the boxes' and not the extent.
    cell_mm = max(LEAST_CELL_MM, float(extent.max() / (3 * np.sqrt(len(boxes_mm)))))
    columns, rows = (int(n) + 1 for n in np.floor(extent / cell_mm))
    spans = np.floor((boxes_mm - np.tile(low, 2)) / cell_mm).astype(np.int64)
    widths = spans[:, 2] - spans[:, 0] + 1
    counts = widths * (spans[:, 3] - spans[:, 1] + 1)
    items = np.repeat(np.arange(len(boxes_mm)), counts)
    down, across = np.divmod(
        np.arange(len(items)) - np.repeat(np.cumsum(counts) - counts, counts), widths[items]
    )
    cells = (spans[items, 1] + down) * columns + spans[items, 0] + across
    order = np.argsort(cells, kind="stable")
    first = np.searchsorted(cells[order], np.arange(columns * rows + 1))
    return Grid(float(low[0]), float(low[1]), cell_mm, columns, rows, first, items[order], boxes_mm)


@lean
def cell_of(grid: Grid, x_mm: float, y_mm: float) -> tuple[int, int]:
    """The column and row of the cell nearest to a point."""
    column = int(min(max((x_mm - grid.x_mm) / grid.cell_mm, 0.0), grid.columns - 1.0))
    row = int(min(max((y_mm - grid.y_mm) / grid.cell_mm, 0.0), grid.rows - 1.0))
    return column, row


@lean
def boxes_near(grid: Grid, x_mm: float, y_mm: float, reach_mm: float, found: Ints) -> int:
    """Write each box that meets the square (x, y) ± reach into `found`, once; return how many."""
    left, bottom, right, top = x_mm - reach_mm, y_mm - reach_mm, x_mm + reach_mm, y_mm + reach_mm
    first_column, first_row = cell_of(grid, left, bottom)
    last_column, last_row = cell_of(grid, right, top)
    boxes, count = grid.boxes_mm, 0
    for row in range(first_row, last_row + 1):
        for column in range(first_column, last_column + 1):
            cell = row * grid.columns + column
            for k in range(grid.first[cell], grid.first[cell + 1]):
                item = grid.items[k]
                if boxes[item, 0] > right or boxes[item, 2] < left:
                    continue
                if boxes[item, 1] > top or boxes[item, 3] < bottom:
                    continue
                # A box spans many cells: count it in the first that the query shares with it.
                if cell_of(grid, max(boxes[item, 0], left), max(boxes[item, 1], bottom)) == (column, row):
                    found[count] = item
                    count += 1
    return count
