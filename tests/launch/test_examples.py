"""The clients that use none of Aftershock's code."""

import os
import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import msgpack
import pytest

from aftershock.kernel.doors.seats import Seats
from aftershock.kernel.opening import open_recording
from aftershock.launch.conformance.course import Course
from aftershock.launch.lineup import Program
from aftershock.launch.matches import Setup, run_match
from aftershock.maps.load import load_blueprint
from aftershock.protocol.actions import Clear, Move, Rescue
from aftershock.protocol.city import Role
from aftershock.protocol.codec import encode
from aftershock.protocol.messages import Join
from play import A, B, Game

EXAMPLES = Path(__file__).parents[2] / "examples"
HAS_NODE = shutil.which("node") and (EXAMPLES / "node/node_modules").exists()
PYTHON = (sys.executable, str(EXAMPLES / "python/agent.py"))
NODE = ("node", str(EXAMPLES / "node/agent.mjs"))
needs_node = pytest.mark.skipif(
    not (HAS_NODE or os.environ.get("CI")), reason="needs Node.js, and npm ci --prefix examples/node"
)


@pytest.mark.parametrize("words", [PYTHON, pytest.param(NODE, marks=needs_node)], ids=["python", "node"])
def test_an_example_gets_every_situation_right(words):
    verdicts = list(Course(Program(words), 20, 60).verdicts([Role.AMBULANCE_TEAM, Role.POLICE_OFFICE]))

    assert [verdict for verdict in verdicts if verdict.faults] == []
    assert verdicts[-1].title == "the end of the match"


@needs_node
def test_the_examples_play_a_match_together(tmp_path):
    guests = {"all": Program(NODE), "ambulance": Program(PYTHON)}

    result = run_match(load_blueprint("tiny").draw(2), setup=Setup(tmp_path, logs=tmp_path), guests=guests)

    assert (result.missed_turns, result.agent_processes, result.cycles) == (0, 9, 60)
    assert shlex.join(PYTHON) in result.team
    with open_recording(result.recording) as recording:
        actions = {type(d.action) for cycle in recording.cycles() for d in cycle.decisions.values()}
    assert actions >= {Move, Clear}
    assert {log.read_text() for log in tmp_path.glob("*.log")} == {f"The score is {result.score:.3f}\n"}


def test_the_python_example_digs_for_a_buried_person_beside_it():
    game = Game((Role.FIRE_BRIGADE, 102), (Role.CIVILIAN, 102))
    game.set(B, buriedness=3)
    game.play({A: Rescue(B)})  # A percept shows what was set by hand only once it changes.
    welcome = Seats(game.simulation.briefing, 1).claim(Join(1))
    rescuer = runpy.run_path(PYTHON[1])["Rescuer"](msgpack.unpackb(encode(welcome)))

    assert rescuer.decide(msgpack.unpackb(encode(game.sees(A))))["action"] == {"type": "rescue", "target": B}


def test_the_python_example_imports_only_pyzmq_msgpack_and_the_standard_library():
    imported = re.findall(r"^\s*(?:import|from) (\w+)", Path(PYTHON[1]).read_text(), re.MULTILINE)

    assert set(imported) - sys.stdlib_module_names == {"msgpack", "zmq"}
