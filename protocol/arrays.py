"""Array types, and the decorators for compiled kernels."""

import mmap
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import numba
import numpy as np
from numba.extending import is_jitted
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Indexes = NDArray[np.uint32]
"""For hot loops: an index that cannot be negative needs no test for that."""

F = TypeVar("F", bound=Callable[..., Any])


def grouped(values: NDArray[Any], groups: Ints, count: int) -> list[tuple[Any, ...]]:
    """The values of each group from 0 to `count`. `groups` names each value's, and ascends."""
    flat, cuts = tuple(values.tolist()), groups.searchsorted(np.arange(count + 1)).tolist()
    return [flat[start:stop] for start, stop in pairwise(cuts)]


_fingerprints: dict[str, int] = {}


def lazy_zeros(count: int, dtype: type[np.generic]) -> NDArray[Any]:
    """Zeros that take memory only where they are written, for a table of which little is used."""
    pages = mmap.mmap(-1, max(1, count * np.dtype(dtype).itemsize), access=mmap.ACCESS_COPY)
    return np.frombuffer(pages, dtype, count)


def compiled(function: F) -> F:
    """Compile on first call and cache on disk. No fast-math: it would let results vary by processor."""
    return _cached(function)


def lean(function: F) -> F:
    """As `compiled`, for a function that allocates nothing: without reference counts, calls cost far less."""
    return _cached(function, _nrt=False)


def inlined(function: F) -> F:
    """As `lean`, for the body of a hot loop: a call would copy every field of every array argument."""
    return _cached(function, _nrt=False, forceinline=True)


def _cached(function: F, **options: bool) -> F:
    # numba renews its cache when a kernel's own file changes, but not when a callee's does. It files a kernel
    # under its qualified name, so that name gets a fingerprint of the modules whose kernels this one imports.
    if function.__module__ not in _fingerprints:
        callees = {value.__module__ for value in function.__globals__.values() if is_jitted(value)}
        imported = repr([_fingerprints.get(module) for module in sorted(callees)]).encode()
        _fingerprints[function.__module__] = crc32(
            Path(function.__code__.co_filename).read_bytes() + imported
        )
    function.__qualname__ += f"_{_fingerprints[function.__module__]:08x}"
    return numba.njit(cache=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)


@inlined
def span(start: int, stop: int) -> range:
    """A range that the compiler knows to hold no negative index."""
    return range(max(start, 0), stop)
