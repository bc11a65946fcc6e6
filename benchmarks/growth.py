"""Time each command on a small job and on one ten times as large: `python benchmarks/growth.py [WORK...]`."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from pathlib import Path

import numpy as np

from aftershock.launch.training import METHODS

PROGRAM = Path(sys.executable).with_name("aftershock")
SEED = "901"
LOT_DEGREES = 0.0002
STEP_RL = """
import sys
from aftershock.launch.rl import RescueEnv
env = RescueEnv(sys.argv[1], settings={"cycles": 100})
seen, _ = env.reset(901)
while env.agents:
    seen, *_ = env.step({name: env.action_space(name).sample(o["action_mask"]) for name, o in seen.items()})
"""


def cost(command: list) -> tuple[float, float]:
    """The CPU seconds of a command and all its processes, and the peak MB of the largest."""
    with tempfile.TemporaryFile() as said:
        child = subprocess.Popen(command, stdout=said, stderr=said)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            said.seek(0)
            sys.exit(f"{command} failed:\n{said.read().decode()}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def generate(times: int, out: str = "generated") -> list:
    sizes = {"size": 2_500, "agents": 10, "civilians": 200}
    options = [f"--{name}={size * times}" for name, size in sizes.items()]
    return [PROGRAM, "map", "generate", *options, "--seed", SEED, "--out", f"{out}-{times}"]


@cache
def city(times: int) -> str:
    cost(generate(times, "city"))
    return f"city-{times}"


def play(times: int, out: str = "played") -> list:
    options = ["--team", "greedy", "--cycles", "60", "--in-process", "--seed", SEED]
    return [PROGRAM, "run", city(times), *options, "--out", f"{out}-{times}"]


@cache
def recording(times: int) -> Path:
    cost(play(times, "recorded"))
    return next(Path(f"recorded-{times}").glob("*.aftershock"))


def osm_grid(times: int) -> str:
    """Blocks of three by three houses, with a street round each."""
    columns, rows, nodes, ways = 20, 10 * times, {}, []

    def add_way(points: list, key: str, value: str) -> None:
        refs = "".join(f'<nd ref="{nodes.setdefault(point, len(nodes) + 1)}"/>' for point in points)
        ways.append(f'<way id="{len(ways) + 1}">{refs}<tag k="{key}" v="{value}"/></way>')

    for column in range(columns + 1):
        add_way([(4 * column, 4 * row) for row in range(rows + 1)], "highway", "residential")
    for row in range(rows + 1):
        add_way([(4 * column, 4 * row) for column in range(columns + 1)], "highway", "residential")
    for x, y in product(range(4 * columns), range(4 * rows)):
        if x % 4 and y % 4:
            corners = [(x - 0.3, y - 0.3), (x + 0.3, y - 0.3), (x + 0.3, y + 0.3), (x - 0.3, y + 0.3)]
            add_way([*corners, corners[0]], "building", "house")
    lines = [
        f'<node id="{number}" lon="{x * LOT_DEGREES:.7f}" lat="{y * LOT_DEGREES:.7f}"/>'
        for (x, y), number in nodes.items()
    ]
    (path := Path(f"grid-{times}.osm")).write_text(
        "\n".join(['<osm version="0.6">', *lines, *ways, "</osm>"])
    )
    return str(path)


@cache
def problem(times: int) -> str:
    """A meeting on a grid, whose table of transitions is so many times that of three by three."""
    # Late, because a child's peak memory is never less than this process's.
    from aftershock.agents.methods.decpomdp.problems import meeting_grid

    side = round(3 * times**0.125)
    model = meeting_grid(side, side)
    with (path := Path(f"meeting-{times}.dpomdp")).open("w") as file:
        print(f"agents: 2\ndiscount: 1\nvalues: reward\nstates: {len(model.states)}\nstart:", file=file)
        np.savetxt(file, model.start[None], "%g")
        for key, names in (("actions", model.actions), ("observations", model.observations)):
            print(f"{key}:", *map(len, names), sep="\n", file=file)
        for joint, (one, other) in enumerate(product(*(range(len(names)) for names in model.actions))):
            for key, table in (("T", model.transition), ("O", model.observation)):
                print(f"{key}: {one} {other} :", file=file)
                np.savetxt(file, table[joint], "%.12g")
            for state in np.flatnonzero(model.reward[joint]):
                print(f"R: {one} {other} : {state} : * : * : {model.reward[joint, state]}", file=file)
    return str(path)


def batch(command: str, body: str, times: int) -> list:
    text = f'scenarios = ["town"]\nseeds = {2 * times}\n{body}\n'
    (path := Path(f"{command}-{times}.toml")).write_text(text)
    return [PROGRAM, command, path, "--out", path.stem]


def train(method: str, times: int) -> list:
    return [PROGRAM, "train", method, "--rounds", str(times), "--seed", SEED, "--out", f"learned-{times}"]


WORK: dict[str, Callable[[int], list]] = {
    "generate": generate,
    "check": lambda times: [PROGRAM, "map", "check", city(times)],
    "import": lambda times: [PROGRAM, "map", "import", osm_grid(times), "--out", f"imported-{times}"],
    "run": play,
    "verify": lambda times: [PROGRAM, "verify", recording(times)],
    "view": lambda times: [PROGRAM, "view", recording(times), "--html", f"replay-{times}.html"],
    "export": lambda times: [PROGRAM, "export", recording(times), "--out", f"tables-{times}"],
    "rl": lambda times: [sys.executable, "-c", STEP_RL, city(times)],
    "tournament": partial(batch, "tournament", 'teams = ["greedy"]\n[set]\ncycles = 60'),
    "sweep": partial(batch, "sweep", 'teams = ["greedy"]\n[set]\ncycles = 60\n[sweep]\nradio.loss = [0.5]'),
    **{f"train-{method}": partial(train, method) for method in METHODS},
    "maa": lambda times: [PROGRAM, "solve", problem(times), "--horizon", "4"],
    "jesp": lambda times: [PROGRAM, "solve", problem(times), "--horizon", "4", "--method", "jesp"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", nargs="*", help=f"by default, all: {', '.join(WORK)}")
    names = parser.parse_args().work or list(WORK)
    if unknown := set(names) - set(WORK):
        parser.error(f"there is no work called {', '.join(sorted(unknown))}")
    print("| work | CPU s | at ten times | peak MB | at ten times |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        cost([PROGRAM, "run", "tiny", "--in-process"])  # Compiles, if need be.
        for name in names:
            (small_s, small_mb), (large_s, large_mb) = (cost(WORK[name](times)) for times in (1, 10))
            print(f"| {name} | {small_s:.1f} | {large_s:.1f} | {small_mb:.0f} | {large_mb:.0f} |", flush=True)


if __name__ == "__main__":
    main()
