import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftershock.protocol.actions import Move
from aftershock.protocol.codec import MalformedError, decode_from_agent, encode, encode_for_kernel
from aftershock.protocol.messages import MAX_FRAME_BYTES, Decision, FromAgent, Speak

DECISION = Decision(Move((1, 2), 3, 4), (Speak(0, b"help"),), note="é", cycle=5)


def test_numpy_integers_are_sent_as_integers():
    decision = Decision(
        Move(np.array([1, 2]), np.int32(3), np.int64(4)), DECISION.messages, note="é", cycle=5
    )
    assert decode_from_agent(encode(decision)) == DECISION


def test_malformed_message_names_its_field():
    with pytest.raises(MalformedError, match=r"action\.x_mm"):
        decode_from_agent(encode(Decision(Move((1,), 0.5, 1))))


def test_oversized_message_is_stopped_before_it_is_sent():
    with pytest.raises(ValueError, match="limit"):
        encode_for_kernel(Decision(messages=(Speak(0, bytes(MAX_FRAME_BYTES)),)))


@given(st.integers(0, len(encode(DECISION))), st.binary(max_size=6))
def test_any_bytes_are_a_message_or_malformed(place, noise):
    frame = encode(DECISION)
    try:
        message = decode_from_agent(frame[:place] + noise + frame[place + len(noise) :])
    except MalformedError:
        return
    assert isinstance(message, FromAgent)
