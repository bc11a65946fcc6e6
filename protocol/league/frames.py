"""The league's framing: four bytes of length, most significant first, then one message."""

from collections.abc import Iterator

from google.protobuf.message import DecodeError

from ..codec import MalformedError
from .schema import Message, Proto

_PREFIX_BYTES = 4


def framed(message: bytes) -> bytes:
    return len(message).to_bytes(_PREFIX_BYTES) + message


class Frames:
    """The messages of one stream, however it was cut into pieces on the way."""

    def __init__(self, limit_bytes: int) -> None:
        self._limit_bytes = limit_bytes
        self._pending = bytearray()

    @property
    def is_cut(self) -> bool:
        """Whether the stream, were it to end here, would end inside a frame."""
        return bool(self._pending)

    def feed(self, data: bytes) -> Iterator[Proto]:
        """Yield what is now whole. Raises `MalformedError`, after which the stream is of no use."""
        pending = self._pending
        pending += data
        while len(pending) >= _PREFIX_BYTES:
            size_bytes = int.from_bytes(pending[:_PREFIX_BYTES])
            if size_bytes > self._limit_bytes:
                raise MalformedError(
                    f"a frame claims {size_bytes} bytes and the limit is {self._limit_bytes}"
                )
            end = _PREFIX_BYTES + size_bytes
            if len(pending) < end:
                return
            body = bytes(pending[_PREFIX_BYTES:end])
            del pending[:end]
            try:
                yield Message.FromString(body)
            except DecodeError:
                raise MalformedError(f"a frame of {size_bytes} bytes is no league message") from None
