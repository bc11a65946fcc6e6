"""Entrants for the runner's tests. They leave what they have to tell in the folder $NOTES."""

import os
import subprocess
import sys
import time
from pathlib import Path

import msgpack
import zmq

NOTES = Path(os.environ["NOTES"])


def note_pid(pid):
    (NOTES / f"pid-{pid}").touch()


def start_daemon():
    """A process that has left its parent, its group and its session."""
    script = "sleep 600 >/dev/null 2>&1 & echo $!"
    note_pid(int(subprocess.check_output(["sh", "-c", script], start_new_session=True)))


def play_one_seat(endpoint, on_percept):
    socket = zmq.Context().socket(zmq.DEALER)
    socket.connect(endpoint)
    socket.send(msgpack.packb({"type": "join", "version": 1, "briefed": True}))
    token = msgpack.unpackb(socket.recv())["token"]
    while (message := msgpack.unpackb(socket.recv(), strict_map_key=False))["type"] == "percept":
        on_percept(message["cycle"])
        socket.send(msgpack.packb({"type": "decision", "cycle": message["cycle"], "token": token}))


def main(manner, endpoint):
    assert endpoint == os.environ["AFTERSHOCK_ENDPOINT"]
    note_pid(os.getpid())
    if manner == "crash":
        raise KeyError("no plan at all")
    if manner == "babble":
        start_daemon()
        print("first words")
        while True:
            print("x" * 1000)
    if manner == "spy":
        files = {str(path): path.read_bytes() for path in Path("..").rglob("*") if path.is_file()}
        (NOTES / f"spied-{os.getpid()}").write_text(repr([sys.argv, dict(os.environ), os.getcwd(), files]))

    def on_percept(cycle):
        if manner == "hang" and cycle == 2:
            start_daemon()
            (NOTES / "hung").touch()
            time.sleep(600)

    play_one_seat(endpoint, on_percept)


if __name__ == "__main__":
    main(*sys.argv[1:])
