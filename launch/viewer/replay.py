"""A match in the form that the page reads. `static/replay.js` is the other end.

The page unpacks every cycle's changes as it opens. What agents saw, did and said is far larger, so it is
packed cycle by cycle, and unpacked only for the cycle on show.
"""

import zlib
from collections.abc import Iterable, Sequence
from operator import sub
from typing import Any

from msgspec.json import encode

from ...kernel.recording import SIMULATED, Recording
from ...kernel.records import Changes, Cycle
from ...protocol.city import ROAD_KINDS
from ...protocol.messages import Decision
from ..analysis.loads import Gauge, Loads
from ..analysis.looks import BURNING_LOOKS, LOOKS, person_look
from ..analysis.relays import Relays
from ..analysis.state import State, seats_of

_TRAIL_STEP_MM = 100
_SHOWN_FIELDS = ("action", "target", "note", "error", "subscribe", "listen_first")


def _packed(json: bytes) -> bytes:
    return zlib.compress(json, 5)


def _gaps(values: Sequence[int], stride: int = 1) -> list[int]:
    """Each value less the one a stride before it. Small numbers pack better."""
    return [*values[:stride], *map(sub, values[stride:], values)]


def _shown(decision: Decision) -> dict[str, Any]:
    given = {field: getattr(decision, field) for field in _SHOWN_FIELDS} | {"spoke": len(decision.messages)}
    return {field: value for field, value in given.items() if value not in (None, "")}


class Replay:
    """One thread may `read` while others take batches."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        header = recording.header
        scenario, seats = header.scenario, seats_of(header.scenario)
        self.title = " · ".join(filter(None, (scenario.name, header.team)))
        self.ended = False
        self.notice: str | None = None
        self._state = State(scenario, header.start)
        self._loads, self._relays = Loads(scenario.rules, seats), Relays(seats)
        self._gauges: list[Gauge] = []
        self._bit_of = {seat: 1 << place for place, seat in enumerate(seats)}
        visible = [area.id for area in scenario.city.areas] + [person.id for person in header.start.people]
        self._place_of = {id_: place for place, id_ in enumerate(visible)}
        opening = {
            "scenario": scenario.name,
            "team": header.team,
            "seed": scenario.seed_text,
            "origin": None if header.origin == SIMULATED else header.origin,
            "rules": scenario.rules,
            "areas": scenario.city.areas,
            "roadKinds": sorted(ROAD_KINDS),
            "aftershocks": scenario.aftershocks,
            "seats": list(seats.items()),
            "roles": [(person.id, person.role) for person in header.start.people],
            "visible": visible,
            "trailStep": _TRAIL_STEP_MM,
            "looks": LOOKS,
            "burningLooks": BURNING_LOOKS,
        }
        self.opening = _packed(encode(opening))
        self._cycles = [(self._frame(0, header.start, None, []), _packed(b"{}"))]

    def read(self) -> None:
        """Take in the recording's cycles, to its end."""
        recording = self._recording
        for cycle in recording.cycles():
            self._state.apply(cycle.changes)
            loads = [load.load for load in self._loads.measure(cycle)]
            frame = self._frame(cycle.number, cycle.changes, cycle.score, loads)
            self._cycles.append((frame, self._detail(cycle)))
        # A page gets mailed, so it names no folder.
        shortfall = recording.shortfall
        self.notice = shortfall and shortfall.replace(str(recording.path), recording.path.name, 1)
        self.ended = True

    def batch(self, first: int) -> dict[str, Any]:
        """The cycles from `first` on, the start being cycle 0."""
        ended, cycles = self.ended, self._cycles[first:]
        return {
            "frames": _packed(b"[%b]" % b",".join(frame for frame, _ in cycles)),
            "details": [detail for _, detail in cycles],
            "ended": ended,
            "notice": self.notice,
        }

    def _frame(self, number: int, changes: Changes, score: float | None, loads: list[int]) -> bytes:
        looks, earlier = self._state.looks, self._gauges
        self._gauges = self._loads.gauges(max(number, 1))
        frame = {
            "figures": {"score": score, **self._state.census()._asdict(), "loads": loads},
            "people": [
                (p.id, person_look(p), p.position, p.x_mm, p.y_mm, p.hp, p.damage, p.buriedness, p.water,
                 p.trail_mm and _gaps([round(mm / _TRAIL_STEP_MM) for mm in p.trail_mm], 2))
                for p in changes.people
            ],
            "buildings": [
                (b.id, looks[b.id], b.brokenness, b.fieryness, b.temperature_c) for b in changes.buildings
            ],
            "beds": changes.beds,
            "blockades": changes.blockades,
            "removed": changes.removed_blockades,
            "destroyed": changes.destroyed_centres,
            "channels": None if self._gauges == earlier else [gauge._asdict() for gauge in self._gauges],
        }  # fmt: skip
        return encode(frame)

    def _detail(self, cycle: Cycle) -> bytes:
        masks: dict[tuple[int, ...], str] = {}

        def mask(listeners: tuple[int, ...]) -> str:
            if listeners not in masks:
                masks[listeners] = self._mask(listeners)
            return masks[listeners]

        messages = [
            (
                fate.sender, fate.channel, fate.data.hex(), fate.sent_cycle, mask(fate.heard_by), fate.lost,
                {loss: mask(listeners) for loss, listeners in (fate.lost_by or {}).items()},
                relay and (mask(relay.sources), relay.repeats),
            )
            for fate, relay in zip(cycle.fates, self._relays.trace(cycle), strict=True)
        ]  # fmt: skip
        detail = {
            "seen": {
                seat: _gaps(sorted(map(self._place_of.__getitem__, ids))) for seat, ids in cycle.seen.items()
            },
            "decisions": {seat: _shown(decision) for seat, decision in cycle.decisions.items()},
            "refusals": cycle.refusals,
            "messages": messages,
        }
        return _packed(encode(detail))

    def _mask(self, seats: Iterable[int]) -> str:
        """Hexadecimal, with a bit for each seat."""
        return f"{sum(map(self._bit_of.__getitem__, seats)):x}"
