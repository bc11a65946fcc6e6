"""The default strategy: tell what is new, once, within a fair share of the channels."""

from ...protocol.city import CENTRES, SERVICE_OF, Seat
from ...protocol.messages import Decision, Percept, Speak
from ..atlas import Atlas
from ..beliefs import Beliefs
from ..news import Errand, News
from .codec import OLDEST_CYCLES, Codec
from .outlets import Outlet, outlets, shared_radios
from .strategy import Strategy, Talker

STALE_CYCLES = 20
"""News that has waited this long for room is dropped."""
REMINDER_PERIOD, REMINDERS = 4, 6
"""Centres, and platoons by voice, go through the open work, for those who missed it."""


class FreshNews(Strategy):
    def talker(self, atlas: Atlas, seat: Seat, seed: int) -> Talker:
        return _FreshTalker(atlas, seat)


class _FreshTalker(Talker):
    def __init__(self, atlas: Atlas, seat: Seat) -> None:
        self._atlas, self._seat, self._comms = atlas, seat, atlas.rules.comms
        self._is_centre = seat.role in CENTRES
        self._codec = Codec(len(atlas.ids), len(atlas.seats))
        self._outlets = outlets(self._comms, atlas.seats, seat, self._codec.least_bytes)
        self._queues: list[dict[tuple[int, int], News]] = [{} for _ in self._outlets]
        self._tuned = self._comms.say_tell
        self._reminded = 0

    def hear(self, percept: Percept) -> list[News]:
        teammates, unpack = self._atlas.seat_index, self._codec.unpack
        # What comes by radio often comes by voice as well.
        messages = dict.fromkeys(
            heard.data
            for heard in percept.heard
            if heard.sender in teammates and heard.sender != self._seat.id
        )
        return [news for data in messages for news in unpack(data, percept.cycle)]

    def speak(self, beliefs: Beliefs) -> Decision:
        active = beliefs.cycle >= self._atlas.rules.first_active_cycle
        messages = []
        for outlet, queue in zip(self._outlets, self._queues, strict=True):
            for news in (*self._relayed(beliefs), *beliefs.witnessed):
                queue[news.kind, news.subject] = news
            if (
                active
                and beliefs.cycle % outlet.period == outlet.turn
                and (data := self._send(beliefs, outlet, queue))
            ):
                messages.append(Speak(outlet.channel, data))
        if self._tuned or not active:
            return Decision(messages=tuple(messages))
        self._tuned = True
        limit = self._comms.centre_subscriptions if self._is_centre else None
        return Decision(messages=tuple(messages), subscribe=shared_radios(self._comms)[:limit])

    def _relayed(self, beliefs: Beliefs) -> list[News]:
        """Under say and tell only centres reach other services, and a platoon hears few of its own."""
        if not (self._is_centre and self._comms.say_tell):
            return []
        seats, service = self._atlas.seats, SERVICE_OF[self._seat.role]
        return [
            news
            for news in beliefs.hearsay
            if not isinstance(news, Errand) or news.blocked or SERVICE_OF[seats[news.subject].role] is service
        ]

    def _send(self, beliefs: Beliefs, outlet: Outlet, queue: dict[tuple[int, int], News]) -> bytes:
        items = sorted(queue.values(), key=lambda news: (not news.calls_for_work, news.kind, -news.cycle))
        if self._is_centre or (outlet.is_voice and (beliefs.cycle + self._seat.id) % REMINDER_PERIOD == 0):
            items += self._reminders(beliefs)
        data, left = self._codec.pack(items, outlet.message_bytes)
        waiting = [
            n for n in left if queue.get((n.kind, n.subject)) is n and beliefs.cycle - n.cycle < STALE_CYCLES
        ]
        queue.clear()
        queue.update(((news.kind, news.subject), news) for news in waiting)
        return data

    def _reminders(self, beliefs: Beliefs) -> list[News]:
        work: list[News] = [*beliefs.victims.values(), *beliefs.fires.values()]
        start = self._reminded if self._reminded < len(work) else 0
        self._reminded = start + REMINDERS
        return [news for news in work[start : self._reminded] if beliefs.cycle - news.cycle < OLDEST_CYCLES]
