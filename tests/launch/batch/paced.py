"""Teams for the tests of sweeps. They leave what they have to tell in the folder $NOTES."""

import os
import subprocess
import time
from pathlib import Path

from troupe import Wanderer

NOTES = Path(os.environ["NOTES"])
matches = []


class Paced(Wanderer):
    """Notes each match that it begins, and holds the fourth and later ones until told to go on."""

    def misbehave(self, percept):
        if percept.cycle == 1:
            matches.append(self)
            assert len(matches) == 1, "a module's state has outlived its match"
            with (NOTES / "begun.log").open("a") as file:
                print(os.getpid(), file=file)
            while len((NOTES / "begun.log").read_text().split()) > 3 and not (NOTES / "go").exists():
                (NOTES / "hung").touch()
                time.sleep(0.02)


class Stuck(Wanderer):
    def misbehave(self, percept):
        if not (NOTES / "go").exists():
            subprocess.Popen(["sleep", "600"])
        while percept.cycle == 2 and not (NOTES / "go").exists():
            print("still thinking")
