"""Centres destroyed and platoons killed by a fault, rather than by the disaster."""

from collections import defaultdict

import numpy as np

from ..maps.seeds import stream
from ..protocol.actions import Unload
from ..protocol.city import CENTRES, PLATOONS, SERVICE_OF, Role, Seat
from ..protocol.faults import Loss
from ..protocol.rules import in_force
from ..protocol.schedule import turning_cycles
from .step import Step
from .world import World


class Casualties:
    def __init__(self, world: World) -> None:
        self._world = world
        self._first_cycle = world.rules.faults.at_cycle
        self._cycles = {self._first_cycle, *turning_cycles(world.rules.schedule)}

    def advance(self, step: Step) -> None:
        if step.cycle not in self._cycles or step.cycle < self._first_cycle:
            return
        world = self._world
        faults = in_force(world.rules, step.cycle).faults
        exposed = [seat for seat in world.seats if faults.service in (None, SERVICE_OF[seat.role])]
        for id_ in self._struck(exposed, CENTRES, faults.centres_destroyed, Loss.CENTRE_DESTROYED):
            step.destroyed_centres.append(id_)
        for id_ in self._struck(exposed, PLATOONS, faults.agents_killed, Loss.AGENT_KILLED):
            self._kill(step, world.row_of[id_])

    def _struck(self, seats: list[Seat], roles: tuple[Role, ...], share: float, cause: Loss) -> list[int]:
        """Mark this share of the seats, and return those that are new. A larger share includes a smaller."""
        rng = stream(self._world.scenario.seed, f"faults/{cause}")
        by_role = defaultdict(list)
        for seat in seats:
            if seat.role in roles:
                by_role[seat.role].append(seat.id)
        # Each service is spread evenly over the order, so that each loses about the same share.
        order = sorted(
            (place / len(ids), id_)
            for ids in by_role.values()
            for place, id_ in zip(rng.permutation(len(ids)) + rng.random(), ids, strict=True)
        )
        casualties = self._world.casualties
        new = sorted(id_ for _, id_ in order[: int(share * len(order) + 0.5)] if id_ not in casualties)
        casualties.update(dict.fromkeys(new, cause))
        return new

    def _kill(self, step: Step, row: int) -> None:
        people = self._world.people
        self._world.forfeited_hp[row], people.hp[row] = people.hp[row], 0
        if np.any(people.carrier == row):
            # Otherwise nobody could ever reach the passenger.
            step.actions = dict(sorted({**step.actions, row: Unload()}.items()))
        else:
            step.actions.pop(row, None)
