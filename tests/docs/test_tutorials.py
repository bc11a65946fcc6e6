"""The tutorials, followed to the letter: their files are saved and their commands are run, in order."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import mean

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def follow(page, folder):
    """A `python` or `toml` block names its file in its first line. Only `sh` blocks are commands."""
    script = ["set -eu"]
    for language, text in BLOCK.findall((DOCS / page).read_text(encoding="utf-8")):
        if language == "sh":
            script.append(text)
        elif language in ("python", "toml"):
            name = re.match(r"# (\S+)\n", text)[1]
            script.append(f"cat > {name} <<'END_OF_FILE'\n{text}END_OF_FILE")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-c", "\n".join(script)],
        cwd=folder,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert set(re.findall(r"Missed turns +(.*)", done.stdout)) == {"0"}
    return done.stdout


def column(results, name, **wanted):
    with results.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert {row["missed_turns"] for row in rows} == {"0"}
    return [float(row[name]) for row in rows if wanted.items() <= row.items()]


def test_the_tutorial_leads_from_a_new_team_to_beating_greedy(tmp_path):
    printed = follow("tutorial.md", tmp_path)

    assert "1 passed" in printed
    logs = [path.read_text() for path in tmp_path.glob("rescuers/runs/logs/*/ambulance_team-*.log")]
    assert logs
    assert all(re.match(r"cycle 3 INFO heading for building \d+\n", log) for log in logs)
    results = tmp_path / "rescuers/runs/duel/results.csv"
    assert mean(column(results, "score", team="mine.toml")) > mean(column(results, "score", team="greedy"))


def test_the_tutorials_strategy_leaves_fewer_false_beliefs_on_a_lossy_radio(tmp_path):
    follow("strategy-tutorial.md", tmp_path)

    results = tmp_path / "runs/loss/results.csv"
    once = column(results, "belief_false_share", strategy="fresh")
    repeated = column(results, "belief_false_share", strategy="repeat:Repeat")
    assert mean(repeated) < mean(once)


def test_the_code_of_the_page_on_learning_plays(tmp_path):
    assert float(follow("rl.md", tmp_path).splitlines()[0]) > 0
