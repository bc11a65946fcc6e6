import gzip
import json
import re

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from aftershock.agents.methods.decpomdp import lines, reader
from aftershock.agents.methods.decpomdp.problems import broadcast_channel
from aftershock.agents.methods.decpomdp.reader import read_dpomdp
from aftershock.launch.commands.solve import solve
from aftershock.protocol.errors import InputError

TABLES = ("start", "transition", "observation", "reward")
HEAD = "agents: 2\ndiscount: 1\nvalues: reward\nstates: a b c\nstart: a\n"
HEAD += "actions:\nx y\n3\nobservations:\n2\nu v\n"
SOUND = HEAD + "T: * :\nidentity\nO: * :\nuniform\n"
"""Fifteen lines."""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("reader") / "mon problème.dpomdp"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_dpomdp(path)

    return read


def same_tables(one, other):
    return all(np.allclose(getattr(one, name), getattr(other, name), rtol=0, atol=1e-12) for name in TABLES)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text.rstrip(),
        lambda text: text.replace(" ", "\t").replace("\n", " \n\n  "),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: re.sub(" *: *", ":", text),
        lambda text: text.replace("\n", " # 虎: ñ\n"),
        lambda text: ("# café\n" + text).encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("agents: 2", "agents: ann, bob").replace("start:\n", "start: "),
        lambda text: text.replace("listen listen :\n", "0\n").replace("0.0225\n0.0225", "2.25E-2 +.0225"),
    ],
)
def test_a_file_reads_the_same_however_it_is_saved(read, tiger_file, tiger, resave):
    assert same_tables(read(resave(tiger_file.read_text())), tiger)


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("start: 2", [0, 0, 1]),
        ("start: b", [0, 1, 0]),
        ("start:\n0.2 0.8 0", [0.2, 0.8, 0]),
        ("start: 0.33333 0.33333 0.33333", [1 / 3] * 3),
        ("start include: a 2", [0.5, 0, 0.5]),
        ("start exclude: a", [0, 0.5, 0.5]),
    ],
)
def test_each_form_of_start(read, line, start):
    assert read(SOUND.replace("start: a", line)).start == pytest.approx(start)


def test_later_lines_overwrite_and_the_last_agent_varies_fastest(read):
    model = read(SOUND + "T: y 1 : a :\n0 .5 .5\nT: 5 : b : * : 0\nT: 5 : 1 : a : 1\nO: x * : c :\n0 1 0 0\n")
    assert model.transition[4, 0].tolist() == [0, 0.5, 0.5]
    assert model.transition[5, 1].tolist() == [1, 0, 0]
    assert model.observation[:, 2, 1].tolist() == [1, 1, 1, 0.25, 0.25, 0.25]


def test_rewards_are_averaged_over_the_state_reached_and_what_is_observed(read):
    model = read(
        SOUND + "T: 0 : a :\n0 .25 .75\nR: * : * : * : * : 1\nR: * : * : b : * : 5\nR: 0 : a : c : 1 * : 9\n"
        "R: 1 : c : c :\n4 0 0 8\nR: 2 : b :\n0 0 0 0\n1 2 3 4\n0 0 0 0\n"
    )
    assert model.reward[:3].tolist() == [[0.25 * 5 + 0.75 * 5, 5, 1], [1, 5, 3], [1, 2.5, 1]]


