"""The channel engine: say and tell, and voice and radio, with a recorded fate for every message."""

from .engine import Channels, Routed

__all__ = ["Channels", "Routed"]
