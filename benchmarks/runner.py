"""What the runner costs beyond the matches: `python benchmarks/runner.py overhead SWEEP.toml | resume`."""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from aftershock.launch.batch.digests import release
from aftershock.launch.batch.jobs import Reply
from aftershock.launch.batch.plan import identities
from aftershock.launch.batch.runner import Runner, job_of
from aftershock.launch.batch.sweep import Sweep

LARGE = """
teams = ["greedy"]
strategies = ["fresh", "flood"]
scenarios = ["town"]
seeds = 50
replays = 0
[sweep]
radio.loss = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
radio.delay = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
"""


def sweep(file, out):
    """The command's result, and the CPU time of all its processes."""
    command = [Path(sys.executable).with_name("aftershock"), "sweep", file, "--out", out, "--json"]
    before_s = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    result = json.loads(subprocess.check_output(command))
    return result, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before_s


def overhead(folder, file):
    result, cpu_s = sweep(file, folder)
    own_s = sum(row["cpu_s"] for row in result["results"])
    print(f"{result['played']} matches: {own_s:.1f} s of their own, {cpu_s:.1f} s in all (CPU)")
    print(f"The runner adds {cpu_s / own_s - 1:.1%}; wall time {result['wall_s']:.0f} s")


def resume(folder):
    """The store is filled with copies of one real result, since only reading it is timed."""
    (file := folder / "large.toml").write_text(LARGE)
    before_s = process_time()
    matches = Sweep(file).matches()
    keys = identities(matches, release())
    print(f"Planning {len(matches)} matches: {process_time() - before_s:.1f} s (CPU)")
    with Runner(folder / "out") as runner:
        [real], job = runner.run(matches[:1]), job_of(matches[0], runner.release)
        for key in keys[1:]:
            runner.store.put(key, job, Reply(real.ending, real.versions))
    result, cpu_s = sweep(file, folder / "out")
    print(f"The whole command, with {result['played']} left to play and the report: {cpu_s:.1f} s (CPU)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"overhead": overhead, "resume": resume}[sys.argv[1]](Path(scratch), *sys.argv[2:])
