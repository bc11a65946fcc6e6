"""The one error that is the user's to mend."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_CHOICES = 60


class InputError(Exception):
    """Bad input. The message names the file, the place and the remedy; commands exit with status 2."""


def suggest(name: str, valid: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest valid one, or else the choice."""
    names = sorted(valid)
    if nearest := get_close_matches(name[:200], names, n=1) or get_close_matches(
        name[:200].lower(), names, n=1
    ):
        return f"did you mean '{nearest[0]}'?"
    return f"choose from {', '.join(names[:MAX_CHOICES])}{', ...' * (len(names) > MAX_CHOICES)}"
