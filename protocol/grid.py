"""A uniform grid over bounding boxes, for compiled kernels."""

from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, lean, span

LEAST_CELL_MM = 15_000.0
LEFT, BOTTOM = 1, 2


class Grid(NamedTuple):
    """Cell (column, row) lists `items[first[c]:first[c + 1]]`, where c = row * columns + column."""

    x_mm: float
    y_mm: float
    cell_mm: float
    columns: int
    rows: int
    first: Ints
    items: Ints
    rims: Ints
    """For each of `items`: on which of that box's rims the cell is."""
    boxes_mm: Floats


def build_grid(boxes_mm: Floats) -> Grid:
    low = boxes_mm[:, :2].min(axis=0)
    extent = boxes_mm[:, 2:].max(axis=0) - low
    # Cells grow on a sparse map, so that their number follows the boxes' and not the extent.
    cell_mm = max(LEAST_CELL_MM, float(extent.max() / (3 * np.sqrt(len(boxes_mm)))))
    columns, rows = (int(n) + 1 for n in np.floor(extent / cell_mm))
    spans = np.floor((boxes_mm - np.tile(low, 2)) / cell_mm).astype(np.int64)
    items, across, up = cells_in(spans)
    cells = (spans[items, 1] + up) * columns + spans[items, 0] + across
    order = np.argsort(cells, kind="stable")
    first = np.searchsorted(cells[order], np.arange(columns * rows + 1))
    rims = LEFT * (across == 0) + BOTTOM * (up == 0)
    return Grid(
        float(low[0]), float(low[1]), cell_mm, columns, rows, first, items[order], rims[order], boxes_mm
    )


def cells_in(spans: Ints) -> tuple[Ints, Ints, Ints]:
    """For every cell of every span: which span that is, and how far across and up the cell lies in it.

    A span is a first column, a first row, a last column and a last row.
    """
    widths = spans[:, 2] - spans[:, 0] + 1
    counts = widths * (spans[:, 3] - spans[:, 1] + 1)
    owner = np.repeat(np.arange(len(spans)), counts)
    up, across = np.divmod(np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner], widths[owner])
    return owner, across, up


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
            # A box spans many cells: count it in the first that it shares with the square.
            rims = LEFT * (column == first_column) + BOTTOM * (row == first_row)
            for k in span(grid.first[cell], grid.first[cell + 1]):
                item = grid.items[k]
                is_beside = (boxes[item, 0] > right) | (boxes[item, 2] < left)
                is_off = is_beside | (boxes[item, 1] > top) | (boxes[item, 3] < bottom)
                if grid.rims[k] | rims == LEFT | BOTTOM and not is_off:
                    found[count] = item
                    count += 1
    return count
