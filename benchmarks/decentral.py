"""What the two Dec-POMDP parts gain in `town`, on paired seeds, as a Markdown table.

News is the number of facts that reached an agent who did not know them, over a whole match.
"""

import click
import numpy as np

from aftershock.launch.batch.statistics import margin_of
from aftershock.launch.rehearsal import Rehearsal
from aftershock.maps.load import load_blueprint

TRIALS = [
    # Rules, setting, and teams. The first team is the one without the part.
    ("league", "radio.collisions", 1, ("greedy", "greedy+contention")),
    ("league", "radio.enabled", False, ("greedy+gossip", "greedy+gossip+coordination=meetings")),
]


def play(rehearsal: Rehearsal) -> tuple[float, int]:
    """The score and the news."""
    news = sum(len(agent.beliefs.hearsay) for _ in rehearsal.cycles() for agent in rehearsal.agents.values())
    return rehearsal.simulation.score, news


@click.command(help=__doc__)
@click.option("--first-seed", default=101, show_default=True)
@click.option("--seeds", type=click.IntRange(2), default=10, show_default=True)
def main(first_seed: int, seeds: int) -> None:
    click.echo("| Rules | Setting | Team | Score | Gain, 95% interval | News | Gain, 95% interval |")
    click.echo("|---|---|---|---|---|---|---|")
    for rule_set, key, value, teams in TRIALS:
        blueprint, without = load_blueprint("town", rule_set, {key: value}), None
        for team in teams:
            drawn = range(first_seed, first_seed + seeds)
            results = np.array([play(Rehearsal(blueprint.draw(seed), team)) for seed in drawn])
            without = results if without is None else without
            gains = results - without
            margins = [margin_of(column) for column in gains.T]
            cells = [rule_set, f"`{key}={str(value).lower()}`", f"`{team}`"]
            for k, form in enumerate((".1f", ",.0f")):
                gain = "" if results is without else f"{gains[:, k].mean():+{form}} ± {margins[k]:{form}}"
                cells += [f"{results[:, k].mean():{form}}", gain]
            click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
