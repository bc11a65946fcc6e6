"""What a piece of news is worth on the radio, given what the radio last said on its subject."""

from collections.abc import Iterable

from ..beliefs import Beliefs
from ..news import Barred, Choked, Errand, News, Opened, Suspect, Victims
from .odds import risks

FADING_CYCLES = 24
"""To say the same thing again after this long is worth as much as it was at first."""
SHARED_SIGHT = 0.15
"""For this cycle's sighting, if a teammate who saw it too is ahead in rank."""


class Worth:
    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs, self._risks = beliefs, risks(beliefs.atlas)
        self._victims: dict[int, Victims] = {}
        """As last told, for each area that has or had any."""
        self._errand: Errand | None = None

    def note_told(self, items: Iterable[News]) -> None:
        for news in items:
            if isinstance(news, Victims) and (news.calls_for_work or news.subject in self._victims):
                self._victims[news.subject] = news

    def note_sent(self, items: list[News]) -> None:
        self.note_told(items)
        self._errand = next((news for news in items if isinstance(news, Errand)), self._errand)

    def of(self, news: News) -> float:
        if isinstance(news, Errand):
            return self._of_errand(news)
        if isinstance(news, Victims):
            return self._of_victims(news) * (SHARED_SIGHT if self._is_shared(news) else 1)
        if isinstance(news, Opened) and news.subject in self._victims:
            return 4.0
        if isinstance(news, Suspect | Barred):
            return news.worth
        if isinstance(news, Choked):
            return 0.8 + 0.25 * (news.steps or 3)
        return news.worth * (2.0 if news.calls_for_work else 0.6)

    def _of_victims(self, news: Victims) -> float:
        told, worth = self._victims.get(news.subject), 16.0 + 4 * news.damage_steps
        if told is None:
            return worth if news.calls_for_work else 0.5 + 4 * self._risks.item(news.subject)
        if (news.buried, news.stranded) != (told.buried, told.stranded):
            return worth
        return 6.0 if news.adds_to(told) else 4.0 * min(1, (news.cycle - told.cycle) / FADING_CYCLES)

    def _of_errand(self, news: Errand) -> float:
        """Where a platoon is matters most when it has claimed work, which others might take as well."""
        digs, told = self._beliefs.seat.role is self._beliefs.atlas.diggers, self._errand
        worth = (9.0 if digs else 5.0) if news.claims or news.blocked or (told and told.claims) else 2.0
        if not told or (news.claims, news.blocked, news.target) != (told.claims, told.blocked, told.target):
            return worth
        has_arrived = told.area != news.area == news.target
        return worth * min(1, 0.6 * has_arrived + (news.cycle - told.cycle) / FADING_CYCLES)

    def _is_shared(self, news: News) -> bool:
        beliefs = self._beliefs
        return news.cycle == beliefs.cycle and any(
            other.id < beliefs.seat.id and other.id in beliefs.atlas.seat_index
            for other in beliefs.people_here()
        )
