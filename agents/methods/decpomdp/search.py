"""Best-first search of the tree, by recursion: it stays below a node for as long as that node is the best."""

import math

from .tree import Node, Tree

PART_EFFORT = 40
"""Expansions that may go into one part's bound."""
MARGIN = 0.002
"""Of the rewards' range. A node is left only once it is this far behind, which saves going to and fro."""


class Search:
    def __init__(self, tree: Tree, horizon: int, part_effort: int) -> None:
        self.tree, self._part_effort = tree, part_effort
        model = tree.model
        self._tolerance, self._discount = model.tolerance(horizon), model.discount
        self._margin = MARGIN * float(model.reward.max() - model.reward.min())
        self._effort_left = math.inf

    def tighten(self, node: Node, floor: float) -> None:
        """Search until the node is solved, or shown to be worth no more than `floor`, or effort runs out."""
        tree = self.tree
        if node.children is None:
            if node.stage.steps == 1:
                tree.finish(node, floor - self._margin)
            else:
                self._tighten_parts(node, floor)
            if self._is_settled(node, floor):
                return
            self._effort_left -= 1
        children = tree.expand(node)
        reward, scale = (0.0, 1.0) if node.labels is None else (node.reward, self._discount)
        best, second = _back_up(node, children, reward, scale)
        while not self._is_settled(node, floor) and self._effort_left > 0:
            tree.limits.check()
            needed = (max(floor, node.lower) - reward - self._tolerance / 2) / scale if scale else -math.inf
            try:
                self.tighten(best, max(needed, second - self._margin))
            finally:
                best, second = _back_up(node, children, reward, scale)

    def _is_settled(self, node: Node, floor: float) -> bool:
        if node.upper <= node.lower + self._tolerance:
            node.upper = node.lower
            return True
        return node.upper <= floor

    def _tighten_parts(self, node: Node, floor: float) -> None:
        """Likeliest first, and only as far as it takes to bring the node down to `floor`."""
        parts, effort_left = self.tree.parts_of(node), self._effort_left
        if not parts:
            return
        total = node.sum_of_parts()
        for weight, part in zip(node.stage.weights, parts, strict=True):
            if total <= floor:
                break
            if part.lower < part.upper and part.effort < self._part_effort:
                self._effort_left = self._part_effort - part.effort
                self.tighten(part, part.upper - (total - floor + self._tolerance) / weight)
                part.effort = self._part_effort - self._effort_left
                total = node.sum_of_parts()
        node.upper, self._effort_left = min(node.upper, total), effort_left


def _back_up(node: Node, children: list[Node], reward: float, scale: float) -> tuple[Node, float]:
    """Take over the children's bounds. Return the most promising child, and the next one's upper bound."""
    best, second, lower = children[0], -math.inf, -math.inf
    for child in children:
        if child.upper > best.upper:
            best, second = child, best.upper
        elif child is not best and child.upper > second:
            second = child.upper
        if child.lower > lower:
            lower = child.lower
    if lower > -math.inf:
        node.lower = max(node.lower, reward + scale * lower)
    node.upper = min(node.upper, reward + scale * best.upper)
    return best, second
