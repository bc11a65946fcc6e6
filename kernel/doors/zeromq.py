"""The default door: MessagePack over ZeroMQ, one connection for each seat."""

from collections.abc import Mapping

import zmq

from ...protocol.codec import MalformedError, cycle_of, decode_from_agent, encode
from ...protocol.messages import Decision, End, Inquiry, Join, Percept, Reason, Refusal
from .router import Router
from .seats import check_version
from .table import Table


class ZeroMQDoor:
    def __init__(self, table: Table, router: Router) -> None:
        self.sockets = router.sockets
        self._table = table
        self._router = router
        self._briefing = encode(table.seats.briefing)
        self._seat_of: dict[bytes, int] = {}
        self._peer_of: dict[int, bytes] = {}

    def receive(self) -> None:
        self._read()
        while gone := self._router.departures():
            # What a peer sent before it left still counts.
            self._read()
            for peer in gone:
                if (seat := self._seat_of.pop(peer, None)) is not None:
                    del self._peer_of[seat]
                    self._table.leave(seat)

    def send(self, percepts: Mapping[int, Percept]) -> None:
        for seat, peer in self._peer_of.items():
            if seat in percepts:
                self._router.send(peer, encode(percepts[seat]))

    def end(self, end: End) -> None:
        for peer in self._seat_of:
            self._router.send(peer, encode(end))

    def _read(self) -> None:
        for peer, frame in self._router.receive():
            if frame is None:
                self._malformed(peer, "a message is one frame, with no empty delimiter; use a DEALER", None)
                continue
            try:
                message = decode_from_agent(frame.bytes)
            except MalformedError as error:
                self._malformed(peer, str(error), cycle_of(frame.bytes))
                continue
            if isinstance(message, Decision):
                self._decide(peer, message)
            elif isinstance(message, Inquiry):
                self._brief(peer, message)
            else:
                self._join(peer, message, frame)

    def _decide(self, peer: bytes, decision: Decision) -> None:
        seat = self._seat_of.get(peer)
        if seat is None:
            self._refuse(peer, Refusal(Reason.NO_SEAT, "this connection holds no seat; join first"))
        elif self._table.seats.admits(seat, decision.token):
            self._table.turns.decide(seat, decision)
        else:
            self._refuse(peer, Refusal(Reason.BAD_TOKEN, f"a decision for seat {seat} needs its token"))

    def _malformed(self, peer: bytes, detail: str, cycle: int | None) -> None:
        if peer in self._seat_of:
            self._table.turns.malformed(self._seat_of[peer], detail, cycle)
        else:
            self._refuse(peer, Refusal(Reason.MALFORMED, detail))

    def _brief(self, peer: bytes, inquiry: Inquiry) -> None:
        if refusal := check_version(inquiry.version):
            self._refuse(peer, refusal)
        else:
            self._router.send(peer, self._briefing, shared=True)

    def _join(self, peer: bytes, join: Join, frame: zmq.Frame) -> None:
        if peer in self._seat_of:
            detail = f"this connection holds seat {self._seat_of[peer]}; open another for each seat"
            self._refuse(peer, Refusal(Reason.NO_SEAT, detail))
            return
        reply = self._table.seats.claim(join)
        if isinstance(reply, Refusal):
            self._refuse(peer, reply)
            return
        seat = reply.seat.id
        if seat in self._peer_of:
            del self._seat_of[self._peer_of[seat]]
        self._seat_of[peer], self._peer_of[seat] = seat, peer
        self._router.watch(peer, frame)
        self._router.send(peer, encode(reply))
        if percept := self._table.turns.arrive(seat):
            self._router.send(peer, encode(percept))

    def _refuse(self, peer: bytes, refusal: Refusal) -> None:
        self._table.notice(f"Refused a peer ({refusal.reason}): {refusal.detail}")
        self._router.send(peer, encode(refusal))
