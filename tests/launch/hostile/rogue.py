"""Badly behaved peers for a test's own kernel: `python rogue.py KIND PORT [SEAT]`.

Each prints a line once in place. They write ZeroMQ's wire format by hand, to send what no library would.
"""

import random
import resource
import signal
import socket
import sys
import time
from contextlib import suppress
from itertools import islice

import msgpack

LIFETIME_S = 120
ROUNDS = 20_000
MORE, LONG, COMMAND = 1, 2, 4
GREETING = (b"\xff" + bytes(8) + b"\x7f\x03\x01NULL").ljust(64, b"\0")


def framed(body, flags=0):
    return bytes([flags | LONG]) + len(body).to_bytes(8) + body


def packed(**message):
    return framed(msgpack.packb(message))


OPENING = GREETING + framed(b"\x05READY\x0bSocket-Type\0\0\0\x06DEALER", COMMAND)
INQUIRY, JOIN = packed(type="inquiry", version=1), packed(type="join", version=1, seat=-1)


def connect(port, opening=OPENING):
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(opening)
    return connection


def messages(connection):
    stream = connection.makefile("rb")
    stream.read(len(GREETING))
    while flags := stream.read(1):
        body = stream.read(int.from_bytes(stream.read(8 if flags[0] & LONG else 1)))
        if not flags[0] & COMMAND:
            yield msgpack.unpackb(body)


def move(path, **point):
    return {"type": "move", "path": path, **point}


def heavy(decide, percept):
    chatter = [{"channel": k % 3, "data": random.randbytes(190)} for k in range(1_000)]
    return decide(action=move([percept["me"]["position"]] * 10_000), messages=chatter)


ANSWERS = {
    "garbage": lambda decide, _: framed(b"\xc1" + random.randbytes(500)),
    "nested": lambda decide, _: framed(b"\x81\xa1x" + b"\x91" * 200_000 + b"\0"),
    "nan": lambda decide, _: decide(action=move([], x_mm=float("nan"), y_mm=float("inf"))),
    "out of range": lambda decide, _: decide(action={"type": "load", "target": 2**63}),
    "wrong type": lambda decide, _: decide(action="rest", messages={"a": 1}),
    "future cycle": lambda decide, percept: decide(cycle=percept["cycle"] + 1),
    "path past the limit": lambda decide, _: decide(action=move([1] * 10_001)),
    "past cycle": lambda decide, percept: decide(cycle=percept["cycle"] - 1) + decide(),
    "wrong id": lambda decide, _: decide(action=move([-(2**31), 2**31 - 1])),
    "wrong token": lambda decide, _: decide(token="guess", action={"type": "unload"}) + decide(),
    "repeated requests": lambda decide, _: (INQUIRY + JOIN) * 3 + decide(),
    "heavy": heavy,
    "million steps": lambda decide, _: decide(action=move([1] * 1_000_000)),
    "huge": lambda decide, _: bytes([LONG]) + (1 << 62).to_bytes(8),
    "killed": lambda decide, percept: (
        decide() if percept["cycle"] < 3 else signal.raise_signal(signal.SIGKILL)
    ),
    "frozen": lambda decide, percept: (
        decide() if percept["cycle"] < 3 else signal.raise_signal(signal.SIGSTOP)
    ),
}
"""What a seat sends for each percept."""

STREAMS = {
    "flood": framed(b"\xc1") * 6_000,
    "endless message": framed(bytes(65_000), MORE),
    "endless empty frames": bytes([MORE, 0]) * 1_000,
    "never reads": INQUIRY * 2_000,
}
"""What a seat sends again and again, without reading."""

CROWDS = {
    "idle": (1_000, lambda k: OPENING if k % 2 else b""),
    "inquirers": (100, lambda _: OPENING + INQUIRY * 500),
    "joiners": (20, lambda _: OPENING + JOIN * 500),
    "seatless endless message": (20, lambda _: OPENING + bytes([MORE, 0]) * 10_000),
    "not zeromq": (20, lambda _: random.randbytes(500)),
    "league garbage": (20, lambda k: (200 << k).to_bytes(4) + random.randbytes(400)),
}
"""Connections without a seat: how many, and what each sends."""


def play(kind, port, seat):
    connection = connect(port, OPENING + packed(type="join", version=1, seat=seat, briefed=True))
    inbox = messages(connection)
    token = next(inbox)["token"]
    print("seated", flush=True)
    for _ in range(ROUNDS if kind in STREAMS else 0):
        connection.sendall(STREAMS[kind])
    for percept in islice(inbox, ROUNDS):
        if percept["type"] == "percept" and kind in ANSWERS:
            stamp = {"type": "decision", "cycle": percept["cycle"], "token": token}
            connection.sendall(ANSWERS[kind](lambda stamp=stamp, **given: packed(**stamp | given), percept))


def crowd(kind, port):
    resource.setrlimit(resource.RLIMIT_NOFILE, (2_048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    number, opening = CROWDS[kind]
    connections = [connect(port, opening(k)) for k in range(number)]
    print(len(connections), "connected", flush=True)
    time.sleep(LIFETIME_S)


if __name__ == "__main__":
    signal.alarm(LIFETIME_S)
    kind, numbers = sys.argv[1], map(int, sys.argv[2:])
    with suppress(ConnectionError):
        (crowd if kind in CROWDS else play)(kind, *numbers)
