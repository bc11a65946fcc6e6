"""One agent's parts, and what every part has in common."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from logging import Logger
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from ..protocol.city import Role, Seat
from .atlas import Atlas
from .logs import log_of

if TYPE_CHECKING:
    from .beliefs import Beliefs
    from .navigation.driver import Driver


class Part:
    """A swappable piece of an agent. Each agent gets its own instance.

    A public class attribute that is a number, a string or true or false is an option: a team file can set it.
    """

    prepared: ClassVar[Any] = None
    """What `prepare` returned. The whole team shares it, so it must not change."""

    @classmethod
    def for_match(cls, atlas: Atlas) -> type[Part]:
        """The class that fills the slot in this match. A part that does not suit the rules names another."""
        return cls

    @classmethod
    def prepare(cls, atlas: Atlas) -> Any:
        """Work on the static city, and call each compiled kernel, once for the team."""

    def __init__(self, mind: Mind) -> None:
        self.mind, self.atlas, self.seat = mind, mind.atlas, mind.seat

    @cached_property
    def log(self) -> Logger:
        """The agent's own log."""
        return log_of(self.seat)


class Mind:
    def __init__(self, atlas: Atlas, seat: Seat, seed: int, kinds: Mapping[str, type[Part]]) -> None:
        self.atlas, self.seat, self.seed = atlas, seat, seed
        self.random = Random(seed)
        self._kinds = kinds
        self._parts: dict[str, Part] = {}

    def part(self, slot: str) -> Any:
        """This agent's part for a slot of the team file. It is built when first asked for."""
        if slot not in self._parts:
            self._parts[slot] = self._kinds[slot](self)
        return self._parts[slot]

    @property
    def beliefs(self) -> Beliefs:
        return self.part("beliefs")

    @property
    def driver(self) -> Driver:
        return self.part("ploughing" if self.seat.role is Role.POLICE_FORCE else "driving")
