import shutil
import sys
from pathlib import Path

import pytest

from aftershock.launch.conformance import situations, trial
from aftershock.launch.conformance.course import Course
from aftershock.launch.lineup import Program
from aftershock.protocol.city import Role

PUPIL = Path(__file__).with_name("pupil.py")


def course(flaw, think_time_s=20):
    return Course(Program((sys.executable, str(PUPIL), flaw)), think_time_s, 60)


@pytest.mark.parametrize(
    ("flaw", "situation", "told"),
    [
        ("restless", situations.Buried, "refused as buried"),
        ("radio", situations.NoRadio, "refused as bad_channel"),
        ("first-byte", situations.EmptyMessages, "IndexError"),
        ("text", situations.CorruptMessages, "UnicodeDecodeError"),
        ("touchy", situations.Refusals, "Cycle 1: it exited with status 3"),
        ("punctual", situations.Late, "Cycle 6: it exited with status 3"),
        ("strict", situations.UnknownKey, "exited with status 4"),
    ],
)
def test_each_situation_finds_a_flaw_that_an_ordinary_match_does_not(flaw, situation, told):
    ordinary, _ = course(flaw).attempt(situations.Situation(), Role.AMBULANCE_TEAM)
    verdict, _ = course(flaw).attempt(situation(), Role.AMBULANCE_TEAM)

    assert not ordinary.faults
    assert verdict.faults
    assert told in "\n".join([*verdict.faults, *verdict.output])


@pytest.mark.parametrize(
    ("flaw", "told"),
    [("version", "speaks protocol 99"), ("float", "`$.cycle`"), ("token", "needs its token")],
)
def test_a_breach_of_the_protocol_is_named_and_ends_the_course(flaw, told):
    (verdict,) = course(flaw, think_time_s=1).verdicts()

    assert told in verdict.faults[0]


def test_a_program_that_outstays_the_match_is_told(monkeypatch):
    monkeypatch.setattr(trial, "EXIT_S", 1.5)

    *_, ending = course("stays").verdicts([Role.FIRE_STATION])

    assert ending.title == "the end of the match"
    assert "still ran" in ending.faults[0]


def test_the_command_shows_a_programs_last_words_and_exits_with_1(shell):
    shutil.copy(PUPIL, shell.folder)

    out, _ = shell.run(f"check-agent -- {sys.executable} pupil.py", status=1)

    assert "It exited with status 1 before it sent a join" in out
    assert "| IndexError" in out
