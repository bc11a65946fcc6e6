"""Agents that come back, and a kernel that does not: the real commands, with keys."""

import json
import select
import socket
import threading
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

from aftershock.agents import client
from aftershock.agents.player import FaultLog
from aftershock.agents.registry import load_team
from aftershock.kernel.recording import Recording
from aftershock.launch.keys import make_keys
from aftershock.protocol.errors import InputError
from aftershock.protocol.keys import KernelKey, TeamKey, read_key
from aftershock.protocol.messages import Join
from hosts import hosting, percepts

TEAM = """
import os, pathlib, time
from aftershock.agents.sdk import Agent
from aftershock.protocol.messages import Decision

class Paced(Agent):
    def think(self, percept):
        pathlib.Path(f"{self.seat.id}-{percept.cycle}-{os.getpid()}.at").touch()
        while percept.cycle in (2, 4, 6) and not pathlib.Path(f"go{percept.cycle}").exists():
            time.sleep(0.05)
        return Decision(note=str(os.getpid()))
"""


class Relay(threading.Thread):
    """Stands for the network. It keeps what it carries, and can drop every connection of the agents."""

    def __init__(self, port):
        super().__init__(daemon=True)
        self.listener, self.port = socket.create_server(("127.0.0.1", 0)), port
        self.endpoint = f"tcp://127.0.0.1:{self.listener.getsockname()[1]}"
        self.ends, self.carried, self.accepted = {}, bytearray(), 0
        self.cut, self.done = threading.Event(), threading.Event()

    def run(self):
        with ExitStack() as stack, self.listener, suppress(ConnectionRefusedError):
            while not self.done.is_set():
                if self.cut.is_set():
                    # The kernel's ends stay open, as after a partition.
                    for near in list(self.ends)[::2]:
                        near.close()
                    self.ends.clear()
                    self.cut.clear()
                for end in select.select([self.listener, *self.ends], [], [], 0.02)[0]:
                    if end is self.listener:
                        near = stack.enter_context(end.accept()[0])
                        far = stack.enter_context(socket.create_connection(("127.0.0.1", self.port)))
                        self.ends |= {near: far, far: near}
                    elif end in self.ends:
                        self.carry(end)

    def carry(self, end):
        with suppress(ConnectionError):
            if data := end.recv(1 << 16):
                self.carried += data
                return self.ends[end].sendall(data)
        other = self.ends.pop(end)
        self.ends.pop(other).close()
        other.close()


@pytest.fixture
def match(shell):
    """A kernel with keys, and its whole team behind a relay."""
    (shell.folder / "paced.py").write_text(TEAM)
    assert "red.key" in shell.run("keys keys red")[0]
    shell.kernel = shell.start("kernel tiny --cycles 7 --json --bind tcp://127.0.0.1:* --key keys/kernel.key")
    line = next(line for line in shell.kernel.stderr if "Listening" in line)
    shell.port = int(line.rpartition(":")[2])
    return shell


def pids_at(shell, cycle, count):
    """By process, the seats that have begun to think about this cycle, once there are so many."""
    deadline_s = time.monotonic() + 120
    while len(marks := [path.stem.split("-") for path in shell.folder.glob(f"*-{cycle}-*.at")]) < count:
        assert time.monotonic() < deadline_s
        assert shell.kernel.poll() is None
        time.sleep(0.02)
    return {int(pid): int(seat) for seat, _, pid in marks}


def test_agents_play_on_after_a_cut_and_a_restart_and_leave_with_the_kernel(match, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    relay = Relay(match.port)
    relay.start()
    line = f"agents --team paced:Paced --connect {relay.endpoint} --key keys/red.key"
    first = match.start(line)
    try:
        seats = pids_at(match, 2, 9)
        tickets = tmp_path / "state/aftershock/seats"
        assert tickets.stat().st_mode & 0o777 == 0o700
        tokens = [json.loads(path.read_text())["token"].encode() for path in tickets.iterdir()]
        assert len(tokens) == 9

        relay.cut.set()
        while relay.cut.is_set():
            time.sleep(0.01)
        (match.folder / "go2").touch()
        assert pids_at(match, 4, 9) == seats

        victim = min(seats)
        psutil.Process(victim).kill()
        second = match.start(line)
        (heir,) = pids_at(match, 4, 10).keys() - seats.keys()
        (match.folder / "go4").touch()
        assert pids_at(match, 6, 9) == {heir if pid == victim else pid: seat for pid, seat in seats.items()}
        assert not [secret for secret in (b"percept", b"decision", *tokens) if secret in relay.carried]

        family = [child for team in (first, second) for child in psutil.Process(team.pid).children(True)]
        match.kernel.kill()
    finally:
        relay.done.set()
    (match.folder / "go6").touch()
    for team in (first, second):
        assert match.finish(team, status=1)[1].count("went away before the match ended") == 1
    assert not match.survivors(family)
    (path,) = (match.folder / "runs").glob("*.aftershock")
    with Recording(path) as recording:
        cycles = list(recording.cycles())
    assert [len(cycle.decisions) for cycle in cycles] == [9] * 5
    assert cycles[3].decisions[seats[victim]].note == str(heir)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("kernel tiny --bind tcp://*:*", "needs keys"),
        ("kernel tiny --key keys/red.key", "not a kernel's key file"),
        ("agents --team idle --key keys/kernel.key", "not a team's key file"),
    ],
)
def test_mistake_about_keys_exits_with_2(shell, line, words):
    make_keys(shell.folder / "keys", ["red"])
    assert words in shell.run(line, status=2)[1]


@pytest.mark.parametrize(
    ("kernel", "agent", "words"),
    [
        ("a/kernel.key", "b/blue.key", "does not know this key"),
        ("a/kernel.key", None, "--key"),
        (None, "a/red.key", "--key"),
    ],
)
def test_agent_with_the_wrong_key_is_told_so_and_does_not_wait(tmp_path, kernel, agent, words):
    make_keys(tmp_path / "a", ["red"])
    make_keys(tmp_path / "b", ["blue"])
    key = kernel and read_key(tmp_path / kernel, KernelKey)
    with hosting(key) as host, host.table.attended(), pytest.raises(InputError, match=words):
        client.inquire(host.router.endpoint, agent and read_key(tmp_path / agent, TeamKey))


def test_kernel_out_of_reach_is_awaited_until_the_limit(monkeypatch):
    def unreachable(*_):
        raise TimeoutError

    with hosting() as host, host.table.attended():
        connection = client.Connection(host.router.endpoint)
        connection.ask(Join(1), client.Welcome)
    monkeypatch.setattr(socket, "create_connection", unreachable)
    with connection:
        while connection._cut_s is None:
            assert not connection.is_lost()
        monkeypatch.setattr(client, "PARTITION_S", 0)
        assert connection.is_lost()


def test_token_of_an_earlier_match_falls_back_to_a_free_seat():
    with hosting() as host:
        team = load_team("idle")(host.table.seats.briefing)
        join = Join(1, seat=1002, token="stale")
        agent = threading.Thread(target=client.play_seat, args=(host.router.endpoint, join, team, FaultLog()))
        agent.start()
        host.until(lambda: len(host.table.seats.empty) == 1)
        assert list(host.table.collect(1, percepts(1)).decisions) == [1002]
        host.table.end(client.End(1, 0.0, True))
        agent.join()
