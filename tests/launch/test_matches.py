"""Whole matches through `run_match`, with real agent processes."""

import gc
import sys
from pathlib import Path

import psutil
import pytest
from msgspec.structs import replace

from aftershock.agents.mind import Mind
from aftershock.kernel.doors import table
from aftershock.kernel.recording import Recording
from aftershock.launch.matches import Setup, run_match
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import Reason
from aftershock.protocol.rules import classic
from towns import CALM, scenario, street

CYCLES, SEATS, FIRST_SEAT = 8, 4, 106


@pytest.fixture
def play(shell, monkeypatch):
    monkeypatch.chdir(shell.folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def play(team, *, seed=1, think_time_s=None, **options):
        people = (Role.POLICE_FORCE, 1), (Role.POLICE_FORCE, 2), (Role.FIRE_BRIGADE, 2), (Role.CIVILIAN, 101)
        city, rules = street(kinds={106: AreaKind.POLICE_OFFICE}), classic(replace(CALM, cycles=CYCLES))
        played = scenario(*people, city=city, rules=rules, seed=seed)
        before = psutil.Process().children()
        try:
            return run_match(played, team, Setup(think_time_s=think_time_s), **options)
        finally:
            assert psutil.Process().children() == before

    return play


def cycles_of(result):
    with Recording(result.recording) as recording:
        return list(recording.cycles())


def test_one_seed_gives_one_match_whatever_the_order_of_connections_and_replies(play):
    local = play("troupe:Wanderer", in_process=True)
    for team in ("troupe:Wanderer", "troupe:Latecomers", "troupe:Latecomers"):
        result = play(team)
        assert (result.state_hash, result.agent_processes, result.missed_turns) == (
            local.state_hash,
            SEATS,
            0,
        )
        assert cycles_of(result) == cycles_of(local)
    assert play("troupe:Wanderer", seed=2, in_process=True).state_hash != local.state_hash


def test_agents_are_spawned_where_there_is_no_fork(play):
    assert play("troupe:Forkless").state_hash == play("troupe:Wanderer", in_process=True).state_hash


@pytest.mark.parametrize("in_process", [False, True])
def test_exception_costs_only_its_turn_and_is_shown_once(play, capfd, in_process):
    result = play("troupe:Thrower", in_process=in_process)
    assert result.missed_by_cause == {"error": 2 * SEATS}
    shown = capfd.readouterr().err
    assert shown.count("KeyError: 'no such plan'") == 1
    assert 'troupe.py", line' in shown


@pytest.mark.parametrize("in_process", [False, True])
def test_malformed_decision_is_refused_with_its_reason(play, in_process):
    result = play("troupe:Garbler", in_process=in_process)
    assert result.missed_by_cause == {"malformed": 1}
    (refusal,) = cycles_of(result)[1].refusals[FIRST_SEAT]
    assert refusal.reason is Reason.MALFORMED
    assert "x_mm" in refusal.detail


def test_dead_process_is_never_waited_for(play, capfd):
    assert play("troupe:Dier").missed_by_cause == {"absent": CYCLES - 2}
    assert f"(seat {FIRST_SEAT}) was killed by signal 9" in capfd.readouterr().err


def test_process_that_dies_as_it_starts_holds_nobody_up(play):
    assert play("troupe:Stillborn").missed_by_cause == {"absent": CYCLES}


def test_hung_agent_costs_only_its_own_turns(play, monkeypatch):
    monkeypatch.setattr(table, "_LEAST_PATIENCE_S", 0)
    result = play("troupe:Hanger", think_time_s=0.7)
    assert result.missed_by_cause == {"timeout": CYCLES - 2}
    assert [len(cycle.decisions) for cycle in cycles_of(result)] == [SEATS] * 2 + [SEATS - 1] * (CYCLES - 2)


@pytest.mark.parametrize("in_process", [False, True])
@pytest.mark.parametrize(
    ("team", "cause"),
    [
        ("troupe:Unprepared", "the plans are lost"),
        ("troupe:Wonderer", "did you mean 'Wanderer'"),
        ("broken:Team", "No module named 'absent_library'"),
    ],
)
def test_team_that_cannot_start_ends_the_run_before_any_recording(play, capfd, team, cause, in_process):
    Path("broken.py").write_text("import absent_library")
    with pytest.raises(InputError, match=team) as raised:
        play(team, in_process=in_process)
    assert cause in capfd.readouterr().err + str(raised.value)
    assert not list(Path("runs").iterdir())


def test_earlier_matches_do_not_pile_up_in_one_process(tmp_path):
    scenario = load_blueprint("tiny", None, {"cycles": 2}).draw(1)
    gc.collect()
    before = sum(isinstance(held, Mind) for held in gc.get_objects())

    for _ in range(4):
        run_match(scenario, "greedy", Setup(tmp_path), in_process=True)

    assert sum(isinstance(held, Mind) for held in gc.get_objects()) - before <= 9
