"""A match as tidy tables: one row for each observation. See docs/analysis.md."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from warnings import warn

from ...kernel.opening import open_recording
from ...kernel.recording import Recording
from ...kernel.records import Cycle, Fate
from ...protocol.errors import InputError, suggest
from ...protocol.messages import Decision
from .loads import Load, Loads
from .relays import Relays
from .state import Census, State, seats_of

Row = tuple[Any, ...]

COLUMNS = {
    "cycles": ("cycle", "scenario", "team", "score", *Census._fields, "missed_turns", "refusals"),
    "people": (
        "cycle", "person", "role", "position", "x_mm", "y_mm", "hp", "damage", "buriedness", "water",
        "carried", "in_refuge",
    ),
    "commands": (
        "cycle", "agent", "role", "decided", "action", "action_target", "x_mm", "y_mm", "water",
        "path_areas", "messages", "target", "note", "error", "refused", "refusal",
    ),
    "messages": (
        "cycle", "message", "sender", "role", "channel", "bytes", "data", "outcome", "heard_cycle", "heard",
        "missed", "relay",
    ),
    "channels": ("cycle", "channel", "name", *Load._fields, "limit", "unit"),
    "deliveries": ("cycle", "message", "sender", "channel", "listener", "outcome"),
}  # fmt: skip
USUAL = tuple(name for name in COLUMNS if name != "deliveries")
"""Deliveries run to millions of rows, so they come only when asked for."""


def read_tables(path: Path | str, names: Iterable[str] = USUAL) -> dict[str, dict[str, list[Any]]]:
    """Each table as a dict of columns, ready for `pandas.DataFrame`. Warns if the match is not whole."""
    chosen = known_tables(names)
    tables: dict[str, dict[str, list[Any]]] = {name: {key: [] for key in COLUMNS[name]} for name in chosen}
    with open_recording(path) as recording:
        for name, rows in batches(recording, chosen):
            for column, values in zip(tables[name].values(), zip(*rows, strict=True), strict=False):
                column += values
    if recording.shortfall:
        warn(recording.shortfall, stacklevel=2)
    return tables


def known_tables(names: Iterable[str]) -> list[str]:
    chosen = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    for name in chosen:
        if name not in COLUMNS:
            raise InputError(f"there is no table '{name}'; {suggest(name, COLUMNS)}")
    return chosen


def batches(recording: Recording, names: Sequence[str]) -> Iterator[tuple[str, Iterable[Row]]]:
    """Each named table's rows, a cycle at a time. Use up one batch before taking the next."""
    rows = _Rows(recording)
    for cycle in recording.cycles():
        rows.state.apply(cycle.changes)
        for name in names:
            yield name, getattr(rows, name)(cycle)
        rows.first_message += len(cycle.fates)


def outcome_of(fate: Fate) -> str:
    """`heard` if anyone got it intact, or else the cause that struck most listeners."""
    if fate.heard_by:
        return "heard"
    if lost_by := fate.lost_by:
        return max(lost_by, key=lambda loss: len(lost_by[loss])).value
    return fate.lost.value if fate.lost else "not_logged"


class _Rows:
    """One method for each table."""

    def __init__(self, recording: Recording) -> None:
        self._header = header = recording.header
        self.state = State(header.scenario, header.start)
        self.first_message = 0
        self._seats = seats_of(header.scenario)
        self._roles = {person.id: person.role for person in header.start.people} | self._seats
        self._loads = Loads(header.scenario.rules, self._seats)
        self._relays = Relays(self._seats)

    def cycles(self, cycle: Cycle) -> Iterator[Row]:
        decided = sum(not decision.error for decision in cycle.decisions.values())
        yield (
            cycle.number, self._header.scenario.name, self._header.team or None, cycle.score,
            *self.state.census(), len(self._seats) - decided, sum(map(len, cycle.refusals.values())),
        )  # fmt: skip

    def people(self, cycle: Cycle) -> Iterator[Row]:
        people, refuges = self.state.people, self.state.refuges
        for p in people.values():
            place = people.get(p.position, p)
            yield (
                cycle.number, p.id, p.role.value, p.position, place.x_mm, place.y_mm, p.hp, p.damage,
                p.buriedness, p.water, place is not p, p.position in refuges,
            )  # fmt: skip

    def commands(self, cycle: Cycle) -> Iterator[Row]:
        for seat, role in self._seats.items():
            decision, refusals = cycle.decisions.get(seat, Decision()), cycle.refusals.get(seat, ())
            action, path = decision.action, getattr(decision.action, "path", None)
            yield (
                cycle.number, seat, role.value, seat in cycle.decisions and not decision.error,
                action and action.__struct_config__.tag,
                path[-1] if path else getattr(action, "target", None),
                *(getattr(action, field, None) for field in ("x_mm", "y_mm", "water")),
                None if path is None else len(path), len(decision.messages), decision.target,
                decision.note or None, decision.error or None,
                " ".join(refusal.reason.value for refusal in refusals) or None,
                " | ".join(refusal.detail for refusal in refusals) or None,
            )  # fmt: skip

    def messages(self, cycle: Cycle) -> Iterator[Row]:
        traced = zip(cycle.fates, self._relays.trace(cycle), strict=True)
        for number, (fate, relay) in enumerate(traced, self.first_message):
            yield (
                fate.sent_cycle, number, fate.sender, self._roles[fate.sender].value, fate.channel,
                len(fate.data), f"0x{fate.data.hex()}", outcome_of(fate),
                cycle.number + 1 if fate.heard_by else None, len(fate.heard_by),
                sum(map(len, (fate.lost_by or {}).values())),
                relay and ("repeats" if relay.repeats else "follows"),
            )  # fmt: skip

    def channels(self, cycle: Cycle) -> Iterator[Row]:
        measured = zip(self._loads.gauges(cycle.number), self._loads.measure(cycle), strict=True)
        for number, (gauge, load) in enumerate(measured):
            yield cycle.number, number, gauge.name, *load, gauge.limit, gauge.unit.value

    def deliveries(self, cycle: Cycle) -> Iterator[Row]:
        for number, fate in enumerate(cycle.fates, self.first_message):
            missed = ((loss.value, listeners) for loss, listeners in (fate.lost_by or {}).items())
            for outcome, listeners in (("heard", fate.heard_by), *missed):
                for listener in listeners:
                    yield fate.sent_cycle, number, fate.sender, fate.channel, listener, outcome
