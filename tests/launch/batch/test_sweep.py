import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import sync_playwright

from aftershock.launch.batch.entrants import Home
from aftershock.launch.batch.plan import Match
from aftershock.launch.batch.runner import Runner
from aftershock.launch.matches import Setup, run_match
from aftershock.maps.load import CITIES, load_blueprint
from aftershock.protocol.errors import InputError

PACED = 'teams = ["paced:Paced"]\nscenarios = ["own.toml"]\nseeds = 6\nreplays = 0\n[set]\ncycles = 3\n'
OWN = 'map = "map.gml"\ncivilians = 4\npolice_forces = 2\n'


def lay_out(lab):
    shutil.copy(CITIES / "tiny" / "map.gml", lab.folder)
    lab.write("own.toml", OWN)
    lab.write("s.toml", PACED)


def until(condition):
    while not condition():
        time.sleep(0.02)


def begun(lab):
    return [int(pid) for pid in (lab.folder / "begun.log").read_text().split()]


def test_a_stopped_sweep_resumes_with_no_match_lost_or_repeated(lab):
    lay_out(lab)
    for stop, status in ((signal.SIGINT, 130), (signal.SIGKILL, -9)):
        runner = lab.start("sweep s.toml --out out --jobs 1")
        family = lab.family_once_hung(runner)
        until(lambda: len(lab.stored()) == 3)
        runner.send_signal(stop)
        lab.finish(runner, status)
        assert not lab.survivors(family)
        (lab.folder / "hung").unlink()
    before = {path: path.read_bytes() for path in lab.stored()}
    lab.write("go", "")

    result = json.loads(lab.run("sweep s.toml --out out --jobs 1 --json")[0])

    assert (len(before), result["played"], len(begun(lab)), len(set(begun(lab)))) == (3, 3, 8, 3)
    assert all(path.read_bytes() == content for path, content in before.items())
    assert [(row["seed"], row["missed_turns"]) for row in lab.rows()] == [(seed, "0") for seed in "123456"]


def test_a_cluster_needs_no_shared_disk_and_outlives_a_killed_worker(lab, tmp_path_factory):
    lay_out(lab)
    elsewhere, dask = tmp_path_factory.mktemp("cluster"), Path(sys.executable).with_name("dask")
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

    def start(*words):
        command = [dask, *words, *local, "--scheduler-file", "scheduler.json"]
        lab.started.append(subprocess.Popen(command, cwd=elsewhere, stderr=subprocess.DEVNULL))
        return psutil.Process(lab.started[-1].pid)

    start("scheduler", "--port", "0")
    workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    until(lambda: (elsewhere / "scheduler.json").exists() and (elsewhere / "scheduler.json").stat().st_size)
    address = json.loads((elsewhere / "scheduler.json").read_text())["address"]
    runner = lab.start(f"sweep s.toml --out out --scheduler {address}")
    assert "6 are to play" in runner.stderr.readline()
    for name in ("paced.py", "troupe.py", "map.gml", "own.toml"):
        (lab.folder / name).unlink()
    lab.family_once_hung(runner)
    victim = psutil.Process(begun(lab)[-1]).parent()
    family = [process for worker in workers for process in worker.children(recursive=True)]
    assert victim in workers
    victim.kill()
    lab.write("go", "")

    lab.finish(runner)

    assert [(row["seed"], row["missed_turns"]) for row in lab.rows()] == [(seed, "0") for seed in "123456"]
    assert len(lab.stored()) == 6
    assert not lab.survivors(family)
    lab.run(f"verify out/{lab.rows()[-1]['recording']}")


def test_runner_gives_the_result_of_a_single_match_and_keeps_what_it_replaces(lab):
    blueprint, home = load_blueprint("tiny", settings={"cycles": 5}), Home(lab.folder)
    good = Match(blueprint, home.python_team("greedy"), 2**100)
    stuck = Match(blueprint, home.python_team("paced:Stuck"), 1, connect_time_s=0.5)
    unprepared = Match(blueprint, home.python_team("troupe:Unprepared"), 1)
    alone = run_match(blueprint.draw(2**100), "greedy", Setup(lab.folder), in_process=True)

    with Runner(lab.folder / "out", jobs=1) as runner:
        first, second, third, fourth = runner.run([stuck, good, unprepared, good])
        assert (second.ending.state_hash, fourth, runner.played) == (alone.state_hash, second, 3)
        assert (first.ending.score, third.ending.score) == (0, 0)
        assert "in misbehave" in (lab.folder / "out" / first.log).read_text()
        assert "the plans are lost" in (lab.folder / "out" / third.log).read_text()

        lab.write("go", "")
        assert runner.run([stuck]) == [first]
        assert runner.run([stuck, good], retry=True)[0].ending.score > 0
        assert (runner.played, len(lab.stored())) == (4, 4)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("results.csv", "team,mine", "did not write this"),
        ("batch.json", '{"format":"x","version":2}', "upgrade"),
    ],
)
def test_a_folder_with_other_results_is_left_alone(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=words), Runner(tmp_path):
        pass
    assert (tmp_path / name).read_text() == text


def test_report_draws_curves_links_replays_and_keeps_names_as_text(lab):
    name = "=<img src=x onerror=alert(1)>"
    lab.write(
        "s.toml",
        f'name = "{name}"\nteams = [{{name = "{name}", team = "greedy"}}]\nscenarios = "tiny"\nseeds = 2\n'
        "[set]\ncycles = 5\n[sweep]\nradio.loss = [1, 0]\nradio.output_noise = [{dropout = 0.5}]",
    )
    lab.run("sweep s.toml --out out --jobs 1")

    rows = lab.rows()
    assert {row["team"] for row in rows} == {f"'{name}"}
    assert {(row["kind"], row["strategy"], row["radio.loss"]) for row in rows} == {
        ("swept", "fresh", "0"),
        ("swept", "fresh", "1"),
        ("floor", "silent", ""),
        ("ceiling", "fresh", ""),
    }
    assert all((float(row["bytes_offered"]) == 0) == (row["kind"] == "floor") for row in rows)
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("put chromium on PATH")
    with sync_playwright() as playwright:
        page, requests = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((lab.folder / "out" / "report.html").as_uri())
        assert (page.inner_text("h1"), page.locator("img").count(), len(requests)) == (name, 0, 1)
        assert page.locator("svg polygon").count() == 1
        assert page.locator("svg [stroke-dasharray]").count() == 2
        page.get_by_role("link", name="replay").first.click()
        page.locator("canvas").first.wait_for()
