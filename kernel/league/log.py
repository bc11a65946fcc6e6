"""A league log, cycle by cycle, in our types."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ...maps.scenario import Placement, Scenario
from ...protocol.city import ROAD_KINDS, Role
from ...protocol.errors import InputError
from ...protocol.league import reading
from ...protocol.league.commands import Command, decision_of
from ...protocol.league.config import rules_from_config
from ...protocol.league.schema import Proto
from ...protocol.league.urns import AREA_KINDS, BLOCKADE, PERSON_ROLES
from ...protocol.league.wire import components, settings
from ...protocol.messages import Decision, Heard
from ..records import Changes
from .containers import records


@dataclass
class LoggedCycle:
    number: int
    seen: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The other people and the areas in each percept that the log kept, civilians' included."""
    heard: dict[int, tuple[Heard, ...]] = field(default_factory=dict)
    """In the same percepts, so spoken in the cycle before."""
    decisions: dict[int, Decision] = field(default_factory=dict)
    """Those that passed the league's filters, civilians' included."""
    changes: Changes = field(default_factory=Changes)


class LeagueLog:
    """Iterate once."""

    def __init__(self, path: Path) -> None:
        self._records = records(path)
        opening = {
            record.WhichOneof("value"): record for _, record in zip(range(3), self._records, strict=False)
        }
        if not {"initial", "config"} <= opening.keys():
            raise InputError(
                f"{path}: it does not begin as a league log does; give the server's .7z or .xz log"
            )
        entities, config = opening["initial"].initial.entities, settings(opening["config"].config.config)
        self._urns: dict[int, int] = {}
        self._values: defaultdict[int, dict[str, Any]] = defaultdict(dict)
        self.start = self._merge(entities, ())
        fires = tuple(sorted(key for key, values in self._values.items() if values.get("ignition")))
        config.pop("kernel.perception", None)  # In a log this lists every class; the `.auto` key chooses.
        try:
            rules = rules_from_config(config)
        except InputError as error:
            raise InputError(f"{path}: in the logged config, {error}") from None
        name = path.name.partition(".")[0]
        self.scenario = Scenario(
            name,
            reading.city_of(name, entities),
            replace(rules, fire=replace(rules.fire, enabled=bool(fires))),
            "0",  # The league's seed means nothing to our generators.
            tuple(Placement(person.id, person.role, person.position) for person in self.start.people),
            fires,
        )

    def __iter__(self) -> Iterator[LoggedCycle]:
        cycle = LoggedCycle(1)
        for record in self._records:
            match record.WhichOneof("value"):
                case "perception":
                    agent = record.perception.agent
                    cycle.seen[agent], cycle.heard[agent] = _senses(record.perception)
                case "commands":
                    cycle.decisions = _decisions(record.commands.commands)
                case "updates":
                    cycle.changes = self._merge(
                        record.updates.changes.changes, record.updates.changes.deleted
                    )
                    yield cycle
                    cycle = LoggedCycle(cycle.number + 1)

    def _merge(self, changes: Proto, deleted: Proto) -> Changes:
        changed = set()
        for change in changes:
            values, given = self._values[change.id], reading.values_of(change)
            self._urns[change.id] = change.urn
            if PERSON_ROLES.get(change.urn) is Role.CIVILIAN:
                given.pop("history", None)
            if any(key not in values or values[key] != value for key, value in given.items()):
                values.update(given)
                changed.add(change.id)
        people, buildings, beds, blockades = [], [], [], []
        for key in sorted(changed.difference(deleted)):
            urn, values = self._urns[key], self._values[key]
            if urn in PERSON_ROLES:
                people.append(reading.person_of(key, urn, values))
            elif urn == BLOCKADE:
                blockades.append(reading.blockade_of(key, values))
            elif urn in AREA_KINDS and AREA_KINDS[urn] not in ROAD_KINDS:
                buildings.append(reading.building_of(key, values))
                if "beds" in values:
                    beds.append(reading.beds_of(key, values))
        for key in deleted:
            self._values.pop(key, None)
        return Changes(tuple(people), tuple(buildings), tuple(beds), tuple(blockades), tuple(sorted(deleted)))


def _decisions(messages: Proto) -> dict[int, Decision]:
    commands: defaultdict[int, list[Command]] = defaultdict(list)
    for message in messages:
        given = components(message)
        commands[given["agent_id"]].append((message.urn, given))
    return {agent: decision_of(commands[agent]) for agent in sorted(commands)}


def _senses(perception: Proto) -> tuple[tuple[int, ...], tuple[Heard, ...]]:
    seen = (
        change.id
        for change in perception.seen.changes
        if change.urn in AREA_KINDS or (change.urn in PERSON_ROLES and change.id != perception.agent)
    )
    return tuple(seen), reading.heard_of(perception.heard)
