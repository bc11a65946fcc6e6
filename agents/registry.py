"""From the name of a team to the team. Nothing is imported until it is asked for."""

import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec
from traceback import format_exception

from ..protocol.city import Seat
from ..protocol.errors import InputError, suggest
from ..protocol.messages import Briefing
from .sdk import Agent, Team

BUNDLED = {
    "greedy": "aftershock.agents.teams.greedy:Greedy",
    "idle": "aftershock.agents.teams.idle:Idle",
}
DEFAULT_TEAM = "greedy"


class _OneClass(Team):
    """The same class of agent in every seat."""

    def __init__(self, kind: type[Agent], briefing: Briefing) -> None:
        super().__init__(briefing)
        self._kind = kind

    def agent(self, seat: Seat, seed: int) -> Agent:
        return self._kind(self.briefing, seat, seed)


def locate_team(name: str) -> tuple[str, str]:
    """The team's module and attribute, checked as far as can be without running any of its code."""
    module, colon, attribute = BUNDLED.get(name, name).partition(":")
    if not colon:
        raise InputError(f"no team is called '{name}'; {suggest(name, BUNDLED)} (or give module:attribute)")
    if module.endswith(".py") or not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise InputError(f"team '{name}': write module:attribute, as in my_team:MyTeam for my_team.py")
    package = module.partition(".")[0]
    if not (PathFinder.find_spec(package, [os.getcwd()]) or find_spec(package)):
        raise InputError(
            f"team '{name}': there is no module '{package}' in {os.getcwd()} or among the installed "
            "packages; run from the folder that holds it"
        )
    return module, attribute


def load_team(name: str) -> Callable[[Briefing], Team]:
    """Import the team, and return what prepares it for a match."""
    module_name, attribute = locate_team(name)
    if name not in BUNDLED and os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise _failure(f"team '{name}' cannot be imported", error) from error
    found = getattr(module, attribute, None)
    if _is_playable(found):
        assert found is not None
        return partial(_prepare, name, found if issubclass(found, Team) else partial(_OneClass, found))
    classes = [key for key, value in vars(module).items() if _is_playable(value)]
    remedy = suggest(attribute, classes) if classes else "define one there"
    raise InputError(f"team '{name}': {module_name} has no Team or Agent subclass '{attribute}'; {remedy}")


def _is_playable(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Team | Agent) and value not in (Team, Agent)


def _prepare(name: str, build: Callable[[Briefing], Team], briefing: Briefing) -> Team:
    try:
        return build(briefing)
    except (Exception, SystemExit) as error:
        raise _failure(f"team '{name}' failed while preparing for the match", error) from error


def _failure(what: str, error: BaseException) -> InputError:
    return InputError(f"{what}:\n{''.join(format_exception(error)).rstrip()}")
