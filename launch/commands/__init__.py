"""One module for each command. To add one, list it here."""

from .agents import agents
from .convert import convert
from .export import export
from .kernel import kernel
from .run import run
from .verify import verify
from .view import view

COMMANDS = [run, kernel, agents, view, export, verify, convert]
