"""Messages to MessagePack and back. Whatever is decoded has been validated."""

from typing import Any

from msgspec import DecodeError, Struct, msgpack

from .messages import MAX_FRAME_BYTES, FromAgent, FromKernel

_MAX_DETAIL_CHARACTERS = 300
# Besides its own error, msgspec lets these two through: on deep nesting and on text that is not UTF-8.
UNDECODABLE = (DecodeError, RecursionError, UnicodeDecodeError)


class MalformedError(Exception):
    """The bytes are not a message. The text says why, and is short whatever the bytes were."""


class _Dated(Struct):
    cycle: int


def _plain(value: Any) -> Any:
    """Turn numpy's numbers and arrays into Python's, without importing numpy."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a message cannot hold a {type(value).__name__}")


encode = msgpack.Encoder(enc_hook=_plain).encode
_from_agent = msgpack.Decoder(FromAgent)
_from_kernel = msgpack.Decoder(FromKernel)


def _decode(decoder: msgpack.Decoder[Any], frame: bytes) -> Any:
    try:
        return decoder.decode(frame)
    except UNDECODABLE as error:
        raise MalformedError(str(error)[:_MAX_DETAIL_CHARACTERS]) from None


def decode_from_agent(frame: bytes) -> FromAgent:
    return _decode(_from_agent, frame)


def decode_from_kernel(frame: bytes) -> FromKernel:
    return _decode(_from_kernel, frame)


def encode_for_kernel(message: FromAgent) -> bytes:
    """Refuse here what the kernel would answer by dropping the connection."""
    frame = encode(message)
    if len(frame) > MAX_FRAME_BYTES:
        raise ValueError(f"the message takes {len(frame)} bytes and the limit is {MAX_FRAME_BYTES}")
    return frame


def cycle_of(frame: bytes) -> int | None:
    """The cycle that a malformed decision was meant for, if that much can be read."""
    try:
        return msgpack.decode(frame, type=_Dated).cycle
    except UNDECODABLE:
        return None
