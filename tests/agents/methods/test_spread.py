import numpy as np
import pytest
from scipy.sparse import csr_array

from aftershock.agents.methods.spread import arrival_times, meeting_times

HORIZON = 12


def step_by_step(delays, sources):
    lit = dict.fromkeys(sources, 0)
    for now in range(1, HORIZON + 1):
        for source, since in list(lit.items()):
            for other in np.flatnonzero(delays[source] == now - since).tolist():
                lit.setdefault(other, now)
    return lit


@pytest.mark.parametrize("seed", range(10))
def test_arrivals_and_meetings_are_those_of_a_stepwise_spread(seed):
    random = np.random.default_rng(seed)
    delays = random.integers(1, 8, (30, 30)) * (random.random((30, 30)) < 0.08)
    fronts = [[0, 1], [2], [3]]

    arrivals = np.array([arrival_times(csr_array(delays), np.array(front), HORIZON) for front in fronts])

    lit = [step_by_step(delays, front) for front in fronts]
    assert arrivals.tolist() == [[times.get(vertex, np.inf) for vertex in range(30)] for times in lit]
    assert meeting_times(arrivals).tolist() == [
        [min((max(a[v], b[v]) for v in a.keys() & b.keys()), default=np.inf) for b in lit] for a in lit
    ]
