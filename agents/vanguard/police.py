"""Opening first the ways that are needed next."""

from collections.abc import Mapping

import numpy as np

from ..roles.police import Police
from .crews import crew_of, errands_of


class MatchedPolice(Police):
    digger_worth = 3.0
    """Of answering a digger's call, where another platoon's is 1."""
    door_worth = 1.0
    claimed_door_worth = 3.0
    loyalty = 1.5
    farthest_cycles = 7.0
    """Work further off than this, for each unit of worth, is left: searching is of more use."""

    def choose(self, wanted: Mapping[int, int]) -> int | None:
        beliefs, atlas = self.beliefs, self.atlas
        worths = {area: self.door_worth for area in sorted(wanted) if not beliefs.is_dangerous(area)}
        if not worths:
            return None
        for errand in errands_of(beliefs, atlas.diggers):
            if errand.claims and errand.target in worths:
                worths[errand.target] = max(worths[errand.target], self.claimed_door_worth)
            if errand.blocked and errand.area in worths:
                worths[errand.area] = max(worths[errand.area], self.digger_worth)
        crew = crew_of(beliefs, busy_at=tuple(area for area in atlas.refuges if area not in worths))
        areas, worth = np.array(list(worths)), np.array(list(worths.values()))
        travel = crew.travel_cycles(beliefs, areas)
        profits = worth / (2 + travel) * np.where(crew.claims(areas), self.loyalty, 1) - 1 / (
            2 + self.farthest_cycles
        )
        profits[crew.me] *= [not self.is_shelved(area) for area in worths]
        job = crew.mine(np.maximum(profits, 0))
        return None if job is None else int(areas[job])
