"""A whole import: from a file to plain roads and buildings, and what is known about them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from shapely.errors import GEOSException

from ...protocol.city import Area
from ...protocol.errors import InputError
from ..areas import reachable
from ..census import counted
from ..generate.city import joined
from ..generate.plane import Outline
from .convex import outline_of, polygon_of
from .entrances import lay_entrances
from .extract import Extract, read_extract
from .footprints import fit_footprints
from .frame import Box
from .ground import Ground
from .limits import Unfit
from .network import choose_streets
from .notes import Notes
from .paving import pave
from .sites import place_sites
from .tags import construction

CREDIT = (
    "Map data © OpenStreetMap contributors, under the Open Database License (ODbL): "
    "https://www.openstreetmap.org/copyright"
)


@dataclass(frozen=True)
class Town:
    areas: tuple[Area, ...]
    """All in reach of each other, in order of id."""
    mapped: dict[str, list[int]]
    """Area ids by the keys of scenario.toml."""
    sources: dict[int, str]
    """For each building, what it is on OpenStreetMap. A split one has several ids."""
    mapped_buildings: int
    notes: Notes

    @property
    def kept_buildings(self) -> int:
        return len(set(self.sources.values()))

    def summary(self) -> list[str]:
        kept = f"{self.kept_buildings:,} of {counted(self.mapped_buildings, 'mapped building')}, all in reach"
        sites = [counted(len(areas), key[:-1]) for key, areas in self.mapped.items() if areas]
        return [
            f"{'Kept':<12}{kept}",
            f"{'Mapped':<12}{', '.join(sites) or 'no hospital, station or hydrant'}",
        ]


def import_town(path: Path, box: Box | None = None) -> Town:
    notes = Notes()
    try:
        return _build(read_extract(path, box, notes), notes)
    except Unfit as problem:
        raise InputError(f"{path}: {problem}") from None
    except GEOSException as error:
        remedy = "try a slightly different --box"
        raise InputError(f"{path}: its shapes defeat the geometry library ({error}); {remedy}") from None


def _build(extract: Extract, notes: Notes) -> Town:
    outlines = np.array([building.geometry for building in extract.buildings], object)
    streets = _connected(pave(choose_streets(extract.ways, outlines, notes), outlines))
    paved = np.array([polygon_of(street) for street in streets])
    footprints = fit_footprints(extract.buildings, paved, notes)
    ground = Ground(streets, [outline_of(footprint.polygon) for footprint in footprints])
    lay_entrances(ground)

    numbered = dict(zip(ground.buildings, footprints, strict=True))
    roads, entered = ground.roads(), sorted(ground.doors)
    kept = {number: numbered[area] for number, area in enumerate(entered, start=len(roads) + 1)}
    sources = {number: footprint.source.name for number, footprint in kept.items()}
    names = set(sources.values())
    for area, (source, _) in numbered.items():
        if area not in ground.doors:
            what = "parts of buildings" if source.name in names else "buildings"
            notes.dropped(f"{what} with no room for an entrance", [source.name])

    areas = list(joined(roads, [ground.opened(area) for area in entered]))
    for number, (source, _) in kept.items():
        floors, material = construction(source.tags, source.geometry.area)
        areas[number - 1] = replace(areas[number - 1], floors=floors, material=material)
    polygons = {number: footprint.polygon for number, footprint in kept.items()}
    mapped = place_sites(extract.sites, dict(enumerate(paved, start=1)), polygons, notes)
    return Town(tuple(areas), mapped, sources, extract.mapped_buildings, notes)


def _connected(streets: list[Outline]) -> list[Outline]:
    """Without any speck that rounding has cut off."""
    return [street for street, kept in zip(streets, reachable(joined(streets, [])), strict=True) if kept]
