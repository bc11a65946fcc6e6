"""The errors that are the user's to mend."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_CHOICES = 60


class InputError(Exception):
    """Bad input. The message names the file, the place and the remedy; commands exit with status 2."""


class SettingError(InputError):
    """Keeps the key apart, so that a file's reader can say where the key came from."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(key, problem)
        self.key, self.problem = key, problem

    def __str__(self) -> str:
        return f"setting '{self.key:.200}': {self.problem}"


def suggest(name: str, valid: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest valid one, or else the choice."""
    names = sorted(valid)
    if nearest := get_close_matches(name[:200], names, n=1) or get_close_matches(
        name[:200].lower(), names, n=1
    ):
        return f"did you mean '{nearest[0]}'?"
    return f"choose from {', '.join(names[:MAX_CHOICES])}{', ...' * (len(names) > MAX_CHOICES)}"
