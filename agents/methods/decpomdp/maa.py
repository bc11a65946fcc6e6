"""Multi-agent A* (Szer et al. 2005), in small steps and with recursive bounds (after Koops et al. 2023)."""

import gc
import math
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np

from .bounds import BOUNDS, QMdp, mdp_bound
from .jesp import climb
from .limits import LimitReached, Limits
from .model import DecPomdp
from .policy import JointPolicy, Policy, Solution, best_constant, evaluate, run
from .problems import broadcast_channel
from .search import PART_EFFORT, Search
from .tree import Node, Tree

SALVAGE_SHARE = 0.2
"""Of the time and memory, kept back to find a good policy in case the search does not end."""


def solve_maa(
    model: DecPomdp,
    horizon: int,
    bound: str = "mdp",
    limits: Limits | None = None,
    *,
    clusters: bool = True,
    recursive: bool = True,
) -> Solution:
    """The optimal policy; or, at a limit, the best one found and an upper bound.

    Without `recursive`, nodes are ranked by the named bound alone. With it, that is only the first guess.
    """
    limits = limits or Limits()
    with _room_to_search():
        policies, upper_bound, stopped_by = _search(model, horizon, bound, limits, clusters, recursive)
        if policies and not stopped_by:
            value = evaluate(model, policies)
            return Solution(policies, value, value, True)
        if stopped_by == "memory":
            gc.collect(0)
        policies = _salvage(model, horizon, policies, limits)
    value = evaluate(model, policies)
    return Solution(policies, value, max(value, upper_bound), False, stopped_by)


def warm_up() -> None:
    """Compile the kernels, or load them, so that this counts against no limit."""
    solve_maa(broadcast_channel(), 3)


def _search(
    model: DecPomdp, horizon: int, bound: str, limits: Limits, clusters: bool, recursive: bool
) -> tuple[JointPolicy | None, float, str | None]:
    """The best whole policy that was reached, the upper bound, and the limit that stopped it."""
    root, stopped_by = None, None
    limits = limits.share(1 - SALVAGE_SHARE)
    tree = Tree(model, BOUNDS[bound](model, limits), clusters, recursive)
    search = Search(tree, horizon, PART_EFFORT * recursive)
    try:
        root = tree.at_belief(model.start, horizon)
        search.tighten(root, -math.inf)
    except LimitReached as limit:
        stopped_by = str(limit)
    if root is None:
        return None, mdp_bound(model, horizon), stopped_by
    return _policies(model, root) if root.lower > -math.inf else None, root.upper, stopped_by


def _policies(model: DecPomdp, node: Node) -> JointPolicy:
    """Those that earn a node's lower bound."""
    policies = tuple(Policy([], []) for _ in range(model.agents))
    while True:
        while node.labels is None and node.children:
            best = max(node.children, key=lambda child: child.lower)
            if node.ending is not None and best.lower < node.lower:
                break
            node = best
        counts, sights = node.stage.counts, model.observation_counts
        rule = np.array(node.rule) if node.ending is None else node.ending
        for policy, actions in zip(policies, np.split(rule, counts.cumsum()[:-1]), strict=True):
            policy.actions.append(actions.tolist())
        if node.labels is None or not node.children:
            return tuple(policy.joined() for policy in policies)
        by_agent = np.split(node.labels, (counts * sights).cumsum()[:-1])
        for policy, labels, width in zip(policies, by_agent, sights, strict=True):
            policy.successors.append(labels.reshape(-1, width).tolist())
        node = node.children[0]


def _salvage(model: DecPomdp, horizon: int, found: JointPolicy | None, limits: Limits) -> JointPolicy:
    """The best of what was found and of short optimal plans put end to end, improved by best responses."""
    best = best_constant(model, horizon)
    value = evaluate(model, best)
    with suppress(LimitReached):
        planning = limits.share(0.7)
        search = Search(Tree(model, QMdp(model, planning), True, True), horizon, PART_EFFORT)
        for span in range(1, horizon):
            policies = found if found and span == 1 else _chain(search, horizon, span)
            if (reached := evaluate(model, policies, planning)) > value:
                value, best = reached, policies
    with suppress(LimitReached):
        for _, better in climb(model, best, limits):
            best = better
    return best


def _chain(search: Search, horizon: int, span: int) -> JointPolicy:
    """Optimal plans for `span` steps, each made as if the agents had forgotten all that they observed."""
    model, limits = search.tree.model, search.tree.limits
    belief, whole = model.start, None
    for step in range(0, horizon, span):
        root = search.tree.at_belief(belief, min(span, horizon - step))
        search.tighten(root, -math.inf)
        plan = _policies(model, root)
        ((_, mass),) = deque(run(model, plan, belief, limits), maxlen=1)
        belief = mass.sum(axis=0)
        whole = tuple(map(Policy.then, whole, plan, map(len, model.observations))) if whole else plan
    assert whole
    return whole


@contextmanager
def _room_to_search() -> Iterator[None]:
    """The search recurses once for each action of a policy, and makes many objects but no garbage."""
    depth, collects = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(depth, 10**7))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(depth)
        if collects:
            gc.enable()
