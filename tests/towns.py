"""A street small enough to reason about, for tests of single rules."""

from aftershock.maps.scenario import Placement, Scenario
from aftershock.protocol.city import Area, AreaKind, City
from aftershock.protocol.rules import ByGrade, Collapse, Rules

NO_QUAKE = Collapse(brokenness_mean=ByGrade(0.0, 0.0, 0.0, 0.0), brokenness_sd=ByGrade(0.0, 0.0, 0.0, 0.0))
CALM = Rules(first_active_cycle=1, collapse=NO_QUAKE)
PLOT_MM = 20_000


def street(plots=6, kinds=None, beds=1):
    """Roads 1, 2, ... run east, each 20 m by 8 m. House 100 + n, 16 m by 12 m, has a door on road n."""
    areas = []
    for n in range(1, plots + 1):
        x = (n - 1) * PLOT_MM
        west, east = n - 1 if n > 1 else None, n + 1 if n < plots else None
        outline = (x, 0, x + 20_000, 0, x + 20_000, 8_000, x + 11_500, 8_000, x + 8_500, 8_000, x, 8_000)
        kind = (kinds or {}).get(n, AreaKind.ROAD)
        areas.append(Area(n, kind, x + 10_000, 4_000, outline, (None, east, None, 100 + n, None, west)))
        outline = (x + 2_000, 8_000, x + 8_500, 8_000, x + 11_500, 8_000, x + 18_000, 8_000)
        outline += (x + 18_000, 20_000, x + 2_000, 20_000)
        kind = (kinds or {}).get(100 + n, AreaKind.BUILDING)
        areas.append(
            Area(
                100 + n, kind, x + 10_000, 14_000, outline, (None, n, None, None, None, None),
                floors=1, ground_area_m2=192, beds=beds if kind is AreaKind.REFUGE else 0,
            )
        )  # fmt: skip
    return City("street", tuple(sorted(areas, key=lambda area: area.id)))


def scenario(*people, city=None, rules=CALM, seed=1, **more):
    """People are (role, area) pairs, and get the ids 1001, 1002, ..."""
    placements = tuple(Placement(1001 + k, role, area) for k, (role, area) in enumerate(people))
    return Scenario("street", city or street(), rules, str(seed), placements, **more)
