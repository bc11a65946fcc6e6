"""Policies, and what a solver returns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....protocol.arrays import Floats
from .limits import Limits
from .model import DecPomdp
from .occupancy import NEVER, advance, joint, merge


class Policy(NamedTuple):
    """One agent's policy tree, with like branches joined. It starts at node 0 of step 0."""

    actions: list[list[int]]
    """By step and node."""
    successors: list[list[list[int]]]
    """By step, node and observation: the next step's node, or `NEVER` if the model rules that out."""

    def act(self, observations: Sequence[int]) -> int:
        """The action after these observations. One that was ruled out leads to node 0, the likeliest."""
        node = 0
        for successors, seen in zip(self.successors, observations, strict=False):
            node = max(successors[node][seen], 0)
        return self.actions[len(observations)][node]

    def then(self, later: "Policy", sights: int) -> "Policy":
        """This policy, and then another from its start."""
        link = [[0] * sights for _ in self.actions[-1]]
        return Policy(self.actions + later.actions, [*self.successors, link, *later.successors])

    def joined(self) -> "Policy":
        """The same behaviour, with one node for all that behave alike."""
        actions, successors, renamed = [], [], list[int]()
        for step in reversed(range(len(self.actions))):
            onward = self.successors[step] if renamed else [[]] * len(self.actions[step])
            ways = [
                (action, tuple(NEVER if node == NEVER else renamed[node] for node in nodes))
                for action, nodes in zip(self.actions[step], onward, strict=True)
            ]
            places = {way: k for k, way in enumerate(dict.fromkeys(ways))}
            renamed = [places[way] for way in ways]
            actions.append([action for action, _ in places])
            successors.append([list(nodes) for _, nodes in places])
        return Policy(actions[::-1], successors[:0:-1])


JointPolicy = tuple[Policy, ...]


@dataclass(frozen=True)
class Solution:
    policies: JointPolicy
    value: float
    """Of these policies."""
    upper_bound: float
    """No policy is worth more."""
    optimal: bool
    """Only if an exact search has proved it."""
    stopped_by: str | None = None
    """`time`, `memory` or `work`, if a limit cut the work short."""


def best_constant(model: DecPomdp, horizon: int) -> JointPolicy:
    """The joint action that earns most if repeated whatever is observed."""
    beliefs, values = np.tile(model.start, (len(model.reward), 1)), np.zeros(len(model.reward))
    for step in range(horizon):
        values += model.discount**step * (beliefs * model.reward).sum(axis=1)
        beliefs = (beliefs[:, None] @ model.transition)[:, 0]
    actions = np.unravel_index(values.argmax(), model.action_counts)
    return tuple(
        Policy([[int(action)]] * horizon, [[[0] * len(sights)]] * (horizon - 1))
        for action, sights in zip(actions, model.observations, strict=True)
    )


def run(
    model: DecPomdp, policies: JointPolicy, start: Floats, limits: Limits
) -> Iterator[tuple[float, Floats]]:
    """For each step: its expected reward, and the mass on the states after it, in any number of rows."""
    tables = model.transition, model.observation, model.reward, model.observation_counts
    mass, counts = start[None], np.ones(model.agents, np.int64)
    for step in range(len(policies[0].actions)):
        if step:
            labels = np.maximum(
                np.concatenate([np.ravel(policy.successors[step - 1]) for policy in policies]), 0
            )
            sizes = np.array([len(policy.actions[step]) for policy in policies])
            mass, counts = merge(mass, counts, labels, sizes), sizes
        limits.check(2 * mass.size * model.observation.shape[2])
        rule = np.concatenate([policy.actions[step] for policy in policies])
        reward, mass = advance(mass, counts, joint(counts, rule, model.action_counts), tables)
        counts = counts * model.observation_counts
        yield reward, mass


def evaluate(model: DecPomdp, policies: JointPolicy, limits: Limits | None = None) -> float:
    """The exact expected sum of discounted rewards."""
    steps = run(model, policies, model.start, limits or Limits())
    return sum(model.discount**step * reward for step, (reward, _) in enumerate(steps))
