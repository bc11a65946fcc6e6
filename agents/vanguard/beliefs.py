"""Beliefs that also share where debris lies, and where beds are free."""

import math
from collections.abc import Iterable

from ...protocol.messages import Percept
from ..beliefs import Beliefs
from ..mind import Mind
from ..news import Choked, News, Opened, Vacancy


class Surveying(Beliefs):
    drift_mm = 40_000

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._choked: dict[int, int] = {}
        """By road, what the team has been told."""
        areas = self.atlas.layout.city.areas
        self.vacancies = {area: _vacancy(0, area, areas[area].beds, 0) for area in self.atlas.refuges}

    def update(self, percept: Percept, heard: Iterable[News]) -> None:
        super().update(percept, heard)
        for news in self.hearsay:
            if isinstance(news, Choked):
                self._choked[news.subject] = news.steps
                if news.subject not in self.debris.changed:
                    self.debris.forget(news.subject, news.cycle, news.steps * Choked.STEP_MM)
            elif isinstance(news, Opened):
                self._choked.pop(news.subject, None)
            elif isinstance(news, Vacancy) and news.subject in self.vacancies:
                self.vacancies[news.subject] = news
        for beds in percept.beds:
            area = self.atlas.layout.index_of[beds.id]
            seen = _vacancy(self.cycle, area, beds.capacity - beds.occupied, beds.waiting)
            if seen.adds_to(self.vacancies[area]):
                self.vacancies[area] = seen
                self.witness(seen)
        for road in sorted(self.debris.changed):
            steps = min(math.ceil(self.debris.lengthwise_mm(road) / Choked.STEP_MM), Choked.MOST)
            if bool(steps) != bool(self._choked.get(road)):
                self._choked[road] = steps
                self.witnessed.append(Choked(self.cycle, road, steps))


def _vacancy(cycle: int, area: int, free: int, waiting: int) -> Vacancy:
    return Vacancy(cycle, area, max(0, min(free, Vacancy.SPAN - 1)), min(waiting, Vacancy.SPAN - 1))
