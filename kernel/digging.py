"""Rescuers dig people out."""

from ..protocol.actions import Rescue
from ..protocol.city import SERVICE_OF
from ..protocol.messages import Reason
from .step import Step
from .world import World


class Digging:
    def __init__(self, world: World) -> None:
        self._world = world

    def advance(self, step: Step) -> None:
        world, before = self._world, step.people
        diggers = world.rules.care.diggers
        for row, rescue in step.commands(Rescue):
            other = world.row_of.get(rescue.target)
            if SERVICE_OF[world.roles[row]] is not diggers:
                step.refuse(row, Reason.WRONG_ROLE, f"under these rules only the {diggers} service digs")
            elif other is None or before.area[other] != before.area[row]:
                step.refuse(
                    row,
                    Reason.BAD_TARGET,
                    f"{rescue.target} is nobody in this area; move to the victim's area first",
                )
            elif before.buriedness[other] == 0:
                step.refuse(row, Reason.BAD_TARGET, f"{rescue.target} is not buried")
            else:
                world.people.buriedness[other] = max(0, world.people.buriedness[other] - 1)
