"""The server's side of CurveZMQ (ZeroMQ RFC 26), without sockets. All cryptography is libsodium's."""

import secrets

from nacl.bindings import crypto_box_afternm, crypto_box_beforenm, crypto_box_keypair, crypto_box_open_afternm
from nacl.exceptions import CryptoError
from zmq import curve_public
from zmq.utils import z85

from ...protocol.codec import MalformedError
from ...protocol.keys import KernelKey, KnownTeam

OVERHEAD_BYTES = 33
"""What sealing adds to a frame."""
_HELLO, _INITIATE, _MESSAGE = b"\x05HELLO\x01\x00", b"\x08INITIATE", b"\x07MESSAGE"
_HELLO_BYTES, _LEAST_INITIATE_BYTES, _COOKIE_BYTES = 200, 257, 96


class StrangerError(MalformedError):
    """The peer has the wrong keys."""


class Keyring:
    def __init__(self, key: KernelKey) -> None:
        self.secret = z85.decode(key.secret)
        self.public = z85.decode(curve_public(key.secret.encode()))
        self.teams = {z85.decode(team.public): team for team in key.teams.values()}


class Curve:
    """One connection: `welcome`, then `ready`, then any `seal` and `unseal`. Any error ends it."""

    def __init__(self, keyring: Keyring) -> None:
        self._keyring = keyring
        self._sent = self._received = 0
        self._peer = self._secret = self._session = self._expected = b""

    def welcome(self, hello: bytes) -> bytes:
        if len(hello) != _HELLO_BYTES or not hello.startswith(_HELLO):
            raise MalformedError("its CURVE handshake does not begin with HELLO")
        self._peer = hello[80:112]
        try:
            shared = crypto_box_beforenm(self._peer, self._keyring.secret)
            self._open(b"CurveZMQHELLO---", hello[112:], shared)
        except CryptoError:
            raise StrangerError("its key file is for another kernel") from None
        public, self._secret = crypto_box_keypair()
        self._session = crypto_box_beforenm(self._peer, self._secret)
        # The cookie lets a server forget a half-open connection. This one remembers, so any secret will do.
        cookie, nonce = secrets.token_bytes(_COOKIE_BYTES), secrets.token_bytes(16)
        self._expected = _INITIATE + cookie
        return b"\x07WELCOME" + nonce + crypto_box_afternm(public + cookie, b"WELCOME-" + nonce, shared)

    def ready(self, initiate: bytes, metadata: bytes) -> tuple[KnownTeam, bytes]:
        """Who the peer has proved to be, and the reply."""
        start = len(self._expected)
        if len(initiate) < _LEAST_INITIATE_BYTES or not secrets.compare_digest(
            initiate[:start], self._expected
        ):
            raise MalformedError("its CURVE handshake does not go on with this connection's INITIATE")
        try:
            plain = self._open(b"CurveZMQINITIATE", initiate[start:], self._session)
            public, nonce, vouch = plain[:32], plain[32:48], plain[48:128]
            shared = crypto_box_beforenm(public, self._secret)
            vouched = crypto_box_open_afternm(vouch, b"VOUCH---" + nonce, shared)
        except CryptoError:
            vouched = b""
        if vouched != self._peer + self._keyring.public:
            raise StrangerError("it does not hold the secret of the key that it shows")
        if public not in self._keyring.teams:
            raise StrangerError("its key is not in the kernel's key file")
        return self._keyring.teams[public], b"\x05READY" + self._box(b"CurveZMQREADY---", metadata)

    def seal(self, flags: int, body: bytes) -> bytes:
        return _MESSAGE + self._box(b"CurveZMQMESSAGES", bytes((flags,)) + body)

    def unseal(self, frame: bytes) -> tuple[int, bytes]:
        if len(frame) < OVERHEAD_BYTES or not frame.startswith(_MESSAGE):
            raise MalformedError("a frame is not encrypted")
        try:
            plain = self._open(b"CurveZMQMESSAGEC", frame[len(_MESSAGE) :], self._session)
        except CryptoError:
            raise MalformedError("a frame was forged or damaged") from None
        return plain[0], plain[1:]

    def _box(self, prefix: bytes, plain: bytes) -> bytes:
        self._sent += 1
        count = self._sent.to_bytes(8)
        return count + crypto_box_afternm(plain, prefix + count, self._session)

    def _open(self, prefix: bytes, counted_box: bytes, shared: bytes) -> bytes:
        count = counted_box[:8]
        plain = crypto_box_open_afternm(counted_box[8:], prefix + count, shared)
        if int.from_bytes(count) <= self._received:
            raise MalformedError("a frame was replayed")
        self._received = int.from_bytes(count)
        return plain
