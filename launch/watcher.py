"""How a match tells the outside what it is doing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    from ..kernel.recording import Header
    from ..kernel.records import Cycle
    from ..protocol.city import Seat


class Watcher:
    """Ignores everything; override what you need. The match waits while a method runs."""

    def notice(self, text: str) -> None:
        """Something for the user to know. The text may hold a peer's words."""

    def waiting(self, empty: Sequence[Seat]) -> None:
        """Called again and again while the kernel waits for agents that are started by hand."""

    def recording(self, path: Path) -> None:
        """The recording has been opened, and grows by a cycle at a time."""

    def began(self, header: Header) -> None: ...

    def played(self, cycle: Cycle) -> None: ...
