"""A match in the form that the page reads. `static/replay.js` is the other end.

The page unpacks every cycle's changes as it opens. What agents saw, did and said is far larger, so it is
packed cycle by cycle, and unpacked only for the cycle on show.
"""

import zlib
from collections.abc import Iterable
from typing import Any

from msgspec.json import encode
from msgspec.structs import replace

from ...kernel.recording import SIMULATED, Recording
from ...kernel.records import Changes, Cycle
from ...protocol.city import ROAD_KINDS
from ..analysis.loads import Loads
from ..analysis.looks import BURNING_LOOKS, LOOKS, person_look
from ..analysis.relays import Relays
from ..analysis.state import State, seats_of


def _packed(json: bytes) -> bytes:
    return zlib.compress(json, 4)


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
        self._loads, self._relays = Loads(scenario.rules.comms, seats), Relays(scenario.rules.comms, seats)
        self._bit_of = {seat: 1 << place for place, seat in enumerate(seats)}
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
            "channels": [
                {**gauge._asdict(), "settings": channel}
                for gauge, channel in zip(self._loads.gauges, scenario.rules.comms.active, strict=True)
            ],
            "looks": LOOKS,
            "burningLooks": BURNING_LOOKS,
        }
        self.opening = _packed(encode(opening))
        self._cycles = [(self._frame(header.start, None, []), _packed(b"{}"))]

    def read(self) -> None:
        """Take in the recording's cycles, to its end."""
        recording = self._recording
        for cycle in recording.cycles():
            self._state.apply(cycle.changes)
            loads = [load.load for load in self._loads.measure(cycle)]
            self._cycles.append((self._frame(cycle.changes, cycle.score, loads), self._detail(cycle)))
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

    def _frame(self, changes: Changes, score: float | None, loads: list[int]) -> bytes:
        looks = self._state.looks
        frame = {
            "figures": {"score": score, **self._state.census()._asdict(), "loads": loads},
            "people": [
                (p.id, person_look(p), p.position, p.x_mm, p.y_mm, p.hp, p.damage, p.buriedness, p.water,
                 p.trail_mm)
                for p in changes.people
            ],
            "buildings": [
                (b.id, looks[b.id], b.brokenness, b.fieryness, b.temperature_c) for b in changes.buildings
            ],
            "beds": changes.beds,
            "blockades": changes.blockades,
            "removed": changes.removed_blockades,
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
            "seen": cycle.seen,
            "decisions": {seat: replace(given, messages=()) for seat, given in cycle.decisions.items()},
            "spoke": {seat: len(given.messages) for seat, given in cycle.decisions.items() if given.messages},
            "refusals": cycle.refusals,
            "messages": messages,
        }
        return _packed(encode(detail))

    def _mask(self, seats: Iterable[int]) -> str:
        """Hexadecimal, with a bit for each seat."""
        return f"{sum(map(self._bit_of.__getitem__, seats)):x}"
