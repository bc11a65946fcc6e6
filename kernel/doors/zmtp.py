"""One connection to a ROUTER, in ZeroMQ's wire format (ZMTP 3.1, RFC 37), without sockets.

The kernel reads the wire itself because libzmq holds all frames of a message until the last has come, with
no limit on their number, and can neither pause nor close a single peer. Routing ids are never read: the
connection itself is the peer's identity.
"""

from collections.abc import Callable

from ...protocol.codec import MalformedError
from ...protocol.keys import KnownTeam
from .curve import OVERHEAD_BYTES, Curve, Keyring, StrangerError

_MORE, _LONG, _COMMAND = 1, 2, 4
_SEALED_COMMAND = 2
_GREETING_BYTES = 64
_SIGNATURE = b"\xff" + bytes(8) + b"\x7f\x03"
"""With the major version."""
_METADATA = b"\x0bSocket-Type\0\0\0\x06ROUTER"
_DENIED = b"\x05ERROR\x03400"


def _framed(flags: int, body: bytes) -> bytes:
    size = len(body)
    return (bytes((flags, size)) if size < 256 else bytes((flags | _LONG,)) + size.to_bytes(8)) + body


class Stream:
    """Add what arrives to `pending`, and call `step`. A `MalformedError` ends the connection."""

    def __init__(self, keyring: Keyring | None, limit_bytes: int, write: Callable[[bytes], None]) -> None:
        self.pending = bytearray()
        self.limit_bytes = limit_bytes
        self.team: KnownTeam | None = None
        """Whose key the peer holds, if keys are required."""
        self._write = write
        self._curve = Curve(keyring) if keyring else None
        self._mechanism = (b"CURVE" if keyring else b"NULL").ljust(20, b"\0")
        self._has_greeted = self._is_greeted = self._is_welcomed = self._is_ready = self._is_multipart = False

    def greet(self) -> None:
        """The rest follows the peer's version: shown another mechanism at once, libzmq just leaves."""
        self._write(_SIGNATURE)

    def send(self, body: bytes, *, is_command: bool = False) -> None:
        if self._curve:
            self._write(_framed(0, self._curve.seal(_SEALED_COMMAND * is_command, body)))
        else:
            self._write(_framed(_COMMAND * is_command, body))

    def step(self, deliver: Callable[[bytes | None], None]) -> bool:
        """Take one frame, if a whole one is pending. A message of several is delivered as None."""
        pending = self.pending
        if len(pending) < 2 or not (self._is_greeted or self._take_greeting()) or len(pending) < 2:
            return False
        flags = pending[0]
        start = 9 if flags & _LONG else 2
        if len(pending) < start:
            return False
        size = int.from_bytes(pending[1:start])
        if size > self.limit_bytes + (OVERHEAD_BYTES if self._curve else 0):
            raise MalformedError(f"a frame claims {size} bytes and the limit is {self.limit_bytes}")
        if len(pending) < start + size:
            return False
        body = bytes(pending[start : start + size])
        del pending[: start + size]
        if not self._is_ready:
            self._shake_hands(body)
            return True
        is_command = flags & _COMMAND
        if self._curve:
            flags, body = self._curve.unseal(body)
            is_command = flags & _SEALED_COMMAND
        if is_command:
            if body.startswith(b"\x04PING"):
                self.send(b"\x04PONG" + body[7:23], is_command=True)
        elif flags & _MORE:
            self._is_multipart = True
        else:
            was_multipart, self._is_multipart = self._is_multipart, False
            deliver(None if was_multipart else body)
        return True

    def _take_greeting(self) -> bool:
        pending = self.pending
        if pending[0] != 0xFF or (len(pending) > 10 and (not pending[9] & 1 or pending[10] < 3)):
            raise MalformedError("it does not speak ZeroMQ 4 or later")
        if len(pending) >= len(_SIGNATURE) and not self._has_greeted:
            self._has_greeted = True
            rest = b"\x01" + self._mechanism + bytes((bool(self._curve),))
            self._write(rest.ljust(_GREETING_BYTES - len(_SIGNATURE), b"\0"))
        if len(pending) < _GREETING_BYTES:
            return False
        if pending[12:32] != self._mechanism:
            raise MalformedError(
                "it has no key, and this kernel needs one" if self._curve else "this kernel takes no keys"
            )
        del pending[:_GREETING_BYTES]
        self._is_greeted = True
        return True

    def _shake_hands(self, command: bytes) -> None:
        try:
            if self._curve is None:
                if not command.startswith(b"\x05READY"):
                    raise MalformedError("its handshake does not begin with READY")
                reply, self._is_ready = b"\x05READY" + _METADATA, True
            elif not self._is_welcomed:
                reply, self._is_welcomed = self._curve.welcome(command), True
            else:
                self.team, reply = self._curve.ready(command, _METADATA)
                self._is_ready = True
        except StrangerError:
            self._write(_framed(_COMMAND, _DENIED))
            raise
        self._write(_framed(_COMMAND, reply))
