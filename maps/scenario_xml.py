"""The league's `scenario.xml`: reading and writing."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any

from ..protocol.city import Area
from ..protocol.errors import InputError, suggest
from ..protocol.files import MEGABYTE
from ..protocol.limits import INT32_MAX
from .files import xml_elements
from .findings import Findings
from .plan import FIRES, ITEMS, MAX_PLACED, REFUGES, Item, Plan
from .scenario import Aftershock, Scenario

NAMESPACE = "urn:roborescue:map:scenario"
MAX_BYTES = 16 * MEGABYTE

_ITEM_OF = {item.tag: item for item in ITEMS}
_ATTRIBUTES = {
    **dict.fromkeys(_ITEM_OF, ("location",)),
    REFUGES.tag: ("location", "bedCapacity", "refillCapacity"),
    "aftershock": ("time", "intensity"),
}


def _local(name: str) -> str:
    return name.removeprefix(f"{{{NAMESPACE}}}")


def _attributes(element: Any) -> dict[str, str]:
    tag = _local(element.tag)
    if tag not in _ATTRIBUTES:
        raise ValueError(f"a scenario cannot hold this; {suggest(tag, _ATTRIBUTES)}")
    if (element.text or "").strip():
        raise ValueError("the text inside it means nothing; give values as attributes")
    attributes: dict[str, str] = {}
    # Names first: fetching a value takes as long as there are attributes.
    for given in element.keys():  # noqa: SIM118
        if (name := _local(given)) not in _ATTRIBUTES[tag]:
            raise ValueError(f"it has no attribute '{name:.80}'; {suggest(name, _ATTRIBUTES[tag])}")
        if name in attributes:
            raise ValueError(f"its {name} is given with a prefix and without; keep one")
        attributes[name] = element.get(given)
    return attributes


def _number(attributes: dict[str, str], name: str, kind: type = int, most: int = INT32_MAX) -> Any:
    if name not in attributes:
        raise ValueError(f"its {name} is missing; add the attribute scenario:{name}")
    try:
        if 0 <= (value := kind(attributes[name])) <= most:
            return value
    except ValueError:
        pass
    noun = "a whole number" if kind is int else "a number"
    raise ValueError(f"its {name} is '{attributes[name]:.40}'; give {noun} from 0 up to {most}")


def read_scenario_xml(path: Path, areas: Sequence[Area], default_beds: int, findings: Findings) -> Plan:
    """Without areas, as when the map could not be read, locations go unchecked."""
    return _Reader(path, areas, default_beds, findings).read()


class _Reader:
    def __init__(self, path: Path, areas: Sequence[Area], default_beds: int, findings: Findings) -> None:
        self._path, self._findings, self._default_beds = path, findings, default_beds
        self._area_of = {area.id: area for area in areas}
        self._listed: dict[Item, list[int]] = {}
        self._uses: dict[int, Item] = {}
        self._beds: list[int] = []
        self._intensities: dict[int, float] = {}

    def read(self) -> Plan:
        for element in xml_elements(self._path, MAX_BYTES, None, self._check_root):
            tag = _local(element.tag)
            place = f"{self._path}, line {element.sourceline}, {tag:.80}"
            try:
                attributes = _attributes(element)
                if item := _ITEM_OF.get(tag):
                    self._place(item, attributes, place)
                else:
                    self._shake(attributes, place)
            except ValueError as error:
                self._findings.error("Scenario", f"{place}: {error}")
        return Plan(
            listed={item: tuple(locations) for item, locations in self._listed.items()},
            beds=tuple(self._beds),
            aftershocks=tuple(Aftershock(*entry) for entry in sorted(self._intensities.items())),
        )

    def _check_root(self, tag: str) -> None:
        if tag != f"{{{NAMESPACE}}}scenario":
            wanted = f"it must be 'scenario' in the namespace {NAMESPACE}"
            raise InputError(f"{self._path}: its root is {tag:.100}; {wanted}")

    def _place(self, item: Item, attributes: dict[str, str], place: str) -> None:
        location = _number(attributes, "location")
        if self._area_of and (problem := item.misplaced(location, self._area_of)):
            self._findings.error("Unknown ids", f"{place}: {problem}")
            return
        if item is REFUGES:
            _number({"refillCapacity": "0"} | attributes, "refillCapacity")
            self._beds.append(_number({"bedCapacity": str(self._default_beds)} | attributes, "bedCapacity"))
        if item.becomes and (other := self._uses.get(location)):
            problem = f"area {location} is a {other.tag} already, and only one use counts; choose another"
            self._findings.warn("Scenario", f"{place}: {problem}")
        if item.becomes:
            self._uses[location] = item
        self._listed.setdefault(item, []).append(location)
        if len(self._listed[item]) > MAX_PLACED:
            raise InputError(f"{place}: there are more than {MAX_PLACED} of these; place fewer")

    def _shake(self, attributes: dict[str, str], place: str) -> None:
        cycle, intensity = _number(attributes, "time"), _number(attributes, "intensity", float)
        problems = {
            "it has no effect, as the quake itself is in cycle 1; make it later": cycle <= 1,
            f"it replaces another in cycle {cycle}; keep one": cycle in self._intensities,
            "an intensity above 1 counts as 1; give 0 to 1": intensity > 1,
        }
        for problem in compress(problems, problems.values()):
            self._findings.warn("Scenario", f"{place}: {problem}")
        if cycle > 1:
            self._intensities[cycle] = intensity


def scenario_xml(scenario: Scenario) -> str:
    """The text of a file that places everything where this scenario has it."""
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', f'<scenario:scenario xmlns:scenario="{NAMESPACE}">']

    def add(tag: str, **attributes: float) -> None:
        written = " ".join(f'scenario:{name}="{value}"' for name, value in attributes.items())
        lines.append(f"  <scenario:{tag} {written}/>")

    for item in ITEMS:
        for area in scenario.city.areas:
            if area.kind is item.becomes:
                add(item.tag, location=area.id, **({"bedCapacity": area.beds} if item is REFUGES else {}))
        starts = (person.area for person in scenario.people if person.role is item.role)
        for location in scenario.fires if item is FIRES else starts:
            add(item.tag, location=location)
    for aftershock in scenario.aftershocks:
        add("aftershock", time=aftershock.cycle, intensity=aftershock.intensity)
    return "\n".join((*lines, "</scenario:scenario>\n"))
