"""Two problems of Bernstein, Hansen and Zilberstein, built in code, for any number of agents."""

from collections.abc import Sequence
from functools import reduce
from itertools import product

import numpy as np

from ....protocol.arrays import Floats
from .model import DecPomdp, Names

SEND, WAIT = 0, 1
STAY = 0
MOVES = {"stay": (0, 0), "up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def broadcast_channel(
    arrivals: Sequence[float] = (0.9, 0.1), accuracy: float = 0.9, discount: float = 1.0
) -> DecPomdp:
    """Each agent holds at most one message, and starts with one. A message that is sent alone earns 1.

    Sending empties the buffer, and an empty one fills with its agent's chance in `arrivals`. Each agent
    hears, rightly with chance `accuracy`, whether there was a collision.
    """
    agents = len(arrivals)
    holds = np.array(list(product((0, 1), repeat=agents)))
    sends = holds == SEND
    buffers = [np.array([[[1 - p, p], [1 - p, p]], [[1 - p, p], [0, 1]]]) for p in arrivals]
    right = np.array([accuracy, 1 - accuracy])
    heard = [together([right if senders > 1 else right[::-1]] * agents) for senders in sends.sum(axis=1)]
    return DecPomdp(
        tuple("S" + "".join(map(str, row)) for row in holds),
        (("send", "wait"),) * agents,
        (("Collision", "No-Collision"),) * agents,
        holds.all(axis=1).astype(float),
        together(buffers),
        np.repeat(np.array(heard)[:, None], len(holds), axis=1),
        (sends @ holds.T) * (sends.sum(axis=1) == 1)[:, None],
        discount,
    )


def meeting_grid(
    rows: int = 2,
    columns: int = 2,
    starts: Sequence[int] = (1, 2),
    success: float = 0.6,
    discount: float = 1.0,
) -> DecPomdp:
    """Agents earn 1 for each step that ends with all in one cell. Cells are numbered row by row.

    A move goes as meant with chance `success`; else it goes another way or nowhere, all equally likely. An
    agent observes only whether it has a wall on its left, on its right, or neither.
    """
    column = np.arange(rows * columns) % columns
    walls = np.where(column == 0, 0, np.where(column == columns - 1, 1, 2))
    sights = ("wall-left", "wall-right", "no-wall")[: walls.max() + 1]
    return walkers(grid_moves(rows, columns, success), np.eye(len(sights))[walls], sights, starts, discount)


def grid_moves(rows: int, columns: int, success: float) -> Floats:
    """By move, cell and next cell."""
    row, column = np.divmod(np.arange(rows * columns), columns)
    ends = [
        np.clip(row + down, 0, rows - 1) * columns + np.clip(column + across, 0, columns - 1)
        for down, across in MOVES.values()
    ]
    sure = np.eye(rows * columns)[ends]
    moves = success * sure + (1 - success) * (sure.sum(axis=0) - sure) / (len(MOVES) - 1)
    moves[STAY] = sure[STAY]
    return moves


def walkers(
    moves: Floats, senses: Floats, sights: Names, starts: Sequence[int], discount: float = 1.0
) -> DecPomdp:
    """A meeting problem from one agent's tables: `grid_moves` or its like, and observations by cell."""
    agents, cells = len(starts), len(senses)
    places = list(product(range(cells), repeat=agents))
    transition, sensed = together([moves] * agents), together([senses] * agents)
    return DecPomdp(
        tuple("at-" + "-".join(map(str, place)) for place in places),
        (tuple(MOVES),) * agents,
        (sights,) * agents,
        together([np.eye(cells)[start] for start in starts]),
        transition,
        np.broadcast_to(sensed, (len(transition), *sensed.shape)),
        transition @ np.array([len(set(place)) == 1 for place in places], float),
        discount,
    )


def together(tables: Sequence[Floats]) -> Floats:
    """The joint table of agents that do not affect each other."""
    return reduce(lambda whole, table: np.kron(whole, table).astype(np.float64), tables)
