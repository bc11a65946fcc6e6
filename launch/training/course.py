"""One run of training: its seeds, its workers, its progress, and the two files that it leaves."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from ...agents.learned import Learned
from ...maps.seeds import stream
from ..analysis.output import replacing
from ..batch.calls import call_each
from ..batch.pools import Pool, open_pool
from . import METHODS

A = TypeVar("A")
R = TypeVar("R")


@dataclass
class Course:
    seed: int
    rounds: int
    out: Path
    say: Callable[[str], None]
    scheduler: str | None = None
    jobs: int | None = None
    curve: list[dict[str, float]] = field(default_factory=list, init=False)
    _pool: Pool | None = field(default=None, init=False)

    def map(self, play: Callable[[A], R], arguments: Iterable[A]) -> Iterator[R]:
        """`play(argument)` for each, on the workers. The results come in the arguments' order.

        `play` is a module's own function, annotated with types that msgspec can read, or numpy arrays.
        It must depend on its argument alone. Arguments are drawn ahead, so none may depend on a result.
        """
        self._pool = self._pool or open_pool(self.scheduler, self.jobs, self.say)
        return call_each(self._pool, play, arguments)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()

    def match_seeds(self, purpose: str, count: int) -> list[int]:
        """Seeds too large to be ones that anybody reports on. Each purpose has its own."""
        return stream(self.seed, f"training/{purpose}").integers(2**32, 2**62, count).tolist()

    def is_marked(self, rounds_done: int) -> bool:
        """The usual points of a curve: after 1, 2, 4, ... rounds, and after the last."""
        return rounds_done.bit_count() == 1 or rounds_done == self.rounds

    def mark(self, rounds_done: int, **figures: float) -> None:
        """Add a point to the learning curve, and show it."""
        self.curve.append({"round": rounds_done, **{name: round(x, 4) for name, x in figures.items()}})
        shown = ", ".join(f"{name} {figure:.4g}" for name, figure in figures.items())
        self.say(f"Round {rounds_done}/{self.rounds}: {shown}")


def run_course(method: str, course: Course) -> tuple[Path, Path]:
    """Train, and return the paths of the learned file and of its curve."""
    paths = course.out / f"{method}.json", course.out / f"{method}-curve.csv"
    # Opened first, so that a bad folder is refused before the work and not after it.
    with replacing(paths[0], b'{"format":') as file, replacing(paths[1], b"round,") as curve_file:
        with closing(course):
            learned: Learned = import_module(f"{__package__}.{METHODS[method].module}").train(course)
        learned = replace(learned, method=method, seed=course.seed, rounds=course.rounds)
        file.write(json.dumps(msgspec.to_builtins(learned), separators=(",", ":")).encode() + b"\n")
        table = io.StringIO()
        writer = csv.DictWriter(table, list(course.curve[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(course.curve)
        curve_file.write(table.getvalue().encode())
    return paths
