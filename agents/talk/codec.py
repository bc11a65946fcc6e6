"""News as bits: records back to back, each as short as this city allows, then a trailer.

A record is its kind, its age (one bit if it is of this cycle), its subject, and one bit that says whether any
further field is not 0. Areas and seats go by index, not by their 32-bit ids. The trailer is the low byte
of the sender's cycle, so that a delayed message is still dated rightly, and a checksum.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import astuple

from ..news import KINDS, News

CHECK_SEED = 0xA502
"""Changes with the format, so that another version's messages are foreign."""
CYCLE_SPAN = 256
KIND_BITS = 4
_KIND_MASK = (1 << KIND_BITS) - 1
AGE_BITS = 7
OLDEST_CYCLES = (1 << AGE_BITS) - 1
"""Older news is not sent."""


class _Form(NamedTuple):
    kind: type[News]
    number: int
    """From 1, because the padding is zeros."""
    limits: tuple[int, ...]
    widths: tuple[int, ...]
    details: tuple[tuple[int, int, int], ...]
    """The limit, width and mask of each field after the subject."""


class Codec:
    def __init__(self, areas: int, seats: int, check_bytes: int = 3) -> None:
        self._check_bytes, self.trailer_bytes = check_bytes, check_bytes + 1
        sizes = {"area": areas, "seat": seats}
        self._forms: dict[int | type[News], _Form] = {}
        for number, kind in enumerate(KINDS, 1):
            limits = tuple(limit if isinstance(limit, int) else sizes[limit] for limit in kind.limits)
            widths = tuple((limit - 1).bit_length() for limit in limits)
            details = tuple(
                (limit, width, (1 << width) - 1) for limit, width in zip(limits, widths, strict=True)
            )
            self._forms[number] = self._forms[kind] = _Form(kind, number, limits, widths, details[1:])
        longest_bits = max(sum(form.widths) for form in self._forms.values()) + KIND_BITS + AGE_BITS + 2
        self.least_bytes = (longest_bits + 7) // 8 + self.trailer_bytes
        """A message of this size can hold any one record."""
        self.unpack = lru_cache(maxsize=256)(self._unpack)
        """The news in a message heard in this cycle; None if it is empty, damaged or not ours."""

    def record(self, news: News, cycle: int) -> tuple[int, int]:
        """The record as a number, and its length in bits."""
        form, (_, subject, *details) = self._forms[type(news)], astuple(news)
        age = cycle - news.cycle
        fields = [(form.number, KIND_BITS), (age << 1 | 1, AGE_BITS + 1) if age else (0, 1)]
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

    def _unpack(self, data: bytes, cycle: int) -> tuple[News, ...] | None:
        if len(data) < self.trailer_bytes or not data.endswith(self._checksum(data[: -self._check_bytes])):
            return None
        body, stamp = data[: -self.trailer_bytes], data[-self.trailer_bytes]
        sent_cycle = cycle - 1 - (cycle - 1 - stamp) % CYCLE_SPAN
        items, number, spare_bits = [], int.from_bytes(body, "little"), 8 * len(body)
        while number:
            if (form := self._forms.get(number & _KIND_MASK)) is None:
                return None
            kind, _, limits, widths, details = form
            at, seen = KIND_BITS + 1, sent_cycle
            if number >> KIND_BITS & 1:
                at, seen = at + AGE_BITS, seen - (number >> at & OLDEST_CYCLES)
            values = [number >> at & (1 << widths[0]) - 1]
            if seen < 1 or values[0] >= limits[0]:
                return None
            at += widths[0] + bool(details)
            if details and number >> at - 1 & 1:
                for limit, width, mask in details:
                    if (value := number >> at & mask) >= limit:
                        return None
                    values.append(value)
                    at += width
            else:
                values += [0] * len(details)
            items.append(kind(seen, *values))
            number, spare_bits = number >> at, spare_bits - at
        return tuple(items) if 0 <= spare_bits < 8 else None
