import csv
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def lab(shell, tmp_path_factory, monkeypatch):
    """The shell, with the test entrants, and with core locks that no other test waits for."""
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.mktemp("t")))
    monkeypatch.setenv("NOTES", str(shell.folder))
    for name in ("rascal.py", "paced.py"):
        shutil.copy(Path(__file__).with_name(name), shell.folder)

    def rows(out="out"):
        with (shell.folder / out / "results.csv").open(newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    shell.rows = rows
    shell.write = lambda name, text: (shell.folder / name).write_text(text, encoding="utf-8")
    shell.stored = lambda: sorted((shell.folder / "out").glob("matches/*/result.json"))
    return shell
