"""Agreeing on which ambulance fetches a victim."""

from .duty import Duty, Plan


class Handover(Duty):
    """No agreement is made: each ambulance decides alone."""

    def elsewhere(self) -> Plan | None:
        return None
