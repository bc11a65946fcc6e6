"""The names and scales of what is observed, and the numbers of the actions. No map or rule changes them."""

import struct
from collections.abc import Mapping
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ...protocol.city import PLATOONS, Role
from ...protocol.entities import BURNT_OUT, FULL_HP
from .lineup import ROLES, Lineup

VERSION = 0
"""Raised with any change here or in `senses.py` that would mislead a trained policy."""

Vector = NDArray[np.float32]

COMPASS = ("east", "north_east", "north", "north_west", "west", "south_west", "south", "south_east")
PEOPLE, BUILDINGS = 6, 8
OUTLETS = ("voice", "radio_0", "radio_1")
NEAR_MM, DEBRIS_M2 = 50_000, 200

_GROUPS = (
    ["rest"],
    [f"go_{point}" for point in COMPASS],
    ["go_refuge"],
    ["go_hydrant"],
    [f"go_person_{k}" for k in range(PEOPLE)],
    [f"go_building_{k}" for k in range(BUILDINGS)],
    [f"rescue_{k}" for k in range(PEOPLE)],
    [f"load_{k}" for k in range(PEOPLE)],
    ["unload"],
    [f"extinguish_{k}" for k in range(BUILDINGS)],
    ["clear"],
    [f"cut_{point}" for point in COMPASS],
)
ACTIONS = tuple(name for group in _GROUPS for name in group)
REST, GO, GO_REFUGE, GO_HYDRANT, GO_PERSON, GO_BUILDING, RESCUE, LOAD, UNLOAD, EXTINGUISH, CLEAR, CUT = (
    accumulate(map(len, _GROUPS[:-1]), initial=0)
)


def _flags(*names: str) -> dict[str, float]:
    return dict.fromkeys(names, 1)


# Each column's name, and the value that is observed as 1.
HEALTH = {"hp": FULL_HP, "damage": 200, "buriedness": 100}
DAMAGE = {"brokenness": 100, "fieryness": BURNT_OUT, "temperature_c": 1_000}
KINDS = (Role.CIVILIAN, *PLATOONS)
_OFFSET = {"present": 1, "dx_mm": NEAR_MM, "dy_mm": NEAR_MM}
_ME = {
    **_flags(*ROLES, "rank", "time", "x", "y"), **HEALTH, "moved_mm": NEAR_MM,
    **_flags("water", "carrying", "indoors", "in_refuge", "at_hydrant", "in_fire", "stuck", "refused"),
    "cries": 4, "free_beds": 10,
}  # fmt: skip
_PERSON = {**_OFFSET, "here": 1, **HEALTH, **_flags(*KINDS)}
_BUILDING = {**_OFFSET, "here": 1, "burning": 1, **DAMAGE, "area_m2": 2_000}
_BARRIERS = dict.fromkeys(COMPASS, DEBRIS_M2)
_PLACE = {"present": 1, "dx": 1, "dy": 1, "way_mm": 500_000}
_DEBRIS = {"present": 1, "dx_mm": 10_000, "dy_mm": 10_000, "in_reach": 1}


# A row as bytes, because they are joined far faster than arrays are filled.
me_row, person_row, building_row, way_row, place_row, barriers_row, debris_row = (
    struct.Struct(f"{len(columns)}f").pack
    for columns in (_ME, _PERSON, _BUILDING, _OFFSET, _PLACE, _BARRIERS, _DEBRIS)
)


class Fields:
    """How the observation's vector divides into tables, whose empty rows are zero."""

    def __init__(self, lineup: Lineup) -> None:
        bits = [f"bit_{k}" for k in range(8 * lineup.message_bytes)]
        message = _flags("present", *OUTLETS, *ROLES, "rank", "length", *bits)
        tables: dict[str, tuple[int, Mapping[str, float]]] = {
            "me": (1, _ME),
            "ways": (len(COMPASS), _OFFSET),
            "places": (2, _PLACE),
            "barriers": (1, _BARRIERS),
            "debris": (1, _DEBRIS),
            "people": (PEOPLE, _PERSON),
            "buildings": (BUILDINGS, _BUILDING),
            "heard": (lineup.messages_heard, message),
        }
        self.columns = {name: tuple(map(str, columns)) for name, (_, columns) in tables.items()}
        self.slices: dict[str, slice] = {}
        units: list[float] = []
        for name, (rows, columns) in tables.items():
            self.slices[name] = slice(len(units), len(units) + rows * len(columns))
            units += [*columns.values()] * rows
        self.units: Vector = np.array(units, np.float32)
        self.choices = (len(ACTIONS), 1 + len(OUTLETS), *[256] * lineup.message_bytes)
        """For each part of an action, how many values it can take."""

    def table(self, vector: Vector, name: str) -> Vector:
        """A view of one table, by row and column. Leading batch axes are kept."""
        return vector[..., self.slices[name]].reshape(*vector.shape[:-1], -1, len(self.columns[name]))
