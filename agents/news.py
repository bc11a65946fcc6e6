"""The facts that agents keep and pass on. Of two on one subject, the later holds."""

from typing import ClassVar

from msgspec import Struct


class News(Struct, frozen=True, gc=False):
    kind: ClassVar[int]
    cycle: int
    """When it was seen, not when it was passed on."""
    subject: int
    """An area's index, unless the kind says otherwise."""

    @property
    def calls_for_work(self) -> bool:
        return False


class Errand(News, frozen=True):
    """What a platoon is doing. The subject is its place among the seats."""

    kind = 0
    area: int
    target: int
    """The area that it has claimed, or else its own."""
    claims: int
    blocked: int
    """1 if it needs the police."""

    @property
    def calls_for_work(self) -> bool:
        return bool(self.blocked)


class Victims(News, frozen=True):
    """Who needs help in an area. With nobody, it says that the area has been searched."""

    kind = 1
    MOST: ClassVar[int] = 7
    buried: int
    stranded: int
    """Hurt civilians who are free to be carried."""

    @property
    def calls_for_work(self) -> bool:
        return bool(self.buried or self.stranded)


class Fire(News, frozen=True):
    kind = 2
    burning: int

    @property
    def calls_for_work(self) -> bool:
        return bool(self.burning)


class Opened(News, frozen=True):
    """The police have cut through this road, or into this building."""

    kind = 3


KINDS = (Errand, Victims, Fire, Opened)
"""By `kind`, which is also the order of urgency."""
