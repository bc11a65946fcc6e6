from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from aftershock.agents.atlas import Atlas
from aftershock.agents.news import Choked, Victims
from aftershock.agents.vanguard.surveys import SurveyCodec
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint

NOW = 50


@cache
def codec_for(scenario):
    atlas = Atlas(Simulation(load_blueprint(scenario, "league").draw(1)).briefing)
    return SurveyCodec(atlas), len(atlas.ids)


def gist(news):
    return type(news), news.subject, isinstance(news, Choked) and bool(news.steps)


@given(st.sampled_from(["tiny", "town"]), st.data())
def test_a_survey_is_shorter_than_its_pieces_and_says_the_same_no_later(scenario, data):
    codec, areas = codec_for(scenario)
    cycles, subjects = st.integers(NOW - 20, NOW), st.integers(0, min(areas, 60) - 1)
    kinds = st.builds(Victims, cycles, subjects) | st.builds(Choked, cycles, subjects, st.integers(0, 7))
    items = data.draw(st.lists(kinds, min_size=20, max_size=60, unique_by=lambda news: news.key))
    for survey, pieces in codec.surveys(items, NOW):
        heard = codec.unpack(codec.pack([survey], NOW, 256)[0], NOW + 1)
        assert [gist(news) for news in heard] == [gist(news) for news in pieces]
        assert {news.cycle for news in heard} == {min(news.cycle for news in pieces)}
        assert codec.record(survey, NOW)[1] < sum(codec.record(news, NOW)[1] for news in pieces)


def test_a_whole_town_of_empty_areas_takes_under_a_third_of_the_bits():
    codec, areas = codec_for("town")
    items = [Victims(NOW, area) for area in range(areas)]
    surveys = dict(codec.surveys(items, NOW))
    records = [*surveys, *set(items).difference(*surveys.values())]
    assert 3 * sum(codec.record(r, NOW)[1] for r in records) < sum(codec.record(r, NOW)[1] for r in items)


def test_a_victim_never_goes_into_a_survey():
    codec, areas = codec_for("town")
    assert not list(codec.surveys([Victims(NOW, area, buried=1) for area in range(areas)], NOW))
