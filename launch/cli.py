"""The `aftershock` command. Commands import what is heavy only when they run, so help is quick."""

import os
import signal
import sys
import threading
from typing import Any

import click

from ..protocol.errors import InputError
from .commands import COMMANDS
from .processes import ONE_THREAD


class _Interrupts:
    """Makes every request to stop unwind the command as Ctrl-C does."""

    def __init__(self) -> None:
        self.received: int | None = None
        signal.signal(signal.SIGINT, self._raise)
        signal.signal(signal.SIGTERM, self._raise)
        sys.unraisablehook = self._raise_again

    def _raise(self, number: int, _: object) -> None:
        self.received = number
        raise KeyboardInterrupt

    def _raise_again(self, lost: Any) -> None:
        # The compiler's callbacks swallow exceptions.
        if lost.exc_type is KeyboardInterrupt and self.received:
            threading.Timer(0.01, os.kill, (os.getpid(), self.received)).start()
        else:
            sys.__unraisablehook__(lost)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        interrupts = _Interrupts()
        try:
            return super().invoke(ctx)
        except BaseException as error:
            # Compiled code can turn an interrupt into another exception, so go by the signal.
            if interrupts.received or isinstance(error, KeyboardInterrupt):
                message, status = "Stopped.", 128 + (interrupts.received or signal.SIGINT)
            elif isinstance(error, InputError):
                message, status = f"Error: {error}", 2
            else:
                raise
            click.echo("\n".join([message, *getattr(error, "__notes__", ())]), err=True)
            ctx.exit(status)


@click.group(cls=_Commands, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="aftershock")
def main() -> None:
    """A disaster-response simulator in the manner of RoboCup Rescue. Begin with `aftershock run`."""
    os.environ.update(ONE_THREAD)
