"""Teams for the tests of whole matches. In each faulty one, the first seat is at fault."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random, SystemRandom

import numpy as np

from aftershock.agents.sdk import Agent, Team
from aftershock.protocol.actions import Move
from aftershock.protocol.messages import Decision, Speak


class Wanderer(Agent):
    """Walks and talks by its seed and by what it hears, and answers after a truly random pause."""

    def think(self, percept):
        time.sleep(SystemRandom().random() / 500)
        if self.seat == self.briefing.seats[0] and (decision := self.misbehave(percept)):
            return decision
        dice = Random(f"{self.seed} {percept.cycle} {percept.heard}")
        messages = (Speak(0, dice.randbytes(4)), Speak(1, dice.randbytes(4)))
        if percept.me is None:
            return Decision(messages=messages)
        here = next(area for area in self.briefing.city.areas if area.id == percept.me.position)
        there = dice.choice([area for area in here.neighbours if area is not None])
        return Decision(Move((here.id, np.int64(there))), messages)

    def misbehave(self, percept):
        return None


class Latecomers(Team):
    """Its agents connect in a truly random order."""

    def __init__(self, briefing):
        super().__init__(briefing)
        os.register_at_fork(after_in_child=lambda: time.sleep(SystemRandom().random() / 10))

    def agent(self, seat, seed):
        return Wanderer(self.briefing, seat, seed)


class Forkless(Team):
    def __init__(self, briefing):
        super().__init__(briefing)
        del os.fork

    def agent(self, seat, seed):
        return Wanderer(self.briefing, seat, seed)


class Thrower(Wanderer):
    def think(self, percept):
        print("chatter")
        os.write(1, b"raw chatter\n")
        if percept.cycle in (2, 3):
            raise KeyError("no such plan")
        return super().think(percept)


class Garbler(Wanderer):
    def misbehave(self, percept):
        return Decision(Move((1,), 0.5, 0.5)) if percept.cycle == 2 else None


class Dier(Wanderer):
    def misbehave(self, percept):
        if percept.cycle == 3:
            os.kill(os.getpid(), signal.SIGKILL)


class Stillborn(Wanderer):
    def __init__(self, briefing, seat, seed):
        super().__init__(briefing, seat, seed)
        if seat == briefing.seats[0]:
            os._exit(7)


class Hanger(Wanderer):
    """Hangs as badly as it can: deaf to SIGTERM, and with a child of its own."""

    def misbehave(self, percept):
        if percept.cycle == 3:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            child = subprocess.Popen(["sleep", "600"])
            Path("hung").touch()
            child.wait()


class Spy(Wanderer):
    def misbehave(self, percept):
        print("spied", [name for name in sys.modules if name.startswith("aftershock")], sys.argv)
        print("spied", os.environ["OPENBLAS_NUM_THREADS"], "threads", "987654321" in str(os.environ))


class Unprepared(Latecomers):
    def __init__(self, briefing):
        raise RuntimeError("the plans are lost")
