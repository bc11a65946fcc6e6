"""One module for each command. To add one, list it here."""

from .agents import agents
from .check_agent import check_agent
from .convert import convert
from .export import export
from .kernel import kernel
from .keys import keys
from .map import map_group
from .new_team import new_team
from .run import run
from .solve import solve
from .sweep import sweep
from .tournament import tournament
from .train import train
from .verify import verify
from .view import view

COMMANDS = [
    run,
    new_team,
    check_agent,
    kernel,
    agents,
    keys,
    tournament,
    sweep,
    map_group,
    view,
    export,
    verify,
    convert,
    train,
    solve,
]
