import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from staged import record

AFTERSHOCK = Path(sys.executable).with_name("aftershock")


class Shell:
    """Runs the real command, in a folder that holds the test teams."""

    def __init__(self, folder):
        self.folder = folder
        self.started = []
        shutil.copy(Path(__file__).with_name("troupe.py"), folder)

    def start(self, line):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.started.append(subprocess.Popen([AFTERSHOCK, *line.split()], cwd=self.folder, **pipes))
        return self.started[-1]

    def run(self, line, status=0):
        return self.finish(self.start(line), status)

    def finish(self, process, status=0):
        out, err = process.communicate()
        assert process.returncode == status, err
        return out, err

    def family_once_hung(self, process):
        """All that the process has started, once `troupe.Hanger` has hung."""
        while not (self.folder / "hung").exists():
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.02)
        return psutil.Process(process.pid).children(recursive=True)

    def survivors(self, family):
        def alive(process):
            with suppress(psutil.NoSuchProcess):
                return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

        deadline_s = time.monotonic() + 10
        while (left := list(filter(alive, family))) and time.monotonic() < deadline_s:
            time.sleep(0.02)
        return left


@pytest.fixture
def shell(tmp_path):
    shell = Shell(tmp_path)
    yield shell
    for process in shell.started:
        process.kill()
        process.communicate()


@pytest.fixture(scope="session")
def staged(tmp_path_factory):
    """The recording of `staged.SCRIPT`, and a copy that is cut in the middle of cycle 6."""
    path, sizes = record(tmp_path_factory.mktemp("staged"))
    cut = path.with_name("cut.aftershock")
    cut.write_bytes(path.read_bytes()[: sizes[6] - 5])
    return path, cut
