"""Where a person stands who is put down in an area."""

import shapely

from ..protocol.geometry import encloses
from ..protocol.layout import Layout


def standing_point(layout: Layout, area: int) -> tuple[int, int]:
    """The area's centroid or, where a concave outline leaves that outside, a point within."""
    shapes = layout.shapes
    x_mm, y_mm = shapes.centroids_mm[area]
    if not encloses(x_mm, y_mm, shapes.edges_mm, shapes.first_edge[area], shapes.first_edge[area + 1]):
        x_mm, y_mm = shapely.Polygon(layout.outline_mm(area)).representative_point().coords[0]
    return int(x_mm), int(y_mm)
