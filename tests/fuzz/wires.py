"""Both doors without their sockets: any bytes in, then a cycle of the real simulation. Nothing may raise.

To fuzz one with atheris: `python tests/fuzz/wires.py ours|league CORPUS_FOLDER -max_total_time=60`.
"""

import sys
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from types import SimpleNamespace

import msgpack

from aftershock.kernel.doors.curve import Keyring
from aftershock.kernel.doors.league import LeagueDoor
from aftershock.kernel.doors.seats import Seats
from aftershock.kernel.doors.table import Table
from aftershock.kernel.doors.zeromq import ZeroMQDoor
from aftershock.kernel.doors.zmtp import Stream
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol import actions
from aftershock.protocol.city import PLATOONS
from aftershock.protocol.codec import MalformedError, decode_from_kernel, encode
from aftershock.protocol.keys import KernelKey
from aftershock.protocol.league.commands import commands_of
from aftershock.protocol.league.frames import Frames, framed
from aftershock.protocol.league.urns import SEAT_URNS, Urn
from aftershock.protocol.league.wire import build
from aftershock.protocol.messages import MAX_FRAME_BYTES, BeliefReport, Decision, Inquiry, Join, Speak

SETTINGS = {"cycles": 100, "first_active_cycle": 1, "report_beliefs": True}
SCENARIOS = {rules: load_blueprint("tiny", rules, SETTINGS).draw(1) for rules in ("classic", "league")}
KEYRING = Keyring(KernelKey(1, "0" * 40))
TOKEN = "t" * 32
"""Stands for the seat's own."""
CYCLE = 2
"""The one that the doors take to be open."""
WATCHED = tuple(f"aftershock.{name}" for name in ("kernel.doors", "protocol.codec", "protocol.league"))
matches = {}


class Link:
    """Serves as a connection of either door."""

    def __init__(self):
        self.seat, self.seats, self.allowance_bytes, self.address = None, set(), 0, "here"


def match(rules):
    """Inputs share a match until it ends, as making one costs more than many inputs."""
    if rules not in matches or matches[rules].finished:
        matches[rules] = Simulation(SCENARIOS[rules])
        matches[rules].step({})  # The quake.
    return matches[rules]


def play(simulation, table):
    answers = table.turns.close()
    if not any(d.action or d.messages or d.subscribe or d.listen_first for d in answers.decisions.values()):
        return answers
    simulation.step(answers.decisions, answers.refused)
    # What was admitted must fit a recording, and what it caused must fit a percept.
    assert encode(simulation.record)
    for percept in simulation.percepts.values():
        decode_from_kernel(encode(percept))
    return answers


def zmtp(body, flags=0):
    return bytes([flags | 2]) + len(body).to_bytes(8) + body


def greeting(mechanism):
    return (b"\xff" + bytes(8) + b"\x7f\x03\x01" + mechanism).ljust(64, b"\0")


OPENING = greeting(b"NULL") + zmtp(b"\x05READY", 4)
ONE_FRAME, STREAM, STREAM_WITH_KEYS = range(3)


def ours(data):
    """The first byte says what the rest is: one frame that every platoon sends, or a stranger's stream."""
    (mode,), data = data[:1] or b"\0", data[1:]
    simulation = match("league" if mode & 4 else "classic")
    table = Table(Seats(simulation.briefing, 1), None, str.encode)
    router = SimpleNamespace(room=100, wait=None, seat=lambda peer, seat: setattr(peer, "seat", seat))
    door = ZeroMQDoor(table, router)

    def feed(peer, data):
        peer.stream.pending += data
        with suppress(MalformedError):
            while peer.stream.step(partial(door._handle, peer)):
                pass

    def connect():
        peer = Link()
        peer.stream = Stream(KEYRING if mode & 3 == STREAM_WITH_KEYS else None, MAX_FRAME_BYTES, len)
        return peer

    table.turns.open(CYCLE, simulation.percepts)
    if mode & 3 != ONE_FRAME:
        peer = connect()
        feed(peer, data[: mode >> 3])
        feed(peer, data[mode >> 3 :])
        return table.turns.close()
    for role in PLATOONS:
        feed(peer := connect(), OPENING + zmtp(encode(Join(1, roles=(role,), briefed=True))))
        feed(peer, zmtp(data.replace(TOKEN.encode(), table.seats._tokens[peer.seat].encode())))
    return play(simulation, table)


