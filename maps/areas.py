"""From outlines to `Area`s, by the league's arithmetic. Every source of maps ends here."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ..protocol.arrays import Bools, Floats
from ..protocol.city import Area, AreaKind, Material


class Face(NamedTuple):
    """All of an area but its geometry."""

    id: int
    kind: AreaKind
    neighbours: tuple[int | None, ...]
    floors: int = 0
    material: Material = Material.WOOD
    importance: int = 1


def build_areas(faces: Sequence[Face], vertices_mm: Floats) -> tuple[Area, ...]:
    """`vertices_mm` has a row for each edge of each face in turn. The result is in order of id."""
    counts = np.array([len(face.neighbours) for face in faces])
    stops = np.cumsum(counts)
    owner = np.repeat(np.arange(len(faces)), counts)
    following = np.arange(1, len(owner) + 1)
    following[stops - 1] = stops - counts
    x, y = vertices_mm.T
    cross = x * y[following] - x[following] * y
    signed_mm2 = np.bincount(owner, cross) / 2
    flat = np.abs(signed_mm2) < 1

    def centroids(along: Floats) -> list[int]:
        moment = np.bincount(owner, (along + along[following]) * cross)
        mean = np.bincount(owner, along) / counts
        return np.divide(moment, 6 * signed_mm2, out=mean, where=~flat).astype(np.int64).tolist()

    outlines = vertices_mm.astype(np.int64).ravel().tolist()
    ground_m2 = (np.abs(signed_mm2) / 1e6).astype(np.int64).tolist()
    areas = (
        Area(
            face.id,
            face.kind,
            x_mm,
            y_mm,
            tuple(outlines[2 * (stop - len(face.neighbours)) : 2 * stop]),
            face.neighbours,
            floors=face.floors,
            material=face.material,
            ground_area_m2=0 if face.kind is AreaKind.ROAD else size_m2,
            importance=face.importance,
        )
        for face, x_mm, y_mm, stop, size_m2 in zip(
            faces, centroids(x), centroids(y), stops.tolist(), ground_m2, strict=True
        )
    )
    return tuple(sorted(areas, key=lambda area: area.id))


def reachable(areas: Sequence[Area]) -> Bools:
    """Which areas belong to the largest part of the city within which one can go there and back."""
    index_of = {area.id: index for index, area in enumerate(areas)}
    links = [(k, index_of[n]) for k, area in enumerate(areas) for n in area.neighbours if n is not None]
    rows, columns = np.array(links, np.int32).reshape(-1, 2).T
    graph = coo_array((np.ones(len(links)), (rows, columns)), shape=(len(areas), len(areas)))
    _, parts = connected_components(graph, connection="strong")
    return parts == np.bincount(parts).argmax()
