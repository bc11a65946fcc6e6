"""What a learned seat sees and does. Training and play share this code, and it needs no extra."""

from .lineup import Lineup
from .senses import Observation
from .spaces import ACTIONS, Fields
from .team import Policy, PolicyTeam

__all__ = ["ACTIONS", "Fields", "Lineup", "Observation", "Policy", "PolicyTeam"]
