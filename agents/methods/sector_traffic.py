"""The traffic in which crossing costs are evolved: vehicles that plan once, never wait, and may conflict."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...protocol.arrays import Floats, Ints, compiled
from .coevolution import Coevolution
from .sector_costs import HEADINGS, Design, Ways, a_star, corridor, crossing_costs, heading_of

FITNESS_POWERS = {"linear": 1, "quadratic": 2}
POPULATION = 10
MOST_SECTORS = 62
"""A corridor is remembered as the bits of one integer."""


class Pace(NamedTuple):
    stride: float
    """The distance covered in a step."""
    radius: float
    """Two vehicles this near each other are in conflict."""
    cell: float
    """The side of the squares in which conflicts are counted."""
    stray_factor: float = math.inf
    """How much longer a way outside the chosen sectors counts."""
    period: int = 1
    """Steps from one count of the traffic to the next."""
    lag: int = 0
    """Steps until a count has become the costs that vehicles know."""


class Demand(NamedTuple):
    trips: Ints
    """Rows of step, origin, goal and type of vehicle, in order of step."""
    steps: int


class Outcome(NamedTuple):
    conflicts: Ints
    """For each cell that had any."""
    deliveries: int
    vehicle_steps: int

    def fitness(self, name: str) -> float:
        return -float((self.conflicts ** FITNESS_POWERS[name]).sum())


class Traffic:
    def __init__(self, ways: Ways, sector_of: Ints, types: int, pace: Pace) -> None:
        if sector_of.max() >= MOST_SECTORS:
            raise ValueError(f"there can be at most {MOST_SECTORS} sectors")
        self._ways = ways._replace(places=ways.places - ways.places.min(axis=0))
        self._sectors, self._sector_of = ways.between(sector_of), sector_of
        # Whole numbers in these would have the kernels compiled a second time.
        stride, radius, cell, stray_factor = map(float, pace[:4])
        self._types, self._pace = types, Pace(stride, radius, cell, stray_factor, pace.period, pace.lag)
        self._tracks = _no_tracks()

    def random_teams(self, design: Design, count: int, random: np.random.Generator) -> Floats:
        """By team, sector and gene. A team whose genes are all 0 gives uniform costs."""
        return random.uniform(-1, 1, (count, len(self._sectors.places), design.genes(self._types)))

    def run(self, design: Design, team: Floats, demand: Demand) -> Outcome:
        world = self._ways, self._sectors, self._sector_of, self._types, self._pace, self._tracks
        cells, deliveries, vehicle_steps = _run(*world, int(design), team, demand)
        return Outcome(np.unique(cells, return_counts=True)[1], deliveries, vehicle_steps)

    def evolve(
        self, design: Design, fitness: str, teams: Floats, demands: Iterable[Sequence[Demand]],
        random: np.random.Generator,
    ) -> Iterator[Floats]:  # fmt: skip
        """The best team of each generation. All teams of one generation meet the same demands."""
        evolution = Coevolution(teams, random)
        for batch in demands:
            evolution.advance(self._judge(design, fitness, batch))
            yield evolution.champions

    def _judge(self, design: Design, fitness: str, batch: Sequence[Demand]) -> Callable[[Floats], float]:
        return lambda team: sum(self.run(design, team, demand).fitness(fitness) for demand in batch)


Tracks = dict[tuple[int, int, int], Floats]
"""By origin, goal and corridor: rows of x, y, sector and heading, one for each step."""


@compiled
def _no_tracks() -> Tracks:
    return {(-1, -1, -1): np.empty((0, 4))}


@compiled
def _run(
    ways: Ways, sectors: Ways, sector_of: Ints, types: int, pace: Pace, tracks: Tracks,
    design: int, team: Floats, demand: Demand,
) -> tuple[Ints, int, int]:  # fmt: skip
    trips, steps = demand
    # Nobody waits or plans again, so a vehicle's whole future is written down when it sets out.
    counts = np.zeros((steps // pace.period + 1, len(team), types, HEADINGS))
    present, xs, ys = np.zeros(steps, np.int64), np.empty((steps, len(trips))), np.empty((steps, len(trips)))
    costs, counted, deliveries = crossing_costs(design, team, counts[0]), 0, 0
    for k in range(len(trips)):
        start, origin, goal, kind = trips[k, 0], trips[k, 1], trips[k, 2], trips[k, 3]
        latest = (start - pace.lag) // pace.period
        if latest > counted:
            costs, counted = crossing_costs(design, team, counts[latest]), latest
        chosen = 1 << sector_of[origin]
        if sector_of[origin] != sector_of[goal]:
            for sector in corridor(sectors, costs, sector_of[origin], sector_of[goal]):
                chosen |= 1 << sector
        if (origin, goal, chosen) not in tracks:
            tracks[origin, goal, chosen] = _track(ways, sector_of, pace, origin, goal, chosen)
        track = tracks[origin, goal, chosen]
        deliveries += chosen >> sector_of[goal] & 1 and len(track) <= steps - start
        for step in range(start, min(start + len(track), steps)):
            age = step - start
            xs[step, present[step]], ys[step, present[step]] = track[age, 0], track[age, 1]
            present[step] += 1
            if step % pace.period == 0:
                counts[step // pace.period, int(track[age, 2]), kind, int(track[age, 3])] += 1
    cells = [0][:0]
    for step in range(steps):
        x, y = xs[step], ys[step]
        for one in range(present[step]):
            # Counting first lets the usual case, of nobody near, run without a branch.
            near = 0
            for other in range(one):
                near += (x[one] - x[other]) ** 2 + (y[one] - y[other]) ** 2 <= pace.radius**2
            for other in range(one if near else 0):
                if (x[one] - x[other]) ** 2 + (y[one] - y[other]) ** 2 <= pace.radius**2:
                    column, row = (x[one] + x[other]) / (2 * pace.cell), (y[one] + y[other]) / (2 * pace.cell)
                    cells.append(int(row) << 32 | int(column))
    return np.array(cells), deliveries, present.sum()


@compiled
def _track(ways: Ways, sector_of: Ints, pace: Pace, origin: int, goal: int, chosen: int) -> Floats:
    """From the first step after the origin to the last before the goal."""
    factors = np.empty(len(sector_of))
    for node in range(len(factors)):
        factors[node] = 1.0 if chosen >> sector_of[node] & 1 else pace.stray_factor
    nodes, rows, ahead = a_star(ways, factors, origin, goal), [(0.0, 0.0, 0.0, 0.0)][:0], pace.stride
    for leg in range(len(nodes) - 1):
        here, there = nodes[leg], nodes[leg + 1]
        x, y = ways.places[here, 0], ways.places[here, 1]
        dx, dy = ways.places[there, 0] - x, ways.places[there, 1] - y
        length, heading = math.hypot(dx, dy), heading_of(ways.places, here, goal)
        while ahead < length:
            share = ahead / length
            rows.append((x + share * dx, y + share * dy, float(sector_of[here]), float(heading)))
            ahead += pace.stride
        ahead -= length
    return np.array(rows) if rows else np.empty((0, 4))
