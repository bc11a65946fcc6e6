from hypothesis import given
from hypothesis import strategies as st

from aftershock.agents.news import KINDS, News, Opened, Victims
from aftershock.agents.talk.codec import OLDEST_CYCLES, Codec

AREAS, SEATS, NOW = 2_359, 93, 400
CODEC = Codec(AREAS, SEATS)


def instances(kind):
    limits = [{"area": AREAS, "seat": SEATS}.get(limit, limit) for limit in kind.limits]
    return st.builds(kind, st.integers(NOW - OLDEST_CYCLES, NOW), *(st.integers(0, n - 1) for n in limits))


news = st.lists(st.one_of(*map(instances, KINDS)), min_size=1)


@given(news, st.integers(CODEC.least_bytes, 60), st.integers(1, 200))
def test_what_fits_arrives_as_it_was_however_late(items, limit, delay):
    data, packed = CODEC.pack(items, NOW, limit)
    assert len(data) <= limit
    assert list(CODEC.unpack(data, NOW + delay)) == packed == items[: len(packed)] != []


def test_a_civilian_report_fits_in_6_bytes_on_the_leagues_largest_map():
    report = Victims(
        NOW - 100, 10_638, buried=7, stranded=7, buriedness=127, hp_lost_steps=15, damage_steps=15
    )
    assert Codec(10_639, 250).record(report, NOW)[1] <= 6 * 8


@given(news)
def test_a_message_with_any_bit_flipped_says_nothing(items):
    data, _ = CODEC.pack(items, NOW, 40)
    for bit in range(8 * len(data)):
        heard = CODEC.unpack((int.from_bytes(data) ^ 1 << bit).to_bytes(len(data)), NOW + 1)
        assert heard is None


@given(st.binary() | st.sampled_from([b"", b"Help", b"Ouch"]))
def test_foreign_bytes_say_nothing(data):
    assert CODEC.unpack(data, NOW) is None


def test_news_of_an_area_that_this_city_lacks_is_ignored():
    data, _ = Codec(4_000, SEATS).pack([Opened(NOW, AREAS)], NOW, 256)
    assert CODEC.unpack(data, NOW + 1) is None


@given(st.lists(news | st.binary(max_size=12), max_size=6))
def test_messages_read_together_say_what_each_says_alone(drafts):
    """Junk gets a right checksum, so that it reaches the reader."""
    messages = [d + CODEC._checksum(d) if isinstance(d, bytes) else CODEC.pack(d, NOW, 40)[0] for d in drafts]
    alone = [Codec(AREAS, SEATS).unpack(data, NOW + 1) for data in messages]
    assert Codec(AREAS, SEATS).unpack_all(messages, NOW + 1) == alone


def test_a_kind_can_be_added_when_the_numbers_are_all_taken(monkeypatch):
    added = [type(f"Added{k}", (News,), {}) for k in range(16)]
    monkeypatch.setattr("aftershock.agents.talk.codec.KINDS", (*KINDS, *added))
    codec, items = Codec(AREAS, SEATS), (added[-1](NOW, 7), Opened(NOW, 9))
    assert codec.unpack(codec.pack(items, NOW, 40)[0], NOW + 1) == items
