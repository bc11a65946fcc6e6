"""Learning when victims die, from matches in which nobody helps them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ...agents.atlas import Atlas
from ...agents.mind import Mind
from ...agents.news import Victims
from ...agents.roles.lifetime import HORIZON_CYCLES, Lifetime, Reading, as_told
from ...agents.yunlu.injuries import Injuries, Track
from ...agents.yunlu.lifetime import LifetimeFile, Predictors
from ...kernel.simulation import Simulation
from ...kernel.snapshots import rounded
from ...maps.load import load_blueprint
from ...maps.seeds import stream
from ...protocol.arrays import Floats
from ...protocol.city import Role
from ...protocol.entities import FULL_HP
from .course import Course

SETTINGS = {"cycles": str(HORIZON_CYCLES), "collapse.blockades": "false", "fire.enabled": "false"}
FOUND_BY_CYCLE, LAST_LOOK_CYCLE, MOST_CYCLES_BETWEEN_LOOKS = 80, 200, 24
PREDICTORS = {
    "tree": Predictors.by_tree,
    "c45": Predictors.by_c45,
    "adaboost": Predictors.by_adaboost,
    "bayes": Predictors.by_bayes,
    "vote": Predictors.by_vote,
}


class Look(NamedTuple):
    rounded: Reading
    filtered: Reading
    straight_death_cycle: float
    death_cycle: float


def train(course: Course) -> LifetimeFile:
    """The curve gives mean errors in cycles, on a third as many matches that are not learned from."""
    unseen_seeds = course.match_seeds("lifetime/unseen", -(-course.rounds // 3))
    course.say(f"Matches to test on: {len(unseen_seeds)}")
    unseen, looks = [look for seen in course.map(_watch, unseen_seeds) for look in seen], []
    for done, seen in enumerate(course.map(_watch, course.match_seeds("lifetime", course.rounds)), 1):
        looks += seen
        if not course.is_marked(done):
            continue
        death_cycles = np.array([look.death_cycle for look in looks])
        errors = {"straight": _error(unseen, [look.straight_death_cycle for look in unseen])}
        fitted = {}
        for kind in ("rounded", "filtered"):
            readings: Floats = np.array([getattr(look, kind) for look in looks]).round(1)
            fitted[kind] = Predictors.fit(readings, death_cycles)
            for name, by in PREDICTORS.items():
                predict: Callable[[Reading], float] = partial(by, fitted[kind])
                errors[f"{name}_{kind}"] = _error(unseen, [predict(getattr(look, kind)) for look in unseen])
        course.mark(done, **errors)
    return LifetimeFile(rounded=fitted["rounded"], filtered=fitted["filtered"])


def _error(looks: list[Look], guesses: list[float]) -> float:
    return float(np.abs(np.subtract(guesses, [look.death_cycle for look in looks])).mean())


def _watch(seed: int) -> list[Look]:
    """Each buried civilian is found at some time, and reported on now and then until it dies."""
    simulation = Simulation(load_blueprint("city", "league", SETTINGS).draw(seed))
    people, history = simulation.world.people, []
    while not simulation.finished:
        history.append((people.hp.copy(), people.damage.copy()))
        simulation.step({})
    hp, damage = np.array(history).swapaxes(0, 1)
    atlas, random, looks = Atlas(simulation.briefing), stream(seed, "looks"), []
    sight, injuries = atlas.rules.sight, Injuries(atlas)
    straight = Lifetime(Mind(atlas, atlas.seats[0], seed, {}))
    lost_steps = (FULL_HP - rounded(hp, sight.hp_precision)) // atlas.hp_step
    damage_steps = np.minimum(
        rounded(damage, sight.damage_precision) // sight.damage_precision, Victims.STEPS
    )
    for row in np.flatnonzero(simulation.world.has_role(Role.CIVILIAN) & (people.buriedness > 0)).tolist():
        death_cycle, cycle = int((hp[:, row] > 0).sum()), int(random.integers(3, FOUND_BY_CYCLE))
        track = Track(injuries, cycle, random)
        while cycle <= min(death_cycle, LAST_LOOK_CYCLE):
            steps = lost_steps.item(cycle - 1, row), damage_steps.item(cycle - 1, row)
            news = Victims(cycle, row, hp_lost_steps=steps[0], damage_steps=steps[1])
            told = as_told(atlas, news)
            looks.append(Look(told, track.refine(told), straight.outlook(news).death_cycle, death_cycle))
            cycle += int(random.integers(1, MOST_CYCLES_BETWEEN_LOOKS + 1))
    return looks
