"""Fire: how buildings catch it, pass it on and are put out."""

from .ignition import Ignition
from .simulator import Fire

__all__ = ["Fire", "Ignition"]
