import json
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from aftershock.launch.batch.locks import claim_cores, usable_cores
from aftershock.launch.batch.logs import KEPT_BYTES

SHORT = 'scenarios = ["small.toml"]\n'
SMALL = 'map = "tiny"\ncivilians = 4\npolice_forces = 2\nrefuges = 1\n[set]\ncycles = 4\n'


def rascal(manner):
    words = json.dumps([sys.executable, "rascal.py", manner, "{endpoint}"])
    return f'{{name = "{manner}", command = {words}, per_seat = true}}'


def noted(lab):
    family = []
    for path in lab.folder.glob("pid-*"):
        with suppress(psutil.NoSuchProcess):
            family.append(psutil.Process(int(path.name[4:])))
    return family


def test_an_entrant_that_crashes_hangs_or_babbles_costs_only_itself(lab):
    lab.write("small.toml", SMALL)
    teams = ", ".join(map(rascal, ("crash", "hang", "babble", "spy")))
    lab.write("t.toml", f"{SHORT}seeds = 1\nthink_time = 0.3\nconnect_time = 4\nteams = [{teams}]")

    result = json.loads(lab.run("tournament t.toml --out out --json")[0])

    crash, hang, babble, spy = lab.rows()
    assert [(row["score"], row["points"]) for row in (crash, babble)] == [("0.0", "1")] * 2
    assert (crash["problem"], babble["problem"]) == ("ended before the match began", "took no seat in 4 s")
    assert (hang["finished"], hang["missed_turns"], spy["missed_turns"]) == ("true", "6", "0")
    assert {row["team"] for row in result["standings"] if row["rank"] == 1} == {"hang", "spy"}
    assert "no plan at all" in (lab.folder / "out" / crash["log"]).read_text()
    log = (lab.folder / "out" / babble["log"]).read_text()
    assert "first words" in log
    assert "bytes are left out" in log
    assert len(log) < 2 * KEPT_BYTES + 100
    assert len(list(lab.folder.glob("pid-*"))) == 12
    assert not lab.survivors(noted(lab))

    seed = spy["seed"]
    assert int(seed).bit_length() > 90
    assert result["results"][0]["seed"] == seed
    spied = [path.read_text() for path in lab.folder.glob("spied-*")]
    assert len(spied) == 2
    assert not any(seed in text or "t.toml" in text for text in spied)

    again = json.loads(lab.run("tournament t.toml --out out --json")[0])
    assert (again["played"], again["results"]) == (0, result["results"])


def test_kill_9_of_the_runner_leaves_no_process_not_even_a_daemon(lab):
    lab.write("small.toml", SMALL)
    lab.write("t.toml", f"{SHORT}think_time = 100\nteams = [{rascal('hang')}]")
    runner = lab.start("tournament t.toml --out out")
    family = lab.family_once_hung(runner) + noted(lab)

    assert "another runner" in lab.run("tournament t.toml --out out", status=2)[1]
    runner.kill()

    assert not lab.survivors(family)


def test_league_folder_precomputes_and_plays_beside_a_python_team(lab):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    aftershock = Path(sys.executable).with_name("aftershock")
    (lab.folder / "club").mkdir()
    for name, line in {
        "precompute.sh": 'echo "$@" > plans',
        "start.sh": f'cat plans; echo "$@"; {aftershock} agents --team idle --connect rcrs://$7:{port}',
    }.items():
        lab.write(f"club/{name}", f"#!/bin/sh\n{line}\n")
        (lab.folder / "club" / name).chmod(0o755)
    lab.write("small.toml", SMALL)
    teams = f'[{{league = "club", port = {port}}}, "troupe:Wanderer"]'
    lab.write("t.toml", f"{SHORT}seeds = [5]\nteams = {teams}\n")
    assert 'rules = "league"' in lab.run("tournament t.toml --out out", status=2)[1]
    lab.write("t.toml", f'{SHORT}seeds = [5]\nteams = {teams}\nrules = "league"')

    lab.run("tournament t.toml --out out")

    rows = lab.rows()
    assert [(row["team"], row["cycles_played"]) for row in rows] == [("club", "4"), ("troupe:Wanderer", "4")]
    log = (lab.folder / "out" / rows[0]["log"]).read_text()
    assert "1 1 1 1 1 1 127.0.0.1\n-1 -1 -1 -1 -1 -1 127.0.0.1\n" in log
    assert not (lab.folder / "club" / "plans").exists()
    stored = json.loads((lab.folder / "out" / rows[0]["result"]).read_text())
    assert (stored["rules"]["cycles"], stored["seed"], stored["ending"]["agent_processes"]) == (4, "5", 2)


def test_timed_matches_never_claim_more_cores_than_there_are(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    cores, held, peaks = len(usable_cores()), [], []

    def play(wanted):
        with claim_cores(wanted):
            held.append(min(wanted, cores))
            peaks.append(sum(held))
            time.sleep(0.03)
            held.remove(min(wanted, cores))

    threads = [threading.Thread(target=play, args=(wanted,)) for wanted in (1, 999, 1, 2, 999, 1)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(peaks), max(peaks)) == (6, cores)
