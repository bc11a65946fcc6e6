"""Saying the same thing of many nearby areas in one record, for a radio on which every bit counts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from scipy.spatial import KDTree

from ..atlas import Atlas
from ..news import KINDS, Choked, News, Victims
from ..talk.codec import Codec, Told

SPAN = 18
"""How many areas a survey covers."""
EMPTY, CHOKED, CLEAR = range(3)
USUAL_STEPS = 3
"""A survey does not say how badly each road is choked."""


class Survey(News, frozen=True):
    limits = ("area", 3, 1 << SPAN)
    topic: int
    marks: int
    """A bit for each of the subject's fellows, nearest first."""


class SurveyCodec(Codec):
    """Listeners get the news that a survey stands for, dated as its oldest piece."""

    def __init__(self, atlas: Atlas) -> None:
        shapes = atlas.layout.shapes
        self._fellows = np.empty((len(atlas.ids), SPAN), np.int32)
        """The buildings nearest to a building, and the roads nearest to a road."""
        for areas in map(np.flatnonzero, (shapes.is_building, ~shapes.is_building)):
            if len(areas):
                places_mm = shapes.centroids_mm[areas]
                self._fellows[areas] = areas[KDTree(places_mm).query(places_mm, SPAN)[1] % len(areas)]
        super().__init__(len(atlas.ids), len(atlas.seats), check_bytes=2, kinds=(*KINDS, Survey))

    def surveys(self, items: Iterable[News], cycle: int) -> Iterator[tuple[Survey, list[News]]]:
        """Each with the news that it stands for in fewer bits, the fullest first."""
        by_topic: dict[int, dict[int, News]] = defaultdict(dict)
        for news in items:
            if isinstance(news, Choked):
                by_topic[CHOKED if news.steps else CLEAR][news.subject] = news
            elif isinstance(news, Victims) and not news.calls_for_work:
                by_topic[EMPTY][news.subject] = news
        for topic, left in by_topic.items():
            fellows = dict(zip(left, self._fellows[list(left)].tolist(), strict=True))
            while len(left) > 1:
                centre = max(fellows, key=lambda area: len(left.keys() & fellows[area]))
                marked = {1 << k: left.pop(area) for k, area in enumerate(fellows[centre]) if area in left}
                pieces = list(marked.values())
                survey = Survey(
                    min((news.cycle for news in pieces), default=cycle), centre, topic, sum(marked)
                )
                if self.record(survey, cycle)[1] >= sum(self.record(news, cycle)[1] for news in pieces):
                    break
                yield survey, pieces

    def _decode(self, messages: list[bytes], cycle: int) -> list[Told]:
        return [
            told and tuple(piece for news in told for piece in self._pieces(news))
            for told in super()._decode(messages, cycle)
        ]

    def _pieces(self, news: News) -> list[News]:
        if not isinstance(news, Survey):
            return [news]
        areas = [area for k, area in enumerate(self._fellows[news.subject].tolist()) if news.marks >> k & 1]
        if news.topic == EMPTY:
            return [Victims(news.cycle, area) for area in areas]
        return [Choked(news.cycle, area, USUAL_STEPS * (news.topic == CHOKED)) for area in areas]
