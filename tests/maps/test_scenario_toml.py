import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftershock.maps.load import BUNDLED, DEFAULT_SCENARIO, load_blueprint
from aftershock.protocol.city import CENTRE_IN, ROAD_KINDS, AreaKind, Material, Role
from aftershock.protocol.errors import InputError

TOWN = load_blueprint(DEFAULT_SCENARIO)


@pytest.fixture
def load(folder):
    def write_and_load(text, *arguments, encoding="utf-8"):
        (folder / "mine.toml").write_bytes(f'map = "map/map.gml"\n{text}'.encode(encoding))
        return load_blueprint(str(folder / "mine.toml"), *arguments)

    return write_and_load


def test_things_go_where_they_are_listed(load):
    scenario = load("refuges = [101, 102]\nbeds = [3, 4]\ncivilians = [103, 103, 2]\nfires = [104]").draw(1)

    assert {a.id: a.beds for a in scenario.city.areas if a.kind is AreaKind.REFUGE} == {101: 3, 102: 4}
    assert [(person.id, person.area) for person in scenario.people] == [(107, 103), (108, 103), (109, 2)]
    assert scenario.fires == (104,)


def test_counted_things_keep_clear_of_each_other_and_of_listed_ones(load):
    blueprint = load("refuges = [101]\nfire_stations = 2\ngas_stations = 1\nfires = 1\ncivilians = 5")

    for seed in range(10):
        scenario = blueprint.draw(seed)
        plain = {area.id for area in scenario.city.areas if area.kind is AreaKind.BUILDING}
        assert len(plain) == 2
        assert plain == {*scenario.fires, *(person.area for person in scenario.people)}


def test_nobody_is_put_where_there_is_no_way_in(load, edit):
    edit("map.gml", ' r:neighbour="106"', "")

    assert {person.area for person in load("civilians = 200").draw(1).people} == set(range(101, 106))


def test_the_users_settings_beat_the_files_which_beat_the_rule_set(load):
    text = 'rules = "league"\nseed = 8\n[set]\ncycles = 5\ncare.beds = true\nclear.rate_m2 = 1'

    blueprint = load(text, "classic", {"cycles": "6"})

    assert (blueprint.rules.cycles, blueprint.rules.clear.rate_m2, blueprint.default_seed) == (6, 1, 8)
    assert blueprint.rules.care.beds
    assert blueprint.rules.comms.say_tell
    assert not load(text).rules.comms.say_tell


def test_a_file_saved_on_windows_gives_the_same_match(load):
    clean = load("civilians = 3\n[set]\ncycles = 5\n").draw(1)

    assert load("civilians=3 # 市民\r\n[set]\r\n\tcycles = 5 \r\n", encoding="utf-8-sig").draw(1) == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("civilans = 3", "did you mean 'civilians'"),
        ("cycles = 3", r"move it under .*\[set\]"),
        ("[set]\nfires = 3", "move it above"),
        ("[set]\ncycle = 3", "did you mean 'cycles'"),
        ("civilians = 2.5", "'civilians': 2.5 is not valid"),
        ("civilians = true", "'civilians': True is not valid"),
        ("hydrants = [101]", "area 101 is a building"),
        ("fires = [999]", "no area 999"),
        ("refuges = [101]\nfire_stations = [101]", "already among refuges"),
        ("refuges = 6\ncivilians = 1", "need 7 free buildings"),
        ("refuges = 2\nbeds = [1]", "1 numbers for 2 refuges"),
        ("aftershocks = [{ time = 5, intensity = 1 }]", "a cycle, an intensity"),
        ("aftershocks = [{ cycle = 1, intensity = 1 }]", "from 2 on"),
        ('rules = "leage"', "did you mean 'league'"),
        ("version = 2", "version 1 only"),
        ("rules = league", "line 2"),
        ("fires =\N{NO-BREAK SPACE}1", r"line 2.*fires =\\xa01"),
        pytest.param("a = " + "[" * 5_000, "nested too deeply", id="nesting"),
    ],
)
def test_a_faulty_file_is_refused_with_its_key(load, text, message):
    with pytest.raises(InputError, match=rf"mine\.toml.*{message}"):
        load(text)


def test_an_unknown_scenario_suggests_a_bundled_one():
    with pytest.raises(InputError, match="did you mean 'town'"):
        load_blueprint("twon")


def test_a_setting_for_the_other_way_of_talking_is_pointed_out():
    settings = {"comms.channels.1.bandwidth": 5}

    assert "comms.model=channels" in load_blueprint("tiny", "classic", settings).notices[0]
    assert load_blueprint("tiny", "league", settings).notices == ()


@given(st.integers(0, 2**128 - 1))
def test_one_seed_gives_one_scenario_and_another_seed_another(seed):
    assert TOWN.draw(seed) == TOWN.draw(seed)
    assert TOWN.draw(seed).people != TOWN.draw(seed ^ 2**127).people


def test_no_rule_shifts_a_placement():
    def placed(scenario):
        uses = [area.kind for area in scenario.city.areas]
        return uses, Counter((person.role, person.area) for person in scenario.people), scenario.fires

    other = load_blueprint("town", "league", {"radio.loss": 0.5, "construction.floor_weights": "1"})

    assert placed(other.draw(3)) == placed(TOWN.draw(3))


def test_random_ids_are_distinct_and_leave_room_for_blockades(load):
    blueprint = load("civilians = 5000", "league")

    ids = [person.id for person in blueprint.draw(1).people]

    assert ids == sorted(set(ids))
    assert ids[0] > 106
    assert 2**30 < ids[-1] <= 2**31 - 10**7


def test_floors_and_materials_follow_their_weights():
    buildings = [a for seed in range(20) for a in TOWN.draw(seed).city.areas if a.kind not in ROAD_KINDS]

    assert sum(a.floors == 1 for a in buildings) / len(buildings) == pytest.approx(0.5, abs=0.03)
    assert sum(a.material is Material.WOOD for a in buildings) / len(buildings) == pytest.approx(
        0.75, abs=0.03
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_city_has_every_role_a_refuge_and_a_fire(name):
    scenario = load_blueprint(name).draw(1)
    kinds = {area.kind for area in scenario.city.areas}

    assert {p.role for p in scenario.people} | {CENTRE_IN[k] for k in kinds if k in CENTRE_IN} == set(Role)
    assert AreaKind.REFUGE in kinds
    assert scenario.fires


def test_the_manuals_example_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    (tmp_path / "example.toml").write_text(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0])

    assert load_blueprint(str(tmp_path / "example.toml")).rules.cycles == 150
