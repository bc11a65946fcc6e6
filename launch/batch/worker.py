"""A process that plays one job after another, and so pays once for imports and compiled kernels.

It runs as `python -m aftershock.launch.batch.worker FOLDER MARK`. `workers.py` is the other end.
"""

import faulthandler
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from time import monotonic, process_time

import msgpack
import msgspec
from msgspec.structs import replace as changed

from ...agents.registry import load_team
from ...kernel.measures import measure
from ...kernel.records import Cycle
from ...kernel.warmup import warm_up
from ...protocol.errors import InputError
from ..matches import Result, Setup, private_endpoint, run_match
from ..processes import ProcessGroup
from ..watcher import Watcher
from .calls import answer
from .code import Code, write_code
from .digests import release
from .entrants import PythonTeam
from .jobs import Call, Ending, Job, Reply
from .timed import ForfeitError, play_timed
from .workers import DONE, NEWS, RECORDINGS, REPLY

HANG_S = 60.0
_REARM_S = 1.0


class _Logger(Watcher):
    def notice(self, text: str) -> None:
        print(text, file=sys.stderr)


class _Watchdog(_Logger):
    """Ends this process, with a traceback, if the team in it hangs. Its timer needs no interpreter."""

    def __init__(self, connect_time_s: float) -> None:
        self._limit_s = min(HANG_S, connect_time_s)
        self._armed_s = 0.0
        faulthandler.dump_traceback_later(connect_time_s, exit=True)

    def played(self, cycle: Cycle) -> None:
        if monotonic() > self._armed_s + _REARM_S:
            self._armed_s = monotonic()
            faulthandler.dump_traceback_later(self._limit_s + _REARM_S, exit=True)


class _Worker:
    def __init__(self, folder: Path, mark: bytes) -> None:
        self._folder, self._mark = folder, mark
        self._versions = {
            "aftershock": release(),
            "python": platform.python_version(),
            "platform": f"{platform.system()} {platform.machine()}",
            **{name: version(name) for name in ("numpy", "numba", "scipy", "shapely")},
        }
        warm_up()

    def serve(self, job: Job | Call, code: bytes) -> None:
        try:
            if job.release != self._versions["aftershock"]:
                raise InputError(
                    f"the worker has Aftershock {self._versions['aftershock']} and the batch began with "
                    f"{job.release}; install the same everywhere, and run the command again"
                )
            if isinstance(job, Call):
                reply = Reply(returned=answer(job))
            else:
                reply = Reply(self._play(job, code), {**self._versions, "team": job.team_version})
        except (InputError, OSError) as error:
            reply = Reply(fatal=f"on {platform.node()}: {error}")
        (self._folder / REPLY).write_bytes(msgspec.msgpack.encode(reply))
        self._tell(DONE)

    def _tell(self, kind: bytes, text: str = "") -> None:
        for stream in (sys.stdout, sys.stderr):
            stream.flush()
        os.write(1, self._mark + kind + text.encode() + b"\n")

    def _play(self, job: Job, code: bytes) -> Ending:
        setup = Setup(self._folder / RECORDINGS, job.think_time_s, _Logger())
        cpu_before_s = process_time()
        try:
            result = (self._timed if job.think_time_s else self._in_process)(job, code, setup)
        except ForfeitError as error:
            return Ending(str(error))
        started_s = monotonic()
        measures = measure(Path(result.recording)) if job.measured else {}
        ending = msgspec.convert(result, Ending, from_attributes=True)
        wall_s, cpu_s = result.wall_s + monotonic() - started_s, process_time() - cpu_before_s
        return changed(ending, measures=measures, wall_s=round(wall_s, 3), cpu_s=round(cpu_s, 3))

    def _timed(self, job: Job, code: bytes, setup: Setup) -> Result:
        # Not below the worker's own folder, where the recording holds the seed.
        with ProcessGroup() as scratch:
            folder = _unpack(job, code, scratch.folder / "team")
            return play_timed(
                job, folder, private_endpoint(scratch.folder), setup, lambda text: self._tell(NEWS, text)
            )

    def _in_process(self, job: Job, code: bytes, setup: Setup) -> Result:
        assert isinstance(job.start, PythonTeam)
        copy = self._folder / f"team-{job.team_version}"
        # The copy is kept for later matches, with whatever the team has compiled.
        folder = _unpack(job, b"" if copy.exists() else code, copy)
        watchdog = _Watchdog(job.connect_time_s)
        try:
            with chdir(folder), _forgetting(copy):
                # A team that cannot even be imported is a mistake in the sweep, not a result of it.
                load_team(job.start.spec)
                try:
                    return run_match(
                        job.scenario, job.start.spec, replace(setup, watcher=watchdog), in_process=True
                    )
                except InputError as error:
                    if isinstance(error.__cause__, OSError):
                        raise
                    print(error, file=sys.stderr)
                    raise ForfeitError("failed while preparing for the match") from None
        finally:
            faulthandler.cancel_dump_traceback_later()


def _unpack(job: Job, code: bytes, copy: Path) -> Path:
    """Returns the folder in which the entrant runs."""
    if code:
        write_code(msgspec.msgpack.decode(code, type=Code), copy)
    folder = copy / job.start.folder if isinstance(job.start, PythonTeam) else copy
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def _forgetting(copy: Path) -> Iterator[None]:
    """Drops the modules imported from there, so that no match inherits their state or their names."""
    modules, path = set(sys.modules), list(sys.path)
    try:
        yield
    finally:
        specs = {name: getattr(sys.modules[name], "__spec__", None) for name in sys.modules.keys() - modules}
        own = [
            name
            for name, spec in specs.items()
            if spec
            and Path(spec.origin or next(iter(spec.submodule_search_locations or ()), "")).is_relative_to(
                copy
            )
        ]
        for name in own:
            del sys.modules[name]
        sys.path[:] = path


def main(folder: Path, mark: bytes) -> None:
    faulthandler.enable()
    # A team that reads its standard input must not get the next job.
    jobs = os.fdopen(os.dup(0), "rb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    worker, code = _Worker(folder, mark), b""
    os.write(1, mark + DONE + b"\n")
    for job, new_code in msgpack.Unpacker(jobs, max_buffer_size=0):
        code = new_code or code
        worker.serve(msgspec.msgpack.decode(job, type=Job | Call), code)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2].encode())
