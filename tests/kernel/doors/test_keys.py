"""CURVE and the key files. The peers are libzmq's, so they check our side of the handshake too."""

import socket

import pytest
import zmq
from msgspec.structs import replace
from nacl.bindings import crypto_box, crypto_box_keypair, crypto_box_open
from zmq.utils import z85

from aftershock.kernel.doors.curve import Curve, Keyring, StrangerError
from aftershock.kernel.doors.router import Router
from aftershock.launch.keys import make_keys
from aftershock.protocol.codec import MalformedError
from aftershock.protocol.errors import InputError
from aftershock.protocol.keys import KernelKey, TeamKey, read_key
from aftershock.protocol.messages import MAX_FRAME_BYTES, Reason
from hosts import hosting


@pytest.fixture
def keys(tmp_path):
    paths = make_keys(tmp_path, ["red", "blue"]) + make_keys(tmp_path, ["police"], ["police_force"])
    paths += make_keys(tmp_path / "other", ["foreign"])
    teams = {path.stem: read_key(path, TeamKey) for path in paths}
    return {"kernel": read_key(tmp_path / "kernel.key", KernelKey), **teams}


@pytest.fixture
def host(keys):
    with hosting(keys["kernel"]) as host:
        yield host


@pytest.mark.parametrize("address", ["*", "0.0.0.0", "0", "0x0"])
def test_no_spelling_opens_the_kernel_beyond_loopback_without_keys(address, monkeypatch):
    monkeypatch.setattr(socket.socket, "listen", lambda *_: pytest.fail("it listened"))
    with pytest.raises(InputError, match="needs keys"):
        Router(f"tcp://{address}:*")


@pytest.mark.parametrize("endpoint", ["27930", "udp://127.0.0.1:1", "tcp://127.0.0.1:99999", "tcp://:1"])
def test_other_endpoints_are_the_users_to_mend(endpoint):
    with pytest.raises(InputError, match="cannot listen"):
        Router(endpoint)


def test_known_key_plays_with_frames_up_to_the_limit(host, keys):
    peer, welcome = host.join(
        host.connect(keys["red"], heartbeat_ivl=20, heartbeat_timeout=60_000), seat=1001
    )
    assert welcome["briefing"]["city"]["name"] == "street"
    host.open(1)
    peer.send(bytes(MAX_FRAME_BYTES))
    host.until(lambda: not host.turns.waiting)
    assert host.turns.close().refused[1001][0].reason is Reason.MALFORMED


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda keys: None, "it has no key"),
        (lambda keys: keys["foreign"], "for another kernel"),
        (lambda keys: replace(keys["foreign"], kernel=keys["red"].kernel), "not in the kernel's key file"),
        (lambda keys: replace(keys["red"], secret=keys["foreign"].secret), "does not hold the secret"),
    ],
    ids=["no key", "another kernel's", "unknown", "only the public half"],
)
def test_stranger_gets_nothing(host, keys, forge, words):
    peer = host.connect(forge(keys))
    peer.send(b"\x82\xa4type\xa4join\xa7version\x01", zmq.DONTWAIT)
    host.noticed(words)
    assert not peer.poll(0)
    assert len(host.table.seats.empty) == 2


def test_known_key_cannot_reach_anothers_seat_even_with_its_token(host, keys):
    owner, welcome = host.join(host.connect(keys["red"]), seat=1001)
    host.open(1)
    owner.close()
    host.until(lambda: not host.turns.waiting)
    rival, token = host.connect(keys["blue"]), welcome["token"]
    assert host.join(rival, seat=1001)[1]["reason"] == "no_seat"
    assert host.join(rival, token=token)[1]["reason"] == "bad_token"
    assert host.ask(rival, type="decision", cycle=1, token=token)["reason"] == "no_seat"
    assert host.join(host.connect(keys["red"]), token=token)[1]["seat"]["id"] == 1001


def test_key_for_one_role_takes_no_other(host, keys):
    peer = host.connect(keys["police"])
    for wish in ({"seat": 1002}, {"roles": ["fire_brigade"]}):
        assert "may take only police_force" in host.join(peer, **wish)[1]["detail"]
    assert host.join(peer)[1]["seat"]["id"] == 1001
    assert host.join(host.connect(keys["police"]))[1]["reason"] == "no_seat"


