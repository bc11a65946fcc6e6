"""Aftershock's own short `scenario.toml`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from ..protocol.city import Area
from ..protocol.errors import InputError, suggest
from ..protocol.files import read_toml
from ..protocol.limits import INT32_MAX
from ..protocol.rules import Rules
from ..protocol.settings import CHANNEL_KINDS
from .blueprint import DEFAULT_SEED, MAX_SEED
from .plan import DEFAULT_BEDS, FIRES, ITEMS, MAX_PLACED, REFUGES, Item, Plan
from .scenario import Aftershock

VERSION = 1
RULE_SETS = ("classic", "league")
KEYS = ("version", "name", "map", "rules", "seed", *(i.key for i in ITEMS), "beds", "aftershocks", "set")


class ScenarioFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._table = table = read_toml(path)
        if table.get("version", VERSION) != VERSION:
            self._fail("version", f"this release reads version {VERSION} only; upgrade Aftershock")
        for key in table:
            if key not in KEYS:
                if key in (*Rules.__struct_fields__, *CHANNEL_KINDS):
                    self._fail(key, "this is a rule; move it under a line that says [set]")
                self._fail(key, f"no such key; {suggest(key, KEYS)}")
        if "map" not in table:
            self._fail("map", 'it is missing; add a first line such as map = "town" or map = "map.gml"')
        self.map = self._text("map", "")
        self.name = self._text("name", path.resolve().parent.name if path.stem == "scenario" else path.stem)
        self.rule_set = self._text("rules", "classic")
        if self.rule_set not in RULE_SETS:
            self._fail("rules", f"no rule set '{self.rule_set}'; {suggest(self.rule_set, RULE_SETS)}")
        self.seed = self._whole("seed", table.get("seed", DEFAULT_SEED), MAX_SEED)
        self.settings: dict[str, object] = table.get("set", {})
        if not isinstance(self.settings, dict):
            self._fail("set", "it must be a table; write [set] on a line, and the settings below it")
        for key in self.settings:
            if key in KEYS and not isinstance(self.settings[key], dict):
                self._fail(key, "it stands under [set], which is for rules; move it above that line")

    def plan(self, areas: Sequence[Area]) -> Plan:
        area_of = {area.id: area for area in areas}
        listed: dict[Item, tuple[int, ...]] = {}
        counted: dict[Item, int] = {}
        uses: dict[tuple[int, bool], Item] = {}
        for item in ITEMS:
            value = self._table.get(item.key, 0)
            if not isinstance(value, list):
                counted[item] = self._whole(item.key, value, MAX_PLACED, ", or a list of area ids")
                continue
            if len(value) > MAX_PLACED:
                self._fail(item.key, f"it lists more than {MAX_PLACED} places; list fewer")
            listed[item] = tuple(self._whole(item.key, location, INT32_MAX) for location in value)
            for location in listed[item]:
                if problem := item.misplaced(location, area_of):
                    self._fail(item.key, problem)
                if not item.role:
                    if other := uses.get((location, item is FIRES)):
                        self._fail(item.key, f"area {location} is already among {other.key}; choose another")
                    uses[location, item is FIRES] = item
        refuges = Plan(listed, counted).count(REFUGES)
        return Plan(listed, counted, self._beds(refuges), self._aftershocks())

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

    def _text(self, key: str, default: str) -> str:
        value = self._table.get(key, default)
        if not (isinstance(value, str) and value.strip() and value.isprintable()):
            self._fail(key, f'{value!r:.60} is not valid; give text in quotes, with "/" in paths')
        return value

    def _whole(self, key: str, value: Any, most: int, alternative: str = "") -> int:
        if type(value) is not int or not 0 <= value <= most:
            self._fail(key, f"{value!r:.60} is not valid; give a whole number from 0 to {most}{alternative}")
        return value

    def _fail(self, key: str, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, key '{key}': {problem}")
