"""Which of its duties a platoon follows."""

from collections.abc import Mapping

from ..mind import Part
from .duty import Duty, Plan


class Coordination(Part):
    """The first duty that has work, with work at hand before any other."""

    def choose(self, duties: Mapping[str, Duty]) -> Plan | None:
        """The duties are by slot, in order of priority."""
        for duty in duties.values():
            if plan := duty.at_hand():
                return plan
        for duty in duties.values():
            if plan := duty.elsewhere():
                return plan
        return None
