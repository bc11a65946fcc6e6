"""What became of the bytes that platoons and centres sent.

A message's bytes are split evenly among those it was meant for, so that offered = delivered + lost.
"""

from collections import Counter, defaultdict

from ...maps.scenario import Scenario
from ...protocol.city import CENTRE_IN, Role
from ...protocol.faults import Loss
from ...protocol.rules import public
from ..records import Cycle, Fate
from .ratio import ratio


class Traffic:
    def __init__(self, scenario: Scenario) -> None:
        self._centres = {area.id for area in scenario.city.areas if area.kind in CENTRE_IN}
        self._civilians = {person.id for person in scenario.people if person.role is Role.CIVILIAN}
        channels = public(scenario.rules).comms.active
        self._radios = {number for number, channel in enumerate(channels) if channel.kind == "radio"}
        self._cycles = self._messages = self._heard = self._radio_offered = 0
        self._radio_delivered = 0.0
        self._lost = dict.fromkeys(Loss, 0.0)
        self._offered: Counter[int] = Counter()
        """Bytes by sender, as are the next two."""
        self._addressed: Counter[int] = Counter()
        self._delivered: defaultdict[int, float] = defaultdict(float)
        self._heard_by_centre: Counter[int] = Counter()

    def add(self, cycle: Cycle) -> None:
        self._cycles += 1
        for fate in cycle.fates:
            if fate.sender not in self._civilians:
                self._add(fate)

    def _add(self, fate: Fate) -> None:
        sender, size = fate.sender, len(fate.data)
        # In the league a sender hears itself, which tells nobody anything.
        hearers = len(fate.heard_by) - (sender in fate.heard_by)
        missed = {loss: len(ids) - (sender in ids) for loss, ids in (fate.lost_by or {}).items()}
        delivered, lost = 0.0, fate.lost
        if listeners := hearers + sum(missed.values()):
            delivered = size * hearers / listeners
            for loss, count in missed.items():
                self._lost[loss] += size * count / listeners
        else:
            lost = lost or (Loss.NO_LISTENER if fate.heard_by or missed else Loss.UNKNOWN)
            self._lost[lost] += size

        self._messages += 1
        self._heard += size * hearers
        self._offered[sender] += size
        self._delivered[sender] += delivered
        if lost is not Loss.NO_LISTENER:
            self._addressed[sender] += size
        if fate.channel in self._radios:
            self._radio_offered += size
            self._radio_delivered += delivered
        for centre in self._centres.intersection(fate.heard_by):
            if centre != sender:
                self._heard_by_centre[centre] += size

    def columns(self) -> dict[str, float | None]:
        offered, delivered = self._offered.total(), sum(self._delivered.values())
        shares = [self._delivered[sender] / size for sender, size in self._addressed.items() if size]
        handled = [self._heard_by_centre[centre] + self._offered[centre] for centre in self._centres]
        relayed = sum(size for sender, size in self._delivered.items() if sender in self._centres)
        return {
            "messages_offered": self._messages,
            "bytes_offered": offered,
            "bytes_delivered": delivered,
            "delivered_share": ratio(delivered, offered),
            "radio_bytes_offered": self._radio_offered,
            "radio_bytes_delivered": self._radio_delivered,
            "bytes_heard": self._heard,
            # Jain's index.
            "fairness": ratio(sum(shares) ** 2, len(shares) * sum(share**2 for share in shares)),
            "busiest_sender_share": ratio(max(self._offered.values(), default=0), offered),
            "relay_share": ratio(relayed, delivered) if handled else None,
            "relay_bytes_per_cycle": ratio(max(handled), self._cycles) if handled else None,
        } | {f"lost_{loss}": size for loss, size in self._lost.items()}
