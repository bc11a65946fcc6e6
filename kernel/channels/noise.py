"""Noise, for both sides of a channel."""

from itertools import accumulate, pairwise

import numpy as np

from ...maps.seeds import stream
from ...protocol.faults import Loss


def noise_streams(seed: int, side: str) -> dict[Loss, np.random.Generator]:
    kinds = (Loss.FAILURE, Loss.DROPOUT, Loss.CORRUPTED)
    return {loss: stream(seed, f"channels/{side}/{loss}") for loss in kinds}


def flip_bits(payloads: list[bytes], chance: float, rng: np.random.Generator) -> list[bytes]:
    """Flip each bit with this chance. Drawing how many, then which, spares a draw for every bit."""
    joined = np.frombuffer(bytearray().join(payloads), np.uint8)
    bits = 8 * len(joined)
    flipped = rng.choice(bits, rng.binomial(bits, chance), replace=False, shuffle=False)
    np.bitwise_xor.at(joined, flipped // 8, (1 << flipped % 8).astype(np.uint8))
    noisy = joined.tobytes()
    return [noisy[start:stop] for start, stop in pairwise(accumulate(map(len, payloads), initial=0))]
