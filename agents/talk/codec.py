"""News as bytes: whole records, each as few bytes as this city allows, then a checksum."""

from binascii import crc_hqx
from collections.abc import Iterable

from msgspec.structs import astuple

from ..news import KINDS, News, Victims

CHECK_BYTES = 2
CHECK_SEED = 0xA501
"""Changes with the format, so that another version's messages are foreign."""
KIND_BITS = 2
CYCLE_BITS = 8
"""A cycle is sent as its low bits, and read as the latest one that has them."""
OLDEST_CYCLES = 150
"""Older news is not sent, which leaves the rest of the span for delays."""


class Codec:
    def __init__(self, areas: int, seats: int) -> None:
        counts = Victims.MOST + 1
        limits = ((seats, areas, areas, 2, 2), (areas, counts, counts), (areas, 2), (areas,))
        self._fields = [[(limit, (limit - 1).bit_length()) for limit in kind] for kind in limits]
        self._sizes = [
            (KIND_BITS + CYCLE_BITS + sum(bits for _, bits in fields) + 7) // 8 for fields in self._fields
        ]
        self.least_bytes = max(self._sizes) + CHECK_BYTES
        """A message of this size can hold any one record."""

    def pack(self, items: Iterable[News], limit_bytes: int) -> tuple[bytes, list[News]]:
        """A message with as much as fits, in order, and what is left over. It is empty if nothing fits."""
        body, left = b"", []
        for news in items:
            size = self._sizes[news.kind]
            if len(body) + size + CHECK_BYTES > limit_bytes:
                left.append(news)
                continue
            number, shift = news.kind | (news.cycle % (1 << CYCLE_BITS)) << KIND_BITS, KIND_BITS + CYCLE_BITS
            for value, (_, bits) in zip(astuple(news)[1:], self._fields[news.kind], strict=True):
                number |= value << shift
                shift += bits
            body += number.to_bytes(size, "little")
        return (body + crc_hqx(body, CHECK_SEED).to_bytes(CHECK_BYTES) if body else b""), left

    def unpack(self, data: bytes, cycle: int) -> list[News]:
        """The news in a message heard in this cycle; none if it is empty, damaged or not ours."""
        if crc_hqx(data, CHECK_SEED):
            return []
        items: list[News] = []
        at, end = 0, len(data) - CHECK_BYTES
        while at < end:
            kind = data[at] % (1 << KIND_BITS)
            start, at = at, at + self._sizes[kind]
            number = int.from_bytes(data[start:at], "little") >> KIND_BITS
            values = [cycle - (cycle - number) % (1 << CYCLE_BITS)]
            number >>= CYCLE_BITS
            for limit, bits in self._fields[kind]:
                value = number & ((1 << bits) - 1)
                if value >= limit:
                    return []
                values.append(value)
                number >>= bits
            items.append(KINDS[kind](*values))
        return items if at == end else []