@lru_cache(1)
def seat_league_team(simulation):
    table = Table(Seats(simulation.briefing, 1), None, str.encode)
    port = SimpleNamespace(is_loopback=True, host="here", number=0, send=lambda *_: None)
    door, link = LeagueDoor(table, port), Link()
    for seat in SEATS:
        door._connect(link, {"request_id": 1, "requested_types": [SEAT_URNS[seat.role]]})
        door._acknowledge(link, seat.id, 1)
    return table, door, link


def league(data):
    """The stream of a connection that holds one seat of each platoon's role, and may ask for more."""
    simulation = match("league")
    table, door, link = seat_league_team(simulation)
    table.turns.open(CYCLE, simulation.percepts)
    door.send(simulation.percepts)
    with suppress(MalformedError):
        for message in Frames(MAX_FRAME_BYTES).feed(data):
            door._handle(link, message)
    door.end_turns()
    if len(link.seats) > len(SEATS):
        seat_league_team.cache_clear()
    return play(simulation, table)


def decisions(seat):
    """A sound one for each kind of action, to be spoilt."""
    area, x, y = seat.area, seat.x_mm + 900, seat.y_mm
    kinds = [actions.Rest(), actions.Unload(), actions.Move((area,), x, y), actions.ClearArea(x, y)]
    kinds += [actions.Extinguish(46, 100), *(k(area) for k in (actions.Load, actions.Rescue, actions.Clear))]
    talk = {"subscribe": (1,), "listen_first": (seat.id,), "beliefs": BeliefReport(((area, 1),), ())}
    said = (Speak(0, b"here"), Speak(1, b"there"))
    return [
        Decision(action, said, **talk, note="é", target=area, cycle=CYCLE, token=TOKEN) for action in kinds
    ]


SEATS = [next(s for s in Simulation(SCENARIOS["league"]).seats if s.role is role) for role in PLATOONS]
REQUESTS = [Inquiry(1), Join(1, "name", SEATS[0].id, PLATOONS, token=TOKEN), Join(1)]
MESSAGES = [msgpack.unpackb(encode(message)) for message in (*decisions(SEATS[0]), *REQUESTS)]
SAMPLES = {
    ours: [
        *(bytes([ONE_FRAME | rules]) + msgpack.packb(message) for message in MESSAGES for rules in (0, 4)),
        bytes([STREAM]) + OPENING + zmtp(b"\x04PING\0\0", 4) + b"".join(zmtp(encode(r)) for r in REQUESTS),
        bytes([STREAM_WITH_KEYS]) + greeting(b"CURVE") + zmtp(b"\x05HELLO\x01\x00" + bytes(range(192)), 4),
    ],
    league: [
        *(b"".join(map(framed, commands_of(d, seat.id, CYCLE))) for seat in SEATS for d in decisions(seat)),
        framed(build(Urn.AK_CONNECT, request_id=2, name="é", requested_types=[*SEAT_URNS.values()])),
        framed(build(Urn.AK_ACKNOWLEDGE, request_id=1, agent_id=SEATS[0].id)),
        framed(build(Urn.VK_CONNECT, request_id=3)),
    ],
}


def main():
    import atheris

    target, corpus = {"ours": ours, "league": league}[sys.argv[1]], Path(sys.argv[2])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(SAMPLES[target]):
        (corpus / f"sample-{number}").write_bytes(sample)
        target(sample)
    for name, module in list(sys.modules.items()):
        for owner in (module, *vars(module).values()) if name.startswith(WATCHED) else ():
            if owner is module or (isinstance(owner, type) and owner.__module__ == name):
                for function in vars(owner).values():
                    if isinstance(function, type(main)) and function.__module__ == name:
                        atheris.instrument_func(function)
    atheris.Setup([sys.argv[0], *sys.argv[2:]], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
