"""Play across a bad network: `python benchmarks/network.py [SCENARIO]`. It needs Linux, root and iproute2.

The kernel and the team each get a network namespace. Their only link is a pair of TUN devices, between which
this script carries IP packets, so TCP meets the faults as it would on a wire, and `tc netem` is not needed.
"""

import argparse
import fcntl
import json
import os
import random
import select
import struct
import subprocess
import sys
import tempfile
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from aftershock.kernel.opening import open_recording

AFTERSHOCK = str(Path(sys.executable).with_name("aftershock"))
ADDRESSES = {"kernel": "10.0.0.1", "team": "10.0.0.2"}
ENDPOINT = f"tcp://{ADDRESSES['kernel']}:27930"
TUNSETIFF, BARE_IP_PACKETS = 0x400454CA, 0x1001
PARTITION_AFTER_PACKETS = 600
"""Well into a match on `tiny`."""


class Link(NamedTuple):
    delay_s: float = 0
    """Each way, as is the loss."""
    loss: float = 0
    partition_s: float = 0
    think_time_s: float | None = None


LINKS = {
    "clean": Link(),
    "delay": Link(0.05),
    "loss": Link(0.05, 0.05),
    "short-partition": Link(0.05, 0, 5),
    "long-partition": Link(0.05, 0, 25),
    "loss-timed": Link(0.05, 0.05, 0, 1),
    "partition-timed": Link(0.05, 0, 2, 1),
}


def make_host(stack: ExitStack, side: str) -> tuple[list[str], int]:
    """The words that run a command there, and its end of the link."""
    name = f"as{os.getpid()}{side}"
    subprocess.run(["ip", "netns", "add", name], check=True)
    stack.callback(subprocess.run, ["ip", "netns", "delete", name])
    end = os.open("/dev/net/tun", os.O_RDWR)
    stack.callback(os.close, end)
    fcntl.ioctl(end, TUNSETIFF, struct.pack("16sH22x", name.encode(), BARE_IP_PACKETS))
    for line in (
        f"link set {name} netns {name}",
        f"-n {name} address add {ADDRESSES[side]}/24 dev {name}",
        f"-n {name} link set {name} up",
    ):
        subprocess.run(["ip", *line.split()], check=True)
    return ["ip", "netns", "exec", name], end


def carry(ends: list[int], link: Link, kernel: subprocess.Popen, team: subprocess.Popen) -> tuple[int, int]:
    """Until both have exited. Returns the packets that were offered and dropped."""
    draws, under_way = random.Random(1), deque()
    offered, dropped, healed_s = 0, 0, 0.0
    while kernel.poll() is None or team.poll() is None:
        if kernel.poll() or team.poll():
            break
        wait_s = max(under_way[0][0] - monotonic(), 0) if under_way else 0.1
        for end in select.select(ends, [], [], wait_s)[0]:
            packet, now_s = os.read(end, 1 << 16), monotonic()
            offered += 1
            if offered == PARTITION_AFTER_PACKETS:
                healed_s = now_s + link.partition_s
            if now_s < healed_s or draws.random() < link.loss:
                dropped += 1
            else:
                under_way.append((now_s + link.delay_s, ends[1 - ends.index(end)], packet))
        while under_way and under_way[0][0] <= monotonic():
            os.write(*under_way.popleft()[1:])
    return offered, dropped


def play(scenario: str, link: Link) -> list[object]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        options = {"cwd": folder, "env": {**os.environ, "XDG_STATE_HOME": str(folder)}}
        subprocess.run([AFTERSHOCK, "keys", "keys", "red"], check=True, stdout=subprocess.DEVNULL, **options)
        timing = ["--think-time", str(link.think_time_s)] if link.think_time_s else []
        lines = {
            "kernel": ["kernel", scenario, "--seed", "101", "--json", "--bind", ENDPOINT, *timing],
            "team": ["agents", "--team", "greedy", "--connect", ENDPOINT],
        }
        ends, processes = [], []
        for (side, line), key in zip(lines.items(), ("kernel", "red"), strict=True):
            there, end = make_host(stack, side)
            command = [*there, AFTERSHOCK, *line, "--key", f"keys/{key}.key"]
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, **options))
            stack.callback(process.kill)
            ends.append(end)
            processes.append(process)
        kernel, team = processes
        offered, dropped = carry(ends, link, kernel, team)
        if kernel.poll() != 0:
            sys.exit("The match did not end; see the messages above.")
        result = json.load(kernel.stdout)
        with open_recording(folder / result["recording"]) as recording:
            answered = [len(cycle.decisions) for cycle in recording.cycles()]
    return [
        f"{dropped} of {offered}",
        f"{result['wall_s'] - result['first_cycle_s']:.1f}",
        result["missed_turns"],
        f"{answered[-1]} of {answered[0]}",
        f"{result['score']:.2f}",
        result["state_hash"][:8],
        team.returncode,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="tiny")
    parser.add_argument("--links", nargs="+", choices=LINKS, default=list(LINKS))
    arguments = parser.parse_args()
    print(
        "| link | packets dropped | s after cycle 1 | missed | last answered | score | hash | team's exit |"
    )
    print("|---" * 8 + "|", flush=True)
    for name in arguments.links:
        print("|", " | ".join(map(str, [name, *play(arguments.scenario, LINKS[name])])), "|", flush=True)


if __name__ == "__main__":
    main()
