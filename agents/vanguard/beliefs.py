"""Beliefs that also share where debris lies."""

import math
from collections.abc import Iterable

from ...protocol.messages import Percept
from ..beliefs import Beliefs
from ..mind import Mind
from ..news import Choked, News, Opened


class Surveying(Beliefs):
    drift_mm = 40_000

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._choked: dict[int, int] = {}
        """By road, what the team has been told."""

    def update(self, percept: Percept, heard: Iterable[News]) -> None:
        super().update(percept, heard)
        for news in self.hearsay:
            if isinstance(news, Choked):
                self._choked[news.subject] = news.steps
                if news.subject not in self.debris.changed:
                    self.debris.forget(news.subject, news.cycle, news.steps * Choked.STEP_MM)
            elif isinstance(news, Opened):
                self._choked.pop(news.subject, None)
        for road in sorted(self.debris.changed):
            steps = min(math.ceil(self.debris.lengthwise_mm(road) / Choked.STEP_MM), Choked.MOST)
            if bool(steps) != bool(self._choked.get(road)):
                self._choked[road] = steps
                self.witnessed.append(Choked(self.cycle, road, steps))
