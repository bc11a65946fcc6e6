"""Upper bounds on what each joint action is worth at a belief. Q_MDP >= Q_POMDP >= Q_BG >= the optimum."""

import numpy as np

from ....protocol.arrays import Floats
from .games import FREE, GAME_EFFORT, best_rule
from .limits import Limits
from .model import DecPomdp
from .occupancy import fingerprint


def mdp_bound(model: DecPomdp, horizon: int) -> float:
    """Q_MDP at the start, with no table kept."""
    table = model.reward
    for _ in range(horizon - 1):
        table = _one_step_earlier(model, table)
    return float((table @ model.start).max())


def _one_step_earlier(model: DecPomdp, table: Floats) -> Floats:
    return model.reward + model.discount * (model.transition @ table.max(axis=0))


class QMdp:
    """As if the state were seen after the first action."""

    def __init__(self, model: DecPomdp, limits: Limits) -> None:
        self.model, self.limits = model, limits
        self._tables = [np.zeros_like(model.reward)]

    def by_state(self, steps: int) -> Floats:
        """By joint action and state."""
        model = self.model
        while len(self._tables) <= steps:
            self.limits.check(model.reward.size)
            self._tables.append(_one_step_earlier(model, self._tables[-1]))
        return self._tables[steps]

    def values(self, belief: Floats, steps: int) -> Floats:
        """By joint action, with so many steps to go."""
        return self.by_state(steps) @ belief


class QPomdp(QMdp):
    """As if observations were shared at once. Beliefs are worked out as they are needed, and remembered."""

    def __init__(self, model: DecPomdp, limits: Limits) -> None:
        super().__init__(model, limits)
        self._known: dict[tuple[int, bytes], Floats] = {}

    def values(self, belief: Floats, steps: int) -> Floats:
        model = self.model
        if steps == 1:
            return model.reward @ belief
        key = steps, fingerprint(belief).tobytes()
        if key not in self._known:
            actions, states, outcomes = model.observation.shape
            self.limits.check(2 * actions * outcomes * (states + actions))
            masses = ((belief @ model.transition)[:, :, None] * model.observation).transpose(0, 2, 1)
            if steps == 2:
                payoffs = masses @ model.reward.T
            else:
                chances, payoffs = masses.sum(axis=2), np.zeros((actions, outcomes, actions))
                for at in zip(*np.nonzero(chances), strict=True):
                    payoffs[at] = chances[at] * self.values(masses[at] / chances[at], steps - 1)
            self._known[key] = model.reward @ belief + model.discount * self._respond(payoffs)
        return self._known[key]

    def _respond(self, payoffs: Floats) -> Floats:
        """From payoffs by joint action, joint observation and next joint action, to each action's future."""
        return payoffs.max(axis=2).sum(axis=1)


class QBg(QPomdp):
    """As if observations were shared one step late."""

    def _respond(self, payoffs: Floats) -> Floats:
        counts, choices = self.model.observation_counts, self.model.action_counts
        futures = np.empty(len(payoffs))
        for action, payoff in enumerate(np.ascontiguousarray(payoffs)):
            self.limits.check()
            rule = np.full(counts.sum(), FREE)
            _, futures[action], _ = best_rule(payoff, counts, choices, rule, -np.inf, GAME_EFFORT)
        return futures


BOUNDS = {"mdp": QMdp, "pomdp": QPomdp, "bg": QBg}
