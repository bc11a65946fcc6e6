"""Teach the fire brigades of `tiny` by policy gradients, with numpy alone. `greedy` plays the other seats.

python learn_to_douse.py                           # trains, and writes douse.json here
aftershock run tiny --team learn_to_douse:Dousers  # plays it, with a process for each agent
"""

import argparse
import json
from pathlib import Path

import numpy as np

from aftershock.agents.rl import ACTIONS, Fields, Lineup, PolicyTeam
from aftershock.agents.rl.spaces import VERSION
from aftershock.protocol.errors import InputError

LINEUP = Lineup(learned=("fire_brigade",), teammates="greedy")
FIELDS = Fields(LINEUP)
INPUTS = [FIELDS.columns["me"].index(name) for name in ("fire_brigade", "water", "in_refuge", "x", "y")]
"""The first is always 1, so its weights are the biases."""
VERBS, VERB_OF = np.unique([name.rstrip("_0123456789") for name in ACTIONS], return_inverse=True)
"""`extinguish_0` to `extinguish_7` share their weights, and so on."""
WEIGHTS, FORMAT = Path("douse.json"), f"douse 1, aftershock_v{VERSION}"
REPLAYS, DISCOUNT, STEP_SIZE = 4, 0.95, 0.2
TEST_SEEDS = range(1, 21)


def act(weights, seen, rng):
    """Draw from a masked softmax. Returns a silent action, and the gradient of its log-probability."""
    inputs = FIELDS.table(seen["observation"], "me")[0, INPUTS]
    logits = np.where(seen["action_mask"][0], (weights @ inputs)[VERB_OF], -np.inf)
    chances = np.exp(logits - logits.max())
    chances /= chances.sum()
    choice = rng.choice(len(chances), p=chances)
    surprise = (np.arange(len(VERBS)) == VERB_OF[choice]) - np.bincount(VERB_OF, chances)
    return (choice, 0, 0), np.outer(surprise, inputs)


def play(env, weights, seed, rng):
    """For each cycle of a match, the discounted reward still to come, and the team's gradient."""
    (observations, _), rewards, gradients = env.reset(seed), [], []
    while env.agents:
        drawn = {name: act(weights, observations[name], rng) for name in env.agents}
        observations, reward, *_ = env.step({name: action for name, (action, _) in drawn.items()})
        rewards.append(reward["fire_brigade_0"])
        gradients.append(sum(gradient for _, gradient in drawn.values()))
    for cycle in reversed(range(len(rewards) - 1)):
        rewards[cycle] += DISCOUNT * rewards[cycle + 1]
    return rewards, gradients


def test_score(env, weights):
    scores = []
    for seed in TEST_SEEDS:
        play(env, weights, seed, np.random.default_rng(seed))
        scores.append(env.simulation.score)
    return np.mean(scores)


def train(env, rounds, rng):
    """Yield the weights before the first round, and after each."""
    weights = np.zeros((len(VERBS), len(INPUTS)))
    yield weights
    for _ in range(rounds):
        # Replays of one seed face one quake, so what differs between them is the policy's doing.
        seed = rng.integers(2**32, 2**62)
        matches = [play(env, weights, seed, rng) for _ in range(REPLAYS)]
        returns, gradients = map(np.array, zip(*matches, strict=True))
        gradient = np.tensordot(returns - returns.mean(axis=0), gradients, axes=2)
        weights = weights + STEP_SIZE * gradient / np.sqrt(1 + np.mean(gradient**2))
        yield weights


def save(weights):
    WEIGHTS.write_text(json.dumps({"format": FORMAT, "weights": weights.tolist()}))


class Dousers(PolicyTeam):
    lineup = LINEUP

    def __init__(self, briefing):
        super().__init__(briefing)
        saved = json.loads(WEIGHTS.read_text()) if WEIGHTS.exists() else {}
        if saved.get("format") != FORMAT:
            raise InputError(f"{WEIGHTS} is missing or not of format '{FORMAT}'; run learn_to_douse.py here")
        self.weights = np.array(saved["weights"])

    def policy(self, seat, seed):
        rng = np.random.default_rng(seed)
        return lambda seen: act(self.weights, seen, rng)[0]


if __name__ == "__main__":
    from aftershock.launch.rl import RescueEnv  # Only training needs PettingZoo.

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    arguments, env = parser.parse_args(), RescueEnv("tiny", LINEUP)
    for done, weights in enumerate(train(env, arguments.rounds, np.random.default_rng(arguments.seed))):
        if done % 20 == 0 or done == arguments.rounds:
            print(f"round {done}: mean score {test_score(env, weights):.2f} on unseen seeds", flush=True)
    save(weights)
