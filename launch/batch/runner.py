"""Playing a list of matches: each once, however often the runner is stopped."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from msgspec import msgpack

from ...protocol.errors import InputError
from .digests import release
from .jobs import Job, Reply
from .plan import Match, identities
from .pools import Pool, check_pool, open_pool
from .progress import Progress
from .store import Store, Stored

_LOOK_UP_S = 1.0
_PROBLEMS_SHOWN = 10


class Runner:
    """Holds the folder, and keeps its workers from one `run` to the next."""

    def __init__(
        self,
        out: Path | str,
        *,
        scheduler: str | None = None,
        jobs: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        check_pool(scheduler, jobs)
        self._out, self._scheduler = Path(out), scheduler
        self._jobs = jobs
        self.progress = progress or Progress()
        self.release = release()
        self.played = 0
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        with ExitStack() as held:
            self.store = Store(self._out, held)
            held.callback(self._close_pool)
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def run(self, matches: Sequence[Match], *, retry: bool = False) -> list[Stored]:
        """Each match's result, in order. With `retry`, those stored as unfinished are played again."""
        keys = identities(matches, self.release)
        planned = dict(zip(keys, matches, strict=True))
        results = {
            key: stored
            for key in planned
            if (stored := self.store.get(key)) and not (retry and stored.ending.problem)
        }
        self.progress.began(len(results), len(planned))
        try:
            if unplayed := deque(item for item in planned.items() if item[0] not in results):
                self._play(unplayed, results)
        except BaseException as error:
            self._close_pool()
            error.add_note(f"{len(results)} of {len(planned)} matches are stored. The same command resumes.")
            raise
        finally:
            self.progress.ended()
        return [results[key] for key in keys]

    def _play(self, unplayed: deque[tuple[str, Match]], results: dict[str, Stored]) -> None:
        pool = self._pool = self._pool or open_pool(self._scheduler, self._jobs, self.progress.notice)
        arrivals: SimpleQueue[tuple[str, Job, Callable[[], Reply]]] = SimpleQueue()
        under_way = problems = 0
        while unplayed or under_way:
            while unplayed and under_way < pool.room(unplayed[0][1].cores):
                key, match = unplayed.popleft()
                job = job_of(match, self.release)
                pool.submit(msgpack.encode(job), match.entrant, partial(_arrive, arrivals, key, job))
                under_way += 1
            try:
                key, job, fetch = arrivals.get(timeout=_LOOK_UP_S)
            except Empty:
                continue
            under_way -= 1
            if (reply := fetch()).fatal:
                raise InputError(reply.fatal)
            results[key] = stored = self.store.put(key, job, reply)
            self.played += 1
            self.progress.advanced()
            problems += bool(stored.ending.problem)
            if stored.ending.problem and problems <= _PROBLEMS_SHOWN:
                where = self._out / (stored.log or stored.result)
                self.progress.notice(
                    f"{job.team} scores 0 on {job.scenario.name}: it {stored.ending.problem} ({where})"
                )

    def _close_pool(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()


def job_of(match: Match, release: str) -> Job:
    return Job(
        release=release,
        scenario=match.blueprint.draw(match.seed),
        team=match.entrant.name,
        start=match.entrant.start,
        team_version=match.entrant.version,
        think_time_s=match.deadline_s,
        connect_time_s=match.connect_time_s,
        cores=match.cores,
        measured=match.measured,
    )


def _arrive(
    arrivals: SimpleQueue[tuple[str, Job, Callable[[], Reply]]],
    key: str,
    job: Job,
    fetch: Callable[[], Reply],
) -> None:
    arrivals.put((key, job, fetch))
