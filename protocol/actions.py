"""What a platoon can do with one cycle."""

from typing import Annotated

from msgspec import Meta, Struct

from .limits import Int32

MAX_PATH_AREAS = 10_000


class _Action(
    Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True, tag_field="type"
):
    pass


class Rest(_Action, frozen=True, tag="rest"):
    """Do nothing."""


class Move(_Action, frozen=True, tag="move"):
    """Go through adjacent areas, then to a point or, without one, to the last area's centroid."""

    path: Annotated[tuple[Int32, ...], Meta(max_length=MAX_PATH_AREAS)]
    """Area ids, each next to the one before. It may begin with one's own area."""
    x_mm: Int32 | None = None
    """The point, in the last area. Give both coordinates or neither."""
    y_mm: Int32 | None = None


class Rescue(_Action, frozen=True, tag="rescue"):
    """Dig at a buried person in the same area."""

    target: Int32
    """The person's id."""


class Load(_Action, frozen=True, tag="load"):
    """Take an unburied civilian in the same area aboard."""

    target: Int32
    """The civilian's id."""


class Unload(_Action, frozen=True, tag="unload"):
    """Set the passenger down."""


class Clear(_Action, frozen=True, tag="clear"):
    """Shrink a blockade within reach."""

    target: Int32
    """The blockade's id."""


class ClearArea(_Action, frozen=True, tag="clear_area"):
    """Cut a straight lane through debris towards a point."""

    x_mm: Int32
    """The point."""
    y_mm: Int32


class Extinguish(_Action, frozen=True, tag="extinguish"):
    """Throw water at a building within reach."""

    target: Int32
    """The building's id."""
    water: Int32
    """Units of water, up to `rules.water.hose_limit` and what the tank holds."""


Action = Rest | Move | Rescue | Load | Unload | Clear | ClearArea | Extinguish
