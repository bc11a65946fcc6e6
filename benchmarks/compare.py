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

from aftershock.launch.batch.statistics import margin_of
from aftershock.launch.rehearsal import Rehearsal
from aftershock.maps.load import load_blueprint
from aftershock.maps.scenario import Scenario
from aftershock.protocol.city import PLATOONS
from aftershock.protocol.messages import Decision
from aftershock.protocol.settings import parse_assignments


class Outcome(NamedTuple):
    score: float
    turn_ms: float
    """A platoon's mean CPU time."""
    longest_ms: float
    radio_bytes: float
    """Offered in a cycle."""


class Timed(Rehearsal):
    def __init__(self, scenario: Scenario, team_name: str) -> None:
        super().__init__(scenario, team_name)
        self._timed = {seat.id for seat in self.simulation.seats if seat.role in PLATOONS}
        self.turns_s: list[float] = []

    def think(self, who: int) -> Decision:
        start_s = time.process_time()
        decision = super().think(who)
        if who in self._timed:
            self.turns_s.append(time.process_time() - start_s)
        return decision


def play(scenario: str, rule_set: str | None, settings: tuple[str, ...], name: str, seed: int) -> Outcome:
    match = Timed(load_blueprint(scenario, rule_set, parse_assignments(settings)).draw(seed), name)
    simulation, turns_s, radio_bytes = match.simulation, match.turns_s, 0
    channels = simulation.briefing.rules.comms.active
    gc.freeze()  # As the agents' template does: else one turn pays for walking all that numba has loaded.
    for decisions in match.cycles():
        for decision in decisions.values():
            radio_bytes += sum(len(m.data) for m in decision.messages if channels[m.channel].kind == "radio")
    gc.unfreeze()
    gc.collect()
    cycles = simulation.briefing.rules.cycles
    return Outcome(simulation.score, 1e3 * statistics.mean(turns_s), 1e3 * max(turns_s), radio_bytes / cycles)


def interval(values: list[float], sign: str = "") -> str:
    """The mean, and the half-width of its 95% interval."""
    return f"{statistics.mean(values):{sign}.1f} ± {margin_of(values):.1f}"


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
