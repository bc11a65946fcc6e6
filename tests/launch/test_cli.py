"""The commands, as a user runs them."""

import json
import signal
import socket
import subprocess
import sys

import pytest
from msgspec.structs import replace

from aftershock.kernel.recording import Recorder, Recording


@pytest.fixture
def endpoint():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


def read_until(process, words):
    line = next((line for line in process.stderr if words in line), None)
    assert line, f"the process never said '{words}'"
    return line


def test_help_imports_nothing_heavy():
    code = "import sys, aftershock.launch.cli; print({'numpy', 'zmq', 'rich'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("run nowhere", "nowhere: there is no such file"),
        ("run tiny --team gredy", "did you mean 'greedy'"),
        ("run tiny --team missing:Team", "no module 'missing'"),
        ("run tiny --out troupe.py", "troupe.py: cannot make this folder"),
        ("run tiny --think-time nan", "--think-time"),
        ("agents --team idle --connect 27930", "tcp://HOST:PORT"),
        ("verify troupe.py", "not an Aftershock recording"),
    ],
)
def test_mistake_exits_with_2_and_leaves_nothing(shell, line, words):
    out, err = shell.run(line, status=2)
    assert words in err
    assert "Traceback" not in err
    assert not out
    assert not (shell.folder / "runs").exists()


@pytest.mark.parametrize("mode", ["", "--in-process"])
def test_json_is_all_that_reaches_standard_output(shell, mode):
    out, err = shell.run(f"run tiny --team troupe:Thrower --cycles 4 --json {mode}")
    result = json.loads(out)
    assert "raw chatter" in err
    assert result["cycles"] == 4
    assert result["missed_turns"] > 0
    assert (result["agent_processes"] == 0) == bool(mode)
    assert (shell.folder / result["recording"]).is_file()


def test_agents_hold_nothing_of_the_kernel_and_verify_tells_true_from_false(shell):
    out, err = shell.run("run tiny --team troupe:Spy --cycles 5 --seed 987654321")
    spied = "".join(line for line in err.splitlines() if line.startswith("spied"))
    assert "aftershock.protocol" in spied
    assert "1 threads False" in spied
    assert not [secret for secret in ("aftershock.kernel", "aftershock.maps", "987654321") if secret in spied]

    path = out.split()[-1]
    assert "all 5 recorded cycles match" in shell.run(f"verify {path}")[0]
    with Recording(shell.folder / path) as recording:
        forgery = Recorder(shell.folder, recording.header)
        for cycle in recording.cycles():
            forgery.add(replace(cycle, state_hash="0") if cycle.number >= 4 else cycle)
        forgery.close(recording.outcome)
    assert "cycle 4 differs" in shell.run(f"verify {forgery.path.name}", status=1)[0]


def test_kernel_and_agents_work_apart_in_either_order(shell, endpoint):
    early = shell.start(f"agents --team troupe:Wanderer --connect {endpoint} --role police_force --count 1")
    read_until(early, "Waiting for a kernel")
    kernel = shell.start(f"kernel tiny --bind {endpoint} --cycles 5 --json")
    read_until(kernel, "Seats still empty")
    late = shell.start(f"agents --team troupe:Wanderer --connect {endpoint}")
    apart = json.loads(shell.finish(kernel)[0])
    shell.finish(early)
    assert "1 of" in shell.finish(late)[1]
    together = json.loads(shell.run("run tiny --team troupe:Wanderer --cycles 5 --json")[0])
    assert (apart["state_hash"], apart["missed_turns"]) == (together["state_hash"], 0)


@pytest.mark.parametrize(
    ("number", "status", "words"),
    [(signal.SIGINT, 130, "stopped"), (signal.SIGTERM, 143, "stopped"), (signal.SIGKILL, -9, "cut short")],
)
def test_stopped_launcher_leaves_no_process_and_a_recording_that_opens(shell, number, status, words):
    launcher = shell.start("run tiny --team troupe:Hanger")
    family = shell.family_once_hung(launcher)
    launcher.send_signal(number)
    assert not shell.survivors(family)
    assert "Traceback" not in shell.finish(launcher, status)[1]
    (path,) = (shell.folder / "runs").iterdir()
    with Recording(path) as recording:
        assert len(list(recording.cycles())) == 2
        assert words in recording.shortfall


def test_agents_exit_with_one_clear_message_when_the_kernel_vanishes(shell, endpoint):
    kernel = shell.start(f"kernel tiny --bind {endpoint}")
    agents = shell.start(f"agents --team troupe:Hanger --connect {endpoint}")
    family = shell.family_once_hung(agents)
    kernel.kill()
    assert shell.finish(agents, status=1)[1].count("went away before the match ended") == 1
    assert not shell.survivors(family)
