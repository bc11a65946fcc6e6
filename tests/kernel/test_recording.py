import msgpack
import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel import recording as recordings
from aftershock.kernel.recording import FORMAT, SIMULATED, Header, Outcome, Recorder, Recording
from aftershock.kernel.records import Changes
from aftershock.kernel.simulation import Simulation
from aftershock.kernel.verify import first_difference
from aftershock.protocol.actions import Move
from aftershock.protocol.city import Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import Decision
from towns import CALM, scenario


@pytest.fixture(scope="module")
def match():
    played = scenario((Role.POLICE_FORCE, 1), (Role.CIVILIAN, 103), rules=replace(CALM, cycles=5))
    simulation = Simulation(played)
    header, cycles = Header("0", SIMULATED, "a/../team", played, simulation.start), []
    while not simulation.finished:
        simulation.step({1001: Decision(Move((simulation.cycle, simulation.cycle + 1)))})
        cycles.append(simulation.record)
    return header, cycles, Outcome(True, 5, simulation.score, 1, simulation.state_hash, {})


def write(folder, header, cycles, outcome):
    """The path, and the file's size after the header and after each cycle."""
    recorder = Recorder(folder, header)
    sizes = [recorder.path.stat().st_size]
    for cycle in cycles:
        recorder.add(cycle)
        sizes.append(recorder.path.stat().st_size)
    recorder.close(outcome)
    return recorder.path, sizes


def read(path):
    with Recording(path) as recording:
        return recording.header, list(recording.cycles()), recording.outcome


def verify(folder, *match):
    with Recording(write(folder, *match)[0]) as recording:
        return first_difference(recording, lambda cycle: None)


@pytest.fixture(scope="module")
def written(match, tmp_path_factory):
    return write(tmp_path_factory.mktemp("runs"), *match)


def test_recording_reads_back_as_written(match, written):
    assert read(written[0]) == match


def test_recording_needs_only_zstandard_and_msgpack(written):
    unpacker = msgpack.Unpacker(zstandard.open(written[0]), strict_map_key=False)
    assert [record.get("type") for record in unpacker] == [None, "header", *["cycle"] * 5, "outcome"]


def test_run_never_overwrites_another_or_leaves_its_folder(match, tmp_path):
    paths = {write(tmp_path, *match)[0] for _ in range(3)}
    assert len(paths) == 3
    assert set(tmp_path.iterdir()) == paths


def test_file_cut_anywhere_opens_up_to_its_last_whole_cycle(match, written, tmp_path):
    path, sizes = written
    for size in {*range(sizes[0], sizes[-1] + 5, 7), *sizes}:
        (tmp_path / "cut").write_bytes(path.read_bytes()[:size])
        whole = sum(end <= size for end in sizes[1:])
        with Recording(tmp_path / "cut") as recording:
            assert list(recording.cycles()) == match[1][:whole]
            assert f"cut short: it ends after cycle {whole} of 5" in recording.shortfall


@given(st.data())
def test_flipped_bit_is_never_read_as_another_whole_match(match, written, data):
    path, _ = written
    content = bytearray(path.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= 1 << data.draw(st.integers(0, 7))
    path.with_name("flipped").write_bytes(content)
    try:
        found = read(path.with_name("flipped"))
    except InputError:
        return
    assert found == match or found[2] is None


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not an Aftershock recording"),
        (b"<html>", "not an Aftershock recording"),
        (zstandard.compress(b"a text"), "not an Aftershock recording"),
        (zstandard.compress(msgpack.packb({"format": FORMAT, "version": 2})), "format 2 .* upgrade"),
    ],
)
def test_other_file_gets_a_plain_error(tmp_path, content, message):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(InputError, match=message):
        Recording(tmp_path / "file")


def test_endless_record_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(recordings, "MAX_RECORD_BYTES", 1 << 20)
    start = msgpack.packb({"format": FORMAT, "version": 1}) + b"\xdd\x00\x1f\xff\xff"
    (tmp_path / "bomb").write_bytes(zstandard.compress(start + bytes(3 << 19)))
    with pytest.raises(InputError, match="larger than the limit"):
        Recording(tmp_path / "bomb")


def test_true_recording_verifies(match, tmp_path):
    assert verify(tmp_path, *match) is None


@pytest.mark.parametrize(
    ("forgery", "part"),
    [({"decisions": {}}, "state_hash"), ({"changes": Changes()}, "changes"), ({"score": 99.0}, "score")],
)
def test_verify_names_the_first_cycle_that_differs(match, tmp_path, forgery, part):
    header, cycles, outcome = match
    forged = [*cycles[:2], *(replace(cycle, **forgery) for cycle in cycles[2:])]
    difference = verify(tmp_path, header, forged, outcome)
    assert difference.cycle == 3
    assert part in difference.parts


def test_verify_checks_the_final_score(match, tmp_path):
    header, cycles, outcome = match
    assert verify(tmp_path, header, cycles, replace(outcome, score=99.0)) == (5, ("final score",))


def test_converted_log_cannot_be_verified(match, tmp_path):
    with pytest.raises(InputError, match="league log"):
        verify(tmp_path, replace(match[0], origin="league log"), *match[1:])
