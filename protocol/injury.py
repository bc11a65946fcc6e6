"""How an injury changes in one cycle. A person has one hidden pool of damage for each kind of injury."""

from typing import TypeVar

from .arrays import Floats
from .rules import Injury

Pool = TypeVar("Pool", float, Floats)


def worsened(pool: Pool, injury: Injury, noise: Pool) -> Pool:
    return pool + injury.k * pool * pool + injury.drift + noise


def treated(pool: Pool, injury: Injury, noise: Pool) -> Pool:
    return pool - injury.k * pool * pool - injury.drift - 2 * noise
