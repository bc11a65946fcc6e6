"""Risk-Aware Graph Search and its rivals on random graphs, as a Markdown table.

Each figure is the mean percentage by which a walk costs more than the best path in hindsight.
"""

import math

import click
import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from aftershock.agents.methods.rags import END, Paths, UncertainGraph, sweep, walk
from aftershock.agents.methods.sector_costs import Ways, a_star
from aftershock.launch.batch.statistics import margin_of
from aftershock.protocol.arrays import Floats

VERTICES, SIDE, GREATEST_MEAN = 100, 100.0, 100.0
START, GOAL = 0, VERTICES - 1
RADIUS = SIDE * math.sqrt(6 * math.log(VERTICES) / (math.pi * VERTICES))
WALKERS = ("A*", "Replanning", "Greedy", "RAGS, 2015 rule", "RAGS, p = 0.6")


def trial(greatest_variance: float, random: np.random.Generator) -> list[float]:
    """One graph, crossed from corner to corner. A negative draw counts as 0."""
    places = random.uniform(0, SIDE, (VERTICES, 2))
    places[START], places[GOAL] = 0, SIDE
    apart = np.linalg.norm(places[:, None] - places, axis=2)
    lengths = csr_array(apart * (apart <= RADIUS))
    ways = Ways.of(lengths, places)
    means, variances = random.random((2, lengths.nnz)) * [[GREATEST_MEAN], [greatest_variance]]
    costs = ways.lengths + np.maximum(0, random.normal(means, np.sqrt(variances)))
    graph = UncertainGraph(ways.first, ways.heads, ways.lengths + means, variances)
    true = csr_array((costs, ways.heads, ways.first))
    expected, is_goal = ways._replace(lengths=graph.means), np.arange(VERTICES) == GOAL
    planned = a_star(expected, np.ones(VERTICES), START, GOAL)
    strict, likely = sweep(graph, START, is_goal, None), sweep(graph, START, is_goal, 0.6)
    paid = (
        true[planned[:-1], planned[1:]].sum(),
        replanning(expected, costs),
        greedy(strict, costs),
        costs[walk(strict, costs)].sum(),
        costs[walk(likely, costs)].sum(),
    )
    best = dijkstra(true, indices=START)[GOAL]
    return [100 * (cost / best - 1) for cost in paid]


def replanning(expected: Ways, costs: Floats) -> float:
    """A* again at each vertex, with every cost seen so far. D* takes the same path."""
    known, here, paid = expected._replace(lengths=expected.lengths.copy()), START, 0.0
    while here != GOAL:
        out = slice(known.first[here], known.first[here + 1])
        known.lengths[out] = costs[out]
        here = a_star(known, np.ones(VERTICES), here, GOAL)[1]
        paid += costs[out][known.heads[out] == here].item()
    return paid


def greedy(paths: Paths, costs: Floats) -> float:
    """Always the cheapest edge that keeps to one of the paths."""
    edges, paid = paths.edges, 0.0
    while edges[0, 0] != END:
        edge = min(edges[:, 0], key=costs.item)
        edges, paid = edges[edges[:, 0] == edge, 1:], paid + costs[edge]
    return paid


@click.command(help=__doc__)
@click.option(
    "--variance", "variances", type=click.FloatRange(1, 400), multiple=True, default=(5, 10, 20, 400)
)
@click.option("--graphs", type=click.IntRange(2), default=200, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=101, show_default=True)
def main(variances: tuple[float, ...], graphs: int, seed: int) -> None:
    click.echo(f"| v | {' | '.join(WALKERS)} | A* less the last, 95% interval |\n{'|---' * 7}|")
    for variance in variances:
        random = np.random.default_rng(seed)
        excess = np.array([trial(variance, random) for _ in range(graphs)])
        gains, shown = excess[:, 0] - excess[:, -1], " | ".join(f"{mean:.2f}" for mean in excess.mean(axis=0))
        click.echo(f"| {variance:g} | {shown} | {gains.mean():.2f} ± {margin_of(gains):.2f} |")


if __name__ == "__main__":
    main()
