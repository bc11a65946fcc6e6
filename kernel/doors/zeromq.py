"""The default door: MessagePack over ZeroMQ, one connection for each seat."""

from collections.abc import Mapping

from msgspec import Raw
from msgspec.structs import replace

from ...protocol.codec import MalformedError, cycle_of, decode_from_agent, encode
from ...protocol.errors import InputError
from ...protocol.messages import Decision, End, Inquiry, Join, Percept, Reason, Refusal
from .router import Peer, Router
from .seats import check_version
from .table import Table

_SPARE_CONNECTIONS = 16


class ZeroMQDoor:
    def __init__(self, table: Table, router: Router) -> None:
        if (seats := len(table.seats.by_id)) + _SPARE_CONNECTIONS > router.room:
            raise InputError(
                f"this match has {seats} seats, and a process may hold only {router.room} connections; "
                "raise the hard limit on open files (ulimit -Hn), or play --in-process"
            )
        table.wait = router.wait
        self._table = table
        self._router = router
        self._briefing = encode(table.seats.briefing)
        self._peer_of: dict[int, Peer] = {}

    def receive(self) -> None:
        self._router.serve(self._handle, self._closed)

    def send(self, percepts: Mapping[int, Percept]) -> None:
        # All first: each send wakes an agent, whose work would empty the processor's cache of the entities.
        frames = [(peer, encode(percepts[seat])) for seat, peer in self._peer_of.items() if seat in percepts]
        for peer, frame in frames:
            self._router.renew(peer)
            peer.stream.send(frame)

    def end(self, end: End) -> None:
        for peer in self._peer_of.values():
            peer.stream.send(encode(end))

    def _closed(self, peer: Peer, fault: str) -> None:
        if fault:
            self._table.notice(f"Closed a connection from {peer.address}: {fault}")
        if peer.seat is not None:
            del self._peer_of[peer.seat]
            self._table.leave(peer.seat)

    def _handle(self, peer: Peer, frame: bytes | None) -> None:
        if frame is None:
            self._malformed(peer, "a message is one frame, with no empty delimiter; use a DEALER", None)
            return
        try:
            message = decode_from_agent(frame)
        except MalformedError as error:
            self._malformed(peer, str(error), cycle_of(frame))
            return
        if isinstance(message, Decision):
            self._decide(peer, message)
        elif isinstance(message, Inquiry):
            self._brief(peer, message)
        else:
            self._join(peer, message)

    def _decide(self, peer: Peer, decision: Decision) -> None:
        if peer.seat is None:
            self._refuse(peer, Refusal(Reason.NO_SEAT, "this connection holds no seat; join first"))
        elif self._table.seats.admits(peer.seat, decision.token):
            self._table.turns.decide(peer.seat, decision)
        else:
            self._refuse(peer, Refusal(Reason.BAD_TOKEN, f"a decision for seat {peer.seat} needs its token"))

    def _malformed(self, peer: Peer, detail: str, cycle: int | None) -> None:
        if peer.seat is None:
            self._refuse(peer, Refusal(Reason.MALFORMED, detail))
        else:
            self._table.turns.malformed(peer.seat, detail, cycle)

    def _brief(self, peer: Peer, inquiry: Inquiry) -> None:
        if refusal := check_version(inquiry.version):
            self._refuse(peer, refusal)
        else:
            peer.stream.send(self._briefing)

    def _join(self, peer: Peer, join: Join) -> None:
        if peer.seat is not None:
            detail = f"this connection holds seat {peer.seat}; open another for each seat"
            self._refuse(peer, Refusal(Reason.NO_SEAT, detail))
            return
        reply = self._table.seats.claim(join, peer.stream.team)
        if isinstance(reply, Refusal):
            self._refuse(peer, reply)
            return
        seat = reply.seat.id
        if former := self._peer_of.get(seat):
            self._router.seat(former, None)
            detail = f"another connection has reclaimed seat {seat} with its token"
            former.stream.send(encode(Refusal(Reason.TAKEN, detail)))
        self._peer_of[seat] = peer
        self._router.seat(peer, seat)
        peer.stream.send(encode(replace(reply, briefing=reply.briefing and Raw(self._briefing))))
        if percept := self._table.turns.arrive(seat):
            peer.stream.send(encode(percept))

    def _refuse(self, peer: Peer, refusal: Refusal) -> None:
        self._table.notice(f"Refused a peer ({refusal.reason}): {refusal.detail}")
        peer.stream.send(encode(refusal))
