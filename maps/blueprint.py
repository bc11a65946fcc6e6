"""A scenario as its files give it, and the drawing of one match from it."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from ..protocol.city import Area, AreaKind, City, Material
from ..protocol.errors import InputError, SettingError
from ..protocol.rules import Collapse, Rules
from ..protocol.settings import apply_settings, flatten
from ..protocol.severity import SEVERITY
from .areas import reachable
from .plan import FIRES, ITEMS, REFUGES, Item, Plan
from .scenario import Placement, Scenario
from .seeds import stream

DEFAULT_SEED = 1
MAX_SEED = 2**128 - 1
MAX_SETTINGS = 1_000
GAS_STATION_IMPORTANCE = 5
PERSON_IDS = 2**31 - 10**7
"""Blockades are numbered on from the highest id, and must stay within 32 bits."""


@dataclass(frozen=True)
class Blueprint:
    name: str
    areas: tuple[Area, ...]
    """Plain roads and buildings, in order of id."""
    plan: Plan
    rules: Rules
    default_seed: int
    files: tuple[Path, ...]
    """Every file that was read, the map first."""
    notices: tuple[str, ...] = ()
    """Things in the files that have no effect, for the user to see. Empty when all is well."""
    unshaken: tuple[Collapse, object] | None = None
    """The quake before the severity was worked in, and that severity."""

    @property
    def map_file(self) -> Path:
        return self.files[0]

    def with_settings(self, settings: Mapping[str, object]) -> "Blueprint":
        """A later severity replaces an earlier one, as any other setting does."""
        plain = dict(flatten(settings))
        if len(plain) > MAX_SETTINGS:
            raise SettingError("set", f"it holds {len(plain)} settings; keep to {MAX_SETTINGS}")
        collapse, severity = self.unshaken or (self.rules.collapse, None)
        severity = plain.pop(SEVERITY, severity)
        rules = apply_settings(replace(self.rules, collapse=collapse), plain)
        shaken = rules if severity is None else apply_settings(rules, {SEVERITY: severity})
        return dataclasses.replace(self, rules=shaken, unshaken=(rules.collapse, severity))

    def draw(self, seed: int) -> Scenario:
        """Settle all that is left to chance. Where things go depends on the seed and on no rule."""
        if not 0 <= seed <= MAX_SEED:
            raise InputError(f"the seed {seed} is out of range; give a whole number from 0 to 2^128 - 1")
        sites = self._sites(seed)
        areas = self._constructed(seed)
        for item, locations in sites.items():
            for turn, location in enumerate(locations if item.becomes else ()):
                area, beds = areas[location], self.plan.beds[turn] if item is REFUGES else 0
                importance = GAS_STATION_IMPORTANCE if item.becomes is AreaKind.GAS_STATION else None
                areas[location] = replace(
                    area, kind=item.becomes, beds=beds, importance=importance or area.importance
                )
        starts = [(item.role, area) for item, locations in sites.items() if item.role for area in locations]
        people = sorted(zip(self._person_ids(seed, len(starts)), starts, strict=True))
        return Scenario(
            name=self.name,
            city=City(self.name, tuple(areas.values())),
            rules=self.rules,
            seed_text=str(seed),
            people=tuple(Placement(person, role, area) for person, (role, area) in people),
            fires=tuple(sorted(set(sites[FIRES]))),
            aftershocks=self.plan.aftershocks,
        )

    @cached_property
    def free_sites(self) -> dict[AreaKind, list[int]]:
        """Where the seed may put things: areas that can be reached, and that have no listed use."""
        used = {area for item, areas in self.plan.listed.items() if not item.role for area in areas}
        sites: dict[AreaKind, list[int]] = {AreaKind.ROAD: [], AreaKind.BUILDING: []}
        for area, is_reachable in zip(self.areas, reachable(self.areas), strict=True):
            if is_reachable and area.id not in used:
                sites[area.kind].append(area.id)
        return sites

    def shortage(self) -> str | None:
        """Why the counts do not fit on the map, with the remedy."""
        for kind in (AreaKind.BUILDING, AreaKind.ROAD):
            counts = {item: n for item, n in self.plan.counted.items() if item.ground is kind and n}
            shared = any(item.role for item in counts)
            needed = shared + sum(n for item, n in counts.items() if not item.role)
            if needed and needed > (free := len(self.free_sites[kind])):
                names = ", ".join(item.key for item in counts)
                return f"{names} need {needed} free {kind}s in reach and the map has {free}; lower the counts"
        return None

    def _sites(self, seed: int) -> dict[Item, tuple[int, ...]]:
        sites = {item: self.plan.listed.get(item, ()) for item in ITEMS}
        taken: set[int] = set()
        for item in ITEMS:
            if count := self.plan.counted.get(item):
                order = stream(seed, f"place/{item.key}").permutation(self.free_sites[item.ground]).tolist()
                free = [area for area in order if area not in taken]
                if item.role:
                    shares = stream(seed, f"crowd/{item.key}").random(count)
                    sites[item] += tuple(free[int(share * len(free))] for share in shares)
                else:
                    sites[item] += tuple(free[:count])
                    taken.update(free[:count])
        return sites

    def _constructed(self, seed: int) -> dict[int, Area]:
        areas = {area.id: area for area in self.areas}
        buildings = [area.id for area in self.areas if area.kind is AreaKind.BUILDING]
        floors, materials = self.rules.construction.floor_weights, self.rules.construction.material_weights
        for name, weights, values in (
            ("floors", floors, range(1, len(floors) + 1)),
            ("material", materials, tuple(Material)),
        ):
            if weights:
                chances = np.array(weights) / sum(weights)
                choices = stream(seed, name).choice(len(weights), len(buildings), p=chances).tolist()
                for building, choice in zip(buildings, choices, strict=True):
                    areas[building] = replace(areas[building], **{name: values[choice]})
        return areas

    def _person_ids(self, seed: int, count: int) -> Iterable[int]:
        first = self.areas[-1].id + 1
        if not self.rules.construction.random_ids:
            return range(first, first + count)
        return (first + stream(seed, "ids").choice(PERSON_IDS - first, count, replace=False)).tolist()
