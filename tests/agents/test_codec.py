from hypothesis import given
from hypothesis import strategies as st

from aftershock.agents.news import Errand, Fire, Opened, Victims
from aftershock.agents.talk.codec import OLDEST_CYCLES, Codec

AREAS, SEATS, NOW = 2_359, 93, 400
CODEC = Codec(AREAS, SEATS)
cycles, areas = st.integers(NOW - OLDEST_CYCLES, NOW), st.integers(0, AREAS - 1)
flags, counts = st.integers(0, 1), st.integers(0, Victims.MOST)
news = st.lists(
    st.builds(Errand, cycles, st.integers(0, SEATS - 1), areas, areas, flags, flags)
    | st.builds(Victims, cycles, areas, counts, counts)
    | st.builds(Fire, cycles, areas, flags)
    | st.builds(Opened, cycles, areas),
    min_size=1,
    unique=True,
)


@given(news, st.integers(0, 60))
def test_news_is_either_delivered_within_the_limit_or_left_over(items, limit):
    data, left = CODEC.pack(items, limit)

    assert len(data) <= limit
    assert CODEC.unpack(data, NOW) == [item for item in items if item not in left]
    assert data or limit < CODEC.least_bytes


@given(news)
def test_a_message_with_any_bit_flipped_says_nothing(items):
    data, _ = CODEC.pack(items, 40)

    for bit in range(8 * len(data)):
        assert CODEC.unpack((int.from_bytes(data) ^ 1 << bit).to_bytes(len(data)), NOW) == []


@given(st.binary() | st.sampled_from([b"", b"Help", b"Ouch"]))
def test_foreign_bytes_say_nothing(data):
    assert CODEC.unpack(data, NOW) == []


def test_news_of_an_area_that_this_city_lacks_is_ignored():
    data, _ = Codec(4_000, SEATS).pack([Opened(NOW, AREAS)], 256)

    assert CODEC.unpack(data, NOW) == []
