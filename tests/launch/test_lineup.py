import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from aftershock.kernel.opening import open_recording
from aftershock.kernel.simulation import Simulation
from aftershock.launch.commands.new_team import new_team
from aftershock.launch.lineup import Lineup, Program, parse_guests
from aftershock.launch.matches import Setup, run_match
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import SERVICE_OF, Role
from aftershock.protocol.errors import InputError

SCENARIO = load_blueprint("tiny", None, {"cycles": 6}).draw(1)
SEATS = Simulation(SCENARIO).seats
PUPIL = Program((sys.executable, str(Path(__file__).with_name("pupil.py")), "none"))
DIARIST = """
from aftershock.agents.sdk import Agent
from aftershock.protocol.messages import Decision

class Diarist(Agent):
    def think(self, percept):
        self.log.info("I am %d, in Kōbe", self.seat.id)
        if percept.cycle in (2, 3):
            raise KeyError("no plan")
        return Decision()

class Pauser(Agent):
    def think(self, percept):
        if self.seat == self.briefing.seats[0] and percept.cycle > 1:
            breakpoint()
        return Decision()
"""


@pytest.fixture
def diarist(tmp_path, monkeypatch):
    (tmp_path / "diarist.py").write_text(DIARIST, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def test_the_narrowest_name_of_a_seat_decides():
    first, second = (seat.id for seat in SEATS if seat.role is Role.POLICE_FORCE)
    guests = parse_guests(
        [f"{first}=greedy+flood", "police_force=greedy+silent", " police , fire = idle"], []
    )

    assigned = Lineup("greedy", guests).assign(SEATS)

    assert (assigned.pop(first), assigned.pop(second)) == ("greedy+flood", "greedy+silent")
    for seat in SEATS:
        if seat.id in assigned:
            assert assigned[seat.id] == ("greedy" if SERVICE_OF[seat.role] == "ambulance" else "idle")


@pytest.mark.parametrize(
    ("teams", "commands", "told"),
    [
        (["idle"], [], "write SEATS=TEAM"),
        (["polise=idle"], [], "did you mean 'police'"),
        (["police=idel"], [], "did you mean 'idle'"),
        (["123456=idle"], [], "no seat for '123456'"),
        (["fire=idle"], ["fire=true"], "given twice"),
        ([], ["fire=no-such-program"], "there is no program"),
        ([], ["fire=true 'open"], "quote it"),
    ],
)
def test_a_mistake_in_the_lineup_is_named(teams, commands, told):
    with pytest.raises(InputError, match=told):
        Lineup("greedy", parse_guests(teams, commands)).assign(SEATS)


def test_mixed_teams_play_their_own_seats_and_log_alike_in_and_out_of_process(tmp_path, diarist):
    police = [seat for seat in SEATS if SERVICE_OF[seat.role] == "police"]
    results = [
        run_match(
            SCENARIO,
            "greedy",
            Setup(tmp_path, logs=tmp_path / str(in_process)),
            in_process=in_process,
            guests={"police": "diarist:Diarist"},
        )
        for in_process in (True, False)
    ]

    assert results[0].state_hash == results[1].state_hash
    for result in results:
        assert result.team == "greedy, police=diarist:Diarist"
        assert result.missed_by_cause == {"error": 2 * len(police)}
        assert len(list(Path(result.logs).iterdir())) == len(police)
        for seat in police:
            log = Path(result.logs, f"{seat.role}-{seat.id}.log").read_text(encoding="utf-8")
            assert log.count("I am") == log.count(f"I am {seat.id}, in Kōbe") == 6
            assert log.count("KeyError: 'no plan'") == 2
            assert "cycle 6 INFO" in log


def test_a_program_that_asks_for_any_seat_gets_the_one_meant_for_it(tmp_path):
    guests = {"police_force": PUPIL, "fire_station": PUPIL}

    result = run_match(SCENARIO, "idle", Setup(tmp_path, logs=tmp_path / "logs"), guests=guests)

    assert result.missed_turns == 0
    assert {log.name: log.read_text() for log in Path(result.logs).iterdir()} == {
        f"{seat.role}-{seat.id}.log": f"seated as {seat.id}\n" for seat in SEATS if seat.role in guests
    }
    with open_recording(result.recording) as recording:
        assert all(len(cycle.decisions) == len(SEATS) for cycle in recording.cycles())


def test_a_program_that_dies_before_it_joins_is_shown_with_its_last_words(tmp_path):
    guests = {"all": Program(("sh", "-c", "echo cannot reach {endpoint}; exit 7"))}

    with pytest.raises(InputError, match=r"(?s)status 7 before it joined.*\ncannot reach (ipc|tcp)://"):
        run_match(SCENARIO, setup=Setup(tmp_path, logs=tmp_path), guests=guests)


def test_a_breakpoint_stops_in_the_agent_and_quitting_ends_the_match(diarist):
    line = "-m aftershock.launch run tiny --team diarist:Pauser --in-process"
    typed = "p 1000 + percept.cycle\ncontinue\np 1000 + percept.cycle\nquit\ny\n"

    done = subprocess.run([sys.executable, *line.split()], input=typed, capture_output=True, text=True)

    assert "(Pdb) 1002" in done.stdout
    assert "(Pdb) 1003" in done.stdout
    assert done.returncode == 130
    assert "The recording so far" in done.stderr


def test_new_team_overwrites_nothing(tmp_path):
    (tmp_path / "test_my_team.py").write_text("mine")

    result = CliRunner().invoke(new_team, [str(tmp_path)])

    assert isinstance(result.exception, InputError)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("test_my_team.py", "mine")]
