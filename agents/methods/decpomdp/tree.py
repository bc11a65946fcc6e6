"""The graph that MAA* searches: partial joint policies, which grow by one type's action at a time.

A node's bounds count only the steps still to come, so policies that reach the same occupancy share one node.
An occupancy is a sum of parts, such as its joint types. A team that was told the part could do no worse, so
the parts' bounds add up to a bound on the whole. Each part is a node too, and takes the same actions.
"""

from __future__ import annotations

import math
from operator import mul

import numpy as np

from ....protocol.arrays import Floats, Ints
from .bounds import QMdp
from .games import FREE, GAME_EFFORT, best_rule
from .model import DecPomdp
from .occupancy import NEVER, advance, cluster, fingerprint, joint, merge

FEW_JOINT_TYPES = 16
"""Up to this many, the parts are the joint types. Beyond, the last step's parts are carried forward."""
ADDITIONS_PER_WORK = 10_000


class Stage:
    """An occupancy, with so many steps to go."""

    __slots__ = ("counts", "mass", "members", "origin", "steps", "table", "touches", "types", "weights")

    def __init__(self, mass: Floats, counts: Ints, steps: int, origin: tuple[Node, Ints] | None) -> None:
        self.mass, self.counts, self.steps, self.types = mass, counts, steps, sum(counts.tolist())
        self.origin = origin
        """The node that first led here, and the type that each of its types and observations became."""
        self.table: Floats | None = None
        """For a single joint type: the bound on each joint action, with an axis for each agent."""
        self.weights: list[float] = []
        self.members: list[list[int]] = []
        """For each part, which of this stage's types its own are."""
        self.touches: list[list[int]] = []
        """For each type, the parts that it is in."""


class Node:
    """A stage whose first types have their actions."""

    __slots__ = (
        "children",
        "effort",
        "ending",
        "labels",
        "lower",
        "parts",
        "reward",
        "rule",
        "stage",
        "upper",
    )

    def __init__(self, stage: Stage, rule: tuple[int, ...], upper: float, parts: list[Node] | None) -> None:
        self.stage, self.rule, self.upper, self.parts = stage, rule, upper, parts
        self.lower = -math.inf
        """The value of the best whole policy found from here."""
        self.children: list[Node] | None = None
        """By the next type's action. Once every type has one, the next stage alone."""
        self.reward = 0.0
        self.labels: Ints | None = None
        """With the next stage: the type that each type and observation becomes."""
        self.ending: Ints | None = None
        """In the last step: the rule that earns `lower`."""
        self.effort = 0.0
        """Expansions spent on this node as a part of others."""

    def sum_of_parts(self) -> float:
        return sum(map(mul, self.stage.weights, [part.upper for part in self.parts or ()]))