class Client:
    """The other side of RFC 26, for what libzmq will not send."""

    def __init__(self, keys):
        self.server, self.key = Curve(Keyring(keys["kernel"])), keys["red"]
        self.kernel = z85.decode(self.key.kernel)
        self.public, self.secret = crypto_box_keypair()
        proof = self.box(b"CurveZMQHELLO---", 1, bytes(64), self.kernel)
        self.hello = b"\x05HELLO\x01\x00" + bytes(72) + self.public + proof
        welcome = self.server.welcome(self.hello)
        plain = crypto_box_open(welcome[24:], b"WELCOME-" + welcome[8:24], self.kernel, self.secret)
        self.session, self.cookie = plain[:32], plain[32:]

    def box(self, prefix, count, plain, to=None):
        return count.to_bytes(8) + crypto_box(
            plain, prefix + count.to_bytes(8), to or self.session, self.secret
        )

    def initiate(self, vouched=None):
        vouched, own = vouched or self.public + self.kernel, z85.decode(self.key.secret)
        vouch = bytes(16) + crypto_box(vouched, b"VOUCH---" + bytes(16), self.session, own)
        box = self.box(b"CurveZMQINITIATE", 2, z85.decode(self.key.public) + vouch)
        return b"\x08INITIATE" + self.cookie + box


def test_frame_that_is_replayed_altered_or_reflected_is_refused(keys):
    client = Client(keys)
    client.server.ready(client.initiate(), b"")
    frame = b"\x07MESSAGE" + client.box(b"CurveZMQMESSAGEC", 3, b"\0rest")
    altered = [frame[:at] + bytes([frame[at] ^ 1]) + frame[at + 1 :] for at in range(len(frame))]
    for forgery in [*altered, frame[:-1], b"rest", client.server.seal(0, b"rest")]:
        with pytest.raises(MalformedError):
            client.server.unseal(forgery)
    assert client.server.unseal(frame) == (0, b"rest")
    with pytest.raises(MalformedError, match="replayed"):
        client.server.unseal(frame)


def test_recorded_handshake_opens_no_second_connection(keys):
    client, second = Client(keys), Curve(Keyring(keys["kernel"]))
    second.welcome(client.hello)
    with pytest.raises(MalformedError):
        second.ready(client.initiate(), b"")


def test_vouch_holds_only_for_its_own_connection_and_kernel(keys):
    for vouched in (lambda client: bytes(32) + client.kernel, lambda client: client.public + bytes(32)):
        client = Client(keys)
        with pytest.raises(StrangerError):
            client.server.ready(client.initiate(vouched(client)), b"")


def test_key_of_low_order_is_refused(keys):
    with pytest.raises(StrangerError):
        Curve(Keyring(keys["kernel"])).welcome(b"\x05HELLO\x01\x00" + bytes(192))


def test_key_files_are_private_and_never_replaced(tmp_path, keys):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.key")}
    assert {path.stat().st_mode & 0o777 for path in before} == {0o600}
    assert (tmp_path / "other").stat().st_mode & 0o777 == 0o700
    assert not [
        team for team in ("red", "blue") if keys[team].secret.encode() in before[tmp_path / "kernel.key"]
    ]
    for names in (["new", "Red"], ["kernel"], ["../up"], ["twice", "twice"]):
        with pytest.raises(InputError):
            make_keys(tmp_path, names)
    assert {path: path.read_bytes() for path in tmp_path.glob("*.key")} == before


def test_key_file_that_is_open_damaged_or_the_other_sides_is_named(tmp_path, keys):
    path = tmp_path / "red.key"
    with pytest.raises(InputError, match="not a kernel's key file"):
        read_key(path, KernelKey)
    text = path.read_text()
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert read_key(path, TeamKey) == keys["red"]
    path.write_text(text.replace(keys["red"].secret, "#" * 40))
    with pytest.raises(InputError, match="damaged"):
        read_key(path, TeamKey)
    path.write_text(text.replace(f'{keys["red"].secret}"', keys["red"].secret))
    with pytest.raises(InputError) as raised:
        read_key(path, TeamKey)
    assert keys["red"].secret[:10] not in str(raised.value)
    path.chmod(0o640)
    with pytest.raises(InputError, match="chmod 600"):
        read_key(path, TeamKey)
