"""Whether memory stays flat over a very long match, and over many matches in one process."""

import tempfile
from pathlib import Path

import click
import psutil

from aftershock.kernel.records import Cycle
from aftershock.launch.matches import Setup, run_match
from aftershock.launch.watcher import Watcher
from aftershock.maps.load import load_blueprint

SAMPLES = 5


def show_memory(done: int, total: int, noun: str) -> None:
    if done % max(1, total // SAMPLES) == 0:
        click.echo(f"{done} {noun}: {psutil.Process().memory_info().rss / 1e6:.1f} MB")


class Gauge(Watcher):
    def __init__(self, cycles: int) -> None:
        self._cycles = cycles

    def played(self, cycle: Cycle) -> None:
        show_memory(cycle.number, self._cycles, "cycles")


@click.command(help=__doc__)
@click.argument("scenario", default="tiny")
@click.option("--team", default="vanguard", show_default=True)
@click.option("--cycles", default=5_000, show_default=True, help="Of the long match.")
@click.option("--matches", default=200, show_default=True, help="Each of 20 cycles.")
def main(scenario: str, team: str, cycles: int, matches: int) -> None:
    with tempfile.TemporaryDirectory() as out:
        endless = load_blueprint(scenario, None, {"cycles": cycles}).draw(901)
        run_match(endless, team, Setup(Path(out), watcher=Gauge(cycles)), in_process=True)
        short = load_blueprint(scenario, None, {"cycles": 20})
        for seed in range(1, matches + 1):
            run_match(short.draw(seed), team, Setup(Path(out)), in_process=True)
            show_memory(seed, matches, "matches")


if __name__ == "__main__":
    main()
