"""Bounded numbers. Every real has an upper bound, which also keeps out NaN and infinity."""

from typing import Annotated

from msgspec import Meta, Struct

INT32_MAX = 2**31 - 1
MAX_MESSAGES = 1_000
"""In one decision."""
WAIT_RANGE_S = (0.001, 86_400)
"""The least and the greatest think time or connect time."""

Int32 = Annotated[int, Meta(ge=-INT32_MAX - 1, le=INT32_MAX)]
Count = Annotated[int, Meta(ge=0, le=INT32_MAX)]
Distance = Annotated[int, Meta(ge=0, le=100_000_000)]
Chance = Annotated[float, Meta(ge=0, le=1)]
Amount = Annotated[float, Meta(ge=0, le=1e9)]
Positive = Annotated[float, Meta(gt=0, le=1e9)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A group of settings. A misspelt one is an error."""
