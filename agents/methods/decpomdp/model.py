"""A Dec-POMDP as dense tables. In a joint action or observation, the last agent varies fastest."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....protocol.arrays import Floats, Ints

Names = tuple[str, ...]
SUM_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class DecPomdp:
    states: Names
    actions: tuple[Names, ...]
    """By agent, as are the observations."""
    observations: tuple[Names, ...]
    start: Floats
    transition: Floats
    """By joint action, state and next state."""
    observation: Floats
    """By joint action, next state and joint observation."""
    reward: Floats
    """By joint action and state."""
    discount: float = 1.0
    is_cost: bool = False
    """The problem was stated in costs, which `reward` holds negated."""

    def __post_init__(self) -> None:
        states, actions = len(self.states), math.prod(map(len, self.actions))
        shapes = {
            "start": (states,),
            "transition": (actions, states, states),
            "observation": (actions, states, math.prod(map(len, self.observations))),
            "reward": (actions, states),
        }
        if not 0 < len(self.actions) == len(self.observations):
            raise ValueError("every agent needs both actions and observations")
        if not 0 <= self.discount <= 1:
            raise ValueError(f"the discount is {self.discount}, not from 0 to 1")
        for name, shape in shapes.items():
            table = np.ascontiguousarray(getattr(self, name), np.float64)
            if table.shape != shape or not np.isfinite(table).all():
                raise ValueError(f"{name} must hold finite numbers in the shape {shape}, not {table.shape}")
            if name != "reward" and (table.min() < 0 or abs(table.sum(axis=-1) - 1).max() > SUM_TOLERANCE):
                raise ValueError(f"each row of {name} must hold probabilities that sum to 1")
            object.__setattr__(self, name, table)

    @property
    def agents(self) -> int:
        return len(self.actions)

    @cached_property
    def action_counts(self) -> Ints:
        return np.array([len(names) for names in self.actions], np.int64)

    @cached_property
    def observation_counts(self) -> Ints:
        return np.array([len(names) for names in self.observations], np.int64)

    def tolerance(self, horizon: int) -> float:
        """Values that differ by less count as equal."""
        return 1e-12 * horizon * (float(np.abs(self.reward).max()) or 1.0)