def test_the_channel_built_in_code_is_the_published_one(samples):
    assert same_tables(read_dpomdp(samples / "broadcastChannel.dpomdp"), broadcast_channel())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the file ends before 'agents:'"),
        (SOUND.replace("discount: 1\n", ""), "line 2: expected 'discount:'"),
        (SOUND.replace("discount: 1", "discount: 0,9"), "line 2: expected one number, not '0,9'"),
        (SOUND.replace("a b c", "a b a"), "line 4: two states are called 'a'"),
        (SOUND.replace("start: a", "start: .5 .4 0"), "line 5: the start probabilities sum to 0.9"),
        (SOUND.replace("x y\n", ""), "line 8: expected actions"),
        (HEAD + "T: * :\nidentity\n", "line 13: .* O for action 'x 0' and next state 'a' is not given"),
        (
            SOUND + "\n# note\nT: y 2 : b : a : 0.5\n",
            "line 18: T for action 'y 2' and state 'b'.* sums to 1.5",
        ),
        (SOUND + "T: yy 0 : a : a : 1", "line 16: agent 1 has no action 'yy'; did you mean 'y'"),
        (SOUND + "T: 6 : a : a : 1", "line 16: there is no joint action 6"),
        (SOUND + "T: * : a : a : -1", "line 16: '-1' is out of range"),
        (SOUND + "R: * : a : * : * : nan", "line 16: expected one number"),
        (SOUND + "R: * : a : 5", "line 16: the file ends before the last 11 of 12 numbers"),
        (SOUND + "T: * : a :\n1 0\nO: * :\nuniform", "line 18: 3 numbers are needed"),
        (SOUND + "T: * : a :\n1 0 0 0", "line 17: only 3 numbers are needed"),
        (SOUND + "states: 3", "line 16: .* give it once"),
        (SOUND.replace("a b c", "9" * 5000), "line 4: the number of states must be from 1 to"),
        (SOUND.replace("a b c", "6000"), "line 4: this needs a table of 36,000,000 entries"),
        (SOUND + "\0", "binary data"),
        (gzip.compress(SOUND.encode(), mtime=0)[:-9], "gzip data is damaged"),
    ],
    ids=range(20),
)
def test_a_fault_is_named_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_gzip_bomb_is_refused(read):
    with pytest.raises(InputError, match="unpacked, it is over the limit"):
        read(gzip.compress(b"\n" * 2**20) * (1 + lines.MAX_BYTES // 2**20))


def test_short_lines_cannot_ask_for_endless_work(read, monkeypatch):
    monkeypatch.setattr(reader, "MAX_WRITES", 1_000)
    with pytest.raises(InputError, match="line 32: the lines so far set over 1,000 entries"):
        read(SOUND + "T: * : * : * : 0\n" * 100)


WORDS = [
    "",
    ":",
    "*",
    "\n",
    "#",
    "0",
    "1",
    "7",
    "-1",
    "1e999",
    "²",
    "٣",
    "uniform",
    "identity",
    "T",
    "R",
    "left",
]


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from(WORDS)), max_size=3))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(read, tiger_file, edits):
    words = re.findall(r"\S+|\s", tiger_file.read_text().split("\n", 2)[2])
    for place, word in edits:
        words[place % len(words)] = word
    refusal = None
    try:
        read("".join(words))
    except InputError as error:
        refusal = str(error)
    assert refusal is None or re.search(r"dpomdp, line \d+.*; \w", refusal)


def run(*arguments):
    return CliRunner().invoke(solve, list(map(str, arguments)))


def test_solve_prints_the_value_and_the_policies(tiger_file):
    printed = run(tiger_file, "--horizon", 3).stdout
    assert re.match(r"Value: 5.19081[23] \(optimal\)", printed)
    assert re.search(r"Agent 2\n  1.1 +listen +hear-left -> 2.1, hear-right -> 2.2\n", printed)


def test_solve_gives_costs_as_costs_and_takes_a_discount(tmp_path):
    path = tmp_path / "cost.dpomdp"
    path.write_text(SOUND.replace("reward", "cost") + "R: * : * : * : * : 7\nR: y 1 : * : * : * : 4\n")

    facts = json.loads(run(path, "--horizon", 2, "--discount", 0.5, "--method", "jesp", "--json").stdout)

    assert (facts["value"], facts["optimal"], facts["values"]) == (6, False, "cost")
    assert [policy["1.1"]["action"] for policy in facts["policies"]] == ["y", "1"]


@pytest.mark.parametrize("options", [["--discount", "nan"], ["--restarts", 5], ["--time-limit", 0]])
def test_solve_refuses_options_that_make_no_sense(tiger_file, options):
    assert run(tiger_file, "--horizon", 2, *options).exit_code == 2
