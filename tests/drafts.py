"""Small OpenStreetMap files, drawn in metres."""

import random
import re
from xml.sax.saxutils import quoteattr

import numpy as np
import shapely

from aftershock.maps.osm.frame import Box
from aftershock.maps.osm.town import import_town

# At 60 degrees north, 10 east, on WGS 84.
EAST_M_PER_DEGREE, NORTH_M_PER_DEGREE = 55_800, 111_412


def degrees(x_m, y_m):
    return 10 + x_m / EAST_M_PER_DEGREE, 60 + y_m / NORTH_M_PER_DEGREE


def box(west_m, south_m, east_m, north_m):
    return Box(*degrees(west_m, south_m), *degrees(east_m, north_m))


def rectangle(x_m, y_m, width_m=10, depth_m=10):
    return [
        (x_m, y_m),
        (x_m + width_m, y_m),
        (x_m + width_m, y_m + depth_m),
        (x_m, y_m + depth_m),
        (x_m, y_m),
    ]


class Draft:
    """Ways that pass through one point share its node. Each method returns the object's name."""

    def __init__(self, path):
        self.path, self.items, self._nodes = path, [], {}

    def _add(self, kind, attributes, body, tags):
        number = len(self.items) + 1
        body += "".join(f"<tag k={quoteattr(k)} v={quoteattr(str(v))}/>" for k, v in tags.items())
        self.items.append(f'<{kind} id="{number}"{attributes}>{body}</{kind}>')
        return f"{kind} {number}"

    def node(self, x_m, y_m, **tags):
        lon, lat = degrees(x_m, y_m)
        return self._add("node", f' lat="{lat:.7f}" lon="{lon:.7f}"', "", tags)

    def way(self, points, **tags):
        refs = [self._nodes.get(p) or self._nodes.setdefault(p, self.node(*p).split()[1]) for p in points]
        return self._add("way", "", "".join(f'<nd ref="{ref}"/>' for ref in refs), tags)

    def street(self, *points, **tags):
        return self.way(points, **{"highway": "residential", **tags})

    def house(self, x_m, y_m, width_m=10, depth_m=10, **tags):
        return self.way(rectangle(x_m, y_m, width_m, depth_m), **{"building": "yes", **tags})

    def multipolygon(self, *lines, **tags):
        members = (f'<member type="way" ref="{self.way(line).split()[1]}" role=""/>' for line in lines)
        return self._add("relation", "", "".join(members), {"type": "multipolygon", **tags})

    def village(self):
        """A street along y = 0, with eight houses north of it, from x = 0 to 130."""
        self.street((-10, 0), (60, 0), (200, 0))
        for k in range(8):
            self.house(17 * k, 8)
        return self

    def mess(self, seed):
        """Streets and outlines thrown down with no regard for each other."""
        rng = random.Random(seed)
        size_m, grid_m = rng.choice((40, 120, 300)), rng.choice((0.01, 0.01, 5))

        def point(near=(0, 0), within_m=size_m):
            return tuple(round((c + rng.uniform(-within_m, within_m) / 2) / grid_m) * grid_m for c in near)

        for _ in range(rng.randrange(7)):
            highway = rng.choice(("primary", "residential", "service", "footway"))
            self.street(*(point() for _ in range(rng.randint(2, 5))), highway=highway)
        self.house(2 * size_m, 0)
        for _ in range(rng.randrange(25)):
            at = point()
            ring = [point(at, 30) for _ in range(rng.randint(3, 7))]
            self.way(rng.choice((rectangle(*at), [*ring, ring[0]])), building="yes")
        return self

    def text(self):
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">', *self.items, "</osm>\n"]
        return "\n".join(lines)

    def save(self):
        self.path.write_text(self.text(), encoding="utf-8")
        return self.path

    def town(self, box=None):
        return import_town(self.save(), box)


def polygons(areas):
    """In metres."""
    return np.array([shapely.Polygon(np.reshape(area.outline_mm, (-1, 2)) / 1000) for area in areas])


def parts(town, name):
    return [town.areas[number - 1] for number, source in town.sources.items() if source == name]


def noted(town, name):
    """The report's lines about an object."""
    return " | ".join(line for line in town.notes.lines() if re.search(rf"{name}\b", line))
