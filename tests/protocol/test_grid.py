import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from aftershock.protocol.grid import LEAST_CELL_MM, boxes_near, build_grid

# In fifths of a cell, so that boxes often end on a cell's border.
LENGTHS_MM = st.integers(0, 40).map(lambda fifths: fifths * LEAST_CELL_MM / 5)
POINTS_MM = st.tuples(LENGTHS_MM, LENGTHS_MM).map(np.array)


@given(st.lists(st.tuples(POINTS_MM, POINTS_MM), min_size=1, max_size=20), POINTS_MM, LENGTHS_MM)
def test_each_box_that_meets_a_square_is_found_once(corners_mm, middle_mm, reach_mm):
    lows_mm, highs_mm = np.min(corners_mm, axis=1), np.max(corners_mm, axis=1)
    grid, found = build_grid(np.hstack((lows_mm, highs_mm))), np.empty(10_000, np.int64)
    count = boxes_near(grid, *middle_mm, reach_mm, found)
    meets = ((lows_mm <= middle_mm + reach_mm) & (highs_mm >= middle_mm - reach_mm)).all(axis=1)
    assert sorted(found[:count]) == np.flatnonzero(meets).tolist()
