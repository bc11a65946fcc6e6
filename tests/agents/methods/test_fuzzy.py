import numpy as np
from scipy.interpolate import RegularGridInterpolator

from aftershock.agents.methods.fuzzy import RuleBase, memberships

PEAKS = ((0, 1, 4), (-2, 3), (10, 20, 25, 50))
LOW, HIGH = (0, -2, 10), (4, 3, 50)


def test_constant_rules_interpolate_multilinearly_and_stay_level_outside():
    random = np.random.default_rng(1)
    constants, points = random.normal(size=(3, 2, 4)), random.uniform(-5, 60, (300, 3)) * (0.1, 0.1, 1)

    expected = RegularGridInterpolator(PEAKS, constants)(points.clip(LOW, HIGH))

    assert np.allclose(RuleBase(PEAKS, constants)(*points.T), expected)


def test_the_output_lies_between_those_of_the_rules_that_fire():
    random = np.random.default_rng(2)
    constants, slopes = random.normal(size=(3, 2, 4)), random.normal(size=(3, 2, 4, 3))
    points = random.uniform(LOW, HIGH, (200, 3))

    outputs = RuleBase(PEAKS, constants, slopes)(*points.T)

    for point, output, degrees in zip(points, outputs, memberships(PEAKS, points), strict=True):
        firing = (constants + slopes @ point).ravel()[degrees > 0]
        assert len(firing) == 8
        assert firing.min() < output < firing.max()
