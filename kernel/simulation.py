"""A match as a pure process: decisions in, percepts out. No sockets, clocks or globals."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from msgspec.msgpack import encode

from ..maps.scenario import Scenario
from ..protocol.actions import Action, Rest
from ..protocol.messages import Briefing, Decision, Percept, Reason, Refusal
from ..protocol.rules import public
from ..protocol.settings import check_schedule
from .casualties import Casualties
from .channels import Channels
from .civilians import Civilians
from .clearing import Clearing
from .collapse import Collapse
from .digging import Digging
from .fire import Fire, Ignition
from .health import Health
from .perception import Perception
from .records import Cycle
from .score import Scorer
from .snapshots import Snapshots
from .step import Simulator, Step
from .traffic import Traffic
from .transport import Transport
from .world import World

SIMULATORS: tuple[type[Simulator], ...] = (
    Casualties,
    Transport,
    Digging,
    Health,
    Traffic,
    Clearing,
    Collapse,
    Fire,
    Ignition,
)
"""In order. Transport decides who is loaded; Traffic meets the debris as it was before Clearing."""


class Simulation:
    record: Cycle
    """The cycle that was played last."""

    def __init__(self, scenario: Scenario) -> None:
        check_schedule(scenario.rules)
        self.world = world = World(scenario)
        self.seats = world.seats
        self.briefing = Briefing(scenario.city, public(scenario.rules), world.seats)
        self.simulators = {kind: kind(world) for kind in SIMULATORS}
        self._civilians = Civilians(world)
        self._channels = Channels(world)
        self._scorer = Scorer(world)
        self._snapshots = Snapshots(world)
        self._perception = Perception(world, self._snapshots)
        self.start = self._snapshots.take_all()
        self.score = self._scorer.score()
        self.state_hash = _chained("", self.start)
        self.percepts = self._perception.percepts({}, {})

    @property
    def cycle(self) -> int:
        """The cycle that awaits decisions."""
        return self.world.cycle + 1

    @property
    def finished(self) -> bool:
        return self.world.cycle >= self.world.rules.cycles

    @property
    def civilians_alive(self) -> int:
        return self._scorer.civilians_alive

    def step(
        self, decisions: Mapping[int, Decision], refused: Mapping[int, Sequence[Refusal]] | None = None
    ) -> dict[int, Percept]:
        """Play one cycle. `refused` holds what a door turned away, to be told in the next percept."""
        world = self.world
        decisions = {seat.id: decisions[seat.id] for seat in self.seats if seat.id in decisions}
        refusals = {seat_id: list(given) for seat_id, given in (refused or {}).items() if given}
        step = Step(self.cycle, world.people.copy(), world.buildings.copy())
        for seat_id, decision in decisions.items():
            if decision.action is not None and (refusal := self._admit(step, seat_id, decision.action)):
                refusals.setdefault(seat_id, []).append(refusal)
        platoon_rows = set(step.actions)
        if step.cycle >= world.rules.first_active_cycle:
            step.actions = dict(sorted({**step.actions, **self._civilians.moves()}.items()))
        cries = self._civilians.cries()

        for simulator in self.simulators.values():
            simulator.advance(step)
        routed = self._channels.route(step, decisions | cries)
        world.cycle += 1

        for row in platoon_rows.intersection(step.refusals):
            refusals.setdefault(int(world.ids[row]), []).append(step.refusals[row])
        for seat_id, given in routed.refusals.items():
            refusals.setdefault(seat_id, []).extend(given)
        changes = self._snapshots.take_changes(step)
        self.score = self._scorer.score()
        self.state_hash = _chained(self.state_hash, (changes, routed.fates))
        told = {seat_id: tuple(refusals[seat_id]) for seat_id in sorted(refusals)}
        self.record = Cycle(
            step.cycle,
            self._perception.seen,
            decisions,
            told,
            changes,
            routed.fates,
            self.score,
            self.state_hash,
        )
        self.percepts = self._perception.percepts(routed.heard, told)
        return self.percepts

    def _admit(self, step: Step, seat_id: int, action: Action) -> Refusal | None:
        """Hand an action to the simulators, unless its sender can do nothing at all."""
        if isinstance(action, Rest):
            return None
        row, first_cycle = self.world.row_of.get(seat_id), self.world.rules.first_active_cycle
        if row is None:
            return Refusal(Reason.WRONG_ROLE, "a centre cannot act; it can only talk")
        if step.cycle < first_cycle:
            return Refusal(
                Reason.TOO_EARLY, f"this is cycle {step.cycle}, and commands count from cycle {first_cycle}"
            )
        if step.people.hp[row] == 0:
            return Refusal(Reason.DEAD, "the dead cannot act")
        if buriedness := step.people.buriedness[row]:
            return Refusal(
                Reason.BURIED, f"you have buriedness {buriedness}; you can only talk until you are dug out"
            )
        step.actions[row] = action
        return None


def _chained(previous: str, happened: object) -> str:
    return sha256(previous.encode() + encode(happened)).hexdigest()[:32]
