"""Time whole matches through the command line: `python benchmarks/speed.py SCENARIO... [--team T]`."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from league_server import PROGRAM, time_server

SAMPLE_EVERY_S = 2.0
SAMPLING_SHARE = 0.05
"""Of one core, at most: reading a hundred processes' memory is dear."""
COLUMNS = {
    "kernel_ms_per_cycle": "kernel CPU, ms a cycle",
    "first_cycle_s": "first cycle, s",
    "command_s": "command to score, s",
    "kernel_mb": "kernel, MB resident",
    "all_mb": "all processes, MB PSS",
    "recording_mb": "recording, MB",
    "missed_turns": "missed turns",
}


def memory_mb(kernel: psutil.Process) -> tuple[float, float]:
    """The kernel's resident memory, and the proportional memory of it and all its descendants."""
    resident = proportional = 0
    with suppress(psutil.Error):
        resident = kernel.memory_info().rss
        for process in (kernel, *kernel.children(recursive=True)):
            proportional += process.memory_full_info().pss
    return resident / 1e6, proportional / 1e6


def measure(scenario: str, options: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as out:
        started_s, samples = time.monotonic(), [(0.0, 0.0)]
        run = psutil.Popen(
            [PROGRAM, "run", scenario, "--json", "--out", out, *options], stdout=subprocess.PIPE
        )
        pause_s = SAMPLE_EVERY_S
        while True:
            with suppress(psutil.TimeoutExpired):
                if run.wait(pause_s):
                    sys.exit(f"the match on {scenario} failed")
                break
            cpu_s = time.process_time()
            samples.append(memory_mb(run))
            pause_s = max(SAMPLE_EVERY_S, (time.process_time() - cpu_s) / SAMPLING_SHARE)
        result = json.load(run.stdout)
        result["command_s"] = time.monotonic() - started_s
        result["kernel_mb"], result["all_mb"] = map(max, zip(*samples, strict=True))
        result["recording_mb"] = Path(result["recording"]).stat().st_size / 1e6
    return result


def show(name: str, figures: dict[str, float]) -> None:
    cells = (f"{figures[key]:.1f}" if key in figures else "" for key in COLUMNS)
    print(f"| {name} |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="+")
    parser.add_argument("--team", default="vanguard")
    parser.add_argument("--cycles", type=int, help="by default, the scenario's")
    parser.add_argument(
        "--seeds", type=int, nargs="+", default=[901, 902, 903], help="medians are over these"
    )
    parser.add_argument(
        "--league-server",
        metavar="COMMAND",
        help="also time the server that this starts; {map}, {port}, {logs} and {cycles} are filled in",
    )
    arguments = parser.parse_args()
    measure("tiny", ["--team", arguments.team])  # Compiles, if need be.
    print("| scenario |", " | ".join(COLUMNS.values()), "|\n|" + "---|" * (1 + len(COLUMNS)))
    options = ["--team", arguments.team, *(["--cycles", str(arguments.cycles)] if arguments.cycles else [])]
    for scenario in arguments.scenarios:
        runs = [measure(scenario, [*options, "--seed", str(seed)]) for seed in arguments.seeds]
        ours = {key: statistics.median(run[key] for run in runs) for key in COLUMNS}
        show(Path(scenario).name, ours)
        if arguments.league_server:
            theirs = time_server(arguments.league_server, scenario, arguments.team, runs[0]["cycles"])
            show("the league's server", theirs)
            show("ratio", {key: figure / ours[key] for key, figure in theirs.items()})


if __name__ == "__main__":
    main()
