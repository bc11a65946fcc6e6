"""Solving a part's problem before the match: quickly, and with the same result every time."""

from ...protocol.errors import InputError
from ..methods.decpomdp.limits import Limits
from ..methods.decpomdp.maa import solve_maa
from ..methods.decpomdp.model import DecPomdp
from ..methods.decpomdp.policy import JointPolicy

WORK = 50_000
"""A second or two."""


def plan(model: DecPomdp, steps: int) -> JointPolicy:
    """For a first step in which the agents only observe, and so many more. Optimal, if the work allows."""
    return solve_maa(model, 1 + steps, limits=Limits(work=WORK)).policies


def check_ranges(part: type, slot: str, **ranges: tuple[float, float]) -> None:
    for option, (lowest, highest) in ranges.items():
        if not lowest <= (value := getattr(part, option)) <= highest:
            raise InputError(f"{slot}.{option} is {value}; give a number from {lowest} to {highest}")
