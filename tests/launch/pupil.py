"""A client with one flaw, which its argument names. It uses none of Aftershock's code."""

import os
import sys
import time

import msgpack
import zmq

KNOWN_KEYS = {"type", "cycle", "me", "people", "roads", "buildings", "beds", "heard", "refusals"}

flaw = sys.argv[1]
socket = zmq.Context().socket(zmq.DEALER)
socket.linger = 0
socket.connect(os.environ["AFTERSHOCK_ENDPOINT"])
socket.send(msgpack.packb({"type": "join", "version": 99 if flaw == "version" else 1}))
welcome = msgpack.unpackb(socket.recv())
if welcome["type"] == "refusal":
    sys.exit(1)
print("seated as", welcome["seat"]["id"], flush=True)

while (percept := msgpack.unpackb(socket.recv()))["type"] == "percept":
    decision = {"type": "decision", "cycle": percept["cycle"], "token": welcome["token"]}
    reasons = [refusal["reason"] for refusal in percept["refusals"]]
    if flaw == "restless" and percept["cycle"] >= 3:
        decision["action"] = {"type": "move", "path": [percept["me"]["position"]]}
    elif flaw == "radio" and percept["cycle"] >= 3:
        decision["messages"] = [{"channel": 1, "data": b"hello"}]
    elif flaw == "first-byte":
        [heard["data"][0] for heard in percept["heard"]]
    elif flaw == "text":
        [heard["data"].decode() for heard in percept["heard"]]
    elif (flaw == "touchy" and reasons) or (flaw == "punctual" and "late" in reasons):
        sys.exit(3)
    elif flaw == "strict" and percept.keys() - KNOWN_KEYS:
        sys.exit(4)
    elif flaw == "float":
        decision["cycle"] = float(percept["cycle"])
    elif flaw == "token":
        del decision["token"]
    socket.send(msgpack.packb(decision))

if flaw == "stays":
    time.sleep(600)
