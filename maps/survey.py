"""What is amiss in a map that could be read: its links, its polygons, and what stands on it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely

from ..protocol.city import PLATOONS, Area, AreaKind, Role
from .areas import reachable
from .blueprint import Blueprint
from .findings import Findings
from .plan import FIRES, ITEMS, REFUGES

LEAST_OVERLAP_M2 = 1.0
DOORWAY_SLACK_MM = 500
"""How far an opening may lie from the area to which it leads."""
PAIRS_PER_AREA = 50
"""Of boxes that meet. Real maps have under ten; areas heaped on one spot have as many as there are areas."""
_BATCH = 64


def survey(blueprint: Blueprint, findings: Findings) -> None:
    areas, gml = blueprint.areas, blueprint.map_file
    _links(areas, gml, findings)
    in_reach = {area.id for area, reached in zip(areas, reachable(areas), strict=True) if reached}
    for area in areas:
        if area.id not in in_reach:
            report = findings.warn if area.kind is AreaKind.BUILDING else findings.remark
            cause = "there is no way there and back from the rest of the city"
            remedy = "link it to a road with rcr:neighbour on both sides, or remove it"
            report(f"Unreachable {area.kind}s", f"{_place(gml, area)}: {cause}; {remedy}", area.id)
    if whole := [area for area in areas if area.id not in findings.patched]:
        _polygons(whole, gml, findings)
    _cast(blueprint, in_reach, findings)


def _place(gml: Path, area: Area) -> str:
    return f"{gml}, {area.kind} {area.id}"


def _links(areas: Sequence[Area], gml: Path, findings: Findings) -> None:
    links = {(area.id, other) for area in areas for other in area.neighbours}
    for area in areas:
        for other in dict.fromkeys(area.neighbours):
            if other == area.id:
                problem = "it is its own neighbour; remove that rcr:neighbour"
                findings.warn("One-way neighbours", f"{_place(gml, area)}: {problem}", area.id)
            elif other is not None and (other, area.id) not in links and other not in findings.patched:
                problem = f"it leads to {other}, which does not lead back"
                remedy = f'give their shared edge in {other} rcr:neighbour="{area.id}"'
                findings.warn("One-way neighbours", f"{_place(gml, area)}: {problem}; {remedy}", area.id)


def _polygons(areas: Sequence[Area], gml: Path, findings: Findings) -> None:
    owner = np.repeat(np.arange(len(areas)), [len(area.neighbours) for area in areas])
    corners_mm = np.array([mm for area in areas for mm in area.outline_mm], np.float64).reshape(-1, 2)
    polygons = shapely.polygons(shapely.linearrings(corners_mm, indices=owner))
    valid = shapely.is_valid(polygons)
    for index in np.flatnonzero(~valid).tolist():
        area = areas[index]
        flat = shapely.area(shapely.convex_hull(polygons[index])) == 0
        problem = "it has no surface" if flat else "its outline crosses or touches itself"
        findings.warn("Broken polygons", f"{_place(gml, area)}: {problem}; move its nodes", area.id)

    index_of = {area.id: index for index, area in enumerate(areas)}
    beyond = np.array([index_of.get(-1 if n is None else n, -1) for area in areas for n in area.neighbours])
    starts = np.flatnonzero(beyond >= 0)
    shapely.prepare(polygons)
    apart = ~shapely.dwithin(polygons[beyond[starts]], shapely.points(corners_mm[starts]), DOORWAY_SLACK_MM)
    for start in starts[apart].tolist():
        area, other = areas[owner[start]], areas[beyond[start]].id
        problem = f"its edge to {other} does not touch that area; check the id, or move the edge"
        findings.warn("Neighbours that do not touch", f"{_place(gml, area)}: {problem}", area.id)
    _overlaps([area for area, ok in zip(areas, valid, strict=True) if ok], polygons[valid], gml, findings)


def _overlaps(areas: Sequence[Area], polygons: np.ndarray, gml: Path, findings: Findings) -> None:
    tree, pairs = shapely.STRtree(polygons), 0
    for start in range(0, len(areas), _BATCH):
        first, second = tree.query(polygons[start : start + _BATCH])
        if (pairs := pairs + len(first)) > PAIRS_PER_AREA * (start + 10 * _BATCH):
            problem = "too many areas lie across each other to list; check its coordinates"
            findings.warn("Overlaps", f"{gml}: {problem}")
            return
        first += start
        first, second = first[first < second], second[first < second]
        meeting = shapely.relate_pattern(polygons[first], polygons[second], "2********")
        first, second = first[meeting], second[meeting]
        shared_m2 = shapely.area(shapely.intersection(polygons[first], polygons[second])) / 1e6
        for a, b, size_m2 in sorted(zip(first.tolist(), second.tolist(), shared_m2.tolist(), strict=True)):
            if size_m2 >= LEAST_OVERLAP_M2:
                problem = f"it shares {size_m2:.0f} square metres with {areas[b].kind} {areas[b].id}"
                findings.remark("Overlaps", f"{_place(gml, areas[a])}: {problem}; part them", areas[a].id)


def _cast(blueprint: Blueprint, in_reach: set[int], findings: Findings) -> None:
    plan, rules, name = blueprint.plan, blueprint.rules, blueprint.name
    for item, locations in plan.listed.items():
        for location in sorted(set(locations) - in_reach) if item is not FIRES else ():
            problem = f"area {location}, which is among its {item.key}, cannot be reached; choose another"
            findings.warn("Placed out of reach", f"{name}: {problem}", location)
    if findings.has_errors:
        return
    roles = {item.role for item in ITEMS if plan.count(item)}
    late = ", ".join(str(shock.cycle) for shock in plan.aftershocks if shock.cycle > rules.cycles)
    for amiss, problem in (
        (roles.isdisjoint(PLATOONS), "it has no platoons, so no team can do anything; add some"),
        (Role.CIVILIAN in roles and not plan.count(REFUGES), "its civilians have no refuge; add one"),
        (plan.count(FIRES) and Role.FIRE_BRIGADE not in roles, "it has fires and no fire brigade; add one"),
        (late, f"the match ends before the aftershock of cycle {late}; bring that forward"),
    ):
        if amiss:
            findings.remark("Scenario", f"{name}: {problem}")
