"""A short, seeded share of the fuzzing. Set FUZZ_EXAMPLES for a long run."""

import copy
import os
import runpy
from pathlib import Path
from types import SimpleNamespace

import msgpack
from hypothesis import given, settings
from hypothesis import strategies as st

from aftershock.protocol.league.commands import COMMAND_COMPONENTS
from aftershock.protocol.league.frames import framed
from aftershock.protocol.league.wire import build

wires = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("wires.py"))))
fuzzing = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 40)))

SEAT = wires.SEATS[0]
EDGES = [-(2**31), -1, 0, 1, 2**31 - 1, *(n for seat in wires.SEATS for n in (seat.x_mm, seat.y_mm))]
int32s = st.sampled_from(EDGES) | st.integers(0, 120) | st.integers(-(2**31), 2**31 - 1)
scalars = st.none() | st.booleans() | st.floats() | st.text(max_size=5) | st.binary(max_size=300)
values = st.recursive(
    int32s | st.integers(-(2**63), 2**64 - 1) | scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=5,
)


def places(value):
    """Each container in a message, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def test_the_sound_samples_reach_the_simulation():
    for target, samples in wires.SAMPLES.items():
        played = {type(d.action) for sample in samples for d in target(sample).decisions.values()}
        assert played >= {type(decision.action) for decision in wires.decisions(SEAT)}


@fuzzing
@given(st.sampled_from(wires.MESSAGES), st.sampled_from([0, 4]), st.data())
def test_our_message_with_any_values_is_played_or_refused(message, rules, data):
    message = copy.deepcopy(message)
    for container, key in data.draw(st.lists(st.sampled_from([*places(message)]), min_size=1, max_size=3)):
        container[key] = data.draw(int32s | values)
    answers = wires.ours(bytes([rules]) + msgpack.packb(message))

    assert not answers.decisions.keys() & answers.missed.keys()


@st.composite
def league_commands(draw):
    urn = draw(st.sampled_from(sorted(COMMAND_COMPONENTS)))
    lists = st.lists(int32s, max_size=4)
    kinds = {"path": lists, "channels": lists, "data": st.binary(max_size=300)}
    kinds["agent_id"] = st.sampled_from([seat.id for seat in wires.SEATS]) | int32s
    kinds["time"] = st.just(wires.CYCLE) | int32s
    return build(urn, **{name: draw(kinds.get(name, int32s)) for name in sorted(COMMAND_COMPONENTS[urn])})


@fuzzing
@given(st.lists(league_commands(), min_size=1, max_size=6))
def test_league_commands_with_any_values_move_only_the_connections_own_seats(commands):
    answers = wires.league(b"".join(map(framed, commands)))

    assert answers.decisions.keys() <= {seat.id for seat in wires.SEATS}
