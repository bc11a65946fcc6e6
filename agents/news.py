"""The facts that agents keep and pass on. Of two on one subject, the later holds.

To add a kind, define it here and name it in `KINDS`. The codec follows from its `limits`.
"""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import astuple

Limit = int | Literal["area", "seat"]
"""How many values a field can take: a number, or as many as the match has areas or seats."""


class News(Struct, frozen=True, gc=False):
    limits: ClassVar[tuple[Limit, ...]] = ("area",)
    """For the subject, then for each further field."""
    cycle: int
    """When it was seen, not when it was passed on."""
    subject: int
    """An area's index, or a seat's."""

    @property
    def key(self) -> tuple[type["News"], int]:
        return type(self), self.subject

    @property
    def calls_for_work(self) -> bool:
        return False

    @property
    def worth(self) -> float:
        """Where room is short, the worthiest is sent first."""
        return 1.0

    def adds_to(self, earlier: "News") -> bool:
        """Whether this says more than that the earlier news on its subject still holds."""
        return astuple(self)[2:] != astuple(earlier)[2:]


class Errand(News, frozen=True):
    """What a platoon is doing."""

    limits = ("seat", "area", "area", 2, 2)
    area: int
    target: int
    """The area that it has claimed, or else its own."""
    claims: int
    blocked: int
    """1 if it needs the police."""

    @property
    def calls_for_work(self) -> bool:
        return bool(self.blocked)

    @property
    def worth(self) -> float:
        return 9.0 if self.blocked else 4.0


class Victims(News, frozen=True):
    """Who needs help in an area. With nobody, it says that the area has been searched."""

    MOST: ClassVar[int] = 7
    DEEPEST: ClassVar[int] = 127
    STEPS: ClassVar[int] = 15
    limits = ("area", MOST + 1, MOST + 1, DEEPEST + 1, STEPS + 1, STEPS + 1)
    buried: int = 0
    stranded: int = 0
    """Hurt civilians who are free to be carried."""
    buriedness: int = 0
    """This and the rest are of the worst hurt: a buried one, if there is any."""
    hp_lost_steps: int = 0
    """In units of `Atlas.hp_step`."""
    damage_steps: int = 0
    """In units of the precision of sight."""

    @property
    def calls_for_work(self) -> bool:
        return bool(self.buried or self.stranded)

    @property
    def worth(self) -> float:
        return 8.0 + self.damage_steps / 2 if self.calls_for_work else 3.0

    def adds_to(self, earlier: News) -> bool:
        assert isinstance(earlier, Victims)
        counts_differ = (self.buried, self.stranded) != (earlier.buried, earlier.stranded)
        return (
            counts_differ
            or self.damage_steps > earlier.damage_steps
            or 2 * self.buriedness < earlier.buriedness - 8
        )


class Fire(News, frozen=True):
    STEPS: ClassVar[int] = 31
    limits = ("area", 4, STEPS + 1)
    burning: int = 0
    """The fieryness from 1 to 3, or 0 once the fire is out."""
    heat_steps: int = 0
    """The square root of the temperature."""

    @classmethod
    def of(cls, cycle: int, area: int, burning: int, heat_c: float) -> "Fire":
        return cls(cycle, area, burning, min(round(max(heat_c, 0) ** 0.5), cls.STEPS) if burning else 0)

    @property
    def heat_c(self) -> int:
        return self.heat_steps**2

    def adds_to(self, earlier: News) -> bool:
        assert isinstance(earlier, Fire)
        return self.burning != earlier.burning

    @property
    def calls_for_work(self) -> bool:
        return bool(self.burning)

    @property
    def worth(self) -> float:
        return 8.0 - self.burning if self.burning else 2.0


class Opened(News, frozen=True):
    """The police have cut through this road, or into this building."""


class Choked(News, frozen=True):
    """How much debris lies on the line along a road."""

    STEP_MM: ClassVar[int] = 2_000
    MOST: ClassVar[int] = 7
    limits = ("area", MOST + 1)
    steps: int = 0

    @property
    def worth(self) -> float:
        return 1.5


class Suspect(News, frozen=True):
    """A cry may have come from this home."""

    MOST: ClassVar[int] = 3
    limits = ("area", MOST + 1)
    quarters: int = 0
    """How likely that is, from under a quarter to over three."""

    @property
    def worth(self) -> float:
        return 3.5 + self.quarters


class Barred(News, frozen=True):
    """A searcher could not get near enough to look into this home."""

    @property
    def worth(self) -> float:
        return 4.0


class Vacancy(News, frozen=True):
    """A refuge's free beds, less those who wait for one."""

    SPAN: ClassVar[int] = 16
    limits = ("area", SPAN, SPAN)
    free: int = 0
    waiting: int = 0

    @property
    def worth(self) -> float:
        return 6.0 if self.free < 4 else 2.0


class Order(News, frozen=True):
    """A centre or a leader sends a platoon to an area."""

    limits = ("seat", "area")
    target: int

    @property
    def worth(self) -> float:
        return 6.0


class Hose(News, frozen=True):
    """Where a brigade means to use or fetch its water."""

    STEPS: ClassVar[int] = 15
    limits = ("seat", "area", "area", STEPS + 1)
    area: int
    target: int
    """A fire, a source of water, or else its own area."""
    tank_steps: int

    @property
    def worth(self) -> float:
        return 5.0


class Doused(News, frozen=True):
    """What a brigade threw in this cycle."""

    STEPS: ClassVar[int] = 31
    limits = ("seat", "area", STEPS + 1)
    area: int
    hose_steps: int
    """Of the most that a hose throws."""

    @property
    def worth(self) -> float:
        return 7.0


class Trail(News, frozen=True):
    """Pheromone on the way to water, from one area to the next."""

    STEPS: ClassVar[int] = 15
    limits = ("area", "area", STEPS + 1)
    onward: int
    strength_steps: int
    """The logarithm to base 2."""

    @property
    def worth(self) -> float:
        return 5.0


class Posting(News, frozen=True):
    """A police force is moved to another sector."""

    limits = ("seat", "seat")
    sector: int

    @property
    def worth(self) -> float:
        return 5.0


class Crossing(News, frozen=True):
    """What it costs to cross a sector, by heading. The subject is the sector's number."""

    STEPS: ClassVar[int] = 7
    limits = ("area", *[STEPS + 1] * 4)
    north: int = 0
    """This and the rest are on a logarithmic scale."""
    south: int = 0
    east: int = 0
    west: int = 0


class Bid(News, frozen=True):
    """An ambulance asks for the victim in an area, or its digger commits that victim to one who asked."""

    MOST_CYCLES: ClassVar[int] = 15
    limits = ("seat", "area", "seat", MOST_CYCLES + 1)
    area: int
    taker: int
    """In a request, the subject itself."""
    cycles_away: int

    @property
    def worth(self) -> float:
        return 7.0 if self.taker == self.subject else 9.0


KINDS: tuple[type[News], ...] = (
    Errand,
    Victims,
    Fire,
    Opened,
    Choked,
    Suspect,
    Vacancy,
    Order,
    Hose,
    Trail,
    Posting,
    Crossing,
    Bid,
    Barred,
    Doused,
)
"""A kind's place here is its number on the wire."""
