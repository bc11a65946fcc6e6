"""A log that stays small, however much is printed."""

KEPT_BYTES = 1 << 17
"""Of the beginning, and again of the end."""


class BoundedLog:
    def __init__(self) -> None:
        self._kept = bytearray()
        self._dropped_bytes = 0

    def add(self, data: bytes) -> None:
        self._kept += data
        if (excess := len(self._kept) - 2 * KEPT_BYTES) > 0:
            del self._kept[KEPT_BYTES : KEPT_BYTES + excess]
            self._dropped_bytes += excess

    def __bytes__(self) -> bytes:
        gap = f"\n[{self._dropped_bytes} bytes are left out]\n".encode() if self._dropped_bytes else b""
        return b"".join((self._kept[:KEPT_BYTES], gap, self._kept[KEPT_BYTES:]))
