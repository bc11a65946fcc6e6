"""Sharing the brigades out among the fires, those that are about to break out, and the taps.

The best pair of a brigade and a job is settled first, then the best of the rest. Every brigade works
through the same list, so two that stand side by side do not both throw what one fire needs.
"""

import math
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints, compiled
from .heat import Town

TO_TAP = -1
AHEAD_CYCLES = 5
"""How far the forecast goes."""
OWN_STAKE = 0.03
"""A fire harms its own building, even if it reaches no other."""
MARGIN_C, MARGIN_CYCLES = 9.0, 4.8
"""A fire is cooled this far below ignition, and by so many cycles of its neighbours' heat more."""

# A fire's score is the log of its harm, plus these times what each is named for.
LOG_REKINDLING, CYCLES_FROM_WATER = -0.65, -0.07
LOG_CYCLES_OF_WORK, CYCLES_AWAY, CYCLES_OF_WAITING = -0.21, -0.33, -1.0
LOG_SHARE_SUPPLIED = 1.17
KEEPING, JOINING, IN_REACH, FROM_TAP = 0.5, -0.83, 0.65, 1.1
# And a tap's.
TAP, EMPTINESS, CYCLES_TO_TAP = -7.9, 6.9, -0.44


class Fires(NamedTuple):
    """Those that burn or soon will."""

    areas: Ints
    wait: Ints
    """The cycles until each burns."""
    water: Floats
    """By fire, then cycles from now: what it would take to put out then."""
    growth: Floats
    """The factor by which that grows in each cycle of dousing."""
    merit: Floats
    """The part of its score that is the same for every brigade."""


class Crews(NamedTuple):
    """By brigade."""

    water: Floats
    job: Ints
    """The area that it was bound for."""
    to_tap: Floats
    """In cycles."""
    travel: Floats
    """By fire too: the cycles until the hose reaches."""


@compiled
def survey(
    town: Town, stakes: Floats, ahead_c: Floats, left: Floats, gain_c: Floats, to_tap: Floats
) -> Fires:
    """A fire's harm is its fuel, times the share of its heat that reaches what is at stake."""
    capacity, fuel_c, ignition_c, _, air_loss, burn_rate = town.fabric
    areas, waits, count = np.empty(len(left), np.int64), np.empty(len(left), np.int64), 0
    for area in town.buildings:
        for cycle in range(AHEAD_CYCLES if town.flammable[area] and left[area] > 0 else 0):
            if ahead_c[cycle, area] >= ignition_c[area]:
                areas[count], waits[count], count = area, cycle, count + 1
                break
    usual_energy = 1 + capacity[town.buildings].sum() / max(1, len(town.buildings)) * fuel_c.max()
    water, growth, merit = np.empty((count, len(ahead_c))), np.empty(count), np.empty(count)
    for k in range(count):
        area, reached = areas[k], OWN_STAKE
        for link in range(town.first[area], town.first[area + 1]):
            other = town.neighbour[link]
            if ahead_c[0, other] < ignition_c[other]:
                reached += town.share[link] * stakes[other] * left[other]
        merit[k] = math.log(reached * (1 + left[area] * capacity[area] * fuel_c[area]) / usual_energy)
        merit[k] += LOG_REKINDLING * math.log1p(gain_c[area] / 10) + CYCLES_FROM_WATER * to_tap[area]

        aim_c = max(0.0, ignition_c[area] - MARGIN_C - MARGIN_CYCLES * gain_c[area])
        burning = 1 + burn_rate * left[area] * fuel_c[area] / 1000
        growth[k] = max(1.01, burning * (1 - air_loss[area] / capacity[area]))
        for cycle in range(len(ahead_c)):
            then_c = max(ahead_c[max(cycle, waits[k]), area], ignition_c[area])
            water[k, cycle] = max(1.0, (then_c * burning - aim_c) * capacity[area] / town.cooling)
    return Fires(areas[:count], waits[:count], water, growth, merit)


@compiled
def share_out(fires: Fires, crews: Crews, tank: float, hose_limit: float) -> tuple[Ints, Floats]:
    """Each brigade's fire, by its place in `fires`, or `TO_TAP`; and the water left for it to throw."""
    hands, count = crews.travel.shape
    jobs, throws = np.full(hands, TO_TAP), np.zeros(hands)
    scores, wanted = np.full((hands, count + 1), -np.inf), np.empty((hands, count))
    supply = np.empty((hands, count))
    for hand in range(hands):
        emptiness = 1 - crews.water[hand] / tank
        scores[hand, count] = TAP + EMPTINESS * emptiness + CYCLES_TO_TAP * min(crews.to_tap[hand], 20)
        for k in range(count):
            # A fire grows like a debt, so water is worth the less the later it is thrown.
            growth, delay = fires.growth[k], max(0.0, crews.travel[hand, k] - fires.wait[k])
            annuity = (1 - growth ** (-crews.water[hand] / hose_limit)) / (1 - 1 / growth)
            supply[hand, k] = hose_limit * annuity * growth**-delay
    for k in range(count):
        _rate(fires, crews, hose_limit, supply, k, jobs, scores, wanted)
    for _ in range(hands):
        hand, k = divmod(scores.argmax(), count + 1)
        scores[hand] = -np.inf
        if k < count:
            jobs[hand], throws[hand] = k, wanted[hand, k]
            _rate(fires, crews, hose_limit, supply, k, jobs, scores, wanted)
    return jobs, throws


@compiled
def _rate(
    fires: Fires, crews: Crews, hose_limit: float, supply: Floats, k: int,
    jobs: Ints, scores: Floats, wanted: Floats,
) -> None:  # fmt: skip
    """Score one fire for each brigade that is still free, given those that are sent to it already."""
    water, travel, wait, pledged = crews.water, crews.travel, fires.wait[k], 0.0
    for hand in range(len(jobs)):
        if jobs[hand] == k or (scores[hand, -1] > -np.inf and crews.job[hand] == fires.areas[k]):
            pledged += supply[hand, k]
    for hand in range(len(jobs)):
        if scores[hand, -1] == -np.inf or water[hand] <= 0:
            continue
        away, is_kept = travel[hand, k], crews.job[hand] == fires.areas[k]
        start, is_joining = max(away, wait), False
        needed = rest = fires.water[k, min(math.ceil(start), fires.water.shape[1] - 1)]
        for other in range(len(jobs)):
            if jobs[other] == k:
                lead_cycles, is_joining = max(0.0, 1 + start - max(travel[other, k], wait)), True
                rest -= min(water[other], hose_limit * lead_cycles)
        supplied = (pledged + supply[hand, k] * (not is_kept)) / fires.water[k, 0]
        score = fires.merit[k] + LOG_CYCLES_OF_WORK * math.log(1 + start + needed / hose_limit)
        score += CYCLES_AWAY * away + CYCLES_OF_WAITING * (start - away)
        score += LOG_SHARE_SUPPLIED * math.log(min(1.0, supplied)) + KEEPING * is_kept + JOINING * is_joining
        if away == 0:
            score += IN_REACH + FROM_TAP * (crews.to_tap[hand] == 0)
        scores[hand, k], wanted[hand, k] = score if rest > 0 else -np.inf, rest
