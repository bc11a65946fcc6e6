"""Linear gradient temporal-difference learning (Sutton et al. 2009), over steps of any length."""

from typing import Literal

import numpy as np

from ...protocol.arrays import Floats


class GradientTD:
    def __init__(self, size: int, rule: Literal["tdc", "gtd2"] = "tdc") -> None:
        self.rule = rule
        self.weights: Floats = np.zeros(size)
        self.errors: Floats = np.zeros(size)
        """The weights that predict the TD error."""

    def learn(
        self, features: Floats, reward: float, discount: float, following: Floats, rates: tuple[float, float]
    ) -> None:
        """For a step of k cycles, `reward` is their discounted sum and `discount` a cycle's to the power k.

        `following` is all 0 at the end of an episode. The rates are those of the weights and of the errors.
        """
        ahead = discount * following
        error, expected = reward + self.weights @ (ahead - features), features @ self.errors
        self.weights += rates[0] * ((error if self.rule == "tdc" else expected) * features - expected * ahead)
        self.errors += rates[1] * (error - expected) * features

    def learn_greedily(
        self, features: Floats, reward: float, discount: float, choices: Floats, rates: tuple[float, float]
    ) -> None:
        """Greedy-GQ (Maei et al. 2010). `choices` has a row of features for each that could follow."""
        following = choices[(choices @ self.weights).argmax()] if len(choices) else np.zeros_like(features)
        self.learn(features, reward, discount, following, rates)
