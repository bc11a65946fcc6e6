"""How soon an empty brigade reaches water that it must find: by pheromone, and by a random search.

A trip that the match ends counts with the cycles that it had taken by then.
"""

import statistics

import click

from aftershock.launch.batch.statistics import margin_of
from aftershock.launch.rehearsal import Rehearsal
from aftershock.maps.load import load_blueprint
from aftershock.protocol.settings import parse_assignments

UNKNOWN = "ant+firefighting.water_known=false"
TEAMS = {
    "random search": f"{UNKNOWN}+firefighting.alpha=0+firefighting.beta=0",
    "ants, silent": f"{UNKNOWN}+silent",
    "ants": UNKNOWN,
}


def trips(scenario: str, settings: tuple[str, ...], team_name: str, seed: int) -> list[int]:
    """The cycles for which a brigade stayed empty, each time."""
    blueprint = load_blueprint(scenario, "classic", parse_assignments(settings))
    rehearsal = Rehearsal(blueprint.draw(seed), team_name)
    empty: dict[int, int] = {}
    ended = []
    while not rehearsal.simulation.finished:
        rehearsal.play_cycle()
        for who, percept in rehearsal.simulation.percepts.items():
            me = percept.me
            if me and me.water == 0 and me.hp and not me.buriedness:
                empty[who] = empty.get(who, 0) + 1
            elif who in empty:
                ended.append(empty.pop(who))
    return [*ended, *empty.values()]


@click.command(help=__doc__)
@click.argument("scenario", default="town")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE")
@click.option("--first-seed", default=101, show_default=True)
@click.option("--seeds", type=click.IntRange(2), default=10, show_default=True)
def main(scenario: str, settings: tuple[str, ...], first_seed: int, seeds: int) -> None:
    played = [
        [trips(scenario, settings, team, seed) for team in TEAMS.values()]
        for seed in range(first_seed, first_seed + seeds)
    ]
    played = [row for row in played if all(row)]
    if len(played) < 2:
        raise click.ClickException("too few brigades ran dry; play more seeds, or a scenario with more fires")
    click.echo(f"{len(played)} seeds in which every team ran dry.\n")
    click.echo("| Search | Trips | Cycles to water | Less than random, 95% interval |\n|---|---|---|---|")
    for k, name in enumerate(TEAMS):
        means = [statistics.mean(row[k]) for row in played]
        saved = [statistics.mean(row[0]) - mean for row, mean in zip(played, means, strict=True)]
        count, less = (
            sum(len(row[k]) for row in played),
            f"{statistics.mean(saved):.1f} ± {margin_of(saved):.1f}",
        )
        click.echo(f"| {name} | {count} | {statistics.mean(means):.1f} | {less if k else ''} |")


if __name__ == "__main__":
    main()
