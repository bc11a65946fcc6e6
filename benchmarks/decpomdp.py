"""MAA*'s optimal values and CPU times beside two other solvers', as a Markdown table.

FOLDER holds the standard .dpomdp files, which come with MADP. The discount is 1. Times leave out reading the
file and loading the compiled kernels. Exits with status 1 if a value is wrong, or if one that both other
solvers reached is not proved.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import click

from aftershock.agents.methods.decpomdp.limits import Limits
from aftershock.agents.methods.decpomdp.maa import solve_maa, warm_up
from aftershock.agents.methods.decpomdp.reader import read_dpomdp

STOPPED = "—"
LONG = {("dectiger", 9), ("dectiger", 10), ("broadcastChannel", 100)}
LISTED = {
    # Horizon, optimal value, and the CPU seconds of GMAA*-ICE and of RS-MAA*; None if it was not run.
    "dectiger": [
        (2, "-4.000000", 0.00, 0.00),
        (3, "5.190813", 0.00, 0.00),
        (4, "4.802755", 0.06, 0.02),
        (5, "7.026451", 0.33, 0.05),
        (6, "10.381625", 21, 0.15),
        (7, "9.993568", STOPPED, 2.6),
        (8, "12.217263", None, 5.0),
        (9, "15.572438", None, 26),
        (10, "15.184", None, STOPPED),
    ],
    "broadcastChannel": [
        (3, "2.990000", 0.00, 0.00),
        (4, "3.890000", 0.00, 0.01),
        (5, "4.790000", 0.00, 0.01),
        (10, "9.290000", 0.00, 0.11),
        (25, "22.881523", 0.06, 3.1),
        (50, "45.501604", 12, 22),
        (100, "90.760423", STOPPED, None),
    ],
    "recycling": [
        (3, "10.660125", 0.02, 0.01),
        (4, "13.380000", 0.04, 0.01),
        (5, "16.486000", 0.01, 0.02),
        (10, "31.863889", 0.06, 0.52),
        (20, "62.633136", 0.13, 9.1),
        (50, "154.940828", 1.6, None),
        (70, "216.479290", 22, None),
    ],
    "GridSmall": [
        (2, "0.910000", 0.00, 0.01),
        (3, "1.550444", 0.02, 0.28),
        (4, "2.241577", 7.3, 2.9),
        (5, "2.970496", STOPPED, STOPPED),
    ],
    "boxPushingUAI07": [
        (2, "17.600000", 0.00, 0.01),
        (3, "66.081000", 0.01, 0.09),
        (4, "98.593613", STOPPED, STOPPED),
    ],
}


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seconds", default=120.0, show_default=True, help="The time limit for each row.")
@click.option("--long", is_flag=True, help="Add the three rows that take more than a few seconds.")
def main(folder: Path, seconds: float, long: bool) -> None:
    warm_up()
    click.echo("| Problem | Horizon | Listed value | MAA* | CPU s | GMAA*-ICE | RS-MAA* |")
    click.echo("|---|---|---|---|---|---|---|")
    sound = True
    for name, rows in LISTED.items():
        path = next(folder.glob(f"{name}.dpomdp*"), None)
        if path is None:
            raise click.UsageError(f"{folder} holds no {name}.dpomdp")
        model = replace(read_dpomdp(path), discount=1.0)
        for horizon, listed, *others_s in rows:
            if (name, horizon) in LONG and not long:
                continue
            began_s = time.process_time()
            found = solve_maa(model, horizon, limits=Limits(seconds, 2048))
            cpu_s = time.process_time() - began_s
            slack = 10.0 ** -len(listed.partition(".")[2])
            sound &= found.value - slack <= float(listed) <= found.upper_bound + slack
            sound &= found.optimal or STOPPED in others_s or None in others_s
            value = f"{found.value:.6f}" if found.optimal else f"{found.value:.3f} to {found.upper_bound:.3f}"
            times = [f"{cpu_s:.3f}" if found.optimal else STOPPED]
            times += [f"{t:.2f}" if isinstance(t, float) and t < 1 else str(t or "") for t in others_s]
            click.echo(f"| {name} | {horizon} | {listed} | {value} | {' | '.join(times)} |")
    sys.exit(0 if sound else 1)


if __name__ == "__main__":
    main()
