"""Compiling, or loading from the cache, before a match rather than in the middle of it."""

import sys
from pathlib import Path
from typing import Any

from ..maps.scenario import Placement, Scenario
from ..protocol.actions import Clear, ClearArea, Move
from ..protocol.city import Area, AreaKind, City, Role
from ..protocol.messages import Decision
from ..protocol.rules import ByGrade, ByMaterial, Clearing, Collapse, Rules, classic
from .civilians import HELP
from .simulation import Simulation
from .traffic import forces

ROAD, HOUSE, POLICE, WALKER = 1, 2, 3, 4


def needs_compiling() -> bool:
    """Judged by the largest kernel."""
    kernel: Any = forces.simulate
    pattern = "forces.{}-*.py{}{}.nbi".format(kernel.py_func.__qualname__, *sys.version_info)
    indexes = Path(kernel.stats.cache_path).glob(pattern)
    return not any(index.stat().st_mtime >= Path(forces.__file__).stat().st_mtime for index in indexes)


def warm_up() -> None:
    """Play a few cycles beside one burning, fallen house, which calls every kernel."""
    road = Area(ROAD, AreaKind.ROAD, 5_000, 5_000, _square(0), (None, None, HOUSE, None))
    house = Area(
        HOUSE,
        AreaKind.BUILDING,
        5_000,
        15_000,
        _square(10_000),
        (ROAD, None, None, None),
        1,
        ground_area_m2=100,
    )
    surely = ByGrade(1.0, 0.0, 0.0, 0.0)
    collapse = Collapse(chance=ByMaterial(surely, surely, surely), least_extent=0.4)
    rules = classic(Rules(first_active_cycle=1, collapse=collapse, clear=Clearing(rate_m2=1)))
    people = (Placement(POLICE, Role.POLICE_FORCE, ROAD), Placement(WALKER, Role.AMBULANCE_TEAM, ROAD))
    simulation = Simulation(Scenario("warm-up", City("warm-up", (road, house)), rules, "0", people, (HOUSE,)))
    blockade = simulation.step({})[POLICE].roads[0].blockades[0]
    for action in (Clear(blockade.id), ClearArea(5_000, 15_000)):
        simulation.step({POLICE: Decision(action), WALKER: Decision(Move((HOUSE,)), (HELP,))})


def _square(y_mm: int) -> tuple[int, ...]:
    return 0, y_mm, 10_000, y_mm, 10_000, y_mm + 10_000, 0, y_mm + 10_000
