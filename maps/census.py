"""What a scenario holds, in a few lines."""

from collections import Counter

from ..protocol.city import CENTRE_IN, PLATOONS, ROAD_KINDS, AreaKind, Role
from .scenario import Scenario


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun.replace('_', ' ')}{'' if number == 1 else 's'}"


def table(rows: dict[str, str]) -> list[str]:
    return [f"{label:<12}{text}" for label, text in rows.items()]


def census(scenario: Scenario) -> dict[str, str]:
    """Texts by label."""
    areas = scenario.city.areas
    kinds, roles = Counter(area.kind for area in areas), Counter(person.role for person in scenario.people)
    roads = sum(kinds[kind] for kind in ROAD_KINDS)
    width_m, height_m = (max(max(area.outline_mm[axis::2]) for area in areas) / 1000 for axis in (0, 1))
    beds = counted(sum(area.beds for area in areas), "bed")
    sites = (counted(kinds[kind], kind) for kind in (*CENTRE_IN, AreaKind.HYDRANT, AreaKind.GAS_STATION))
    events = f"{counted(len(scenario.fires), 'fire')}, {counted(len(scenario.aftershocks), 'aftershock')}"
    return {
        "Map": f"{counted(len(areas) - roads, 'building')} and {counted(roads, 'road')}, "
        f"{width_m:,.0f} by {height_m:,.0f} m",
        "People": ", ".join(counted(roles[role], role) for role in (*PLATOONS, Role.CIVILIAN)),
        "Sites": ", ".join((f"{counted(kinds[AreaKind.REFUGE], 'refuge')} with {beds}", *sites)),
        "Match": f"{counted(scenario.rules.cycles, 'cycle')}, {events}",
    }
