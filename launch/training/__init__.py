"""What `aftershock train` can rebuild. To add a method, name it here."""

from typing import NamedTuple


class Method(NamedTuple):
    module: str
    """In this package. It has `train(course: Course) -> Learned`, and is imported only when run."""
    summary: str
    rounds: int
    """As many as made the shipped file."""


METHODS = {
    "coordination": Method("coordination", "When a brigade fights or refills. A round is one drill.", 40),
    "genetic": Method("genetic", "Whether an attack will put a fire out. A round is one match.", 6),
    "lifetime": Method("lifetime", "When a victim will die. A round is one match.", 12),
    "sector-costs": Method("sector_costs", "What crossing a sector costs. A round is one generation.", 60),
    "neural": Method("neural", "Whether a victim will reach a refuge alive. A round is one match.", 8),
    "options": Method("options", "Which skill a platoon follows. A round is two matches.", 4),
}
