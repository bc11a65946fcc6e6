"""Ambulances take civilians aboard and set them down."""

import numpy as np

from ..protocol.actions import Load, Unload
from ..protocol.city import Role
from ..protocol.messages import Reason
from .step import Step
from .world import NOBODY, World


class Transport:
    def __init__(self, world: World) -> None:
        self._world = world

    def advance(self, step: Step) -> None:
        world, carrier = self._world, self._world.people.carrier
        passenger_of = {int(carrier[row]): int(row) for row in np.flatnonzero(carrier != NOBODY)}
        for row, load in step.commands(Load):
            if problem := self._load_problem(step, row, load.target, passenger_of):
                step.refuse(row, *problem)
            else:
                carrier[world.row_of[load.target]] = row
                step.loads.append((row, world.row_of[load.target]))
        for row, _ in step.commands(Unload):
            if world.roles[row] is not Role.AMBULANCE_TEAM:
                step.refuse(row, Reason.WRONG_ROLE, "only ambulance teams unload")
            elif row not in passenger_of:
                step.refuse(row, Reason.EMPTY, "nobody is aboard")
            else:
                passenger = passenger_of[row]
                carrier[passenger] = NOBODY
                world.people.place_mm[passenger] = np.trunc(step.people.place_mm[row])
                step.unloads.append((row, passenger))

    def _load_problem(
        self, step: Step, row: int, target: int, passenger_of: dict[int, int]
    ) -> tuple[Reason, str] | None:
        world, before = self._world, step.people
        if world.roles[row] is not Role.AMBULANCE_TEAM:
            return Reason.WRONG_ROLE, "only ambulance teams load"
        if row in passenger_of:
            return Reason.FULL, f"{world.ids[passenger_of[row]]} is aboard already; unload first"
        # One answer for "unknown" and "elsewhere", so that a refusal tells nothing about those out of sight.
        other = world.row_of.get(target)
        if other is None or before.area[other] != before.area[row] or world.roles[other] is not Role.CIVILIAN:
            return (
                Reason.BAD_TARGET,
                f"{target} is not a civilian in this area; move to the civilian's area first",
            )
        if before.buriedness[other] > 0:
            return (
                Reason.BURIED,
                f"{target} has buriedness {before.buriedness[other]}, and must be dug out first",
            )
        if world.people.carrier[other] != NOBODY:
            return Reason.TAKEN, f"{target} is in ambulance {world.ids[world.people.carrier[other]]}"
        return None
