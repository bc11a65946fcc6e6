"""Which areas become the hospitals, stations and hydrants that are mapped."""

from collections.abc import Sequence

import shapely
from shapely import Geometry

from .extract import Shape
from .notes import Notes
from .tags import USES, use

REACH_M = 40.0


def place_sites(
    sites: Sequence[Shape], streets: dict[int, Geometry], buildings: dict[int, Geometry], notes: Notes
) -> dict[str, list[int]]:
    """Area ids by the keys of scenario.toml. A site takes the largest building on it, or else the nearest."""
    keys = list(dict.fromkeys(USES.values()))
    mapped: dict[str, list[int]] = {key: [] for key in keys}
    taken: dict[int, str] = {}
    for key in keys:
        areas, noun = (streets, "street") if key == "hydrants" else (buildings, "building")
        ids, tree = list(areas), shapely.STRtree(list(areas.values()))
        own = [site for site in sites if use(site.tags) == key]
        # Grounds come first, and stand for the buildings and points that repeat their tag.
        own.sort(key=lambda site: -site.geometry.area)
        grounds = shapely.STRtree([site.geometry for site in own])
        for number, site in enumerate(own):
            if (grounds.query(site.geometry.representative_point(), "intersects") < number).any():
                continue
            near = sorted(tree.query(site.geometry, "dwithin", REACH_M).tolist())
            if not near:
                notes.dropped(f"{key.replace('_', ' ')} with no {noun} within {REACH_M:.0f} m", [site.name])
                continue
            shapes = tree.geometries[near]
            fit = shapely.area(shapely.intersection(shapes, site.geometry))
            area = ids[near[(fit - shapely.distance(shapes, site.geometry)).argmax()]]
            if area in taken:
                notes.dropped(f"{key.replace('_', ' ')} whose {noun} already has a use", [site.name])
            else:
                taken[area] = key
                mapped[key].append(area)
    return mapped
