"""Aftershock's own short `scenario.toml`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from ..protocol.city import Area
from ..protocol.errors import InputError, suggest
from ..protocol.files import is_one_line, read_toml
from ..protocol.limits import INT32_MAX
from ..protocol.rules import Rules
from ..protocol.settings import CHANNEL_KINDS, flatten
from ..protocol.severity import SEVERITY
from .blueprint import DEFAULT_SEED, MAX_SEED
from .findings import Findings
from .plan import DEFAULT_BEDS, FIRES, ITEMS, MAX_PLACED, REFUGES, Item, Plan
from .scenario import Aftershock

VERSION = 1
RULE_SETS = ("classic", "league")
KEYS: tuple[str, ...] = ("version", "name", "map", "rules", "seed", SEVERITY, "beds", "aftershocks", "set")
KEYS += tuple(item.key for item in ITEMS)


class ScenarioFile:
    def __init__(self, path: Path, findings: Findings) -> None:
        self.path, self._findings = path, findings
        self._table = table = read_toml(path)
        if table.get("version", VERSION) != VERSION:
            self._fail("version", f"this release reads version {VERSION} only; write that, or upgrade")
        self.name = Path(os.path.realpath(path)).parent.name if path.stem == "scenario" else path.stem
        self.rule_set, self.seed = "classic", DEFAULT_SEED
        self.settings: dict[str, object] = {}
        for key in table:
            with findings.catching("Scenario"):
                self._read(key)
        if "map" not in table:
            self._fail("map", 'it is missing; add a first line such as map = "town" or map = "map.gml"')
        self.map = self._text("map")

    def _read(self, key: str) -> None:
        if key not in KEYS:
            if key in (*Rules.__struct_fields__, *CHANNEL_KINDS):
                self._fail(key, "this is a rule; move it under a line that says [set]")
            self._fail(key, f"no such key; {suggest(key, KEYS)}")
        value = self._table[key]
        match key:
            case "name":
                self.name = self._text(key)
            case "rules":
                if self._text(key) not in RULE_SETS:
                    self._fail(key, f"no rule set '{value}'; {suggest(value, RULE_SETS)}")
                self.rule_set = value
            case "seed":
                self.seed = self._whole(key, value, MAX_SEED)
            case "severity":
                self._set(key, value)
            case "set":
                if not isinstance(value, dict):
                    self._fail(key, "it must be a table; write [set] on a line, and the settings below it")
                for name, setting in flatten(value):
                    with self._findings.catching("Scenario"):
                        self._set(name, setting)

    def _set(self, key: str, value: object) -> None:
        if key in KEYS and key != SEVERITY:
            self._fail(key, "it stands under [set], which is for rules; move it above that line")
        if key in self.settings:
            self._fail(key, "it is set twice; keep one")
        self.settings[key] = value

    def plan(self, areas: Sequence[Area]) -> Plan:
        """Without areas, as when the map could not be read, locations go unchecked."""
        area_of = {area.id: area for area in areas}
        listed: dict[Item, tuple[int, ...]] = {}
        counted: dict[Item, int] = {}
        uses: dict[tuple[int, bool], Item] = {}
        for item in ITEMS:
            with self._findings.catching("Scenario"):
                if isinstance(value := self._table.get(item.key, 0), list):
                    listed[item] = tuple(self._places(item, value, area_of, uses))
                else:
                    counted[item] = self._whole(item.key, value, MAX_PLACED, ", or a list of area ids")
        plan = Plan(listed, counted)
        plan = replace(plan, beds=(DEFAULT_BEDS,) * plan.count(REFUGES))
        if REFUGES in listed or REFUGES in counted:
            given = self._table.get(REFUGES.key, 0)
            with self._findings.catching("Scenario"):
                plan = replace(plan, beds=self._beds(len(given) if REFUGES in listed else given))
        with self._findings.catching("Scenario"):
            plan = replace(plan, aftershocks=self._aftershocks())
        return plan

    def _places(
        self, item: Item, given: list[Any], area_of: Mapping[int, Area], uses: dict[tuple[int, bool], Item]
    ) -> Iterator[int]:
        if len(given) > MAX_PLACED:
            self._fail(item.key, f"it lists more than {MAX_PLACED} places; list fewer")
        for value in given:
            location = self._whole(item.key, value, INT32_MAX)
            if area_of and (problem := item.misplaced(location, area_of)):
                self._findings.error("Unknown ids", self._located(item.key, problem))
            elif not item.role and (other := uses.get((location, item is FIRES))):
                problem = f"area {location} is already among {other.key}; choose another"
                self._findings.error("Scenario", self._located(item.key, problem))
            else:
                if not item.role:
                    uses[location, item is FIRES] = item
                yield location

    def _beds(self, refuges: int) -> tuple[int, ...]:
        value = self._table.get("beds", DEFAULT_BEDS)
        beds = value if isinstance(value, list) else [value] * refuges
        if len(beds) != refuges:
            self._fail("beds", f"it has {len(beds)} numbers for {refuges} refuges; give one, or one for each")
        if "beds" in self._table and not refuges:
            self._fail("beds", "there is no refuge to hold them; add refuges = 1")
        return tuple(self._whole("beds", count, INT32_MAX) for count in beds)

    def _aftershocks(self) -> tuple[Aftershock, ...]:
        entries = self._table.get("aftershocks", [])
        example = "write aftershocks = [{ cycle = 60, intensity = 0.5 }]"
        intensities: dict[int, float] = {}
        for entry in entries if isinstance(entries, list) else [None]:
            if not isinstance(entry, dict) or entry.keys() != {"cycle", "intensity"}:
                self._fail("aftershocks", f"each has a cycle, an intensity and nothing else; {example}")
            cycle, intensity = self._whole("aftershocks", entry["cycle"], INT32_MAX), entry["intensity"]
            if cycle < 2 or cycle in intensities:
                self._fail("aftershocks", f"cycle {cycle} will not do; give each its own cycle, from 2 on")
            if type(intensity) not in (int, float) or not 0 <= intensity <= 1:
                self._fail("aftershocks", f"{intensity!r} is no intensity; give a number from 0 to 1")
            intensities[cycle] = float(intensity)
        return tuple(Aftershock(*entry) for entry in sorted(intensities.items()))

    def _text(self, key: str) -> str:
        value = self._table[key]
        if not is_one_line(value):
            self._fail(key, f'{value!r:.60} is not valid; give text in quotes, with "/" in paths')
        return value

    def _whole(self, key: str, value: Any, most: int, alternative: str = "") -> int:
        if type(value) is not int or not 0 <= value <= most:
            alternative += ", without quotes" * isinstance(value, str)
            self._fail(key, f"{value!r:.60} is not valid; give a whole number from 0 to {most}{alternative}")
        return value

    def _located(self, key: str, problem: str) -> str:
        return f"{self.path}, key '{key:.200}': {problem}"

    def _fail(self, key: str, problem: str) -> NoReturn:
        raise InputError(self._located(key, problem))
