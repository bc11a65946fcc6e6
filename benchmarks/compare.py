"""Teams beside the first, on paired seeds, as a Markdown table.

A team that starts with + is the first with that change, as in `compare.py town yunlu +silent greedy`.
Matches are played in-process, which gives the same scores as a process per agent.
"""

import gc
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import click
from scipy import stats

from aftershock.agents.registry import load_team
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.maps.seeds import agent_seed
from aftershock.protocol.city import PLATOONS
from aftershock.protocol.settings import parse_assignments


class Outcome(NamedTuple):
    score: float
    turn_ms: float
    """A platoon's mean CPU time."""
    longest_ms: float
    radio_bytes: float
    """Offered in a cycle."""


def play(scenario: str, rule_set: str | None, settings: tuple[str, ...], name: str, seed: int) -> Outcome:
    simulation = Simulation(load_blueprint(scenario, rule_set, parse_assignments(settings)).draw(seed))
    team, channels = load_team(name)(simulation.briefing), simulation.briefing.rules.comms.active
    agents = {seat: team.agent(seat, agent_seed(seed, seat.id)) for seat in simulation.seats}
    turns_s, radio_bytes = [], 0
    gc.freeze()  # As the agents' template does: else one turn pays for walking all that numba has loaded.
    while not simulation.finished:
        decisions = {}
        for seat, agent in agents.items():
            start_s = time.process_time()
            decisions[seat.id] = decision = agent.think(simulation.percepts[seat.id])
            if seat.role in PLATOONS:
                turns_s.append(time.process_time() - start_s)
            radio_bytes += sum(len(m.data) for m in decision.messages if channels[m.channel].kind == "radio")
        simulation.step(decisions)
    gc.unfreeze()
    cycles = simulation.briefing.rules.cycles
    return Outcome(simulation.score, 1e3 * statistics.mean(turns_s), 1e3 * max(turns_s), radio_bytes / cycles)


def interval(values: list[float], sign: str = "") -> str:
    """The mean, and the half-width of its 95% interval."""
    margin = stats.t.ppf(0.975, len(values) - 1) * stats.sem(values)
    return f"{statistics.mean(values):{sign}.1f} ± {margin:.1f}"


@click.command(help=__doc__)
@click.argument("scenario")
@click.argument("teams", nargs=-1, required=True)
@click.option("--rules", "rule_set", help="[default: the scenario's own]")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE")
@click.option("--first-seed", default=101, show_default=True)
@click.option("--seeds", type=click.IntRange(2), default=10, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Matches at once.  [default: one for each core]")
def main(
    scenario: str, teams: tuple[str, ...], rule_set: str | None, settings: tuple[str, ...], first_seed: int,
    seeds: int, jobs: int | None,
) -> None:  # fmt: skip
    click.echo("| Team | Score | Beside the first | Turn, ms | Longest | Radio, bytes | Each seed |")
    click.echo("|---" * 7 + "|")
    with ProcessPoolExecutor(jobs) as pool:
        rows = [
            [
                pool.submit(play, scenario, rule_set, settings, teams[0] * team.startswith("+") + team, seed)
                for seed in range(first_seed, first_seed + seeds)
            ]
            for team in teams
        ]
        for team, row in zip(teams, rows, strict=True):
            scores, turns_ms, longest_ms, radio_bytes = zip(*(match.result() for match in row), strict=True)
            leads = [score - first.result().score for score, first in zip(scores, rows[0], strict=True)]
            click.echo(
                f"| `{team}` | {interval(scores)} | {interval(leads, '+')} "
                f"| {statistics.median(turns_ms):.2f} | {max(longest_ms):.0f} "
                f"| {statistics.mean(radio_bytes):.0f} | {' '.join(f'{score:.1f}' for score in scores)} |"
            )


if __name__ == "__main__":
    main()
