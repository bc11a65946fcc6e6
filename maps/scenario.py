"""A match's whole starting point, with nothing left to draw or to look up."""

from msgspec import Struct

from ..protocol.city import City, Role
from ..protocol.rules import Rules


class Placement(Struct, frozen=True, gc=False):
    """A platoon or a civilian, and the area in which it starts."""

    id: int
    role: Role
    area: int


class Aftershock(Struct, frozen=True):
    cycle: int
    intensity: float


class Scenario(Struct, frozen=True):
    name: str
    city: City
    """With its refuges, centres, hydrants, floors and materials."""
    rules: Rules
    seed_text: str
    """Decimal, because a seed may have more bits than MessagePack's integers."""
    people: tuple[Placement, ...]
    """In ascending order of id."""
    fires: tuple[int, ...] = ()
    """Buildings that burn from the start."""
    aftershocks: tuple[Aftershock, ...] = ()

    @property
    def seed(self) -> int:
        return int(self.seed_text)
