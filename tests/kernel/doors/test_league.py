import socket
import time
from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from aftershock.kernel.doors.league import LeagueDoor, check_playable
from aftershock.kernel.doors.league_port import MAX_SEATLESS, LeaguePort
from aftershock.kernel.doors.seats import Seats
from aftershock.kernel.doors.table import Table
from aftershock.kernel.doors.turns import Miss
from aftershock.kernel.simulation import Simulation
from aftershock.protocol.actions import Move, Rest
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.league.commands import commands_of
from aftershock.protocol.league.config import agent_config
from aftershock.protocol.league.frames import Frames, framed
from aftershock.protocol.league.urns import PERSON_URNS, SEAT_URNS, Urn
from aftershock.protocol.league.wire import build, components
from aftershock.protocol.messages import Decision, End, Heard, Speak
from aftershock.protocol.rules import Rules, classic
from aftershock.protocol.settings import apply_settings
from towns import CALM, scenario, street

POLICE, FIRE, OFFICE = 1001, 1002, 101
ROLES = {POLICE: Role.POLICE_FORCE, FIRE: Role.FIRE_BRIGADE, OFFICE: Role.POLICE_OFFICE}


class Kernel:
    def __init__(self, stack):
        city = street(kinds={OFFICE: AreaKind.POLICE_OFFICE})
        rules = replace(CALM, league_think_time_ms=20)
        people = (Role.POLICE_FORCE, 1), (Role.FIRE_BRIGADE, 2), (Role.CIVILIAN, 3)
        self.simulation = Simulation(scenario(*people, city=city, rules=rules))
        self.notices, self.stack = [], stack
        self.table = Table(Seats(self.simulation.briefing, 1), None, self.notices.append)
        self.port = stack.enter_context(LeaguePort(0))
        self.door = LeagueDoor(self.table, self.port)

    def until(self, condition):
        deadline_s = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline_s, self.notices
            self.door.receive()

    def noticed(self, words):
        self.until(lambda: any(words in notice for notice in self.notices))

    def seated(self, *seats):
        peer = Peer(self)
        for seat in seats:
            assert peer.ask(SEAT_URNS[ROLES[seat]])[1]["agent_id"] == seat
            peer.send(build(Urn.AK_ACKNOWLEDGE, request_id=7, agent_id=seat))
            self.until(lambda: not self.door.unready)
        return peer

    def collect(self, cycle=1):
        return self.table.collect(cycle, self.simulation.percepts)


class Peer:
    def __init__(self, kernel):
        self.kernel, self.frames, self.arrived, self.is_closed = kernel, Frames(1 << 24), [], False
        self.socket = kernel.stack.enter_context(socket.create_connection(("127.0.0.1", kernel.port.number)))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, *messages):
        self.socket.sendall(b"".join(map(framed, messages)))

    def read(self):
        try:
            data = self.socket.recv(1 << 20, socket.MSG_DONTWAIT)
        except BlockingIOError:
            return self
        except ConnectionResetError:
            data = b""
        self.is_closed = not data
        self.arrived += self.frames.feed(data)
        return self

    def next(self):
        self.kernel.until(lambda: self.read().arrived)
        message = self.arrived.pop(0)
        return message.urn, components(message)

    def ask(self, *urns):
        self.send(
            build(Urn.AK_CONNECT, request_id=7, version=2, name="Blue.PlatoonFire", requested_types=urns)
        )
        return self.next()


@pytest.fixture
def kernel():
    with ExitStack() as stack:
        yield Kernel(stack)


def test_the_port_is_loopback_unless_opened_and_a_busy_one_is_named():
    with LeaguePort(0) as port:
        assert port.host == "127.0.0.1"
        with pytest.raises(InputError, match=f"port {port.number}.*stop what listens"):
            LeaguePort(port.number)


def test_a_say_and_tell_match_is_refused_with_the_setting_that_mends_it():
    with pytest.raises(InputError, match=r"--set comms\.model=channels"):
        check_playable(classic(Rules()))
    check_playable(apply_settings(classic(Rules()), {"comms.model": "channels"}))


def test_a_match_without_radio_is_told_as_the_league_tells_it():
    config = agent_config(apply_settings(Rules(), {"radio.enabled": False}), [])

    assert [config[f"comms.channels.{key}"] for key in ("count", "max.platoon", "max.centre")] == [
        "1",
        "0",
        "0",
    ]


def test_the_first_requested_type_with_a_free_seat_is_given_until_there_are_no_more(kernel):
    peer, wanted = Peer(kernel), [SEAT_URNS[role] for role in (Role.FIRE_BRIGADE, Role.POLICE_FORCE)]

    replies = [peer.ask(*wanted) for _ in range(3)]

    assert [given.get("agent_id") for _, given in replies] == [FIRE, POLICE, None]
    assert replies[2] == (Urn.KA_CONNECT_ERROR, {"request_id": 7, "reason": "No more agents"})
    assert {seat.id for seat in kernel.door.unready} == {FIRE, POLICE}
    assert set(kernel.table.seats.names.values()) == {"Blue"}


