"""One match of the real command, against every rogue at once, each a process of its own."""

import json
import re
import resource
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from aftershock.agents.client import inquire
from aftershock.kernel.recording import Recording
from aftershock.kernel.verify import first_difference
from aftershock.protocol.city import PLATOONS
from aftershock.protocol.messages import MAX_FRAME_BYTES, Reason

AFTERSHOCK, ROGUE = Path(sys.executable).with_name("aftershock"), Path(__file__).with_name("rogue.py")
CYCLES = 20
MALFORMED = ["garbage", "nested", "nan", "out of range", "wrong type", "future cycle", "path past the limit"]
PLAYING = ["past cycle", "wrong id", "wrong token", "repeated requests", "heavy"]
CLOSED = ["million steps", "huge"]
STREAMS = ["flood", "endless message", "endless empty frames", "never reads"]
CROWDS = ["idle", "inquirers", "joiners", "seatless endless message", "not zeromq", "league garbage"]
SEATED = [*MALFORMED, *PLAYING, *CLOSED, "killed", "frozen", *STREAMS]


def with_few_files():
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


@pytest.fixture(scope="module")
def siege(tmp_path_factory):
    folder = tmp_path_factory.mktemp("siege")
    with ExitStack() as stack:

        def start(*command, **options):
            process = subprocess.Popen(map(str, command), cwd=folder, stdout=subprocess.PIPE, **options)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        line = f"kernel town --rules league --cycles {CYCLES} --think-time 3 --json --league-port 0"
        log = stack.enter_context((folder / "log").open("w"))
        kernel = start(
            AFTERSHOCK, *line.split(), "--bind", "tcp://127.0.0.1:*", stderr=log, preexec_fn=with_few_files
        )
        while "Seats still empty" not in (said := (folder / "log").read_text()):
            assert kernel.poll() is None, said
            time.sleep(0.05)
        port, league_port = re.search(r"127.0.0.1:(\d+).*port (\d+)", said, re.DOTALL).groups()
        endpoint, watched = f"tcp://127.0.0.1:{port}", psutil.Process(kernel.pid)
        seats = inquire(endpoint).seats
        seat_of = dict(zip(SEATED, (seat.id for seat in seats if seat.role in PLATOONS), strict=False))
        resident = [watched.memory_info().rss]

        rogues = [start(sys.executable, ROGUE, kind, port, seat_of[kind]) for kind in SEATED]
        rogues += [
            start(sys.executable, ROGUE, kind, league_port if "league" in kind else port) for kind in CROWDS
        ]
        assert all(rogue.stdout.readline() for rogue in rogues)
        start(AFTERSHOCK, "agents", "--team", "idle", "--connect", endpoint)
        files = []
        while kernel.poll() is None:
            resident.append(watched.memory_info().rss)
            files.append(watched.num_fds())
            time.sleep(0.05)
        assert kernel.returncode == 0, (folder / "log").read_text()
        path = folder / json.load(kernel.stdout)["recording"]
    with Recording(path) as recording:
        cycles = list(recording.cycles())
    return SimpleNamespace(
        path=path,
        cycles=cycles,
        seat_of=seat_of,
        honest={seat.id for seat in seats} - set(seat_of.values()),
        growth_mb=(max(resident) - resident[0]) / 1e6,
        files=max(files),
        log=(folder / "log").read_text(),
    )


def played(siege, kind):
    return [cycle.number for cycle in siege.cycles if siege.seat_of[kind] in cycle.decisions]


def reasons(siege, kind):
    return {
        refusal.reason for cycle in siege.cycles for refusal in cycle.refusals.get(siege.seat_of[kind], ())
    }


def test_the_others_lose_no_turn(siege):
    assert len(siege.cycles) == CYCLES
    assert siege.honest
    assert all(siege.honest <= cycle.decisions.keys() for cycle in siege.cycles)


def test_memory_recording_and_log_stay_bounded(siege):
    assert siege.growth_mb < 100
    assert siege.path.stat().st_size < CYCLES * 2 * MAX_FRAME_BYTES
    assert len(siege.log) < 50_000


def test_a_thousand_idle_connections_fit_whatever_the_soft_limit_on_files(siege):
    assert siege.files > 1_000


def test_the_recording_replays(siege):
    with Recording(siege.path) as recording:
        assert first_difference(recording, lambda _: None) is None


@pytest.mark.parametrize("kind", [*MALFORMED, "flood"])
def test_nonsense_is_refused_and_never_played(siege, kind):
    assert Reason.MALFORMED in reasons(siege, kind)
    assert not played(siege, kind)


@pytest.mark.parametrize("kind", ["wrong id", "wrong token", "repeated requests", "heavy"])
def test_nuisance_keeps_its_own_turns(siege, kind):
    assert len(played(siege, kind)) == CYCLES


def test_wrong_ids_tokens_and_cycles_have_no_effect(siege):
    assert Reason.BAD_PATH in reasons(siege, "wrong id")
    assert Reason.LATE in reasons(siege, "past cycle")
    assert {cycle.decisions[siege.seat_of["wrong token"]].action for cycle in siege.cycles} == {None}


@pytest.mark.parametrize("kind", [*CLOSED, *STREAMS[1:]])
def test_oversized_endless_and_deaf_peers_play_nothing(siege, kind):
    assert not played(siege, kind)


@pytest.mark.parametrize("kind", ["killed", "frozen"])
def test_agent_that_stops_loses_its_turns_from_then_on(siege, kind):
    assert played(siege, kind) == [1, 2]
