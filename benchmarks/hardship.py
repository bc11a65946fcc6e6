"""A team on generated cities that lack something: whether anyone stays stuck, or idles beside known work.

A crash ends the run with its traceback.
"""

import math
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click

from aftershock.agents.beliefs import Beliefs
from aftershock.kernel.simulation import Simulation
from aftershock.launch.rehearsal import Rehearsal
from aftershock.maps.load import load_blueprint
from aftershock.protocol.actions import Move, Rest
from aftershock.protocol.city import PLATOONS, Role
from aftershock.protocol.settings import parse_assignments

USUAL = "--size 1200 --agents 12 --civilians 120 --cycles 200"
CASES = {
    "250 platoons": ("--size 3000 --agents 84 --civilians 400 --cycles 120", ""),
    "no centres, heavy quake": (
        "--ambulance-centres 0 --fire-stations 0 --police-offices 0 --severity 2",
        "",
    ),
    "3 beds a refuge": ("--beds 3 --style grid", ""),
    "no radio": ("", "radio.enabled=false"),
    "radio of 100 bytes, 40% lost": ("", "radio.bandwidth=100 radio.loss=0.4"),
    "no refuge": ("--refuges 0", ""),
}
FIRES = 8
PEN_MM, STUCK_CYCLES, IDLE_CYCLES = 15_000, 40, 15


def knows_of_free_work(beliefs: Beliefs) -> bool:
    """Work for its role that it has heard nobody claim."""
    claimed, atlas = {errand.target for errand in beliefs.claims()}, beliefs.atlas
    digs, carries = beliefs.seat.role is atlas.diggers, beliefs.seat.role is Role.AMBULANCE_TEAM
    return any(
        (digs and victims.buried) or (carries and victims.stranded and atlas.refuges)
        for area, victims in beliefs.victims.items()
        if area not in claimed
    )


def play(rehearsal: Rehearsal) -> tuple[int, int, int]:
    """How many platoons were ever long stuck, were so at the end, and ever idled long."""
    simulation, agents = rehearsal.simulation, rehearsal.agents
    pens = {seat.id: (seat.x_mm, seat.y_mm) for seat in simulation.seats if seat.role in PLATOONS}
    penned, idled, stuck, idlers = Counter[int](), Counter[int](), set(), set()
    for decisions in rehearsal.cycles():
        for who, pen_mm in pens.items():
            me, action, note = simulation.percepts[who].me, decisions[who].action, decisions[who].note
            tries = isinstance(action, Move) or (isinstance(action, Rest) and note.endswith("blocked"))
            penned[who] += tries
            if math.dist(pen_mm, (me.x_mm, me.y_mm)) > PEN_MM or not me.hp or note.startswith("digging"):
                pens[who], penned[who] = (me.x_mm, me.y_mm), 0
            is_idle = note in ("patrolling", "nothing to do") and knows_of_free_work(agents[who].beliefs)
            idled[who] = idled[who] + 1 if is_idle else 0
        stuck |= (now := {who for who, cycles in penned.items() if cycles >= STUCK_CYCLES})
        idlers |= {who for who, cycles in idled.items() if cycles >= IDLE_CYCLES}
    return len(stuck), len(now), len(idlers)


@click.command(help=__doc__)
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--team", default="vanguard", show_default=True)
@click.option("--seed", default=101, show_default=True, help="Of the cities and of the matches.")
@click.option("--rules", "rule_set", default="league", show_default=True, help="Under classic there is fire.")
def main(cases: tuple[str, ...], team: str, seed: int, rule_set: str) -> None:
    click.echo(
        f"| Case | `idle` | `{team}` | Ever stuck | Stuck at the end | Ever idle |\n" + "|---" * 6 + "|"
    )
    for case in cases or CASES:
        options, settings = CASES[case]
        with tempfile.TemporaryDirectory() as folder:
            out = str(Path(folder, "city"))
            options += f" --fires {0 if rule_set == 'league' else FIRES}"
            command = f"-m aftershock.launch map generate --seed {seed} {USUAL} {options} --out".split()
            subprocess.run([sys.executable, *command, out], check=True, capture_output=True)
            scenario = load_blueprint(out, rule_set, parse_assignments(settings.split())).draw(seed)
        floor, rehearsal = Simulation(scenario), Rehearsal(scenario, team)
        while not floor.finished:
            floor.step({})
        counts = " | ".join(map(str, play(rehearsal)))
        click.echo(f"| {case} | {floor.score:.1f} | {rehearsal.simulation.score:.1f} | {counts} |")


if __name__ == "__main__":
    main()
