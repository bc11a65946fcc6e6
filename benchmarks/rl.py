"""Time the PettingZoo environment, in CPU time: `python benchmarks/rl.py SCENARIO... [--rules R]`."""

import argparse
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np

from aftershock.agents.rl import Lineup
from aftershock.launch.rl import RescueEnv


def reset_s(env: RescueEnv, seed: int) -> float:
    before_s = process_time()
    env.reset(seed)
    return process_time() - before_s


def cycles_per_s(env: RescueEnv, seed: int, talk: bool) -> float:
    """Every agent draws evenly from its mask. Only `step` is timed."""
    (observations, _), rng, spent_s = env.reset(seed), np.random.default_rng(seed), 0.0
    while env.agents:
        actions = {}
        for name, seen in observations.items():
            actions[name] = np.array(
                [(rng.random(len(mask)) * mask).argmax() for mask in seen["action_mask"]]
            )
            actions[name][1] *= talk
        before_s = process_time()
        observations, *_ = env.step(actions)
        spent_s += process_time() - before_s
    return (env.simulation.cycle - 1) / spent_s


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="+")
    parser.add_argument("--rules")
    parser.add_argument(
        "--seeds", type=int, nargs="+", default=[901, 902, 903], help="medians are over these"
    )
    arguments = parser.parse_args()
    print("| scenario | seats | reset, ms | reset with teammates, ms | cycles a second | without messages |")
    print("|---" * 6 + "|")
    for scenario in arguments.scenarios:
        env = RescueEnv(scenario, rules=arguments.rules)
        mixed = RescueEnv(scenario, Lineup(("fire_brigade",)), rules=arguments.rules)
        cycles_per_s(env, 0, talk=True)  # Loads the compiled kernels.
        mixed.reset(0)
        figures = [1000 * median(reset_s(e, seed) for seed in arguments.seeds) for e in (env, mixed)]
        figures += [median(cycles_per_s(env, s, talk) for s in arguments.seeds) for talk in (True, False)]
        cells = [Path(scenario).name, *(f"{figure:.0f}" for figure in (env.max_num_agents, *figures))]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
