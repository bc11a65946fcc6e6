import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from aftershock.agents.methods.pareto import pareto_front


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, 10**6), st.integers(0, 30), st.integers(2, 4))
def test_the_front_is_what_an_all_pairs_filter_leaves(seed, count, criteria):
    costs = np.random.default_rng(seed).integers(0, 5, (count, criteria)).astype(float)

    kept = [k for k, row in enumerate(costs) if not any((o <= row).all() and (o < row).any() for o in costs)]

    assert pareto_front(costs).tolist() == kept
