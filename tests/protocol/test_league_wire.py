from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftershock.kernel.league.containers import records
from aftershock.protocol import actions
from aftershock.protocol.city import CENTRES
from aftershock.protocol.codec import MalformedError
from aftershock.protocol.league import reading
from aftershock.protocol.league.commands import commands_of, decision_of
from aftershock.protocol.league.frames import Frames, framed
from aftershock.protocol.league.schema import ChangeSet, EntityList, Message, MessageList
from aftershock.protocol.league.urns import AREA_KINDS, SEAT_ROLES, Urn
from aftershock.protocol.league.wire import build, components
from aftershock.protocol.league.writing import InitialWorld, Senses
from aftershock.protocol.messages import Briefing, Decision, Speak
from aftershock.protocol.rules import Rules

numbers = st.integers(-(2**31), 2**31 - 1)
places = st.integers(0, 2**31 - 1)
paths = st.lists(numbers, max_size=5).map(tuple)
decisions = st.builds(
    Decision,
    action=st.one_of(
        st.none(),
        st.sampled_from([actions.Rest(), actions.Unload()]),
        st.builds(actions.Move, paths, st.none(), st.none()),
        st.builds(actions.Move, paths, places, places),
        *(st.builds(kind, numbers) for kind in (actions.Load, actions.Rescue, actions.Clear)),
        *(st.builds(kind, numbers, numbers) for kind in (actions.ClearArea, actions.Extinguish)),
    ),
    messages=st.lists(st.builds(Speak, numbers, st.binary(max_size=9)), max_size=3).map(tuple),
    subscribe=st.none() | paths,
)


@given(decisions, st.lists(st.integers(0, 200)))
def test_a_decision_survives_the_wire_wherever_the_stream_is_cut(decision, cuts):
    stream, frames = b"".join(map(framed, commands_of(decision, 5, 9))), Frames(1_000)
    pieces = [stream[start:end] for start, end in pairwise([0, *sorted(cuts), None])]

    messages = [message for piece in pieces for message in frames.feed(piece)]

    assert decision_of((message.urn, components(message)) for message in messages) == decision
    assert not frames.is_cut


def test_an_oversized_frame_is_refused_on_its_length_alone():
    with pytest.raises(MalformedError, match="1001 bytes and the limit is 1000"):
        list(Frames(1_000).feed((1_001).to_bytes(4)))


def test_a_zero_and_an_empty_list_are_written_since_java_needs_every_component():
    message = Message.FromString(build(Urn.MOVE, x=0, path=(), data=b""))

    assert [slot.value.WhichOneof("value") for slot in message.slots] == ["number", "ids", "raw"]


def _bytes_by_entity(entities):
    """Order means nothing on the wire. Everything else must be the same, byte for byte."""
    return sorted((e.id, e.urn, sorted(p.SerializeToString() for p in e.properties)) for e in entities)


def _bytes_by_message(messages):
    return [(m.urn, sorted(slot.SerializeToString() for slot in m.slots)) for m in messages]


@pytest.fixture(scope="module")
def kobe(league):
    """The league's own records, by kind, up to where people are being carried."""
    found = {}
    for record in records(league / "recordings" / "kobe-ait.log.xz"):
        kind = record.WhichOneof("value")
        if kind == "perception" and record.perception.time > 60:
            return found
        found.setdefault(kind, []).append(getattr(record, kind))


def test_the_initial_world_is_the_leagues_less_what_it_withholds(kobe):
    recorded = kobe["initial"][0].entities
    briefing = Briefing(reading.city_of("kobe", recorded), Rules(), reading.seats_of(recorded))
    world = InitialWorld(briefing)

    for seat in {seat.role: seat for seat in briefing.seats}.values():
        expected = EntityList(entities=[e for e in recorded if e.urn in AREA_KINDS or e.urn in SEAT_ROLES])
        for entity in expected.entities:
            names = list(reading.values_of(entity))
            for index in reversed(range(len(names) if entity.id != seat.id else 0)):
                if entity.urn in AREA_KINDS:
                    is_withheld = names[index] in ("fieryness", "brokenness")
                else:
                    is_withheld = names[index] not in ("x", "y", "position", "water")
                if is_withheld:
                    del entity.properties[index]
        written = EntityList.FromString(world.given_to(seat)).entities
        assert _bytes_by_entity(written) == _bytes_by_entity(expected.entities)


def test_recorded_senses_read_as_percepts_are_written_back_byte_for_byte(kobe):
    recorded = kobe["initial"][0].entities
    seats = {seat.id: seat for seat in reading.seats_of(recorded)}
    senses = Senses(reading.city_of("kobe", recorded).areas)
    percepts = []

    for sense in kobe["perception"]:
        if sense.agent not in seats or sense.time not in (1, 2, 4, 30, 60):
            continue
        percepts.append(reading.percept_of(sense.agent, sense.time, sense.seen.changes, sense.heard))
        written = components(Message.FromString(senses.write(sense.agent, percepts[-1])))

        assert (percepts[-1].me is None) == (seats[sense.agent].role in CENTRES)
        changes, heard = ChangeSet.FromString(written["updates"]), MessageList.FromString(written["hearing"])
        assert _bytes_by_entity(changes.changes) == _bytes_by_entity(sense.seen.changes)
        assert _bytes_by_message(heard.messages) == _bytes_by_message(sense.heard)

    assert len(percepts) == 5 * len(seats)
    assert any(person.x_mm is None for percept in percepts for person in percept.people)
    assert any(percept.heard and percept.beds for percept in percepts)


def test_recorded_commands_are_written_back_byte_for_byte(kobe):
    commands = [command for record in kobe["commands"] for command in record.commands]

    for command in commands:
        given = components(command)
        (written,) = commands_of(decision_of([(command.urn, given)]), given["agent_id"], given["time"])
        assert _bytes_by_message([Message.FromString(written)]) == _bytes_by_message([command])

    assert {Urn.MOVE, Urn.CLEAR_AREA, Urn.RESCUE, Urn.LOAD, Urn.SPEAK} <= {
        command.urn for command in commands
    }
