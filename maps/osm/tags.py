"""What OpenStreetMap's tags mean for a city."""

import re
from collections.abc import Mapping

from ...protocol.city import Material

Tags = Mapping[str, str]

STREET_WIDTHS_M = {
    "motorway": 11.0, "trunk": 11.0, "primary": 10.0, "secondary": 9.0, "tertiary": 8.0,
    "unclassified": 6.0, "residential": 6.0, "road": 6.0, "busway": 6.0,
    "living_street": 5.0, "pedestrian": 5.0, "service": 4.0,
}  # fmt: skip
PATHS = frozenset({"footway", "path", "cycleway", "steps", "track", "bridleway"})
NARROWEST_M, WIDEST_M, LANE_M = 3.0, 20.0, 3.25
STOREY_M, MAX_FLOORS = 3.0, 200
USES = {
    ("amenity", "hospital"): "refuges",
    ("healthcare", "hospital"): "refuges",
    ("building", "hospital"): "refuges",
    ("amenity", "fire_station"): "fire_stations",
    ("building", "fire_station"): "fire_stations",
    ("amenity", "police"): "police_offices",
    ("emergency", "ambulance_station"): "ambulance_centres",
    ("amenity", "fuel"): "gas_stations",
    ("emergency", "fire_hydrant"): "hydrants",
}
"""Keys of scenario.toml, by tag."""

_MATERIAL_WORDS = {
    Material.CONCRETE: ("concrete", "brick", "stone", "masonry", "cement", "block", "plaster", "granite"),
    Material.STEEL: ("steel", "metal", "glass", "alumin", "iron"),
    Material.WOOD: ("wood", "timber", "bamboo", "log", "reed", "mud", "adobe"),
}
_TYPES = (
    (1, Material.WOOD, "shed hut cabin barn bungalow garage garages carport kiosk farm_auxiliary"),
    (2, Material.WOOD, "house detached semidetached_house terrace farm"),
    (1, Material.STEEL, "industrial warehouse hangar roof greenhouse retail supermarket"),
    (2, Material.CONCRETE, "school church mosque temple civic public train_station fire_station"),
    (4, Material.CONCRETE, "apartments office commercial hotel hospital university dormitory parking"),
)
_USUAL = {name: (floors, material) for floors, material, names in _TYPES for name in names.split()}
_QUANTITY = re.compile(r"\s*(\d{1,6}(?:[.,]\d+)?)\s*(ft|feet|')?")


def _quantity(tags: Tags, key: str) -> float:
    """A count, or a length in metres. Of a list or a range, the first; 0 if there is none."""
    if not (found := _QUANTITY.match(tags.get(key, ""))):
        return 0.0
    return float(found[1].replace(",", ".")) * (0.3048 if found[2] else 1)


def is_building(tags: Tags) -> bool:
    return tags.get("building", "no") != "no"


def is_underground(tags: Tags) -> bool:
    return tags.get("location") == "underground" or tags.get("parking") == "underground"


def use(tags: Tags) -> str | None:
    return next((key for (name, value), key in USES.items() if tags.get(name) == value), None)


def width_m(tags: Tags) -> float | None:
    """None for what is no way to travel, such as a planned road or a platform."""
    highway = tags.get("highway", "")
    if highway in PATHS:
        return NARROWEST_M
    if (usual_m := STREET_WIDTHS_M.get(highway.removesuffix("_link"))) is None:
        return None
    if highway.endswith("_link") or tags.get("oneway") == "yes":
        usual_m = min(usual_m, 2 * LANE_M)
    given_m = _quantity(tags, "width") or _quantity(tags, "lanes") * LANE_M
    return min(max(given_m or usual_m, NARROWEST_M), WIDEST_M)


def is_street(tags: Tags) -> bool:
    """Any other way is paved only where a building or a street cannot do without it."""
    return not (
        tags["highway"] in PATHS
        or tags.get("area") == "yes"
        or tags.get("tunnel", "no") != "no"
        or tags.get("layer", "").startswith("-")
        or tags.get("service") in ("parking_aisle", "drive-through")
    )


def construction(tags: Tags, ground_m2: float) -> tuple[int, Material]:
    """Floors and material: as tagged, else as is usual for the type, else by size."""
    usual_floors, material = _USUAL.get(tags["building"], (1 if ground_m2 < 40 else 2, None))
    floors = _quantity(tags, "building:levels") or _quantity(tags, "height") / STOREY_M or usual_floors
    floors = min(max(round(floors), 1), MAX_FLOORS)
    for key in ("building:structure", "building:material", "material"):
        for named, words in _MATERIAL_WORDS.items():
            if any(word in tags.get(key, "").lower() for word in words):
                return floors, named
    if floors > 3 or (material is None and ground_m2 > 600):
        return floors, Material.CONCRETE
    return floors, material or Material.WOOD
