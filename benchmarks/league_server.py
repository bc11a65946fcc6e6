"""Timing an installed league server while one of our teams plays on it. `speed.py` uses this."""

import os
import shlex
import socket
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from aftershock.agents.registry import load_team
from aftershock.agents.sdk import Agent, Team
from aftershock.protocol.city import Seat
from aftershock.protocol.messages import Briefing, Decision, Percept

PROGRAM = Path(sys.executable).with_name("aftershock")
SAMPLE_EVERY_S = 0.5


class Clocked(Team):
    """Another team, whose first seat notes when each cycle begins. The server tells nobody else."""

    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        self._team = load_team(os.environ["CLOCKED_TEAM"])(briefing)

    def agent(self, seat: Seat, seed: int) -> Agent:
        agent = self._team.agent(seat, seed)
        think = agent.think

        def clocked(percept: Percept) -> Decision:
            with open(os.environ["CLOCKED_FILE"], "a") as file:
                print(percept.cycle, time.time(), file=file)
            return think(percept)

        if seat == self.briefing.seats[0]:
            agent.think = clocked
        return agent


def time_server(command: str, scenario: str, team: str, cycles: int) -> dict[str, float]:
    """CPU is that of the command and all that it starts, from the first cycle's percepts to the last's."""
    with tempfile.TemporaryDirectory() as logs:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        fields = {"map": Path(scenario).resolve(), "port": port, "logs": logs, "cycles": cycles}
        clock, started_s = Path(logs, "clock.txt"), time.time()
        server = psutil.Popen([word.format(**fields) for word in shlex.split(command)], stdout=sys.stderr)
        agents = psutil.Popen(
            [PROGRAM, "agents", "--team", "league_server:Clocked", "--connect", f"rcrs://127.0.0.1:{port}"],
            cwd=Path(__file__).parent,
            env=os.environ | {"CLOCKED_TEAM": team, "CLOCKED_FILE": str(clock)},
        )
        cpu_s: dict[psutil.Process, float] = {}
        samples = []
        try:
            while server.poll() is None and agents.poll() is None:
                resident = 0
                with suppress(psutil.Error):
                    for process in (server, *server.children(recursive=True)):
                        cpu_s[process] = sum(process.cpu_times()[:2])
                        resident += process.memory_info().rss
                samples.append((time.time(), sum(cpu_s.values()), resident))
                time.sleep(SAMPLE_EVERY_S)
        finally:
            for process in (agents, *cpu_s):
                with suppress(psutil.Error):
                    process.terminate()
            psutil.wait_procs([agents, *cpu_s], timeout=10)
        if not clock.exists():
            sys.exit(f"the league's server played no cycle of {scenario}")
        (first, first_s), (last, last_s) = np.loadtxt(clock, ndmin=2)[[0, -1]]
    times_s, cpus_s, residents = np.array(samples).T
    spent_s = np.interp(last_s, times_s, cpus_s) - np.interp(first_s, times_s, cpus_s)
    return {
        "kernel_ms_per_cycle": 1000 * spent_s / (last - first),
        "first_cycle_s": first_s - started_s,
        "command_s": last_s - started_s,
        "kernel_mb": residents.max() / 1e6,
    }
