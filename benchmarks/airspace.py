"""Conflicts among aircraft under evolved crossing costs, on a generated map of 256 by 256 cells.

Each trial evolves its own networks, on new traffic in every generation, and is scored on unseen traffic.
"""

import click
import numpy as np
from scipy import ndimage

from aftershock.agents.methods.paths import undirected
from aftershock.agents.methods.sector_costs import DESIGNS, Design, Ways
from aftershock.agents.methods.sector_traffic import FITNESS_POWERS, POPULATION, Demand, Pace, Traffic
from aftershock.agents.yunlu.sectors import divide
from aftershock.launch.batch.statistics import margin_of
from aftershock.protocol.arrays import Floats

SIDE, SECTORS, AIRFIELDS, TYPES = 256, 15, 24, 3
HILL_CELLS, HILL_SHARE = 8, 0.2
PACE = Pace(stride=1, radius=2, cell=1, period=5)
STEPS, FLIGHTS = 400, 320
"""About 100 are in the air at once."""
TEST_DEMANDS = 20


class Airspace:
    def __init__(self, random: np.random.Generator) -> None:
        height = ndimage.gaussian_filter(random.random((SIDE, SIDE)), HILL_CELLS)
        regions = ndimage.label(height < np.quantile(height, 1 - HILL_SHARE))[0]
        cells = np.argwhere(regions == np.bincount(regions[regions > 0]).argmax())
        number = np.full((SIDE + 1, SIDE + 1), -1)
        number[*cells.T] = np.arange(len(cells))
        moves = (1, 0), (0, 1), (1, 1), (1, -1)
        ends = np.concatenate(
            [np.column_stack((number[*cells.T], number[*(cells + move).T])) for move in moves]
        )
        ends = ends[ends[:, 1] >= 0]
        graph = undirected(len(cells), ends, np.linalg.norm(cells[ends[:, 0]] - cells[ends[:, 1]], axis=1))
        self.traffic = Traffic(Ways.of(graph, cells), divide(graph, cells, SECTORS).of_area, TYPES, PACE)
        self._airfields = random.choice(len(cells), AIRFIELDS, replace=False)

    def demand(self, random: np.random.Generator) -> Demand:
        """No two flights leave in one step, so that no conflict is there from the start."""
        origins = random.integers(AIRFIELDS, size=FLIGHTS)
        goals = (origins + random.integers(1, AIRFIELDS, FLIGHTS)) % AIRFIELDS
        steps, kinds = (
            np.sort(random.choice(STEPS, FLIGHTS, replace=False)),
            random.integers(TYPES, size=FLIGHTS),
        )
        return Demand(
            np.column_stack((steps, self._airfields[origins], self._airfields[goals], kinds)), STEPS
        )

    def trial(self, design: Design, fitness: str, generations: int, random: np.random.Generator) -> Floats:
        """Rows for the evolved, the first random and uniform costs; of conflicts, deliveries and aircraft."""
        tests = [self.demand(random) for _ in range(TEST_DEMANDS)]
        teams = self.traffic.random_teams(design, POPULATION, random)
        demands = ([self.demand(random)] for _ in range(generations))
        *_, evolved = self.traffic.evolve(design, fitness, teams, demands, random)
        figures = []
        for rivals in ([evolved], teams, [0 * evolved]):
            runs = [self.traffic.run(design, rivals[k % len(rivals)], test) for k, test in enumerate(tests)]
            figures.append([(run.conflicts.sum(), run.deliveries, run.vehicle_steps / STEPS) for run in runs])
        return np.mean(figures, axis=1)


def change(evolved: Floats, rival: Floats) -> str:
    percents = 100 * (evolved / rival - 1)
    return f"{percents.mean():+.1f} ± {margin_of(percents):.1f}%"


@click.command(help=__doc__)
@click.option("--design", "designs", type=click.Choice(list(DESIGNS)), multiple=True, default=list(DESIGNS))
@click.option("--fitness", "fitnesses", type=click.Choice(list(FITNESS_POWERS)), multiple=True)
@click.option("--generations", type=click.IntRange(1), default=100, show_default=True)
@click.option("--trials", type=click.IntRange(2), default=20, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=101, show_default=True, help="Draws the map too.")
def main(
    designs: tuple[str, ...], fitnesses: tuple[str, ...], generations: int, trials: int, seed: int
) -> None:
    airspace = Airspace(np.random.default_rng(seed))
    click.echo(
        "| Network | Fitness | In the air | Conflicts | against random | against uniform "
        f"| Deliveries | against random | against uniform |\n{'|---' * 9}|"
    )
    for design in designs:
        for fitness in fitnesses or FITNESS_POWERS:
            randoms = (np.random.default_rng((seed, 1 + trial)) for trial in range(trials))
            *measures, aircraft = np.array(
                [airspace.trial(DESIGNS[design], fitness, generations, r) for r in randoms]
            ).T
            shown = (
                f"{own.mean():.0f} | {change(own, first)} | {change(own, flat)}"
                for own, first, flat in measures
            )
            click.echo(f"| {design} | {fitness} | {aircraft[0].mean():.0f} | {' | '.join(shown)} |")


if __name__ == "__main__":
    main()
