"""Learning which skill to follow, by Greedy-GQ on what all the platoons of a post have met."""

from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from ...agents.axiom.skills import FEATURES, Skill, Skills, SkillsFile
from ...agents.methods.gradient_td import GradientTD
from ...agents.methods.options import paired
from ...maps.seeds import stream
from ...protocol.arrays import Floats
from ..rehearsal import Rehearsal
from .bouts import Bout, bouts
from .course import Course
from .rewards import Rewards

RULE_SETS, CYCLES, TRIALS = ("league", "classic"), 120, 2
DISCOUNT, EXPLORATION = 0.95, 0.25
SWEEPS, RATES = 8, (0.06, 0.005)


class Outing(NamedTuple):
    bout: Bout
    weights: dict[str, list[float]] | None
    """None for the fixed order of priority."""
    exploration: float = 0.0


class Choice(NamedTuple):
    cycle: int
    state: list[float]
    skill: int
    choices: list[int]


class Lesson(NamedTuple):
    post: str
    choice: Choice
    reward: float
    discount: float
    following: Choice | None


class Outcome(NamedTuple):
    score: float
    reward: float
    lessons: list[Lesson]


def train(course: Course) -> SkillsFile:
    """The first round's choices are all random. The curve is from the same unseen matches at each point."""
    trials = bouts(course.match_seeds("options/trial", TRIALS), RULE_SETS, CYCLES)

    def tried(
        weights: dict[str, list[float]] | None, name: str, exploration: float = 0.0
    ) -> dict[str, float]:
        outcomes = list(course.map(play, [Outing(bout, weights, exploration) for bout in trials]))
        figures = {f"reward_{name}": float(np.mean([outcome.reward for outcome in outcomes]))}
        for k, rule_set in enumerate(RULE_SETS):
            figures[f"{rule_set}_{name}"] = float(np.mean([o.score for o in outcomes[k :: len(RULE_SETS)]]))
        return figures

    course.say(f"Matches with random and with fixed choices: {2 * TRIALS}")
    baselines = tried({}, "random", exploration=1.0) | tried(None, "fixed")
    learners: dict[str, GradientTD] = defaultdict(lambda: GradientTD(len(Skill) * FEATURES))
    lessons: list[Lesson] = []
    weights: dict[str, list[float]] = {}
    random = stream(course.seed, "replay")
    for done in range(1, course.rounds + 1):
        played = bouts(course.match_seeds(f"options/{done}", len(RULE_SETS)), RULE_SETS, CYCLES)
        for outcome in course.map(
            play, [Outing(b, weights, EXPLORATION if weights else 1.0) for b in played]
        ):
            lessons += outcome.lessons
        _replay(lessons, learners, random)
        weights = {post: learners[post].weights.round(3).tolist() for post in sorted(learners)}
        if course.is_marked(done):
            course.mark(done, **tried(weights, "learned"), **baselines)
    return SkillsFile(weights=weights)


def _replay(lessons: list[Lesson], learners: dict[str, GradientTD], random: np.random.Generator) -> None:
    steps = [
        (
            learners[post],
            _rows(made, [made.skill])[0],
            reward,
            discount,
            _rows(then, then.choices) if then else np.empty(0),
        )
        for post, made, reward, discount, then in lessons
    ]
    for sweep in range(SWEEPS):
        pace = 1 - sweep / SWEEPS
        for k in random.permutation(len(steps)).tolist():
            learner, features, reward, discount, choices = steps[k]
            learner.learn_greedily(features, reward, discount, choices, (pace * RATES[0], pace * RATES[1]))


def _rows(choice: Choice, skills: list[int]) -> Floats:
    return paired(np.array(choice.state), skills, len(Skill))


def play(outing: Outing) -> Outcome:
    learner = type("Skills", (Skills,), {"prepared": outing.weights, "exploration": outing.exploration})
    kinds = {} if outing.weights is None else {"coordination": learner}
    rehearsal = Rehearsal(outing.bout.scenario(), "yunlu+coordination=priority", kinds)
    parts = {who: platoon.mind.part("coordination") for who, platoon in rehearsal.platoons.items()}
    rewards = Rewards(rehearsal.simulation)
    earned: dict[int, list[float]] = defaultdict(list)
    made: dict[int, list[Choice]] = defaultdict(list)
    for cycle, decisions in enumerate(rehearsal.cycles()):
        for who, part in parts.items():
            earned[who].append(rewards.earned(who, decisions[who].action))
            if kinds and part.chose_in == cycle + 1 and (started := part.follower.started):
                made[who].append(Choice(cycle, part.state.tolist(), *started))
    lessons = []
    for who, choices in made.items():
        for choice, following in zip_longest(choices, choices[1:]):
            gains = earned[who][choice.cycle : following.cycle if following else None]
            reward = sum(gain * DISCOUNT**k for k, gain in enumerate(gains))
            lessons.append(Lesson(parts[who].post, choice, reward, DISCOUNT ** len(gains), following))
    return Outcome(rehearsal.simulation.score, sum(map(sum, earned.values())), lessons)
