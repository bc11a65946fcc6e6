import sys

import pytest

from aftershock.agents.registry import load_team, locate_team
from aftershock.protocol.city import Role
from aftershock.protocol.errors import InputError
from play import A, Game

PART = """
from aftershock.agents.roles.duty import Duty, Plan
from aftershock.protocol.actions import Rest

class Nap(Duty):
    words = "zzz"

    def elsewhere(self):
        return Plan(Rest(), self.words, self.beliefs.area)
"""


def first_decision(team):
    game = Game((Role.FIRE_BRIGADE, 1))
    agent = load_team(team)(game.simulation.briefing).agent(game.simulation.seats[0], 1)
    return agent, agent.think(game.sees(A))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_team_file_plugs_in_a_part_that_lies_beside_it(tmp_path, encoding, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    folder = tmp_path / "my c++ équipe"
    folder.mkdir()
    (folder / "napping.py").write_text(PART)
    text = 'base = "greedy"\r\n[parts]\r\nsearch = { use = "napping:Nap", words = "yawn" }\r\n'
    (folder / "team.toml").write_text(text, encoding)
    assert first_decision(str(folder / "team.toml"))[1].note == "yawn"
    assert first_decision(f"{folder / 'team.toml'}+search.words=hm")[1].note == "hm"


def test_changes_follow_the_name_and_leave_the_team_itself_alone():
    changed, plain = first_decision("greedy+silent+digging.crew=7")[0], first_decision("greedy")[0]
    assert (type(changed.strategy).__name__, changed.duties["digging"].crew) == ("Silent", 7)
    assert (type(plain.strategy).__name__, plain.duties["digging"].crew) == ("Fresh", 4)


@pytest.mark.parametrize(
    ("team", "message"),
    [
        ("greedy+silnt", "did you mean 'silent'"),
        ("greedy+serch=sectors", "did you mean 'search'"),
        ("greedy+digging.crw=2", "did you mean 'crew'"),
        ("greedy+digging.crew=many", "digging.crew: Expected `int`"),
        ("greedy+search=json:JSONDecoder", "no Duty subclass"),
        ("idle+silent", "not made of parts"),
        ("absent.toml", "no such file"),
    ],
)
def test_a_mistake_in_a_name_is_told_with_its_remedy(team, message):
    with pytest.raises(InputError, match=message):
        load_team(team)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('strategy = "silent"', r"put it under \[parts\]"),
        ('base = "team.toml"', "its own base"),
        ('base = "gredy"', "did you mean 'greedy'"),
        ("format = 2", "upgrade"),
        ("[parts]\nsearch = 3", "a part's name"),
        ("[parts\n", "line 1"),
    ],
)
def test_a_mistake_in_a_team_file_names_the_file(tmp_path, text, message):
    (tmp_path / "team.toml").write_text(text)
    with pytest.raises(InputError, match=rf"team\.toml.*{message}"):
        locate_team(str(tmp_path / "team.toml"))
