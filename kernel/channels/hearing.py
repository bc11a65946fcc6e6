"""Which messages a listener hears when more reach it than it can take."""

import numpy as np
from numpy.typing import NDArray

from ...protocol.arrays import Bools, Ints, compiled

RANK_WEIGHT = 2.0**24
"""More than any turn or seat, so that the listener's choice comes before both."""


@compiled
def drop_heard(
    waiting: Bools, senders: Ints, rank: NDArray[np.int16], limits: Ints, fair: bool, rng: np.random.Generator
) -> None:
    """Clear the messages that each listener hears from its row of `waiting`, which leaves those missed.

    Senders of one rank take turns in a drawn order or, where that is not `fair`, go by id.
    """
    seats, count = waiting.shape
    best_keys, best = np.empty(count + 1), np.empty(count + 1, np.int64)
    next_turn, drawn_for = np.empty(seats), np.empty(seats, np.int64)
    for seat in range(seats):
        drawn_for[seat] = -1
    for listener in range(seats):
        kept = 0
        for message in range(count):
            if not waiting[listener, message]:
                continue
            sender = senders[message]
            if not fair:
                next_turn[sender] = sender
            elif drawn_for[sender] == listener:
                next_turn[sender] += 1.0
            else:
                next_turn[sender], drawn_for[sender] = rng.random(), listener
            key = rank[listener, sender] * RANK_WEIGHT + next_turn[sender]
            # An insertion sort that forgets whatever falls beyond the limit.
            place = kept
            while place > 0 and best_keys[place - 1] > key:
                best_keys[place], best[place] = best_keys[place - 1], best[place - 1]
                place -= 1
            best_keys[place], best[place] = key, message
            kept = min(kept + 1, limits[listener])
        for place in range(kept):
            waiting[listener, best[place]] = False
