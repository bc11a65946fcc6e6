"""From a league log to a recording."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from importlib.metadata import version
from itertools import chain, pairwise
from pathlib import Path

from ...protocol.errors import InputError
from ...protocol.faults import Loss
from ..recording import Header, Outcome, Recorder
from ..records import Cycle, Fate
from ..score import Scorer
from ..world import World
from .log import LeagueLog, LoggedCycle
from .restore import restore

ORIGIN = "league log"


def convert(path: Path, folder: Path) -> Path:
    """Write a new recording in the folder, and return its path. A log holds no score, so ours is used."""
    try:
        return _convert(LeagueLog(path), folder)
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{path}: the log contradicts itself ({type(error).__name__}: {error}); copy it again"
        ) from error


def _convert(log: LeagueLog, folder: Path) -> Path:
    world = World(log.scenario)
    scorer, seats = Scorer(world), {seat.id for seat in world.seats}
    recorder = Recorder(folder, Header(version("aftershock"), ORIGIN, "", log.scenario, log.start))
    try:
        for cycle, following in pairwise(chain(log, [LoggedCycle(0)])):
            restore(world, cycle.changes)
            world.cycle = cycle.number
            seen = {seat: ids for seat, ids in cycle.seen.items() if seat in seats}
            decisions = {seat: decision for seat, decision in cycle.decisions.items() if seat in seats}
            fates = tuple(_fates(cycle, following, seats))
            recorder.add(Cycle(cycle.number, seen, decisions, {}, cycle.changes, fates, scorer.score(), ""))
    except BaseException:
        recorder.path.unlink()
        raise
    finally:
        finished = world.cycle >= world.rules.cycles
        recorder.close(Outcome(finished, world.cycle, scorer.score(), scorer.civilians_alive, "", {}))
    return recorder.path


def _fates(cycle: LoggedCycle, following: LoggedCycle, seats: Collection[int]) -> Iterator[Fate]:
    """Match what was spoken with what the next percepts hold. An empty copy is a dropout."""
    copies: defaultdict[tuple[int, int, bytes], list[int]] = defaultdict(list)
    for listener in sorted(following.heard.keys() & seats):
        for heard in following.heard[listener]:
            copies[heard.sender, heard.channel, heard.data].append(listener)

    def take(sender: int, channel: int, data: bytes, unless: Collection[int] = ()) -> tuple[int, ...]:
        """One copy from each listener who has any."""
        holders = copies.get((sender, channel, data), [])
        taken = tuple(listener for listener in dict.fromkeys(holders) if listener not in unless)
        for listener in taken:
            holders.remove(listener)
        return taken

    for sender, decision in cycle.decisions.items():
        for message in decision.messages:
            heard_by = take(sender, message.channel, message.data)
            emptied = take(sender, message.channel, b"", unless=set(heard_by))
            lost = Loss.UNKNOWN if following.heard and not (heard_by or emptied) else None
            lost_by = {Loss.DROPOUT: emptied} if emptied else None
            yield Fate(sender, message.channel, message.data, cycle.number, heard_by, lost, lost_by)
