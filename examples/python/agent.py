"""An agent that needs only pyzmq and msgpack. It looks for the buried, digs if it may, and tells the rest.

aftershock run tiny --command "all=python agent.py"
"""

import os
import random
import sys
from collections import deque

import msgpack
import zmq

VERSION = 1
DIGGERS = {"ambulance": "ambulance_team", "fire": "fire_brigade", "police": "police_force"}
VOICE = 0
VICTIM = b"V"
"""Our one message is this byte and then an area's id, in four bytes."""


class Rescuer:
    def __init__(self, welcome):
        briefing = welcome["briefing"]
        self.rules = briefing["rules"]
        self.areas = {area["id"]: area for area in briefing["city"]["areas"]}
        self.digs = welcome["seat"]["role"] == DIGGERS[self.rules["care"]["diggers"]]
        comms = self.rules["comms"]
        channels = [comms["say"]] if comms["model"] == "say-tell" else comms["channels"]
        self.has_voice = bool(channels) and channels[VOICE]["kind"] == "voice" and channels[VOICE]["enabled"]
        self.random = random.Random(welcome["seed"])
        self.goal = None

    def decide(self, percept):
        me = percept["me"]
        if me is None or me["hp"] == 0 or percept["cycle"] < self.rules["first_active_cycle"]:
            return {}
        for heard in percept["heard"]:
            # Anything can arrive: a civilian's cry, nothing at all, or ours with flipped bits.
            data = heard["data"]
            area = int.from_bytes(data[1:], "big")
            if self.digs and len(data) == 5 and data.startswith(VICTIM) and area in self.areas:
                self.goal = area

        here = me["position"]
        buried = [
            p for p in (*percept["people"], me) if p["position"] == here and p["buriedness"] and p["hp"]
        ]
        decision = {}
        if buried and self.has_voice:
            decision["messages"] = [{"channel": VOICE, "data": VICTIM + here.to_bytes(4, "big")}]
        if me["buriedness"]:
            return decision
        if buried and self.digs:
            return {**decision, "action": {"type": "rescue", "target": buried[0]["id"]}}
        # Debris may block the way, so now and then it gives a goal up.
        if self.goal in (None, here) or self.random.random() < 0.1:
            self.goal = self.random.choice([a for a in self.areas if self.areas[a]["kind"] == "building"])
        return {**decision, "action": {"type": "move", "path": self.path(here, self.goal)}}

    def path(self, start, goal):
        """The fewest areas, by breadth-first search. It ignores debris."""
        paths, queue = {start: [start]}, deque([start])
        while queue and goal not in paths:
            area = queue.popleft()
            for neighbour in self.areas[area]["neighbours"]:
                if neighbour is not None and neighbour not in paths:
                    paths[neighbour] = [*paths[area], neighbour]
                    queue.append(neighbour)
        return paths.get(goal, [start])


def main():
    socket = zmq.Context().socket(zmq.DEALER)
    socket.linger = 0
    socket.connect(os.environ.get("AFTERSHOCK_ENDPOINT", "tcp://127.0.0.1:27930"))
    socket.send(msgpack.packb({"type": "join", "version": VERSION, "name": "plain Python"}))
    while True:
        message = msgpack.unpackb(socket.recv())
        if message["type"] == "welcome":
            token, rescuer = message["token"], Rescuer(message)
        elif message["type"] == "percept":
            decision = {"type": "decision", "cycle": message["cycle"], "token": token}
            socket.send(msgpack.packb({**decision, **rescuer.decide(message)}))
        elif message["type"] == "refusal":
            sys.exit(f"Refused: {message['detail']}")
        elif message["type"] == "end":
            print(f"The score is {message['score']:.3f}")
            return


if __name__ == "__main__":
    main()
