"""What `aftershock train` can rebuild. To add a method, name it here."""

from typing import NamedTuple


class Method(NamedTuple):
    module: str
    """In this package. It has `train(course: Course) -> Learned`, and is imported only when run."""
    summary: str
    rounds: int
    """As many as made the shipped file."""


METHODS = {
    "lifetime": Method("lifetime", "When a victim will die. A round is one match.", 24),
}
