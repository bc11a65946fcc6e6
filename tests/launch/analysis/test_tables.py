import csv
import io

import pandas
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from aftershock.kernel.recording import Recording
from aftershock.launch.analysis.csv_files import as_text, write_tables
from aftershock.launch.analysis.tables import COLUMNS, USUAL, read_tables
from aftershock.protocol.comms import TELL
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import Decision, Speak
from aftershock.protocol.settings import apply_settings
from staged import BRIGADE, HOSPITAL, MARKUP, MEDIC, REPORT, RULES, SCOUT, SCRIPT, STATION, record


def frames(path, names=COLUMNS):
    return {name: pandas.DataFrame(table) for name, table in read_tables(path, names).items()}


def relays(folder, script, **settings):
    path, _ = record(folder, script, apply_settings(RULES, settings))
    messages = frames(path, ["messages"])["messages"].dropna(subset="relay")
    return dict(zip(messages.sender, messages.relay, strict=True))


def tell(data):
    return Decision(messages=(Speak(TELL, data),))


def test_pandas_reads_the_files_as_the_same_tables_that_python_gives(shell, staged):
    shell.run(f"export {staged[0]} --out tables")
    assert {path.stem for path in (shell.folder / "tables").iterdir()} == set(USUAL)
    for name, expected in frames(staged[0], USUAL).items():
        read = pandas.read_csv(shell.folder / "tables" / f"{name}.csv")
        for column in {"team", "note"} & set(read):
            read[column] = read[column].str.removeprefix("'")
        assert read.to_csv() == expected.to_csv()


def test_the_tables_tell_what_happened(staged):
    tables = frames(staged[0])
    with Recording(staged[0]) as recording:
        assert list(tables["cycles"].score) == [cycle.score for cycle in recording.cycles()]
    assert len(tables["people"]) == 4 * 12
    assert tables["people"].set_index(["cycle", "person"]).position[12, SCOUT] == 3

    commands = tables["commands"].set_index(["cycle", "agent"])
    assert list(commands.loc[(1, SCOUT), ["action", "action_target", "note"]]) == ["move", 5, MARKUP]
    assert set(commands.refused[1, BRIGADE].split()) == {"out_of_range", "message_size"}
    assert not commands.decided[3, MEDIC]
    assert list(tables["cycles"].missed_turns[:3]) == [3, 4, 4]

    messages = tables["messages"].set_index(["cycle", "sender"]).sort_index()
    report = messages.loc[1, SCOUT].squeeze()
    assert (bytes.fromhex(report.data[2:]), report.heard, report.heard_cycle) == (REPORT, 2, 2)
    assert messages.loc[1, BRIGADE].squeeze().outcome == "size"
    assert set(tables["deliveries"].query(f"message == {report.message}").listener) == {MEDIC, HOSPITAL}
    assert list(tables["channels"].query("name == 'tell'").bytes[:3]) == [318, 19, 2]


@given(st.text() | st.from_regex(r"[-+=@ .\deE]{1,6}", fullmatch=True))
@example("NA")
@example("None")
@example("true")
@example("-Infinity")
@example("1.#QNAN")
@example("<NA>")
@example("a\0b\rc")
def test_any_note_stays_text_for_pandas_and_spreadsheets(note):
    note = note or "x"
    file = io.StringIO(newline="")
    csv.writer(file).writerows([("cycle", "note"), (1, as_text(note))])
    cell = pandas.read_csv(io.StringIO(file.getvalue(), newline="")).note[0]

    assert cell.removeprefix("'") == note.replace("\0", "\N{SYMBOL FOR NULL}")
    assert cell[0] not in "=+-@\t\r"


def test_plain_words_are_left_as_they_are():
    assert [as_text(note) for note in ("digging", "3 to go", "none left")] == [
        "digging",
        "3 to go",
        "none left",
    ]


@pytest.mark.parametrize("delay", [0, 2])
def test_a_relay_is_told_by_its_bytes_or_for_a_centre_by_its_timing(tmp_path, delay):
    script = {1 + (cycle - 1) * (1 + delay): decisions for cycle, decisions in SCRIPT.items()}
    assert relays(tmp_path, script, **{"comms.tell.delay": delay}) == {
        HOSPITAL: "repeats",
        STATION: "follows",
    }


def test_a_platoon_relays_only_bytes_that_it_heard_and_only_to_newcomers(tmp_path):
    said = Decision(messages=(Speak(0, REPORT),))
    assert relays(tmp_path, {1: {SCOUT: tell(REPORT)}, 2: {MEDIC: said}}) == {MEDIC: "repeats"}
    assert relays(tmp_path, {1: {SCOUT: tell(b"other words")}, 2: {MEDIC: said}}) == {}
    assert relays(tmp_path, {1: {SCOUT: tell(REPORT)}, 2: {MEDIC: tell(REPORT)}}) == {}
    assert relays(tmp_path, {1: {SCOUT: tell(REPORT), MEDIC: said}}) == {}


def test_load_counts_what_competes_for_a_platoons_hearing(tmp_path):
    flood = Decision(messages=(Speak(TELL, b"x"),) * 3)
    tables = frames(record(tmp_path, {1: {SCOUT: flood, HOSPITAL: flood}})[0])

    assert list(tables["channels"].query("cycle == 1 and name == 'tell'")[["load", "limit"]].iloc[0]) == [
        6,
        4,
    ]
    assert list(tables["deliveries"].query("outcome == 'hear_limit'").listener) == [MEDIC, MEDIC]


def test_a_cut_recording_gives_its_whole_cycles_and_says_so(shell, staged):
    with pytest.warns(UserWarning, match="ends after cycle 5"):
        assert read_tables(staged[1])["cycles"]["cycle"] == [1, 2, 3, 4, 5]
    assert "ends after cycle 5" in shell.run(f"export {staged[1]} --out cut --table cycles")[1]


def test_export_replaces_its_own_tables_and_no_one_elses(staged, tmp_path):
    def export(names=USUAL):
        with Recording(staged[0]) as recording:
            write_tables(recording, tmp_path, names)

    (tmp_path / "people.csv").write_text("name,phone\n")
    with pytest.raises(InputError, match=r"people\.csv: this exists"):
        export()
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("people.csv", "name,phone\n")]
    for _ in range(2):
        export(["cycles"])
    with pytest.raises(InputError, match="did you mean 'cycles'"):
        export(["cycle"])
