"""One module for each command. To add one, list it here."""

from .agents import agents
from .convert import convert
from .kernel import kernel
from .run import run
from .verify import verify

COMMANDS = [run, kernel, agents, verify, convert]
