"""A scenario for a bare map: the counts that were asked for, and the rest to suit the map's size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..protocol.city import Area, AreaKind
from ..protocol.errors import InputError
from ..protocol.rules import Construction, Rules
from ..protocol.settings import apply_settings
from .blueprint import Blueprint
from .plan import ITEMS, REFUGES, Plan
from .scenario import Scenario

USUAL = {
    "refuges": (250, 1, 12),
    "fire_stations": (1, 1, 1),
    "police_offices": (1, 1, 1),
    "ambulance_centres": (1, 1, 1),
    "fires": (100, 1, 12),
    "gas_stations": (1, 0, 0),
    "hydrants": (35, 1, 500),
    "fire_brigades": (28, 2, 40),
    "police_forces": (28, 2, 40),
    "ambulance_teams": (28, 2, 40),
    "civilians": (4, 10, 500),
}
"""One for every so many buildings, the least and the most. Where room is short, the earlier come first."""


def populate(
    name: str,
    areas: Sequence[Area],
    seed: int,
    *,
    counts: Mapping[str, int | None],
    mapped: Mapping[str, Sequence[int]] | None = None,
    beds: int | None = None,
    settings: Mapping[str, object] | None = None,
    keep_construction: bool = False,
) -> Scenario:
    """`counts` and `mapped`, which holds area ids, go by the keys of scenario.toml.

    What is mapped is used first, and the seed places the rest of a count. With `keep_construction`,
    buildings keep their floors and materials; otherwise the seed draws those.
    """
    mapped, item_of = mapped or {}, {item.key: item for item in ITEMS}
    listed = {item_of[key]: tuple(places[: counts.get(key)]) for key, places in mapped.items() if places}
    asked = {item: n - len(listed.get(item, ())) for item in ITEMS if (n := counts.get(item.key)) is not None}
    rules = Rules(construction=Construction((), ()) if keep_construction else Construction())
    rules = apply_settings(rules, settings or {})
    blueprint = Blueprint(name, tuple(areas), Plan(listed, asked), rules, seed, ())
    if problem := blueprint.shortage():
        raise InputError(problem)

    counted, buildings = dict(asked), sum(area.kind is AreaKind.BUILDING for area in areas)
    for key, (every, least, most) in USUAL.items():
        item = item_of[key]
        if item in asked or item in listed:
            continue
        usual, free = min(max(round(buildings / every), least), most), len(blueprint.free_sites[item.ground])
        taken = sum(n for other, n in counted.items() if other.ground is item.ground and not other.role)
        # Half of the room is left for people.
        counted[item] = usual * (free > taken) if item.role else max(0, min(usual, free // 2 - taken))
    plan = Plan(listed, counted)
    refuges = plan.count(REFUGES)
    if beds is None:
        beds = math.ceil(plan.count(item_of["civilians"]) / max(refuges, 1))
    return replace(blueprint, plan=replace(plan, beds=(beds,) * refuges)).draw(seed)
