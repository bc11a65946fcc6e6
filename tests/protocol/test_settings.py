from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftershock.protocol.city import Service
from aftershock.protocol.comms import Channel
from aftershock.protocol.errors import InputError
from aftershock.protocol.rules import Rules
from aftershock.protocol.settings import apply_settings, parse_assignments, setting_keys


def changed(*assignments):
    return apply_settings(Rules(), parse_assignments(assignments))


def test_text_typed_values_and_nested_tables_agree():
    text = changed(
        "clear.rate_m2 = 9", "care.diggers=police", "care.beds=No", "construction.floor_weights=1,2"
    )
    typed = {
        "clear.rate_m2": 9,
        "care": {"diggers": "police", "beds": False},
        "construction": {"floor_weights": [1, 2]},
    }

    assert text == apply_settings(Rules(), typed)
    assert (text.clear.rate_m2, text.construction.floor_weights) == (9, (1, 2))
    assert text.care.diggers is Service.POLICE


def test_a_setting_leaves_its_neighbours_alone():
    rules = changed("injury.bury.chance.steel.half.slight=.25")

    assert rules.injury.bury.chance.steel.half.slight == 0.25
    assert apply_settings(rules, {"injury.bury.chance.steel.half.slight": 0.4}) == Rules()


def test_radio_settings_reach_every_radio_and_tell_but_no_voice():
    comms = changed("radio.bandwidth=64", "radio.loss=0.5", "radio.bit_error=1e-3").comms

    for radio in (comms.channels[1], comms.tell):
        assert (radio.bandwidth, radio.output_noise.failure, radio.output_noise.bit_error) == (64, 0.5, 0.001)
    assert (comms.channels[0], comms.say) == (Rules().comms.channels[0], Rules().comms.say)


def test_voice_settings_reach_every_voice_and_say():
    comms = changed("voice.range_mm=5", "voice.message_bytes=none").comms

    assert {(voice.range_mm, voice.message_bytes) for voice in (comms.channels[0], comms.say)} == {(5, None)}


def test_channels_can_be_replaced_and_then_changed_one_by_one():
    three = 'comms.channels=[{kind="radio"}, {kind="radio"}, {kind="radio"}]'

    channels = changed(three, "radio.delay=1", "comms.channels.2.delay=2").comms.channels

    assert channels == tuple(Channel("radio", delay=delay) for delay in (1, 1, 2))


def test_a_repeated_assignment_counts_where_it_stands_last():
    rules = changed("radio.delay=1", "comms.tell.delay=2", "radio.delay=3")

    assert rules.comms.tell.delay == 3


def test_chances_are_judged_together_after_the_last_setting():
    assert changed("collapse.chance.wood.destroyed=0.7", "collapse.chance.wood.severe=0.05") != Rules()


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("cycles", "KEY=VALUE"),
        ("cycle=5", "'cycle'.*did you mean 'cycles'"),
        ("radio.bandwith=5", "did you mean 'radio.bandwidth'"),
        ("rate_m2=5", "did you mean 'clear.rate_m2'"),
        ("clear=5", "group of settings.*rate_m2"),
        ("comms.channels.2.delay=1", "there are 2 channels"),
        ("cycles=0", "'cycles'.*whole number from 1 up to 1000000"),
        ("cycles=1.5", "whole number"),
        ("cycles=true", "whole number"),
        ("radio.loss=20", "'radio.loss'.*from 0 up to 1"),
        ("radio.loss=nan", "'radio.loss'"),
        ("radio.loss=0,5", "'radio.loss'"),
        ("care.diggers=dogs", "one of ambulance, fire, police"),
        ("collapse.chance.wood.severe=0.9", "'collapse.chance.wood'.*add up to 1.35"),
        ("injury.bury.chance.wood.all.slight=0.5", "'injury.bury.chance.wood.all'"),
        ("collapse.least_extent=0.5", "above the greatest"),
        ("construction.floor_weights=0,0", "all weights are 0"),
        ("construction.material_weights=1,1,1,1", "one each"),
        ("comms.channels.1.kind=voice", "'comms.channels.1.range_mm'.*needs a range"),
        ("comms.tell.kind=voice", "always radio"),
        ('comms.channels=[{kind="radio", bandwith=1}]', "unknown field `bandwith`"),
    ],
)
def test_a_faulty_setting_is_refused_with_its_key_and_a_remedy(assignment, message):
    with pytest.raises(InputError, match=message):
        changed(assignment)


@given(st.sampled_from(setting_keys(Rules())), st.text("0123.,-e[]{}'none", max_size=4) | st.floats(0, 2))
def test_whatever_is_accepted_can_be_read_back_from_a_recording(key, value):
    with suppress(InputError):
        rules = apply_settings(Rules(), {key: value})
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(rules), type=Rules) == rules
