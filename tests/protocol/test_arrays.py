import subprocess
import sys

KERNEL = "from aftershock.protocol.arrays import compiled\n{}\n@compiled\ndef {}():\n    return {}\n"


def test_a_cached_kernel_is_renewed_when_one_that_it_calls_changes(tmp_path):
    (tmp_path / "outer.py").write_text(KERNEL.format("from inner import inner", "outer", "inner()"))
    for answer in ("1", "22"):
        (tmp_path / "inner.py").write_text(KERNEL.format("", "inner", answer))
        command = [sys.executable, "-c", "from outer import outer; print(outer())"]
        assert subprocess.check_output(command, cwd=tmp_path, text=True).strip() == answer
