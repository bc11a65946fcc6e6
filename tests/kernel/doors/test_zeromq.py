"""The door on a real socket, with peers that use none of the SDK."""

import resource
import socket
from contextlib import ExitStack

import msgpack
import pytest

from aftershock.kernel.doors import router as routers
from aftershock.kernel.doors import table as tables
from aftershock.kernel.doors.router import Router
from aftershock.kernel.doors.turns import Miss
from aftershock.maps.seeds import agent_seed
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import MAX_FRAME_BYTES, Heard, Percept, Reason
from hosts import SEATS, SEED, hosting, percepts


@pytest.fixture
def host():
    with hosting() as host:
        yield host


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


def test_routing_id_of_a_seat_gives_neither_its_percepts_nor_its_turn(host):
    owner, welcome = host.join(host.connect(routing_id=b"police"), seat=1001)
    host.open(1)
    twin = host.connect(routing_id=b"police")
    assert host.ask(twin, type="decision", cycle=1, token=welcome["token"])["reason"] == "no_seat"
    owner.close()
    heir = host.connect(routing_id=b"police")
    assert host.ask(heir, type="decision", cycle=1)["reason"] == "no_seat"
    host.table.doors[0].send(percepts(1))
    for peer in (twin, heir):
        # The next thing that it reads is this answer, so no percept came before.
        assert host.join(peer, seat=1001)[1]["reason"] == "no_seat"
    assert not host.turns.close().decisions


def test_reclaimed_seat_is_taken_from_its_old_connection(host):
    old, welcome = host.join(seat=1001)
    host.open(1)
    host.join(token=welcome["token"])
    assert host.read(old)["reason"] == "taken"
    host.table.doors[0].send(percepts(1))
    assert host.ask(old, type="decision", cycle=1, token=welcome["token"])["reason"] == "no_seat"
    old.close()
    host.join(seat=1002)
    assert host.turns.waiting == {1001, 1002}


def test_flood_is_read_only_at_the_stated_rate(host, monkeypatch):
    monkeypatch.setattr(routers, "RENEWAL_S", 1e12)
    flooder, _ = host.join(seat=1001)
    host.table.doors[0].send(percepts(1))
    for _ in range(100):
        flooder.send(msgpack.packb({"type": "join", "version": 1}))
    host.until(lambda: len(host.notices) >= routers.FRAMES_AT_ONCE)
    assert host.join(seat=1002)[1]["type"] == "welcome"
    assert len(host.notices) == routers.FRAMES_AT_ONCE


def test_seat_that_stops_reading_loses_old_percepts_and_keeps_the_newest(host):
    peer, _ = host.join(host.connect(rcvhwm=1, rcvbuf=1 << 16), seat=1001)
    for cycle in range(1, 101):
        host.table.doors[0].send({1001: Percept(cycle, None, heard=(Heard(1, 0, bytes(1 << 20)),))})
    cycles = [0]
    while cycles[-1] < 100:
        cycles.append(host.read(peer)["cycle"])
    assert cycles == sorted(cycles)
    assert len(cycles) < 50


def test_oldest_stranger_makes_way_and_a_seat_never_does(host, monkeypatch):
    monkeypatch.setattr(routers, "MAX_SEATLESS", 4)
    host.join(seat=1001)
    with ExitStack() as stack:
        address = ("127.0.0.1", int(host.router.endpoint.rpartition(":")[2]))
        idlers = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(10)]
        assert host.join(seat=1002)[1]["type"] == "welcome"
        assert idlers[0].recv(100).startswith(b"\xff")
        assert idlers[0].recv(100) == b""
    assert not host.table.seats.empty


def test_strangers_that_leave_their_answers_unread_are_closed_oldest_first(host, monkeypatch):
    monkeypatch.setattr(routers, "MAX_SEATLESS_UNSENT_BYTES", 1)
    monkeypatch.setattr(host.table.doors[0], "_briefing", bytes(1 << 24))
    for peer in [host.connect(rcvhwm=1, rcvbuf=1 << 12) for _ in range(2)]:
        for _ in range(5):
            peer.send(msgpack.packb({"type": "inquiry", "version": 1}))
    host.noticed("does not read its answer")


def test_heartbeats_are_answered_and_end_no_turn(host):
    peer = host.connect(heartbeat_ivl=5, heartbeat_timeout=60_000)
    host.join(peer, seat=1001)
    host.open(1)
    stream, pongs = host.table.doors[0]._peer_of[1001].stream, []
    send = stream.send
    stream.send = lambda body, **kind: (pongs.append(body), send(body, **kind))
    host.until(lambda: len(pongs) > routers.FRAMES_AT_ONCE)
    assert set(pongs) == {b"\x04PONG"}
    assert host.turns.waiting == {1001}


def test_match_with_more_seats_than_files_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (70, 70))
    with pytest.raises(InputError, match="ulimit"), hosting():
        pass
