"""What a change of routing does to a team's score and crowding, on paired seeds, as a Markdown table.

Crowding counts, at the end of each cycle, the pairs of platoons that drove in it and are within 10 m of each
other. A stall is a cycle's driving that gains less than 5 m. Both are given for every 100 cycles of driving.
"""

import time

import click
import numpy as np
from scipy.spatial.distance import pdist

from aftershock.agents.beliefs import place_of
from aftershock.launch.batch.statistics import margin_of
from aftershock.launch.rehearsal import Rehearsal
from aftershock.launch.training.sector_costs import CROWDED_MM
from aftershock.maps.load import load_blueprint
from aftershock.protocol.actions import Move
from aftershock.protocol.settings import parse_assignments

STALL_MM = 5_000
CHANGES = ("routing=rags", "routing=sectors", "routing=sectors+routing.roads=rags")


def play(scenario: str, rule_set: str, settings: tuple[str, ...], name: str, seed: int) -> tuple[float, ...]:
    """Score, crowding, stalls, cycles of driving, and the match's CPU time in s."""
    started_s = time.process_time()
    rehearsal = Rehearsal(load_blueprint(scenario, rule_set, parse_assignments(settings)).draw(seed), name)
    simulation = rehearsal.simulation
    pairs = stalls = drives = 0
    while not simulation.finished:
        before = simulation.percepts
        decisions = rehearsal.play_cycle()
        if drivers := [who for who, decision in decisions.items() if isinstance(decision.action, Move)]:
            was, now = (
                np.array([place_of(seen[who].me) for who in drivers])
                for seen in (before, simulation.percepts)
            )
            pairs += (pdist(now) <= CROWDED_MM).sum()
            stalls += (np.linalg.norm(now - was, axis=1) < STALL_MM).sum()
            drives += len(drivers)
    share = 100 / max(drives, 1)
    return simulation.score, pairs * share, stalls * share, drives, time.process_time() - started_s


@click.command(help=__doc__)
@click.argument("changes", nargs=-1)
@click.option("--team", default="yunlu", show_default=True)
@click.option("--scenario", default="town", show_default=True)
@click.option("--rules", "rule_sets", multiple=True, default=("league", "classic"), show_default=True)
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE")
@click.option("--first-seed", default=101, show_default=True)
@click.option("--seeds", type=click.IntRange(2), default=10, show_default=True)
def main(
    changes: tuple[str, ...], team: str, scenario: str, rule_sets: tuple[str, ...], settings: tuple[str, ...],
    first_seed: int, seeds: int,
) -> None:  # fmt: skip
    click.echo(f"| Rules | Team | Score | Crowding | Stalls | Cycles driven | CPU s |\n{'|---' * 7}|")
    for rule_set in rule_sets:
        base = None
        for name in (team, *(f"{team}+{change}" for change in changes or CHANGES)):
            played = np.array(
                [play(scenario, rule_set, settings, name, first_seed + k) for k in range(seeds)]
            )
            cells = [f"{mean:.1f}" for mean in played.mean(axis=0)]
            if base is None:
                base = played
            else:
                margins = map(margin_of, (played - base).T)
                cells[:-1] = map("{:+.1f} ± {:.1f}".format, (played - base).mean(axis=0)[:-1], margins)
            click.echo(f"| {rule_set} | `{name}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
