"""Where jobs are played: on this machine's cores, or on a Dask cluster."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, Protocol

from msgspec import msgpack

from ...protocol.errors import InputError
from .entrants import Entrant
from .jobs import Reply
from .locks import usable_cores
from .workers import Workers

_JOBS_PER_WORKER = 2
"""One waits, so that no worker idles while its last result is stored."""
_CONNECT_S = 10
_COUNT_S = 1.0
_NEWS = "aftershock"


class Pool(Protocol):
    def room(self, cores: int) -> int:
        """How many jobs may be under way just now, if each needs so many cores to itself."""

    def submit(
        self, job: bytes, entrant: Entrant | None, done: Callable[[Callable[[], Reply]], None]
    ) -> None:
        """`done` is called from any thread, with what fetches the reply."""

    def close(self) -> None: ...


class LocalPool:
    def __init__(self, jobs: int | None, announce: Callable[[str], None]) -> None:
        self._cores = len(usable_cores())
        self._jobs = jobs or self._cores
        self._workers = Workers(announce)
        self._threads = ThreadPoolExecutor(self._jobs)

    def room(self, cores: int) -> int:
        # A timed job that could only wait would still start a worker, beside agents that are being timed.
        return max(1, self._cores // cores) if cores else _JOBS_PER_WORKER * self._jobs

    def submit(
        self, job: bytes, entrant: Entrant | None, done: Callable[[Callable[[], Reply]], None]
    ) -> None:
        future = self._threads.submit(self._workers.play, job, entrant.packed if entrant else b"")
        future.add_done_callback(lambda _: done(future.result))

    def close(self) -> None:
        self._workers.stop()
        self._threads.shutdown(cancel_futures=True)


class ClusterPool:
    """Only bytes travel. Each of Dask's threads hands them to a worker process of ours on its host."""

    def __init__(self, address: str, announce: Callable[[str], None]) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask; install Aftershock's `cluster` extra") from None
        try:
            self._client = Client(address, timeout=_CONNECT_S, set_as_default=False)
        except (OSError, ValueError) as error:
            remedy = "give the address that `dask scheduler` prints, such as tcp://HOST:8786"
            raise InputError(f"cannot reach a Dask scheduler at '{address}' ({error}); {remedy}") from None
        self._client.subscribe_topic(_NEWS, lambda event: announce(str(event[1])))
        self._announce = announce
        self._threads, self._next_count_s = -1, 0.0
        self._code: dict[str, Any] = {}
        self._futures: set[Any] = set()

    def room(self, cores: int) -> int:
        """Timed jobs wait for their cores on the host that gets them."""
        if monotonic() >= self._next_count_s:
            try:
                before, self._threads = self._threads, sum(self._client.nthreads().values())
            except Exception as error:
                raise _lost(error) from error
            self._next_count_s = monotonic() + _COUNT_S
            if before and not self._threads:
                self._announce("The cluster has no workers; waiting for some")
        return self._threads * (1 if cores else _JOBS_PER_WORKER)

    def submit(
        self, job: bytes, entrant: Entrant | None, done: Callable[[Callable[[], Reply]], None]
    ) -> None:
        if entrant and entrant.version not in self._code:
            # A task, unlike scattered data, is run again when the worker that holds its result is lost.
            self._code[entrant.version] = self._client.submit(bytes, entrant.packed, pure=False)
        code = self._code[entrant.version] if entrant else b""
        future = self._client.submit(play_on_this_host, job, code, pure=False)
        self._futures.add(future)
        future.add_done_callback(lambda _: done(partial(self._fetch, future)))

    def close(self) -> None:
        # The cluster may be gone, and our workers with it.
        with suppress(Exception):
            self._client.run(close_idle_on_this_host, on_error="ignore")
        self._client.close()

    def _fetch(self, future: Any) -> Reply:
        self._futures.remove(future)
        try:
            return msgpack.decode(future.result(), type=Reply)
        except Exception as error:
            raise _lost(error) from error


def open_pool(scheduler: str | None, jobs: int | None, announce: Callable[[str], None]) -> Pool:
    check_pool(scheduler, jobs)
    return LocalPool(jobs, announce) if scheduler is None else ClusterPool(scheduler, announce)


def check_pool(scheduler: str | None, jobs: int | None) -> None:
    if scheduler is not None and jobs:
        raise InputError("a cluster's workers decide how many matches run at once; drop --jobs")


def _lost(error: Exception) -> InputError:
    return InputError(
        f"the cluster failed ({type(error).__name__}: {error}); check that its scheduler runs and that "
        "every worker has this release of Aftershock, then run the command again to resume"
    )


def _announce_to_client(text: str) -> None:
    from distributed import get_worker

    get_worker().log_event(_NEWS, text)


_ON_THIS_HOST = Workers(_announce_to_client)


def play_on_this_host(job: bytes, code: bytes) -> bytes:
    return msgpack.encode(_ON_THIS_HOST.play(job, code))


def close_idle_on_this_host() -> None:
    _ON_THIS_HOST.close_idle()
