"""Moving: a command becomes goals (`routes`, `detours`), and forces do the rest (`forces`)."""

from .simulator import Traffic

__all__ = ["Traffic"]
