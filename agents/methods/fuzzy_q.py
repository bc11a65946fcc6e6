"""Q-learning over fuzzy states, for an agent that predicts what one teammate will do."""

import numpy as np

from ...protocol.arrays import Floats


class FuzzyQ:
    """A state is given as its degree of membership in each fuzzy state."""

    def __init__(self, values: Floats, habits: Floats) -> None:
        self.values = values
        """By own state, own action and the teammate's action."""
        self.habits = habits
        """By the teammate's state and action: how often that has been seen."""

    def observe(self, their_state: Floats, their_action: int) -> None:
        self.habits[:, their_action] += their_state

    def predict(self, their_state: Floats) -> int:
        return int(self.habits[their_state.argmax()].argmax())

    def choose(self, state: Floats, their_state: Floats) -> int:
        return int(np.argmax(state @ self.values[:, :, self.predict(their_state)]))

    def worth(self, state: Floats, their_state: Floats) -> float:
        """Of the best reply to the predicted action, in the fuzzy state of greatest membership."""
        return float(self.values[state.argmax(), :, self.predict(their_state)].max())

    def learn(
        self, state: Floats, their_state: Floats, actions: tuple[int, int], target: float, rate: float
    ) -> None:
        """Move towards the target, which is the reward plus the discounted `worth` of what followed."""
        values = self.values[:, actions[0], actions[1]]
        values += rate * state * their_state.max() * (target - values)
