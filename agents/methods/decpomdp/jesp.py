"""Joint equilibrium-based search for policies (Nair et al. 2003), with best responses by induction."""

import math
from collections.abc import Iterator

import numpy as np

from ....protocol.arrays import Floats, Ints
from .bounds import mdp_bound
from .limits import LimitReached, Limits
from .model import DecPomdp
from .occupancy import NEVER, fingerprint, joint
from .policy import JointPolicy, Policy, Solution, best_constant, evaluate

START_WIDTH = 8
"""A random policy has at most so many nodes in a step, so that long horizons stay within reach."""


def solve_jesp(
    model: DecPomdp, horizon: int, restarts: int = 100, seed: int = 1, limits: Limits | None = None
) -> Solution:
    """The best of the local optima that are reached from so many random policies."""
    limits, random = limits or Limits(), np.random.default_rng(seed)
    best = best_constant(model, horizon)
    value, stopped_by = evaluate(model, best), None
    upper_bound = mdp_bound(model, horizon)
    try:
        for restart in range(restarts + 1):
            start = random_policies(model, horizon, random) if restart else best
            for reached, policies in climb(model, start, limits):
                if reached > value + model.tolerance(horizon):
                    value, best = reached, policies
    except LimitReached as limit:
        stopped_by = str(limit)
    return Solution(best, value, max(upper_bound, value), False, stopped_by)


def random_policies(model: DecPomdp, horizon: int, random: np.random.Generator) -> JointPolicy:
    policies = []
    for choices, sights in zip(model.action_counts, model.observation_counts, strict=True):
        actions, successors = [[int(random.integers(choices))]], []
        for _ in range(horizon - 1):
            branches = len(actions[-1]) * sights
            successors.append((random.permutation(branches) % START_WIDTH).reshape(-1, sights).tolist())
            actions.append(random.integers(choices, size=min(branches, START_WIDTH)).tolist())
        policies.append(Policy(actions, successors).joined())
    return tuple(policies)


def climb(model: DecPomdp, policies: JointPolicy, limits: Limits) -> Iterator[tuple[float, JointPolicy]]:
    """Ever better policies with their values, until no one agent can improve the last."""
    value, settled, agent = evaluate(model, policies, limits), 0, 0
    yield value, policies
    while settled < model.agents:
        reached, response = best_response(model, policies, agent, limits)
        settled += 1
        if reached > value + model.tolerance(len(response.actions)):
            value, policies, settled = reached, (*policies[:agent], response, *policies[agent + 1 :]), 1
            yield value, policies
        agent = (agent + 1) % model.agents


def best_response(model: DecPomdp, policies: JointPolicy, agent: int, limits: Limits) -> tuple[float, Policy]:
    """One agent's best policy while the others keep theirs, and its value.

    The agent faces a POMDP whose hidden state is the world's with the others' nodes. Its beliefs are listed
    forwards, each only once, and valued backwards.
    """
    horizon = len(policies[agent].actions)
    beliefs = model.start[None, None]
    rewards, chances, links = [], [], []
    for step in range(horizon):
        actions = _joint_actions(model, policies, agent, step, limits)
        rewards.append(np.einsum("bns,nas->ba", beliefs, model.reward[actions]))
        if step + 1 < horizon:
            masses = _observe(model, policies, agent, step, beliefs, actions, limits)
            chances.append(masses.sum(axis=(3, 4)))
            beliefs, link = _distinct(masses, chances[-1], limits)
            links.append(link)
    worth = rewards[-1]
    choices = [worth.argmax(axis=1)]
    for reward, chance, link in zip(rewards[-2::-1], chances[::-1], links[::-1], strict=True):
        worth = reward + model.discount * (chance * worth.max(axis=1)[link]).sum(axis=2)
        choices.insert(0, worth.argmax(axis=1))
    return float(worth.max()), _followed(choices, links)


def _others_nodes(policies: JointPolicy, agent: int, step: int) -> list[int]:
    return [1 if i == agent else len(policy.actions[step]) for i, policy in enumerate(policies)]


def _joint_actions(model: DecPomdp, policies: JointPolicy, agent: int, step: int, limits: Limits) -> Ints:
    """By the others' joint node and the agent's own action."""
    counts, choices = _others_nodes(policies, agent, step), model.action_counts
    limits.check(math.prod(counts) * int(choices[agent]) * len(model.states))
    rule = np.concatenate([[0] if i == agent else policy.actions[step] for i, policy in enumerate(policies)])
    return (
        joint(np.array(counts), rule, choices)[:, None]
        + np.arange(choices[agent]) * choices[agent + 1 :].prod()
    )


def _observe(
    model: DecPomdp,
    policies: JointPolicy,
    agent: int,
    step: int,
    beliefs: Floats,
    actions: Ints,
    limits: Limits,
) -> Floats:
    """By belief, own action and own observation: the mass on the others' next joint node and the state."""
    counts, sizes = (_others_nodes(policies, agent, at) for at in (step, step + 1))
    sights, states = model.observation_counts, len(model.states)
    shape = len(beliefs), actions.shape[1], int(sights[agent]), math.prod(sizes), states
    limits.check(5 * math.prod(shape))
    masses = np.zeros(shape)
    own_sights = np.unravel_index(np.arange(sights.prod()), sights)[agent]
    for k, nodes in enumerate(np.ndindex(*counts)):
        limits.check()
        onward = [
            [0] * sights[i] if i == agent else policies[i].successors[step][n] for i, n in enumerate(nodes)
        ]
        next_nodes = joint(sights, np.maximum(np.concatenate(onward), 0), np.array(sizes))
        reached = (beliefs[:, k] @ model.transition[actions[k]]).transpose(1, 0, 2)
        observation = model.observation[actions[k]]
        for outcome, (seen, node) in enumerate(zip(own_sights, next_nodes, strict=True)):
            masses[:, :, seen, node] += reached * observation[:, :, outcome]
    return masses


def _distinct(masses: Floats, chances: Floats, limits: Limits) -> tuple[Floats, Ints]:
    """The different beliefs, and which of them each action and observation leads to."""
    possible = chances > 0
    beliefs = masses[possible] / chances[possible][:, None, None]
    known: dict[bytes, int] = {}
    found = np.empty(len(beliefs), np.int64)
    for k, belief in enumerate(fingerprint(beliefs)):
        limits.check()
        found[k] = known.setdefault(belief.tobytes(), len(known))
    links = np.full(chances.shape, NEVER)
    links[possible] = found
    return beliefs[np.unique(found, return_index=True)[1]], links


def _followed(choices: list[Ints], links: list[Ints]) -> Policy:
    """The policy over the beliefs that the best choices reach."""
    reached, actions, successors = np.zeros(1, np.int64), [choices[0].tolist()], []
    for chosen, link in zip(choices[1:], links, strict=True):
        onward = link[reached, actions[-1]]
        reached = np.unique(onward[onward != NEVER])
        successors.append(np.where(onward == NEVER, NEVER, np.searchsorted(reached, onward)).tolist())
        actions.append(chosen[reached].tolist())
    return Policy(actions, successors).joined()
