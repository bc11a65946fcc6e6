"""The matches that training plays."""

from itertools import cycle
from typing import NamedTuple

from ...maps.load import load_blueprint
from ...maps.scenario import Scenario

SCENARIO = "town"


class Bout(NamedTuple):
    seed: int
    rule_set: str
    cycles: int

    def scenario(self) -> Scenario:
        return load_blueprint(SCENARIO, self.rule_set, {"cycles": str(self.cycles)}).draw(self.seed)


def bouts(seeds: list[int], rule_sets: tuple[str, ...], cycles: int) -> list[Bout]:
    """The rule sets take turns."""
    return [Bout(seed, rule_set, cycles) for seed, rule_set in zip(seeds, cycle(rule_sets))]
