"""Evolving the sectors' networks, in a traffic model that replays the journeys of real matches.

A generation is 20 teams, each tried on the same journeys. As matches, one generation would take minutes.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

import numpy as np

from ...agents.atlas import Atlas
from ...agents.methods.sector_costs import DESIGNS, Design
from ...agents.methods.sector_traffic import FITNESS_POWERS, POPULATION, Demand, Pace, Traffic
from ...agents.navigation.crossings import PERIOD_CYCLES, BySector, Networks, street_plan
from ...agents.navigation.roadmap import PACE_MM
from ...kernel.simulation import Simulation
from ...maps.load import load_blueprint
from ...maps.seeds import stream
from ...protocol.actions import Move
from ...protocol.arrays import Floats, Ints
from ...protocol.city import PLATOONS
from ..rehearsal import Rehearsal
from .bouts import SCENARIO, Bout, bouts
from .course import Course

TEAM, CYCLES = "greedy", 150
CROWDED_MM = 10_000.0
STEPS_A_CYCLE, LAG_CYCLES = 2, 2
PACE = Pace(
    PACE_MM / STEPS_A_CYCLE,
    CROWDED_MM,
    CROWDED_MM,
    BySector.stray_factor,
    PERIOD_CYCLES * STEPS_A_CYCLE,
    LAG_CYCLES * STEPS_A_CYCLE,
)
MATCHES, UNSEEN_MATCHES, MATCHES_A_GENERATION = 8, 4, 2
MARK_PERIOD = 10


def train(course: Course) -> Networks:
    """The curve gives conflicts in a match's journeys, on matches that are not learned from."""
    seeds = course.match_seeds("sector-costs", MATCHES + UNSEEN_MATCHES)
    demands = []
    for trips in course.map(journeys, bouts(seeds, ("league", "classic"), CYCLES)):
        demands.append(Demand(trips, CYCLES * STEPS_A_CYCLE))
        course.say(f"Match {len(demands)}/{len(seeds)}: {len(trips)} journeys")
    atlas = Atlas(Simulation(load_blueprint(SCENARIO).draw(seeds[0])).briefing)
    return evolve(course, atlas, demands[:MATCHES], demands[MATCHES:])


def evolve(course: Course, atlas: Atlas, known: Sequence[Demand], unseen: Sequence[Demand]) -> Networks:
    ways, sector_of = street_plan(atlas)
    traffic = Traffic(ways, sector_of, len(PLATOONS), PACE)
    by_road = Traffic(ways, sector_of, len(PLATOONS), PACE._replace(stray_factor=1))

    def conflicts(design: Design, team: Floats, model: Traffic = traffic) -> float:
        return float(np.mean([model.run(design, team, demand).conflicts.sum() for demand in unseen]))

    def batches(random: np.random.Generator) -> Iterator[list[Demand]]:
        for _ in range(course.rounds):
            yield [known[k] for k in random.permutation(len(known))[:MATCHES_A_GENERATION]]

    drawn = traffic.random_teams(Design.PLAIN, POPULATION, stream(course.seed, "sector-costs/random"))
    rivals = {
        "by_road": conflicts(Design.PLAIN, drawn[0], by_road),
        "uniform": conflicts(Design.PLAIN, 0 * drawn[0]),
        "random": float(np.mean([conflicts(Design.PLAIN, team) for team in drawn])),
    }
    runs = {}
    for (network, design), fitness in product(DESIGNS.items(), FITNESS_POWERS):
        random = stream(course.seed, f"sector-costs/{network}/{fitness}")
        teams = traffic.random_teams(design, POPULATION, random)
        runs[f"{network}/{fitness}"] = design, traffic.evolve(design, fitness, teams, batches(random), random)
    for done in range(1, course.rounds + 1):
        best = {name: (design, next(run).round(2)) for name, (design, run) in runs.items()}
        if done % MARK_PERIOD == 0 or done in (1, course.rounds):
            course.mark(done, **rivals, **{name: conflicts(*team) for name, team in best.items()})
    return Networks(genes={name: team.tolist() for name, (_, team) in best.items()})


def journeys(bout: Bout) -> Ints:
    """A journey is the cycles in a row in which a platoon drives for one target. It ends where that did."""
    rehearsal = Rehearsal(bout.scenario(), TEAM)
    simulation, index_of = rehearsal.simulation, rehearsal.world.layout.index_of
    logs: dict[int, list[tuple[int | None, int, int, int]]] = {who: [] for who in rehearsal.agents}
    while not simulation.finished:
        before = simulation.percepts
        for who, decision in rehearsal.play_cycle().items():
            if (was := before[who].me) and (now := simulation.percepts[who].me):
                target = decision.target if isinstance(decision.action, Move) else None
                logs[who].append((target, before[who].cycle, index_of[was.position], index_of[now.position]))
    trips = []
    for seat in simulation.seats:
        for target, run in groupby(logs[seat.id], key=lambda entry: entry[0]):
            entries = list(run)
            (_, start, origin, _), goal = entries[0], entries[-1][3]
            if target is not None and origin != goal:
                trips.append(((start - 1) * STEPS_A_CYCLE, origin, goal, PLATOONS.index(seat.role)))
    return np.array(sorted(trips), np.int64).reshape(-1, 4)
