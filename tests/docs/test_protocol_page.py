import json
import runpy
from pathlib import Path

import jsonschema
import msgspec
import pytest

from aftershock.agents.registry import load_team
from aftershock.kernel.doors.seats import Seats
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.messages import VERSION, End, Join

DOCS = Path(__file__).parents[2] / "docs"
REMEDY = "run python docs/generate_protocol.py"


@pytest.fixture(scope="module")
def generator():
    return runpy.run_path(str(DOCS / "generate_protocol.py"))


@pytest.fixture(scope="module")
def validator():
    schema = json.loads((DOCS / "protocol.schema.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_the_page_has_the_tables_of_todays_messages(generator):
    assert (DOCS / "protocol.md").read_text(encoding="utf-8") == generator["page"](), REMEDY


def test_the_schema_is_that_of_todays_messages(generator):
    assert (DOCS / "protocol.schema.json").read_text(encoding="utf-8") == generator["schema"](), REMEDY


def test_the_schema_admits_the_messages_of_a_match(validator):
    simulation = Simulation(load_blueprint("tiny").draw(1))
    seat = next(seat for seat in simulation.seats if seat.role == "police_force")
    join = Join(VERSION, seat=seat.id)
    agent = load_team("greedy")(simulation.briefing).agent(seat, 1)
    messages = [join, Seats(simulation.briefing, 1).claim(join), End(6, 1.5, True)]
    for _ in range(6):
        messages += [percept := simulation.percepts[seat.id], decision := agent.think(percept)]
        simulation.step({seat.id: decision})

    assert decision.action
    for message in messages:
        validator.validate(json.loads(msgspec.json.encode(message)))


@pytest.mark.parametrize(
    "message",
    [
        {"type": "join"},
        {"type": "decision", "acton": None},
        {"type": "decision", "action": {"type": "move", "path": [0.5]}},
        {"type": "decision", "action": {"type": "fly"}},
    ],
)
def test_the_schema_refuses_what_the_kernel_does(validator, message):
    assert not validator.is_valid(message)
