"""The ZeroMQ door on a real socket, served by the test itself."""

import time
from contextlib import contextmanager

import msgpack
import zmq

from aftershock.kernel.doors.router import Router
from aftershock.kernel.doors.seats import Seats
from aftershock.kernel.doors.table import Table
from aftershock.kernel.doors.zeromq import ZeroMQDoor
from aftershock.protocol.city import Role, Seat
from aftershock.protocol.messages import Briefing, Percept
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
        deadline_s = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline_s, self.notices
            self.table.serve(0.01)

    def noticed(self, words):
        self.until(lambda: any(words in notice for notice in self.notices))

    def connect(self, key=None, **options):
        self.peers.append(self.context.socket(zmq.DEALER))
        if key:
            keys = {
                "curve_secretkey": key.secret,
                "curve_publickey": key.public,
                "curve_serverkey": key.kernel,
            }
            options |= {name: text.encode() for name, text in keys.items()}
        for name, value in options.items():
            setattr(self.peers[-1], name, value)
        self.peers[-1].connect(self.router.endpoint)
        return self.peers[-1]

    def read(self, peer):
        self.until(lambda: peer.poll(0))
        return msgpack.unpackb(peer.recv())

    def ask(self, peer, **message):
        peer.send(msgpack.packb(message))
        return self.read(peer)

    def join(self, peer=None, **fields):
        peer = peer or self.connect()
        return peer, self.ask(peer, **{"type": "join", "version": 1, **fields})

    def open(self, cycle):
        self.turns.open(cycle, percepts(cycle))


def percepts(cycle):
    return {seat.id: Percept(cycle, None) for seat in SEATS}


@contextmanager
def hosting(key=None, endpoint="tcp://127.0.0.1:*"):
    context = zmq.Context()
    with Router(endpoint, key) as router:
        try:
            yield Host(router, context)
        finally:
            context.destroy(linger=0)
