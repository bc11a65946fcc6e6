"""The two directions against each other, in real processes."""

import json
import socket

import pytest

from aftershock.kernel.recording import Recording

TEAMS = '''
from zlib import crc32

from aftershock.agents.sdk import Agent
from aftershock.protocol.actions import Move
from aftershock.protocol.codec import encode
from aftershock.protocol.messages import Decision, Speak


class Witness(Agent):
    """Wanders, and says a digest of all that it was told, so that the state hash covers it."""

    def think(self, percept):
        me, areas = percept.me, self.briefing.city.areas
        people = sorted(percept.people, key=lambda person: person.id)
        told = (areas, self.briefing.seats, me, people, percept.roads, percept.buildings, percept.beds)
        digest = crc32(encode((told, percept.heard, percept.cycle > 1 and self.briefing.rules.fire.enabled)))
        action = None
        if me:
            ways = [way for area in areas if area.id == me.position for way in area.neighbours if way]
            action = Move((me.position, ways[digest % len(ways)]))
        return Decision(action, (Speak(1, digest.to_bytes(4)),), (1,))


class Faulty(Agent):
    def think(self, percept):
        print("cycles", self.briefing.rules.cycles)
        return Decision(Move("nowhere")) if percept.cycle == 1 else 1 / 0
'''
MATCH = "tiny --cycles 8 --set comms.model=channels --json"


@pytest.fixture
def port(shell):
    (shell.folder / "teams.py").write_text(TEAMS)
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def _await_line(process, words):
    return next(line for line in process.stderr if words in line)


@pytest.mark.parametrize("rules", ["league --set fire.enabled=false", "classic"])
def test_a_team_plays_the_same_match_over_the_leagues_wire_as_in_process(shell, port, rules):
    agents = shell.start(f"agents --team teams:Witness --connect rcrs://127.0.0.1:{port} --role police_force")
    _await_line(agents, "Waiting for a league server")
    kernel = shell.start(f"kernel {MATCH} --rules {rules} --bind tcp://127.0.0.1:* --league-port {port}")
    endpoint = _await_line(kernel, "Listening on").split()[-1]
    native = shell.start(f"agents --team teams:Witness --connect {endpoint} --role fire_brigade")
    others = "--role ambulance_team --role ambulance_centre --role fire_station --role police_office"
    rest = shell.start(f"agents --team teams:Witness --connect rcrs://127.0.0.1:{port} {others}")

    mixed = json.loads(shell.finish(kernel)[0])
    for process in (agents, native, rest):
        shell.finish(process)
    alone = json.loads(shell.run(f"run {MATCH} --rules {rules} --team teams:Witness --in-process")[0])

    tally = mixed["league_commands"]
    assert tally["received"] > 0
    assert (mixed["missed_turns"], tally["lost_early"], tally["late"], tally["refused"]) == (0, 0, 0, 0)
    assert mixed["state_hash"] == alone["state_hash"]
    with Recording(shell.folder / mixed["recording"]) as recording:
        assert any(fate.heard_by for cycle in recording.cycles() for fate in cycle.fates)


def test_a_faulty_agent_rests_and_is_reported_and_rules_can_be_told_by_hand(shell, port):
    kernel = shell.start(f"kernel {MATCH} --bind tcp://127.0.0.1:* --league-port {port}")

    _, err = shell.run(f"agents --team teams:Faulty --connect rcrs://127.0.0.1:{port} --set cycles=8")

    assert all(words in err for words in ("cycles 8", "malformed decision", "ZeroDivisionError"))
    assert json.loads(shell.finish(kernel)[0])["cycles"] == 8


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("kernel tiny --league-port 0", "--set comms.model=channels"),
        ("kernel tiny --league-full-wait", "add --league-port"),
        ("agents --team idle --connect rcrs://127.0.0.1:port", "write rcrs://HOST:PORT"),
        ("agents --team idle --connect rcrs://127.0.0.1:{port} --set cycle=8", "did you mean 'cycles'"),
    ],
)
def test_a_mistake_ends_with_its_remedy(shell, port, line, remedy):
    assert remedy in shell.run(line.format(port=port), status=2)[1]
