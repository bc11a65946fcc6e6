"""The three Takagi-Sugeno rule bases. Their outputs add to the logarithm of a fire's payoff.

The paper names the inputs and prints no rule, so the rules are ours. A position is the distance from the
map's centre, as a share of the greatest.
"""

from ..methods.fuzzy import RuleBase

POINT = RuleBase(
    # The brigade's distance in cycles, position, and temperature.
    peaks=((0, 4), (0.3, 1), (100, 500)),
    # A young fire is worth a journey, and most of all in the centre. An old one is worth none.
    constants=[[[0.4, 0.1], [0.3, 0.0]], [[0.4, -0.2], [0.2, -0.4]]],
    slopes=(-0.02, 0, 0),
)

ZONE = RuleBase(
    # The fire's distance from the zone's centre in m, position, burning m², and m² that it endangers.
    peaks=((0, 40), (0.3, 1), (300, 4_000), (0, 4_000)),
    # Small zones with much left to burn come first. A large one is fought at its rim.
    constants=[
        [[[0.0, 0.6], [-0.8, -0.4]], [[-0.1, 0.5], [-0.9, -0.5]]],
        [[[0.0, 0.6], [-0.4, 0.0]], [[-0.1, 0.5], [-0.5, -0.1]]],
    ],
)

BUILDING = RuleBase(
    # Wood, steel or concrete; time alight, as the share of its fuel that is spent; and floor area in m².
    peaks=((0, 1, 2), (0, 0.6), (100, 1_000)),
    # Fresh wood is about to flare up, and large wooden buildings do so beyond any hose.
    constants=[[[0.2, 0.4], [-0.2, -0.4]], [[0.0, 0.0], [-0.3, -0.5]], [[-0.2, -0.2], [-0.5, -0.7]]],
)
