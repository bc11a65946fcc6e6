"""The changing things of the world, as an agent sees them and as a recording keeps them."""

from msgspec import Struct

from .city import Role

FULL_HP = 10_000
BURNING = (1, 2, 3)
"""Fieryness: 0 unburnt, 1 to 3 on fire, 4 water damage, 5 to 7 put out, 8 burnt out."""
BURNT_OUT = 8


class Entity(Struct, frozen=True, gc=False, omit_defaults=True):
    id: int
    """Its own, or for a road, a building or a refuge its area's."""


class Person(Entity, frozen=True):
    role: Role
    """`civilian`, or a platoon's."""
    position: int
    """The area, or the ambulance that carries this person."""
    x_mm: int | None
    """Nil for a passenger."""
    y_mm: int | None
    hp: int
    """Rounded, except for one's own."""
    damage: int
    """Hit points lost each cycle. Rounded, except for one's own."""
    buriedness: int
    """Cycles of digging left, for one rescuer."""
    water: int | None = None
    """The units in the tank. Only a fire brigade's own."""
    trail_mm: tuple[int, ...] | None = None
    """One's own: x, y of up to ten points passed in the last cycle. Nil if one could not move."""


class Blockade(Entity, frozen=True):
    road: int
    """The id of the road on which it lies."""
    x_mm: int
    """The centroid."""
    y_mm: int
    outline_mm: tuple[int, ...]
    """x, y, x, y, ..."""
    cost_m2: int
    """The work of clearing it."""


class Road(Entity, frozen=True):
    blockades: tuple[Blockade, ...]
    """All of them: one that is no longer listed is gone."""


class Building(Entity, frozen=True):
    brokenness: int
    """From 0, whole, to 100, destroyed."""
    fieryness: int
    """0 unburnt, 1 to 3 on fire, 4 water damage, 5 to 7 put out, 8 burnt out."""
    temperature_c: int | None
    """Nil while no fire is simulated."""


class Beds(Entity, frozen=True):
    """A refuge's beds."""

    capacity: int
    """How many beds there are."""
    occupied: int
    """How many are in use."""
    waiting: int
    """How many civilians wait for one."""
