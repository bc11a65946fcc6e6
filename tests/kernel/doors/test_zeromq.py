"""The door on a real socket, with peers that use none of the SDK."""

import msgpack
import pytest
import zmq

from aftershock.kernel.doors import table as tables
from aftershock.kernel.doors.router import Router
from aftershock.kernel.doors.seats import Seats
from aftershock.kernel.doors.table import Table
from aftershock.kernel.doors.turns import Miss
from aftershock.kernel.doors.zeromq import ZeroMQDoor
from aftershock.maps.seeds import agent_seed
from aftershock.protocol.city import Role, Seat
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import MAX_FRAME_BYTES, Briefing, Percept, Reason
from towns import CALM, street

SEED = 5
SEATS = (Seat(1001, Role.POLICE_FORCE, 1, 0, 0), Seat(1002, Role.FIRE_BRIGADE, 2, 0, 0))


class Host:
    def __init__(self, router, context):
        self.router, self.context, self.notices, self.peers = router, context, [], []
        self.table = Table(Seats(Briefing(street(), CALM, SEATS), SEED), None, self.notices.append)
        self.table.doors.append(ZeroMQDoor(self.table, router))
        self.turns = self.table.turns

    def until(self, condition):
        for _ in range(500):
            if condition():
                return
            self.table.serve(0.01)
        pytest.fail("the door never got there")

    def connect(self):
        self.peers.append(self.context.socket(zmq.DEALER))
        self.peers[-1].connect(self.router.endpoint)
        return self.peers[-1]

    def read(self, peer):
        self.until(lambda: peer.poll(0))
        return msgpack.unpackb(peer.recv())

    def ask(self, peer, **message):
        peer.send(msgpack.packb(message))
        return self.read(peer)

    def join(self, **fields):
        peer = self.connect()
        return peer, self.ask(peer, **{"type": "join", "version": 1, **fields})

    def open(self, cycle):
        self.turns.open(cycle, percepts(cycle))


def percepts(cycle):
    return {seat.id: Percept(cycle, None) for seat in SEATS}


@pytest.fixture
def host():
    context = zmq.Context()
    with Router("tcp://127.0.0.1:*") as router:
        yield Host(router, context)
        context.destroy(linger=0)


def test_join_gets_a_seat_of_its_role_a_token_the_city_and_a_hashed_seed(host):
    _, welcome = host.join(roles=["fire_brigade"])
    assert welcome["seat"]["id"] == 1002
    assert len(welcome["token"]) == 32
    assert welcome["seed"] == agent_seed(SEED, 1002)
    assert welcome["briefing"]["city"]["name"] == "street"
    assert host.table.seats.empty == [SEATS[0]]


def test_inquiry_takes_no_seat(host):
    assert len(host.ask(host.connect(), type="inquiry", version=1)["seats"]) == 2
    assert len(host.table.seats.empty) == 2


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"version": 2, "novelty": 1}, "version"),
        ({"seat": 1001}, "no_seat"),
        ({"seat": 7}, "no_seat"),
        ({"roles": ["police_force"]}, "no_seat"),
        ({"token": "gü€ss"}, "bad_token"),
        ({"roles": ["mayor"]}, "malformed"),
    ],
)
def test_refused_peer_and_the_host_are_both_told_why(host, fields, reason):
    host.join(seat=1001)
    _, refusal = host.join(**fields)
    assert refusal["reason"] == reason
    assert refusal["detail"] in host.notices[-1]


def test_only_the_holder_of_a_token_acts_in_its_seat(host):
    police, _ = host.join(seat=1001)
    _, brigade = host.join(seat=1002)
    host.open(1)
    assert host.ask(police, type="decision", cycle=1, token=brigade["token"])["reason"] == "bad_token"
    assert host.ask(host.connect(), type="decision", cycle=1)["reason"] == "no_seat"
    assert host.turns.waiting == {1001, 1002}


@pytest.mark.parametrize(
    "frames",
    [
        [b"\xc1"],
        [b""],
        [b"", b"\x80"],
        [b"\x81\xa1x" + b"\x91" * 100_000 + b"\x00"],
        [b"\x82\xa4type\xa8decision\xa4note\xa2\xff\xfe"],
        [msgpack.packb({"type": "decision", "cycle": 1, "action": {"type": "load", "target": 2**40}})],
    ],
    ids=["garbage", "empty", "two frames", "nested", "not UTF-8", "out of range"],
)
def test_malformed_decision_ends_only_its_own_turn(host, frames):
    peer, _ = host.join(seat=1001)
    host.join(seat=1002)
    host.open(1)
    peer.send_multipart(frames)
    host.until(lambda: host.turns.waiting == {1002})
    assert [refusal.reason for refusal in host.turns.close().refused[1001]] == [Reason.MALFORMED]


def test_oversized_frame_drops_its_sender(host):
    peer, _ = host.join(seat=1001)
    host.open(1)
    peer.send(bytes(MAX_FRAME_BYTES + 1))
    host.until(lambda: not host.turns.waiting)
    assert host.turns.close().missed[1001] is Miss.ABSENT


def test_seat_left_before_the_match_is_free_again(host):
    peer, welcome = host.join(seat=1001)
    peer.close()
    host.until(lambda: len(host.table.seats.empty) == 2)
    assert host.join(token=welcome["token"])[1]["reason"] == "bad_token"


def test_seat_left_in_the_match_is_kept_for_its_token(host):
    peer, welcome = host.join(seat=1001)
    host.open(3)
    peer.close()
    host.until(lambda: not host.turns.waiting)
    assert host.join(seat=1001)[1]["reason"] == "no_seat"
    peer, again = host.join(token=welcome["token"])
    assert again["seat"] == welcome["seat"]
    assert host.read(peer)["cycle"] == 3
    assert host.turns.waiting == {1001}


def test_decision_sent_just_before_leaving_counts(host):
    peer, welcome = host.join(seat=1001)
    host.open(1)
    peer.send(msgpack.packb({"type": "decision", "cycle": 1, "token": welcome["token"]}))
    peer.close(linger=1_000)
    host.until(lambda: not host.turns.waiting)
    assert 1001 in host.turns.close().decisions


def test_guard_ends_the_wait_for_a_silent_seat(host, monkeypatch):
    monkeypatch.setattr(tables, "GUARD_S", 0.05)
    host.join(seat=1001)
    assert host.table.collect(2, percepts(2)).missed == {1001: Miss.TIMEOUT, 1002: Miss.ABSENT}
    assert "Cycle 2: police_force 1001 did not answer in time" in host.notices


def test_port_in_use_is_the_users_to_mend(host):
    with pytest.raises(InputError, match="choose another port"):
        Router(host.router.endpoint)
