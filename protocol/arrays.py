"""Array types, and the decorator for compiled kernels."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile on first call and cache on disk. No fast-math: it would let results vary by processor."""
    return numba.njit(cache=True, error_model="numpy", no_cfunc_wrapper=True)(function)


def lean(function: F) -> F:
    """As `compiled`, for a function that allocates nothing: without reference counts, calls cost far less."""
    return numba.njit(cache=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False)(function)
