"""A team's gain over `idle`, on paired seeds, as a Markdown table.

Matches are played in-process, which gives the same scores as a process per agent.
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor

import click
from scipy import stats

from aftershock.agents.registry import load_team
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.maps.seeds import agent_seed


def play(scenario: str, rule_set: str, team_name: str, seed: int) -> tuple[float, float]:
    """The score, and the mean CPU time of an agent's turn in ms."""
    simulation = Simulation(load_blueprint(scenario, rule_set).draw(seed))
    team = load_team(team_name)(simulation.briefing)
    agents = {seat.id: team.agent(seat, agent_seed(seed, seat.id)) for seat in simulation.seats}
    thought_s, turns = 0.0, 0
    while not simulation.finished:
        start_s = time.process_time()
        decisions = {seat_id: agent.think(simulation.percepts[seat_id]) for seat_id, agent in agents.items()}
        thought_s, turns = thought_s + time.process_time() - start_s, turns + len(agents)
        simulation.step(decisions)
    return simulation.score, 1000 * thought_s / max(turns, 1)


@click.command(help=__doc__)
@click.argument("scenarios", nargs=-1, required=True)
@click.option("--team", default="greedy", show_default=True)
@click.option("--rules", "rule_sets", multiple=True, default=("league", "classic"), show_default=True)
@click.option("--first-seed", default=101, show_default=True)
@click.option("--seeds", type=click.IntRange(2), default=5, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Matches at once.  [default: one for each core]")
def main(
    scenarios: tuple[str, ...],
    team: str,
    rule_sets: tuple[str, ...],
    first_seed: int,
    seeds: int,
    jobs: int | None,
) -> None:
    click.echo(f"| Scenario | Rules | `idle` | `{team}` | Gain, 95% interval | Least gain | ms a turn |")
    click.echo("|---|---|---|---|---|---|---|")
    with ProcessPoolExecutor(jobs) as pool:
        rows = {
            (scenario, rule_set): [
                [pool.submit(play, scenario, rule_set, name, seed) for name in ("idle", team)]
                for seed in range(first_seed, first_seed + seeds)
            ]
            for scenario in scenarios
            for rule_set in rule_sets
        }
        for (scenario, rule_set), pairs in rows.items():
            floors = [idle.result()[0] for idle, _ in pairs]
            scores, turns_ms = zip(*(match.result() for _, match in pairs), strict=True)
            gains = [score - floor for score, floor in zip(scores, floors, strict=True)]
            margin = stats.t.ppf(0.975, seeds - 1) * stats.sem(gains)
            click.echo(
                f"| `{scenario.rstrip('/').rpartition('/')[2]}` | {rule_set} | {statistics.mean(floors):.1f} "
                f"| {statistics.mean(scores):.1f} | {statistics.mean(gains):.1f} ± {margin:.1f} "
                f"| {min(gains):.1f} | {statistics.median(turns_ms):.2f} |"
            )


if __name__ == "__main__":
    main()
