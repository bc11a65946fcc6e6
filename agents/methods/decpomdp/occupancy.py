"""Kernels on occupancies: the chance of each state together with each agent's type.

A type is a cluster of one agent's histories. `mass` is by joint type and state, and `counts` holds each
agent's number of types. A flat array by type lists the first agent's types, then the second's, and so on.
"""

import numpy as np

from ....protocol.arrays import Floats, Ints, compiled

SAME = 1e-12
"""Probabilities that differ by less are taken for equal."""
NEVER = -1


@compiled
def joint(counts: Ints, labels: Ints, sizes: Ints) -> Ints:
    """For each joint type, the joint index of its types' labels. Agent i's labels are below `sizes[i]`."""
    total = 1
    for count in counts:
        total *= count
    indices = np.empty(total, np.int64)
    for j in range(total):
        rest, first, stride, index = j, len(labels), 1, 0
        for i in range(len(counts) - 1, -1, -1):
            first -= counts[i]
            label = labels[first + rest % counts[i]]
            if label == NEVER:
                index = NEVER
                break
            index += label * stride
            stride *= sizes[i]
            rest //= counts[i]
        indices[j] = index
    return indices


@compiled
def advance(
    mass: Floats, counts: Ints, actions: Ints, tables: tuple[Floats, Floats, Floats, Ints]
) -> tuple[float, Floats]:
    """The reward for a joint action at each joint type, and the next mass.

    There, an agent's type is its old one times its number of observations, plus what it observed.
    """
    transition, observation, reward, sights = tables
    states, outcomes = observation.shape[1:]
    later, reached, earned = np.zeros((len(mass) * outcomes, states)), np.empty(states), 0.0
    for j in range(len(mass)):
        action, possible = actions[j], False
        for after in range(states):
            reached[after] = 0.0
        for state in range(states):
            if mass[j, state] > 0:
                possible = True
                earned += mass[j, state] * reward[action, state]
                for after in range(states):
                    reached[after] += mass[j, state] * transition[action, state, after]
        for outcome in range(outcomes if possible else 0):
            types, seen, stride, index = j, outcome, 1, 0
            for i in range(len(counts) - 1, -1, -1):
                index += (types % counts[i] * sights[i] + seen % sights[i]) * stride
                stride *= counts[i] * sights[i]
                types //= counts[i]
                seen //= sights[i]
            for after in range(states):
                later[index, after] = reached[after] * observation[action, after, outcome]
    return earned, later


@compiled
def merge(mass: Floats, counts: Ints, labels: Ints, sizes: Ints) -> Floats:
    """The mass once each type is replaced by its label."""
    total = 1
    for size in sizes:
        total *= size
    merged, into = np.zeros((total, mass.shape[1])), joint(counts, labels, sizes)
    for j in range(len(mass)):
        for state in range(mass.shape[1] if into[j] != NEVER else 0):
            merged[into[j], state] += mass[j, state]
    return merged


@compiled
def cluster(mass: Floats, counts: Ints, merges: bool) -> tuple[Ints, Ints]:
    """Each type's label, likeliest first or else `NEVER`, and each agent's number of labels.

    Types share a label if they believe the same of the state and the others' types. That loses no value.
    """
    total = 0
    for count in counts:
        total += count
    labels, sizes = np.empty(total, np.int64), np.empty(len(counts), np.int64)
    first, before = 0, 1
    for i, count in enumerate(counts):
        rows = mass.reshape(before, count, mass.size // (before * count))
        chances, heads, weights = np.zeros(count), np.empty(count, np.int64), np.zeros(count)
        found = 0
        for mine in range(count):
            for others in range(before):
                for rest in range(rows.shape[2]):
                    chances[mine] += rows[others, mine, rest]
            label = NEVER
            if chances[mine] > 0:
                label = 0 if merges else found
                while label < found and not _alike(rows, chances, mine, heads[label]):
                    label += 1
                if label == found:
                    heads[found] = mine
                    found += 1
                weights[label] += chances[mine]
            labels[first + mine] = label
        for label in range(found):
            heads[label] = 0
            for other in range(found):
                heavier, rival = np.float32(weights[other]), np.float32(weights[label])
                heads[label] += heavier > rival or (heavier == rival and other < label)
        for mine in range(first, first + count):
            if labels[mine] != NEVER:
                labels[mine] = heads[labels[mine]]
        sizes[i], first, before = found, first + count, before * count
    return labels, sizes


@compiled
def _alike(rows: Floats, chances: Floats, one: int, other: int) -> bool:
    for k in range(rows.shape[0]):
        for m in range(rows.shape[2]):
            if abs(rows[k, one, m] / chances[one] - rows[k, other, m] / chances[other]) > SAME:
                return False
    return True


def fingerprint(mass: Floats) -> Floats:
    """Equal, as bytes, for masses that are the same but for rounding."""
    return np.rint(mass * (1 / SAME))
