"""Settings that hold for a part of the match, as `KEY@FROM-UNTIL=VALUE` gives them."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from .limits import Count, Section

MAX_CHANGES = 500


class Change(Section, frozen=True):
    key: str
    """In full, as in `comms.tell.output_noise.failure`."""
    value: bool | int | float | tuple[tuple[int, ...], ...] | None
    """What the setting becomes."""
    from_cycle: Count
    """The first in which it holds."""
    until_cycle: Count | None = None
    """The last in which it holds."""

    def holds_in(self, cycle: int) -> bool:
        return self.from_cycle <= cycle and (self.until_cycle is None or cycle <= self.until_cycle)


Schedule = Annotated[tuple[Change, ...], Meta(max_length=MAX_CHANGES)]
"""Where two changes of one key overlap, the later in the list counts."""


def turning_cycles(schedule: Schedule) -> set[int]:
    """The cycles in which the settings may differ from those of the cycle before."""
    ends = (change.until_cycle + 1 for change in schedule if change.until_cycle is not None)
    return {*(change.from_cycle for change in schedule), *ends}


def replaced(value: Any, path: list[str], new: object) -> Any:
    """A copy of nested sections and tuples, with something new at the end of the path."""
    if not path:
        return new
    step, *rest = path
    if isinstance(value, tuple):
        index = int(step)
        return (*value[:index], replaced(value[index], rest, new), *value[index + 1 :])
    return replace(value, **{step: replaced(getattr(value, step), rest, new)})
