"""How closely our simulators follow a league log, one step at a time.

Each step starts from the recorded state, applies the recorded commands, and is compared with the next
recorded state. A log lacks two things that traffic needs: top speeds, which are read off the recorded
trails, and velocities, which carry over from our own previous step.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...maps.scenario import Scenario
from ...protocol.actions import Clear, ClearArea, Load, Move, Rescue, Unload
from ...protocol.city import Role
from ...protocol.entities import Blockade
from ...protocol.messages import Heard
from ..beds import Wards
from ..channels import Channels
from ..clearing import Clearing
from ..digging import Digging
from ..perception import Perception
from ..snapshots import Snapshots
from ..step import Step
from ..traffic import Traffic
from ..traffic.forces import STEP_MS, TRAIL_STEPS
from ..transport import Transport
from ..world import World
from .log import LoggedCycle
from .restore import restore

STUCK_MM = 1_000
"""A mover is stuck if it ends the cycle nearer than this to where it began."""
DEBRIS_TOLERANCE = 0.05


@dataclass
class Tally:
    agreed: int = 0
    cases: int = 0

    def add(self, agreed: int | np.bool_, cases: int = 1) -> None:
        self.agreed += int(agreed)
        self.cases += cases

    @property
    def share(self) -> float:
        return self.agreed / self.cases


class Comparison:
    def __init__(self, scenario: Scenario, cycles: Sequence[LoggedCycle]) -> None:
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.debris_removed_m2: list[tuple[float, float]] = []
        """Ours and the league's, for each cycle with a clear command."""
        self.recorded, self._world = World(scenario), World(scenario)
        world = self._world
        self._traffic, self._wards, self._channels = Traffic(world), Wards(world), Channels(self.recorded)
        self._simulators = (Transport(world), Digging(world), self._traffic, Clearing(world))
        self._snapshots = Snapshots(self.recorded)
        self._perception = Perception(self.recorded, self._snapshots)
        self._read_top_speeds(cycles)
        heard: dict[int, tuple[Heard, ...]] = {}
        for cycle in cycles:
            self._compare_senses(cycle, heard)
            heard = self._compare_step(cycle)

    def _read_top_speeds(self, cycles: Iterable[LoggedCycle]) -> None:
        fastest: defaultdict[int, float] = defaultdict(float)
        for person in (person for cycle in cycles for person in cycle.changes.people):
            if person.trail_mm and len(person.trail_mm) > 2:
                hops_mm = np.linalg.norm(np.diff(np.reshape(person.trail_mm, (-1, 2)), axis=0), axis=1)
                fastest[person.id] = max(fastest[person.id], hops_mm.max() / (TRAIL_STEPS * STEP_MS))
        for person_id, speed in fastest.items():
            # One that never ran freely keeps the speed that we drew.
            if speed > 0.35:
                self._traffic.top_speed[self._world.row_of[person_id]] = speed

    def _compare_senses(self, cycle: LoggedCycle, heard: dict[int, tuple[Heard, ...]]) -> None:
        if not cycle.seen:
            return
        self._snapshots.take_all()
        self._perception.percepts({}, {})
        channels = self.recorded.rules.comms.active
        noiseless = {number for number, channel in enumerate(channels) if channel == channel.without_faults()}
        for seat_id, seen in self._perception.seen.items():
            if seat_id in cycle.seen:
                ours, theirs = set(seen), set(cycle.seen[seat_id])
                self.tallies["entities seen"].add(len(ours & theirs), len(ours | theirs))
                pair = (heard.get(seat_id, ()), cycle.heard[seat_id])
                clean = [
                    [message for message in messages if message.channel in noiseless] for messages in pair
                ]
                if any(clean):
                    self.tallies["hearing on noiseless channels"].add(clean[0] == clean[1])
                voices = [
                    Counter(m.sender for m in messages if channels[m.channel].kind == "voice")
                    for messages in pair
                ]
                if any(voices):
                    self.tallies["voices heard"].add(voices[0] == voices[1])

    def _compare_step(self, cycle: LoggedCycle) -> dict[int, tuple[Heard, ...]]:
        world, recorded = self._world, self.recorded
        step = Step(cycle.number, recorded.people.copy(), recorded.buildings.copy())
        step.actions = {
            world.row_of[agent]: decision.action
            for agent, decision in cycle.decisions.items()
            if decision.action and agent in world.row_of
        }
        debris_before = dict(recorded.debris.blockades)
        restore(recorded, cycle.changes)
        world.people = step.people.copy()
        for simulator in self._simulators:
            simulator.advance(step)
        self._compare_care(step)
        self._compare_moves(step)
        self._compare_debris(step, debris_before)
        return self._channels.route(step, cycle.decisions).heard

    def _compare_care(self, step: Step) -> None:
        world, theirs = self._world, self.recorded.people
        dug = {world.row_of.get(rescue.target) for _, rescue in step.commands(Rescue)} - {None}
        for row in dug:
            self.tallies["digging"].add(world.people.buriedness[row] == theirs.buriedness[row])
        for kind, name in ((Load, "load"), (Unload, "unload")):
            for row, _ in step.commands(kind):
                self.tallies[name].add(np.array_equal(world.people.carrier == row, theirs.carrier == row))
        # When a patient is cured is drawn from hidden pools, so that much is taken from the log.
        self._wards.admit(step)
        world.people.damage = theirs.damage
        self._wards.discharge()
        ours, logged = world.buildings, self.recorded.buildings
        for area in np.flatnonzero(ours.occupied_beds | ours.waiting | logged.occupied_beds | logged.waiting):
            same = (
                ours.occupied_beds[area] == logged.occupied_beds[area]
                and ours.waiting[area] == logged.waiting[area]
            )
            self.tallies["beds"].add(same)

    def _compare_moves(self, step: Step) -> None:
        ours, theirs = self._world.people, self.recorded.people
        for row, _ in step.commands(Move):
            who = "civilian" if self._world.roles[row] is Role.CIVILIAN else "platoon"
            stuck = [
                math.dist(after.place_mm[row], step.people.place_mm[row]) < STUCK_MM
                for after in (ours, theirs)
            ]
            self.tallies[f"{who}'s area after a move"].add(ours.area[row] == theirs.area[row])
            self.tallies[f"{who} stuck or not"].add(stuck[0] == stuck[1])

    def _compare_debris(self, step: Step, before: dict[int, Blockade]) -> None:
        debris, logged = self._world.debris, self.recorded.debris.blockades
        if any(isinstance(action, Clear | ClearArea) for action in step.actions.values()):
            ours, theirs = _removed_m2(before, debris.blockades), _removed_m2(before, logged)
            self.debris_removed_m2.append((ours, theirs))
            # Truncating the vertices alone moves an area by a few hundredths of a square metre.
            close = math.isclose(ours, theirs, rel_tol=DEBRIS_TOLERANCE, abs_tol=0.05)
            self.tallies["cycles whose debris removed is within 5%"].add(close)
        wrong = [blockade for key, blockade in debris.blockades.items() if logged.get(key) is not blockade]
        for blockade in wrong:
            debris.remove(blockade)
        for key in sorted(logged.keys() - debris.blockades.keys()):
            debris.put(logged[key])
        debris.next_id = self.recorded.debris.next_id


def _removed_m2(before: dict[int, Blockade], after: dict[int, Blockade]) -> float:
    def area_m2(of: dict[int, Blockade], unless_in: dict[int, Blockade]) -> float:
        outlines = [blockade.outline_mm for key, blockade in of.items() if unless_in.get(key) is not blockade]
        return sum(shapely.Polygon(np.reshape(outline, (-1, 2))).area for outline in outlines) / 1e6

    return area_m2(before, after) - area_m2(after, before)
