"""Aftershock as a PettingZoo environment. It needs the `rl` extra."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        "this needs pettingzoo; install it, or Aftershock's `rl` extra", name="pettingzoo"
    )

from .env import RescueEnv

__all__ = ["RescueEnv"]
