"""From a tournament's scores to its table, and to which of the gaps in it could be luck."""

from collections.abc import Sequence
from itertools import combinations
from math import fsum

import numpy as np
from msgspec import Struct

from ...protocol.arrays import Floats
from .ranking import points, ranks
from .statistics import LEVEL, Estimate, estimate, holm, p_value


class Standing(Struct, frozen=True):
    rank: int
    team: str
    points: int
    score: float
    """Summed, as is `points`."""
    points_per_match: Estimate
    score_by_scenario: dict[str, Estimate]


class Comparison(Struct, frozen=True):
    """`team` stands above `other` in the table."""

    team: str
    other: str
    scenario: str | None
    """With one, the lead is in score there. With none, it is in percent of each map's best score."""
    lead: Estimate
    p_value: float
    """Adjusted for the number of pairs."""
    could_be_luck: bool


class Standings:
    def __init__(self, teams: Sequence[str], scenarios: Sequence[str], scores: Floats) -> None:
        """`scores` go by team, scenario and seed. Each scenario and seed is one of the league's maps."""
        self.points = won = np.apply_along_axis(lambda on_map: points(on_map.tolist()), 0, scores)
        totals = [(int(won[team].sum()), fsum(scores[team].flat)) for team in range(len(teams))]
        rank_of = ranks(totals)
        order = sorted(range(len(teams)), key=rank_of.__getitem__)
        # A seed serves every scenario, so only seeds are independent.
        per_match = won.mean(axis=1)
        self.table = [
            Standing(
                rank_of[team],
                teams[team],
                *totals[team],
                estimate(per_match[team]),
                dict(zip(scenarios, map(estimate, scores[team]), strict=True)),
            )
            for team in order
        ]
        self.comparisons: list[Comparison] = []
        pairs = list(combinations(order, 2))
        # Points are this share in coarse bands, on which a t test would find too many differences.
        best = scores.max(axis=0)
        percent = 100 * (scores / np.where(best > 0, best, 1)).mean(axis=1)
        for scenario, values in [(None, percent), *zip(scenarios, scores.swapaxes(0, 1), strict=True)]:
            leads = [values[team] - values[other] for team, other in pairs]
            chances = holm([p_value(lead) for lead in leads])
            for (team, other), lead, chance in zip(pairs, map(estimate, leads), chances, strict=True):
                # Points can put a team above one that scores more, and that is no sure lead either.
                unsure = chance > LEVEL or (scenario is None and lead.mean < 0)
                self.comparisons.append(Comparison(teams[team], teams[other], scenario, lead, chance, unsure))
