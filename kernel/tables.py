"""Tables of rules, as arrays."""

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from ..protocol.arrays import Floats


def table(rules: Struct) -> Floats:
    """One axis for each level of nesting, in the order of the fields."""
    return np.array(
        [table(value) if isinstance(value, Struct) else value for value in astuple(rules)], np.float64
    )
