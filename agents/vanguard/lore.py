"""What is worth passing on by voice, again and again, because no radio has told everyone."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..beliefs import Beliefs
from ..news import News, Opened, Victims

MOST_OPEN, MOST_DONE = 24, 16
"""For each message. The rest of it says which homes are empty."""


class Lore:
    """That work is done matters as much as that it is there: old news sends platoons on empty errands."""

    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs = beliefs
        self._open: dict[tuple[type[News], int], News] = {}
        self._done: dict[tuple[type[News], int], News] = {}
        self._empty: dict[tuple[type[News], int], News] = {}
        self._sites: set[int] = set()

    def learn(self, items: Iterable[News]) -> None:
        for news in items:
            if isinstance(news, Victims) and news.calls_for_work:
                self._sites.add(news.subject)
                self.forget([news])
                self._open[news.key] = news
            elif isinstance(news, Victims):
                self.forget([news])
                (self._done if news.subject in self._sites else self._empty)[news.key] = news
            elif isinstance(news, Opened) and self._beliefs.atlas.layout.shapes.is_building[news.subject]:
                self._done[news.key] = news

    def forget(self, items: Iterable[News]) -> None:
        for news in items:
            for shelf in (self._open, self._done, self._empty):
                if news.key in shelf and shelf[news.key].cycle <= news.cycle:
                    del shelf[news.key]

    def recite(self) -> Iterator[News]:
        fires = islice(self._beliefs.fires.values(), MOST_OPEN)
        return chain(_round(self._open, MOST_OPEN), fires, _round(self._done, MOST_DONE), _round(self._empty))


def _round(shelf: dict[tuple[type[News], int], News], most: int | None = None) -> Iterator[News]:
    """The longest untold first. Whatever is taken goes to the back."""
    for key in list(islice(shelf, most)):
        shelf[key] = news = shelf.pop(key)
        yield news
