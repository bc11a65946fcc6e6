"""The shape of a clearing cut."""

import math

BEHIND_MM = 510
"""A cut starts this far behind the police force, so that it frees the spot where that stands."""


def cut_corners(
    x_mm: int, y_mm: int, to_x_mm: int, to_y_mm: int, length_mm: float, half_width_mm: float
) -> list[tuple[int, int]]:
    """The rectangle from (x, y) towards another point, ending there or after `length_mm`."""
    distance_mm = math.hypot(to_x_mm - x_mm, to_y_mm - y_mm)
    ex, ey = (to_x_mm - x_mm) / distance_mm, (to_y_mm - y_mm) / distance_mm
    ahead_mm = min(length_mm, distance_mm)
    corners = ((-BEHIND_MM, 1), (ahead_mm, 1), (ahead_mm, -1), (-BEHIND_MM, -1))
    return [
        (
            int(x_mm + along * ex - side * half_width_mm * ey),
            int(y_mm + along * ey + side * half_width_mm * ex),
        )
        for along, side in corners
    ]