class Tree:
    def __init__(self, model: DecPomdp, bound: QMdp, clusters: bool, carries_parts: bool) -> None:
        self.model, self.bound, self.limits = model, bound, bound.limits
        self._clusters, self._carries_parts = clusters, carries_parts
        self._tables = model.transition, model.observation, model.reward, model.observation_counts
        self._choices: list[int] = model.action_counts.tolist()
        self._ones = np.ones(model.agents, np.int64)
        self._roots: dict[tuple[int, bytes, bytes], Node] = {}

    def at_belief(self, belief: Floats, steps: int) -> Node:
        return self._root(belief[None], self._ones, steps, None)

    def _root(self, mass: Floats, counts: Ints, steps: int, origin: tuple[Node, Ints] | None) -> Node:
        key = steps, counts.tobytes(), fingerprint(mass).tobytes()
        if (root := self._roots.get(key)) is None:
            self.limits.check(len(mass) * len(self.model.reward))
            stage = Stage(mass, counts, steps, origin if steps > 1 else None)
            if len(mass) == 1:
                stage.table = self.bound.values(mass[0], steps).reshape(self._choices)
                upper = stage.table.max()
            else:
                upper = (mass @ self.bound.by_state(steps).T).max(axis=1).sum()
            root = self._roots[key] = Node(stage, (), float(upper), None)
        return root

    def finish(self, node: Node, floor: float) -> None:
        """Play the last step as a Bayesian game. If it is too hard, the upper bound stays above `floor`."""
        stage, model = node.stage, self.model
        self.limits.check(len(stage.mass) * len(model.reward))
        rule = np.array(node.rule + (FREE,) * (stage.types - len(node.rule)))
        payoff = stage.mass @ model.reward.T
        value, upper, left = best_rule(payoff, stage.counts, model.action_counts, rule, floor, GAME_EFFORT)
        self.limits.work_left -= (GAME_EFFORT - left) / ADDITIONS_PER_WORK
        node.upper = min(node.upper, upper)
        if value > node.lower:
            node.lower, node.ending = value, rule

    def expand(self, node: Node) -> list[Node]:
        if node.children is None:
            is_whole = len(node.rule) == node.stage.types
            node.children = [self._next_stage(node)] if is_whole else self._branch(node)
        return node.children

    def _branch(self, node: Node) -> list[Node]:
        stage, rule = node.stage, node.rule
        agent, place = 0, len(rule)
        while place >= stage.counts[agent]:
            agent, place = agent + 1, place - stage.counts[agent]
        choices = range(self._choices[agent])
        if stage.table is not None:
            uppers = stage.table[rule].reshape(len(choices), -1).max(axis=1).tolist()
            return [Node(stage, (*rule, action), uppers[action], None) for action in choices]
        if stage.steps == 1:
            return [Node(stage, (*rule, action), node.upper, None) for action in choices]
        parts, weights = self.parts_of(node), stage.weights
        total = node.sum_of_parts()
        children = [Node(stage, (*rule, action), total, parts.copy()) for action in choices]
        for k in stage.touches[len(rule)]:
            part = parts[k]
            for child, narrower in zip(children, self.expand(part), strict=True):
                child.parts[k] = narrower  # type: ignore[index]
                if narrower.upper < part.upper:
                    child.upper -= weights[k] * (part.upper - narrower.upper)
                else:
                    narrower.upper = part.upper
        return children

    def _advance(self, node: Node) -> tuple[float, Floats, Ints]:
        stage, model = node.stage, self.model
        self.limits.check(4 * len(stage.mass) * model.observation.shape[2] * max(model.reward.shape))
        actions = joint(stage.counts, np.array(node.rule), model.action_counts)
        reward, mass = advance(stage.mass, stage.counts, actions, self._tables)
        return reward, mass, stage.counts * model.observation_counts

    def _next_stage(self, node: Node) -> Node:
        node.reward, mass, counts = self._advance(node)
        labels, sizes = cluster(mass, counts, self._clusters)
        node.labels = labels
        return self._root(merge(mass, counts, labels, sizes), sizes, node.stage.steps - 1, (node, labels))

    def parts_of(self, node: Node) -> list[Node]:
        """None for a single joint type, or in the last step."""
        stage = node.stage
        if node.parts is None:
            if stage.table is not None or stage.steps == 1:
                return []
            self.limits.check(64 * len(stage.mass))
            found = sorted(self._carried(stage) or self._joint_types(stage), key=lambda part: -part[0])
            stage.weights, stage.members, node.parts = map(list, zip(*found, strict=True))
            stage.origin, stage.touches = None, [[] for _ in range(stage.types)]
            for k, members in enumerate(stage.members):
                for member in members:
                    stage.touches[member].append(k)
        return node.parts

    def _joint_types(self, stage: Stage) -> list[tuple[float, list[int], Node]]:
        chances = stage.mass.sum(axis=1)
        (possible,) = np.nonzero(chances)
        members = np.transpose(np.unravel_index(possible, stage.counts)) + (
            stage.counts.cumsum() - stage.counts
        )
        beliefs = stage.mass[possible] / chances[possible, None]
        roots = [self.at_belief(belief, stage.steps) for belief in beliefs]
        return list(zip(chances[possible].tolist(), members.tolist(), roots, strict=True))

    def _carried(self, stage: Stage) -> list[tuple[float, list[int], Node]]:
        """What has become of the last stage's parts. They tell the team less than its joint type would."""
        if not (self._carries_parts and stage.origin and len(stage.mass) > FEW_JOINT_TYPES):
            return []
        before, labels = stage.origin
        sights = self.model.observation_counts
        edges = np.repeat(sights, before.stage.counts).cumsum()[:-1]
        becomes = [row.tolist() for row in np.split(labels, edges)]
        firsts = (stage.counts.cumsum() - stage.counts).tolist()
        found, support = [], np.count_nonzero(stage.mass.any(axis=1))
        for weight, members, part in zip(
            before.stage.weights, before.stage.members, before.parts or (), strict=False
        ):
            reward, mass, counts = self._advance(part)
            own_labels, own_members, sizes, start = [], [], [], 0
            for first, count in zip(firsts, part.stage.counts.tolist(), strict=True):
                types = [label for member in members[start : start + count] for label in becomes[member]]
                kept = sorted(set(types) - {NEVER})
                own_labels += [NEVER if label == NEVER else kept.index(label) for label in types]
                own_members += [first + label for label in kept]
                sizes.append(len(kept))
                start += count
            own, own_counts = np.array(own_labels), np.array(sizes)
            mass = merge(mass, counts, own, own_counts)
            # A part as large as the whole could have the whole for a part in turn.
            if np.count_nonzero(mass.any(axis=1)) >= support:
                return []
            root = self._root(mass, own_counts, stage.steps, (part, own))
            if self.model.discount:
                root.upper = min(root.upper, (part.upper - reward) / self.model.discount)
            found.append((weight, own_members, root))
        return found
