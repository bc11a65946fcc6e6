"""Everything random comes from one seed, through one-way hashes."""

from hashlib import blake2b

import numpy as np


def _digest(seed: int, purpose: str, size_bytes: int) -> int:
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=size_bytes).digest())


def stream(seed: int, purpose: str) -> np.random.Generator:
    """A generator of its own for each purpose: none disturbs another, or gives another away."""
    return np.random.default_rng(_digest(seed, purpose, 16))


def agent_seed(seed: int, seat_id: int) -> int:
    """Six bytes, so that it is exact in languages whose only number is a double."""
    return _digest(seed, f"agent/{seat_id}", 6)
