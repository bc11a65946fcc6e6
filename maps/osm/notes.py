"""What an import dropped or repaired, and why."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice


class Notes:
    def __init__(self) -> None:
        self._names: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)

    def dropped(self, why: str, names: Iterable[str]) -> None:
        self._names["Dropped", why].update(dict.fromkeys(names))

    def repaired(self, why: str, names: Iterable[str]) -> None:
        self._names["Repaired", why].update(dict.fromkeys(names))

    def lines(self, examples: int | None = None) -> Iterator[str]:
        """A line for each reason, with its count and so many of the things, or all."""
        for (verb, why), names in sorted(self._names.items()):
            if names:
                more = ", ..." if examples is not None and len(names) > examples else ""
                yield f"{verb:<9}{len(names):>6,}  {why} ({', '.join(islice(names, examples))}{more})"
