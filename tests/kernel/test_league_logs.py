import lzma
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from aftershock.kernel.opening import open_recording
from aftershock.protocol.errors import InputError
from aftershock.protocol.faults import Loss


def read(path):
    with open_recording(path) as recording:
        return recording, list(recording.cycles())


def test_a_converted_log_has_the_leagues_score_and_who_heard_what(league):
    recording, cycles = read(league / "recordings" / "kobe-ait.log.xz")
    assert (len(cycles), round(recording.outcome.score, 4), recording.outcome.civilians_alive) == (
        270,
        137.0788,
        197,
    )
    assert len(cycles[9].seen) == 93
    assert any(len(fate.heard_by) > 80 for fate in cycles[8].fates)
    assert not any(fate.heard_by or fate.lost for fate in cycles[13].fates), "those percepts were not kept"


def test_the_command_converts_a_7z_log_which_cannot_be_verified(league, tmp_path):
    program = Path(sys.executable).with_name("aftershock")
    log = league / "recordings" / "test-ait.log.7z"
    path = subprocess.check_output([program, "convert", log, "--out", tmp_path], text=True).strip()
    recording, cycles = read(path)
    assert (len(cycles), recording.shortfall) == (150, None)
    assert Counter(fate.lost for cycle in cycles for fate in cycle.fates)[Loss.UNKNOWN] > 0
    verified = subprocess.run([program, "verify", path], capture_output=True, text=True)
    assert verified.returncode == 2
    assert "league log" in verified.stderr


def test_a_cut_xz_log_opens_up_to_its_last_whole_cycle(league, tmp_path):
    cut = tmp_path / "cut.log.xz"
    cut.write_bytes((league / "recordings" / "kobe-fire-idle.log.xz").read_bytes()[:200_000])
    recording, cycles = read(cut)
    assert 0 < len(cycles) < 200
    assert "cut.log.xz" in recording.shortfall


def test_a_cut_7z_log_is_refused_with_the_remedy(league, tmp_path):
    cut = tmp_path / "cut.log.7z"
    cut.write_bytes((league / "recordings" / "test-ait.log.7z").read_bytes()[:500_000])
    with pytest.raises(InputError, match=r"cut\.log\.7z.*ending \.xz"):
        read(cut)


@pytest.mark.parametrize("content", [b"", b"some text", b"\0\0\0\2\xff\xff", b"\0\0\0\0" * 9])
def test_another_compressed_file_is_refused_by_name(tmp_path, content):
    path = tmp_path / "other.xz"
    path.write_bytes(lzma.compress(content))
    with pytest.raises(InputError, match=r"other\.xz.*league log"):
        read(path)
