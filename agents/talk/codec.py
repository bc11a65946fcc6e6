"""News as bits: records back to back, each as short as this city allows, then a trailer.

A record is its kind, its age (one bit if it is of this cycle), its subject, and one bit that says whether any
further field is not 0. Areas and seats go by index, not by their 32-bit ids. The trailer is the low byte
of the sender's cycle, so that a delayed message is still dated rightly, and a checksum.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from msgspec.structs import astuple

from ...protocol.arrays import Ints, compiled, inlined
from ..news import KINDS, News

CHECK_SEED = 0xA502
"""Changes with the format, so that another version's messages are foreign."""
CYCLE_SPAN = 256
AGE_BITS = 7
OLDEST_CYCLES = (1 << AGE_BITS) - 1
"""Older news is not sent."""

Told = tuple[News, ...] | None


class _Form(NamedTuple):
    number: int
    """From 1, because the padding is zeros."""
    widths: tuple[int, ...]


class Codec:
    def __init__(self, areas: int, seats: int, check_bytes: int = 3) -> None:
        self._check_bytes, self.trailer_bytes = check_bytes, check_bytes + 1
        self._kind_bits = len(KINDS).bit_length()
        sizes = {"area": areas, "seat": seats}
        self._forms: dict[type[News], _Form] = {}
        shape = 1 << self._kind_bits, max(len(kind.limits) for kind in KINDS)
        self._limits, self._widths = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
        for number, kind in enumerate(KINDS, 1):
            limits = tuple(limit if isinstance(limit, int) else sizes[limit] for limit in kind.limits)
            widths = tuple((limit - 1).bit_length() for limit in limits)
            self._forms[kind] = _Form(number, widths)
            self._limits[number, : len(limits)], self._widths[number, : len(limits)] = limits, widths
        longest_bits = max(sum(form.widths) for form in self._forms.values()) + self._kind_bits + AGE_BITS + 2
        self.least_bytes = (longest_bits + 7) // 8 + self.trailer_bytes
        """A message of this size can hold any one record."""
        self._cycle = 0
        self._read: dict[bytes, Told] = {}
        """This cycle's messages. Agents in one process hear much the same."""
        self.unpack(b"", 0)  # Compiles the reader now, so that no agent does in its turn.

    def record(self, news: News, cycle: int) -> tuple[int, int]:
        """The record as a number, and its length in bits."""
        form, (_, subject, *details) = self._forms[type(news)], astuple(news)
        age = cycle - news.cycle
        fields = [(form.number, self._kind_bits), (age << 1 | 1, AGE_BITS + 1) if age else (0, 1)]
        fields.append((subject, form.widths[0]))
        if details:
            fields.append((any(details), 1))
        if any(details):
            fields += zip(details, form.widths[1:], strict=True)
        number = length = 0
        for value, width in fields:
            number |= value << length
            length += width
        return number, length

    def pack(self, items: Iterable[News], cycle: int, limit_bytes: int) -> tuple[bytes, list[News]]:
        """A message of the items up to the first that does not fit, and those items.

        A message without any is still a sign of life.
        """
        number, length, packed = 0, 0, []
        for news in items:
            if cycle - news.cycle > OLDEST_CYCLES:
                continue
            record, width = self.record(news, cycle)
            if length + width > 8 * (limit_bytes - self.trailer_bytes):
                break
            number |= record << length
            length += width
            packed.append(news)
        body = number.to_bytes((length + 7) // 8, "little") + (cycle % CYCLE_SPAN).to_bytes()
        return body + self._checksum(body), packed

    def _checksum(self, body: bytes) -> bytes:
        return crc32(body, CHECK_SEED).to_bytes(4)[: self._check_bytes]

    def unpack(self, data: bytes, cycle: int) -> Told:
        """The news in a message heard in this cycle; None if it is empty, damaged or not ours."""
        return self.unpack_all([data], cycle)[0]

    def unpack_all(self, messages: Sequence[bytes], cycle: int) -> list[Told]:
        """`unpack` for each. A full radio brings hundreds a cycle, so they are read in one pass."""
        if cycle != self._cycle:
            self._cycle, self._read = cycle, {}
        if unread := [data for data in messages if data not in self._read]:
            self._read.update(zip(unread, self._decode(unread, cycle), strict=True))
        return [self._read[data] for data in messages]

    def _decode(self, messages: list[bytes], cycle: int) -> list[Told]:
        cut = -self._check_bytes
        bodies = [data[:cut] if data[cut:] == self._checksum(data[:cut]) else b"" for data in messages]
        sizes = np.fromiter(map(len, bodies), np.int64, len(bodies))
        numbers, values, counts = _records(b"".join(bodies), sizes, cycle, self._limits, self._widths)
        fields = iter(values.tolist())
        makers = [map(kind, *[fields] * (1 + len(kind.limits))) for kind in KINDS]
        news, start = tuple([next(makers[number - 1]) for number in numbers.tolist()]), 0
        return [None if count < 0 else news[start : (start := start + count)] for count in counts.tolist()]


@compiled
def _records(data: bytes, sizes: Ints, cycle: int, limits: Ints, widths: Ints) -> tuple[Ints, Ints, Ints]:
    """From checked bodies back to back: each record's kind, all their fields, and each body's count or -1."""
    kind_bits = round(np.log2(len(limits)))
    most = 8 * len(data) // (kind_bits + 1) + 1
    numbers, values = np.empty(most, np.int64), np.empty(most * (1 + limits.shape[1]), np.int64)
    counts, start, records, filled = np.full(len(sizes), -1), 0, 0, 0
    for message, size in enumerate(sizes):
        at, end, start = 8 * start, 8 * (start + size - 1), start + size
        if not size:
            continue
        sent_cycle = cycle - 1 - (cycle - 1 - data[start - 1]) % CYCLE_SPAN
        first_record, first_value, is_valid = records, filled, True
        while is_valid and (end - at >= 8 or _bits(data, at, end - at, end)):
            number, is_old = _bits(data, at, kind_bits, end), _bits(data, at + kind_bits, 1, end)
            values[filled] = sent_cycle - _bits(data, at + kind_bits + 1, AGE_BITS * is_old, end)
            is_valid, has_details = values[filled] >= 1 and limits[number, 0] > 0, 1
            numbers[records] = number
            at, records, filled = at + kind_bits + 1 + AGE_BITS * is_old, records + 1, filled + 1
            for field in range(limits.shape[1]):
                if not limits[number, field]:
                    break
                if field == 1:
                    has_details, at = _bits(data, at, 1, end), at + 1
                values[filled] = _bits(data, at, widths[number, field] * has_details, end)
                is_valid &= values[filled] < limits[number, field]
                at, filled = at + widths[number, field] * has_details, filled + 1
            is_valid &= at <= end
        if is_valid:
            counts[message] = records - first_record
        else:
            records, filled = first_record, first_value
    return numbers[:records], values[:filled], counts


@inlined
def _bits(data: bytes, at: int, width: int, end: int) -> int:
    """The number in so many bits, lowest first. Past the end they are 0."""
    number = 0
    for byte in range((min(at + width, end) + 7) // 8 - 1, at // 8 - 1, -1):
        number = number << 8 | data[byte]
    return number >> at % 8 & (1 << width) - 1
