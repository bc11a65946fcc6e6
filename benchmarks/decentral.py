"""What the two Dec-POMDP parts gain in `town`, on paired seeds, as a Markdown table.

News is the number of facts that reached an agent who did not know them, over a whole match.
"""

import click
import numpy as np
from scipy import stats

from aftershock.agents.registry import load_team
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.maps.seeds import agent_seed

TRIALS = [
    # Rules, setting, and teams. The first team is the one without the part.
    ("league", "radio.collisions", 1, ("greedy", "greedy+contention")),
    ("league", "radio.enabled", False, ("greedy+gossip", "greedy+gossip+coordination=meetings")),
]


def play(simulation: Simulation, team_name: str, seed: int) -> tuple[float, int]:
    """The score and the news."""
    team, news = load_team(team_name)(simulation.briefing), 0
    agents = {seat.id: team.agent(seat, agent_seed(seed, seat.id)) for seat in simulation.seats}
    while not simulation.finished:
        simulation.step({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        news += sum(len(agent.beliefs.hearsay) for agent in agents.values())
    return simulation.score, news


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
            results = np.array([play(Simulation(blueprint.draw(seed)), team, seed) for seed in drawn])
            without = results if without is None else without
            gains = results - without
            margins = stats.t.ppf(0.975, seeds - 1) * stats.sem(gains)
            cells = [rule_set, f"`{key}={str(value).lower()}`", f"`{team}`"]
            for k, form in enumerate((".1f", ",.0f")):
                gain = "" if results is without else f"{gains[:, k].mean():+{form}} ± {margins[k]:{form}}"
                cells += [f"{results[:, k].mean():{form}}", gain]
            click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
