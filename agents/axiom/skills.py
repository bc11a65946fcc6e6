"""A platoon's duties as options, and the learned choice among them."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from functools import partial
from random import Random
from typing import ClassVar

import numpy as np

from ...protocol.arrays import Floats
from ...protocol.city import Role
from ...protocol.errors import InputError
from ..atlas import Atlas
from ..learned import Learned, read_learned
from ..methods.options import Follower, Option
from ..mind import Mind
from ..roles.coordination import Coordination
from ..roles.duty import Duty, Plan
from ..yunlu.brigade import Brigade, Intent


class Skill(IntEnum):
    """In the fixed order of priority, which settles ties."""

    CARRY = 0
    DIG = 1
    FIGHT = 2
    REFILL = 3
    CLEAR = 4
    SEARCH = 5


SLOT_OF = {
    Skill.CARRY: "carrying",
    Skill.DIG: "digging",
    Skill.FIGHT: "firefighting",
    Skill.REFILL: "firefighting",
    Skill.CLEAR: "clearing",
    Skill.SEARCH: "search",
}
FEATURES = 7
STOP_CHANCE = 0.15
NEAR_MM = 60_000


class SkillsFile(Learned, frozen=True, kw_only=True):
    weights: dict[str, list[float]]
    """By `post_of`. Within one, by skill and then by feature."""


def post_of(role: Role, atlas: Atlas) -> str:
    """Platoons with the same skills share their weights."""
    return f"{role.value}, digging" if role is atlas.diggers else role.value


class Skills(Coordination):
    """Follows the skill of greatest learned value. A post that training never saw goes by priority."""

    file = ""
    """A file from `aftershock train options`, in place of the shipped one."""
    exploration = 0.0
    """The chance that a choice is made at random."""
    prepared: ClassVar[dict[str, list[float]]]

    @classmethod
    def prepare(cls, atlas: Atlas) -> dict[str, list[float]]:
        weights = read_learned("options", SkillsFile, cls.file).weights
        if any(len(row) != len(Skill) * FEATURES for row in weights.values()):
            raise InputError(
                f"{cls.file}: the weights have the wrong size; rebuild them with `aftershock train options`"
            )
        return weights

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.beliefs, self._random = mind.beliefs, Random(f"skills {mind.seed}")
        self.post = post_of(self.seat.role, self.atlas)
        self._weights = np.reshape(
            self.prepared.get(self.post, [0.0] * len(Skill) * FEATURES), (-1, FEATURES)
        )
        self.follower: Follower[Plan] | None = None
        self.state: Floats = np.zeros(FEATURES)
        """At the latest choice."""
        self.chose_in = 0
        self._ranked: list[int] = []

    def choose(self, duties: Mapping[str, Duty]) -> Plan | None:
        """A duty that is no skill, such as keeping an agreement, comes first."""
        if plan := super().choose({s: duty for s, duty in duties.items() if s not in SLOT_OF.values()}):
            return plan
        self.follower = self.follower or Follower(self._options(duties), self._random)
        return self.follower.act(self._rank)

    def _options(self, duties: Mapping[str, Duty]) -> dict[int, Option[Plan]]:
        # Other brigades fetch their own water.
        refills = isinstance(duties.get("firefighting"), Brigade)
        return {
            skill: Option(partial(self._can_start, skill), _policy(skill, duties[slot]), self._stop_chance)
            for skill, slot in SLOT_OF.items()
            if slot in duties and (refills or skill is not Skill.REFILL)
        }

    def _can_start(self, skill: Skill) -> bool:
        beliefs = self.beliefs
        if beliefs.is_loaded():
            return skill is Skill.CARRY
        match skill:
            case Skill.CARRY:
                return bool(beliefs.victims)
            case Skill.DIG:
                return any(victims.buried for victims in beliefs.victims.values())
            case Skill.REFILL:
                return self._tank() < 1
        return True

    def _stop_chance(self) -> float:
        """A ride is never broken off. A stopgap ends at once, as does a skill that has a new rival."""
        assert self.follower
        if self.beliefs.is_loaded():
            return float(self.follower.current != Skill.CARRY)
        is_stopgap = self.follower.current != self._ranked[0]
        return 1.0 if is_stopgap or set(self.follower.startable()) - set(self._ranked) else STOP_CHANCE

    def _rank(self, skills: list[int]) -> list[int]:
        self.state, self.chose_in = self._features(), self.beliefs.cycle
        values = self._weights @ self.state
        self._ranked = sorted(skills, key=lambda skill: -values[skill])
        if self._random.random() < self.exploration:
            self._random.shuffle(self._ranked)
        return self._ranked

    def _features(self) -> Floats:
        beliefs, atlas = self.beliefs, self.atlas
        victims = beliefs.victims.items()
        return np.array(
            [
                1.0,
                1 - beliefs.cycle / atlas.rules.cycles,
                1 - beliefs.searched[atlas.homes].sum() / max(1, len(atlas.homes)),
                self._nearness(area for area, known in victims if known.buried),
                1.0 if beliefs.is_loaded() else self._nearness(a for a, known in victims if known.stranded),
                self._nearness(beliefs.fires),
                self._tank(),
            ]
        )

    def _nearness(self, areas: Iterable[int]) -> float:
        """1 here, and 0 with none."""
        distances_mm = (self.atlas.distance_mm(self.beliefs.area, area) for area in areas)
        return NEAR_MM / (NEAR_MM + min(distances_mm, default=np.inf))

    def _tank(self) -> float:
        me = self.beliefs.percept.me
        return ((me and me.water) or 0) / max(1, self.atlas.rules.water.tank)


def _policy(skill: Skill, duty: Duty) -> Callable[[], Plan | None]:
    def step() -> Plan | None:
        if isinstance(duty, Brigade):
            if skill is Skill.REFILL and duty.water >= duty.atlas.rules.water.tank:
                return None
            duty.intent = Intent.REFILL if skill is Skill.REFILL else Intent.FIGHT
        return duty.at_hand() or duty.elsewhere()

    return step
