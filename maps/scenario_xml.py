"""The league's `scenario.xml`: reading and writing."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..protocol.city import Area
from ..protocol.errors import InputError, suggest
from ..protocol.files import MEGABYTE
from ..protocol.limits import INT32_MAX
from .files import xml_elements
from .plan import DEFAULT_BEDS, FIRES, ITEMS, REFUGES, Item, Plan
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
    attributes = {_local(name): text for name, text in element.items()}
    for name in attributes:
        if name not in _ATTRIBUTES[tag]:
            raise ValueError(f"it has no attribute '{name}'; {suggest(name, _ATTRIBUTES[tag])}")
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


def read_scenario_xml(
    path: Path, areas: Sequence[Area], default_beds: int = DEFAULT_BEDS
) -> tuple[Plan, list[str]]:
    """The plan, and notices of what has no effect."""

    def check_root(tag: str) -> None:
        if tag != f"{{{NAMESPACE}}}scenario":
            raise InputError(f"{path}: its root is {tag}; it must be 'scenario' in the namespace {NAMESPACE}")

    area_of = {area.id: area for area in areas}
    listed: dict[Item, list[int]] = {}
    beds, intensities, notices = [], {}, []
    for element in xml_elements(path, MAX_BYTES, ["*"], check_root):
        if element.getparent() is None:
            continue
        tag = _local(element.tag)
        place = f"{path}, line {element.sourceline}, {tag}"
        try:
            attributes = _attributes(element)
            if item := _ITEM_OF.get(tag):
                location = _number(attributes, "location")
                if problem := item.misplaced(location, area_of):
                    raise ValueError(problem)
                listed.setdefault(item, []).append(location)
                if item is REFUGES:
                    beds.append(_number({"bedCapacity": str(default_beds)} | attributes, "bedCapacity"))
            elif (cycle := _number(attributes, "time")) > 1:
                intensities[cycle] = _number(attributes, "intensity", float)
            else:
                notices.append(f"{place}: it has no effect, as the quake itself is in cycle 1; make it later")
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
    plan = Plan(
        listed={item: tuple(locations) for item, locations in listed.items()},
        beds=tuple(beds),
        aftershocks=tuple(Aftershock(*entry) for entry in sorted(intensities.items())),
    )
    return plan, notices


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
