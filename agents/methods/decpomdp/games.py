"""Bayesian games with a shared payoff: one step of a Dec-POMDP."""

import numpy as np

from ....protocol.arrays import Bools, Floats, Ints, compiled

FREE = -1
GAME_EFFORT = 10**7
"""A few hundredths of a second."""


@compiled
def best_rule(
    payoff: Floats, counts: Ints, choices: Ints, rule: Ints, floor: float, effort: int
) -> tuple[float, float, int]:
    """Fill a flat rule's `FREE` entries with the best actions; return its value, a bound and the effort left.

    `payoff` is by joint type and joint action, already weighted by chance. The value meets the upper bound
    unless that is down to `floor`, or the effort, in additions, ran out. Branch and bound runs over the types
    of all agents but the last, who replies.
    """
    replies, repliers = choices[-1], counts[-1]
    depth, rows, columns = len(rule) - repliers, len(payoff) // repliers, payoff.shape[1] // replies
    widest = 1
    for count in choices:
        widest = max(widest, count)
    trial, best = rule.copy(), rule.copy()
    owners, places = np.empty(depth, np.int64), np.empty(depth, np.int64)
    level = 0
    for i in range(len(counts) - 1):
        for _ in range(counts[i]):
            owners[level] = i
            level += 1
    # hopes[d, type, reply] is what a reply earns at most, once the first d types have their actions.
    hopes, bounds = np.zeros((depth + 1, repliers, replies)), np.empty((depth + 1, widest))
    allowed = np.empty(columns, np.bool_)
    for row in range(rows):
        _add_row(payoff, counts, choices, trial, row, 1.0, allowed, hopes[0])
    value, pruned, level, fresh = -np.inf, -np.inf, 0, True
    ceiling = _reply(hopes[0], trial, depth, best)
    while level >= 0:
        if level == depth:
            value = _reply(hopes[level], rule, depth, best)
            for k in range(depth):
                best[k] = trial[k]
            level, fresh = level - 1, False
            continue
        if effort < 0 and value > -np.inf:
            break
        options = choices[owners[level]]
        if fresh:
            for action in range(options):
                bounds[level, action] = -np.inf
                if rule[level] in (FREE, action):
                    effort -= _commit(payoff, counts, choices, rule, trial, level, action, allowed, hopes)
                    bounds[level, action] = _reply(hopes[level + 1], rule, depth, places[:0])
        pick = 0
        for action in range(options):
            if bounds[level, action] > bounds[level, pick]:
                pick = action
        if value == -np.inf or bounds[level, pick] > max(value, floor):
            bounds[level, pick] = -np.inf
            _commit(payoff, counts, choices, rule, trial, level, pick, allowed, hopes)
            level, fresh = level + 1, True
        else:
            trial[level], pruned = rule[level], max(pruned, bounds[level, pick])
            level, fresh = level - 1, False
    for k in range(len(rule)):
        rule[k] = best[k]
    return value, max(value, pruned) if level < 0 else ceiling, effort


@compiled
def _commit(
    payoff: Floats,
    counts: Ints,
    choices: Ints,
    rule: Ints,
    trial: Ints,
    level: int,
    action: int,
    allowed: Bools,
    hopes: Floats,
) -> int:
    """Give one type an action, and work out the next level's hopes. Return the effort."""
    now, then = hopes[level], hopes[level + 1]
    for k in range(now.shape[0]):
        for reply in range(now.shape[1]):
            then[k, reply] = now[k, reply]
    agent, mine, stride, effort = 0, level, len(payoff) // counts[-1] // counts[0], 0
    while mine >= counts[agent]:
        mine -= counts[agent]
        agent += 1
        stride //= counts[agent]
    for start in range(mine * stride, len(payoff) // counts[-1], stride * counts[agent]):
        for row in range(start, start + stride):
            trial[level] = rule[level]
            _add_row(payoff, counts, choices, trial, row, -1.0, allowed, then)
            trial[level] = action
            _add_row(payoff, counts, choices, trial, row, 1.0, allowed, then)
            effort += counts[-1] * payoff.shape[1]
    return effort


@compiled
def _add_row(
    payoff: Floats,
    counts: Ints,
    choices: Ints,
    rule: Ints,
    row: int,
    sign: float,
    allowed: Bools,
    hopes: Floats,
) -> None:
    """Add the most that one joint type of the leading agents can make of each reply."""
    for column in range(len(allowed)):
        types, actions, first, agrees = row, column, len(rule) - counts[-1], True
        for i in range(len(counts) - 2, -1, -1):
            first -= counts[i]
            agrees &= rule[first + types % counts[i]] in (FREE, actions % choices[i])
            types //= counts[i]
            actions //= choices[i]
        allowed[column] = agrees
    repliers, replies = hopes.shape
    for k in range(repliers):
        for reply in range(replies):
            most = -np.inf
            for column in range(len(allowed)):
                if allowed[column]:
                    most = max(most, payoff[row * repliers + k, column * replies + reply])
            hopes[k, reply] += sign * most


@compiled
def _reply(hopes: Floats, rule: Ints, first: int, chosen: Ints) -> float:
    """The value of the last agent's best replies, which are written to `chosen` if it has room."""
    total = 0.0
    for k in range(len(hopes)):
        pick = max(rule[first + k], 0)
        for reply in range(hopes.shape[1] if rule[first + k] == FREE else 0):
            if hopes[k, reply] > hopes[k, pick]:
                pick = reply
        total += hopes[k, pick]
        if len(chosen):
            chosen[first + k] = pick
    return total