def test_civilians_viewers_and_simulators_are_refused_each_in_their_own_words(kernel):
    peer = Peer(kernel)

    urn, given = peer.ask(PERSON_URNS[Role.CIVILIAN])
    assert (urn, given["reason"].startswith("No more agents")) == (Urn.KA_CONNECT_ERROR, True)
    for request, reply, kind in (
        (Urn.VK_CONNECT, Urn.KV_CONNECT_ERROR, "viewer"),
        (Urn.SK_CONNECT, Urn.KS_CONNECT_ERROR, "simulator"),
    ):
        peer.send(build(request, request_id=4, version=1, name=kind))
        urn, given = peer.next()
        assert (urn, given["request_id"], kind in given["reason"]) == (reply, 4, True)


def test_a_probe_and_hundreds_of_refused_connections_do_no_harm_and_the_oldest_go(kernel):
    Peer(kernel).socket.close()
    team = kernel.seated(POLICE)
    refused = []
    for _ in range(MAX_SEATLESS + 1):
        refused.append(Peer(kernel))
        assert refused[-1].ask(SEAT_URNS[Role.POLICE_FORCE])[0] == Urn.KA_CONNECT_ERROR

    kernel.until(lambda: refused[0].read().is_closed)
    assert not team.read().is_closed
    assert len(kernel.notices) == 1


def test_a_seat_whose_agent_leaves_before_the_match_is_free_again(kernel):
    kernel.seated(POLICE).socket.close()

    kernel.noticed("left before the match")
    kernel.seated(POLICE)


def test_agents_on_one_socket_are_sensed_from_time_1_in_ascending_order_and_all_answer(kernel):
    peer = kernel.seated(FIRE, POLICE, OFFICE)
    decision = Decision(Move((1, 2)), (Speak(1, b"a"), Speak(0, b"b")), (1,))
    second_action = commands_of(Decision(Rest()), POLICE, 1)
    peer.send(*commands_of(decision, POLICE, 1), *second_action)

    answers = kernel.collect()

    senses = [peer.next()[1] for _ in range(3)]
    assert [(sense["agent_id"], sense["time"]) for sense in senses] == [(OFFICE, 1), (POLICE, 1), (FIRE, 1)]
    assert answers.decisions == {OFFICE: Decision(), POLICE: decision}
    assert answers.missed == {FIRE: Miss.TIMEOUT}


def test_a_command_counts_only_for_an_agent_assigned_on_its_socket(kernel):
    kernel.seated(POLICE)
    kernel.seated(FIRE).send(*commands_of(Decision(Move((1, 2))), POLICE, 1))

    kernel.noticed("not assigned on their connection")
    assert kernel.collect().decisions == {}
    assert kernel.door.tally.refused == 1


def test_a_command_for_a_cycle_that_is_over_is_counted_and_never_played(kernel):
    peer = kernel.seated(POLICE)
    kernel.collect()
    peer.send(*commands_of(Decision(Move((1, 2))), POLICE, 1))
    kernel.until(lambda: kernel.door.tally.received)

    assert kernel.collect(2).decisions == {}
    assert kernel.door.tally.late + kernel.door.tally.lost_early == 1


def test_a_tell_without_its_channel_is_refused_and_the_connection_stays(kernel):
    peer = kernel.seated(POLICE)
    peer.send(build(Urn.TELL, agent_id=POLICE, time=1, data=b"hi"), *commands_of(Decision(Rest()), POLICE, 1))

    kernel.noticed("use speak")
    assert kernel.collect().decisions == {POLICE: Decision(Rest())}


def test_a_path_past_the_limit_costs_the_turn_as_behind_any_door(kernel):
    kernel.seated(POLICE).send(*commands_of(Decision(Move((1,) * 10_001)), POLICE, 1))
    kernel.until(lambda: kernel.door.tally.received)

    assert kernel.collect().missed[POLICE] is Miss.MALFORMED


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (framed(build(Urn.REST, agent_id=FIRE, time=2))[:-1], "ended inside a frame"),
        (b"GET / HTTP/1.1\r\n\r\n", "the limit is"),
        (framed(b"\xff" * 9), "no league message"),
        (framed(b""), "no agent sends"),
        (framed(build(Urn.MOVE, agent_id=FIRE, time=2)), "MOVE lacks path, x, y"),
        (framed(build(Urn.AK_ACKNOWLEDGE, request_id=7, agent_id=POLICE)), "was not given agent"),
    ],
)
def test_a_bad_frame_ends_that_connection_with_its_reason_and_the_match_goes_on(kernel, sent, reason):
    good, bad = kernel.seated(POLICE), kernel.seated(FIRE)
    kernel.collect()

    bad.socket.sendall(sent)
    bad.socket.shutdown(socket.SHUT_WR)
    good.send(*commands_of(Decision(Rest()), POLICE, 2))

    kernel.noticed(reason)
    kernel.until(lambda: bad.read().is_closed and kernel.door.tally.received)
    answers = kernel.collect(2)
    assert (answers.decisions, answers.missed[FIRE]) == ({POLICE: Decision(Rest())}, Miss.ABSENT)


def test_a_peer_that_stops_reading_is_dropped_and_never_blocks_the_kernel(kernel):
    kernel.seated(POLICE)
    loud = replace(kernel.simulation.percepts[POLICE], heard=(Heard(FIRE, 1, bytes(1 << 22)),))

    for _ in range(8):
        kernel.door.send({POLICE: loud})

    kernel.noticed("bytes unread")


def test_the_end_is_a_shutdown_and_then_a_closed_socket(kernel):
    peer = kernel.seated(POLICE)

    kernel.table.end(End(1, 1.0, True))

    assert peer.next() == (Urn.SHUTDOWN, {})
    kernel.until(lambda: peer.read().is_closed)
