"""A tournament: every team plays every scenario on the same seeds, and the league's points rank them."""

from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from .batch_file import BatchFile
from .plan import THINK_TIME_S, Match
from .reports import write_tournament_report
from .results import Row, write_replays, write_results
from .runner import Runner
from .standings import Standings


class Tournament:
    def __init__(self, path: Path) -> None:
        """Reads and checks the file, and all that it names."""
        self.file = file = BatchFile(path)
        self._entrants, self._blueprints = file.entrants(), file.blueprints()
        file.check_size(len(self._entrants) * len(self._blueprints))
        file.check_doors(self._entrants, self._blueprints)

    def play(self, runner: Runner, *, retry: bool = False) -> tuple[list[Row], dict[str, Any]]:
        file, folder = self.file, runner.store.folder
        seeds = runner.store.secret_seeds(file.seeds) if isinstance(file.seeds, int) else file.seeds
        think_time_s = file.think_time_s or THINK_TIME_S
        matches = [
            Match(blueprint, entrant, seed, think_time_s, file.connect_time_s)
            for seed, blueprint, entrant in product(seeds, self._blueprints, self._entrants)
        ]
        results = runner.run(matches, retry=retry)

        teams, scenarios = [e.name for e in self._entrants], [b.name for b in self._blueprints]
        scores = np.reshape(
            [result.ending.score for result in results], (len(seeds), len(scenarios), len(teams))
        )
        standings = Standings(teams, scenarios, scores.T)
        rows = [
            Row(match.entrant.name, match.blueprint.name, match.seed, result, {"points": points})
            for match, result, points in zip(
                matches, results, standings.points.T.ravel().tolist(), strict=True
            )
        ]
        write_results(folder, rows)
        write_replays(folder, rows, rows[: len(teams) * len(scenarios)], file.replays)
        write_tournament_report(folder, file.name, rows, standings, think_time_s)
        return rows, {"standings": standings.table, "comparisons": standings.comparisons}
