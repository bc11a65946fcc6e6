"""The options that commands share, and the way from those of a match to its printed result."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from ...agents.teams import BUNDLED, DEFAULT_TEAM
from ...protocol.city import CENTRES, PLATOONS
from ...protocol.errors import InputError
from ...protocol.limits import WAIT_RANGE_S

if TYPE_CHECKING:
    from ...maps.scenario import Scenario
    from ..matches import Result, Setup

DEFAULT_ENDPOINT = "tcp://127.0.0.1:27930"

team_option = click.option(
    "--team",
    default=DEFAULT_TEAM,
    show_default=True,
    metavar="TEAM",
    help=f"A bundled team ({', '.join(BUNDLED)}), a team file, or module:attribute.",
)
set_option = click.option("--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change one rule.")
out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="runs",
    show_default=True,
    metavar="DIR",
    help="The folder for the recording.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")


def role_option(help_text: str) -> Callable[[Callable[..., None]], Any]:
    roles = click.Choice([role.value for role in PLATOONS + CENTRES])
    return click.option("--role", "roles", multiple=True, type=roles, help=help_text)


def check_seconds(_: object, __: object, seconds: float | None) -> float | None:
    # click's FloatRange lets NaN through.
    if seconds is not None and not WAIT_RANGE_S[0] <= seconds <= WAIT_RANGE_S[1]:
        raise click.BadParameter("give {} to {} seconds".format(*WAIT_RANGE_S))
    return seconds


_MATCH_OPTIONS = (
    click.option(
        "--rules", type=click.Choice(["classic", "league"]), help="The rule set.  [default: the scenario's]"
    ),
    click.option("--seed", type=click.IntRange(min=0), metavar="N", help="[default: the scenario's]"),
    click.option("--cycles", type=click.IntRange(min=1), metavar="N", help="[default: the scenario's]"),
    set_option,
    click.option(
        "--think-time",
        "think_time_s",
        type=float,
        callback=check_seconds,
        metavar="SECONDS",
        help="Each cycle's deadline.  [default: only a guard against hangs]",
    ),
    out_option,
    click.option("--watch", is_flag=True, help="Show the match in the browser as it is played."),
    json_option,
)


def match_options(command: Callable[..., None]) -> Any:
    for option in reversed(_MATCH_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class MatchRequest:
    scenario: str | None
    rules: str | None
    seed: int | None
    cycles: int | None
    assignments: tuple[str, ...]
    think_time_s: float | None
    out: Path
    watch: bool
    as_json: bool
    started_s: float

    def carry_out(self, play: Callable[[Scenario, Setup], Result], *, plain: bool = False) -> None:
        from msgspec import to_builtins

        from ..console import ConsoleWatcher
        from ..matches import Setup
        from ..viewer.live import LiveWatcher

        stdout = _reserve_stdout() if self.as_json else None
        with closing(LiveWatcher()) if self.watch else nullcontext() as live:
            with live or ConsoleWatcher() as watcher:
                if plain:
                    watcher.keep_plain()
                setup = Setup(self.out, self.think_time_s, watcher, self.started_s, new_log_folder(self.out))
                result = play(self._load(watcher.say), setup)
            click.echo(json.dumps(to_builtins(result)) if self.as_json else _summary(result), stdout)
            if live:
                live.farewell()

    def _load(self, say: Callable[[str], None]) -> Scenario:
        from ...maps.load import DEFAULT_SCENARIO, load_blueprint
        from ...protocol.settings import parse_assignments

        settings = parse_assignments(list(self.assignments))
        if self.cycles is not None and settings.setdefault("cycles", str(self.cycles)) != str(self.cycles):
            raise InputError("--cycles and --set cycles disagree; give only one")
        spec = DEFAULT_SCENARIO if self.scenario is None else self.scenario
        blueprint = load_blueprint(spec, self.rules, settings)
        for notice in blueprint.notices:
            say(notice)
        return blueprint.draw(blueprint.default_seed if self.seed is None else self.seed)


def new_log_folder(out: Path) -> Path:
    """It is made only once an agent logs something."""
    return out / "logs" / f"{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}"


def _reserve_stdout() -> TextIO:
    """Take standard output for the caller. All else, even from compiled code or at exit, goes to errors."""
    reserved = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    return reserved


def _summary(result: Result) -> str:
    causes = ", ".join(f"{number} {cause}" for cause, number in result.missed_by_cause.items())
    rows = {
        "Score": f"{result.score:.3f}",
        "Civilians alive": result.civilians_alive,
        "Missed turns": f"{result.missed_turns} ({causes})" if causes else 0,
        "Time": f"{result.wall_s:.1f} s for {result.cycles} cycles, {result.agent_processes} agent processes",
        "State hash": result.state_hash,
        "Recording": result.recording,
    }
    if result.logs:
        rows["Agents' logs"] = result.logs
    if tally := result.league_commands:
        losses = f"{tally.lost_early} lost by advancing early, {tally.late} late, {tally.refused} refused"
        rows["League commands"] = f"{tally.received} ({losses})"
    return "\n".join(f"{label:<17}{value}" for label, value in rows.items())
