"""News that waits for room on a channel."""

from collections.abc import Iterable

from ..news import News

HEARSAY_DISCOUNT = 0.6
"""Others may be passing the same thing on."""


class Buffer:
    """Holds the latest on each subject, worthiest first. It drops what is stale or already told."""

    def __init__(self, stale_cycles: int) -> None:
        self._stale_cycles = stale_cycles
        self._waiting: dict[tuple[type[News], int], tuple[float, News]] = {}

    def add(self, items: Iterable[News], hearsay: bool = False) -> None:
        for news in items:
            _, earlier = self._waiting.get(news.key, (0, news))
            if earlier.cycle <= news.cycle:
                self._waiting[news.key] = news.worth * (HEARSAY_DISCOUNT if hearsay else 1), news

    def drop(self, known: Iterable[News]) -> None:
        """The listeners have been told these, so whatever is no later need not be sent."""
        subjects = {subject for _, subject in self._waiting}
        for news in [news for news in known if news.subject in subjects] if subjects else ():
            if (entry := self._waiting.get(news.key)) and entry[1].cycle <= news.cycle:
                del self._waiting[news.key]

    def ranked(self, cycle: int) -> list[News]:
        oldest = cycle - self._stale_cycles
        self._waiting = {key: entry for key, entry in self._waiting.items() if entry[1].cycle >= oldest}
        return [
            news for _, news in sorted(self._waiting.values(), key=lambda entry: (-entry[0], -entry[1].cycle))
        ]
