from collections import Counter

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from aftershock.launch.analysis.map_check import check_map
from aftershock.launch.commands.map import map_group
from aftershock.maps.cfg import read_cfg
from aftershock.maps.generate.city import blocks_for, generate_city
from aftershock.maps.load import load_blueprint
from aftershock.maps.populate import populate
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.rules import Rules
from aftershock.protocol.settings import apply_settings
from towns import street


def generate(out, *options):
    CliRunner().invoke(
        map_group, ["generate", "--size=3x3", f"--out={out}", *options], catch_exceptions=False
    )
    return out


def test_a_generated_folder_holds_what_was_asked_for_and_is_sound(tmp_path):
    counts = "--agents=3", "--police-forces=1", "--civilians=17", "--fires=2", "--refuges=2", "--beds=4"

    check = check_map(str(generate(tmp_path, *counts, "--severity=2", "--cycles=33")), None, {}, None)

    scenario = check.scenario
    assert list(check.findings) == []
    assert Counter(person.role for person in scenario.people) == {
        Role.AMBULANCE_TEAM: 3, Role.FIRE_BRIGADE: 3, Role.POLICE_FORCE: 1, Role.CIVILIAN: 17,
    }  # fmt: skip
    assert ([area.beds for area in scenario.city.areas if area.beds], len(scenario.fires)) == ([4, 4], 2)
    asked = apply_settings(Rules(), {"severity": 2, "cycles": 33, "fire.enabled": True})
    assert replace(scenario.rules, construction=asked.construction) == asked


def test_a_scenario_file_keeps_the_floors_of_a_map_that_has_its_own(tmp_path):
    own = load_blueprint(str(generate(tmp_path / "city"))).areas
    (tmp_path / "mine.toml").write_text("map = 'city\\map'")

    assert load_blueprint(str(tmp_path / "mine.toml")).draw(5).city.areas == own


@pytest.mark.parametrize("name", ["map", "config", "scenario.toml"])
def test_nothing_is_overwritten(tmp_path, name):
    (tmp_path / name).write_text("mine")

    with pytest.raises(InputError, match="there already"):
        generate(tmp_path)

    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_counts_that_do_not_fit_write_nothing(tmp_path):
    with pytest.raises(InputError, match="lower the counts"):
        generate(tmp_path / "city", "--fires=5000")

    assert not (tmp_path / "city").exists()


def test_the_config_has_the_keys_of_the_leagues_own(tmp_path, league):
    ours, theirs = (
        read_cfg(f / "config/kernel.cfg").values for f in (generate(tmp_path), league / "maps/kobe")
    )

    unread = ("perception.standard.", "-rate.", "_inflammable", "icons.size", "scenario.human")
    assert [key for key in theirs if key not in ours and not any(part in key for part in unread)] == []


@pytest.mark.parametrize("style", ["old-town", "grid"])
def test_a_size_gives_about_so_many_areas(style):
    assert len(generate_city(*blocks_for("800", style), 1, style)) == pytest.approx(800, rel=0.25)


@pytest.mark.parametrize("size", ["big", "3", "9999999", "200x200", "-5"])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(InputError):
        blocks_for(size, "grid")


@pytest.mark.parametrize("plots", [1, 2, 6])
def test_the_usual_counts_shrink_to_fit_a_small_map(plots):
    scenario = populate("street", street(plots).areas, 1, counts={})

    assert Role.CIVILIAN in {person.role for person in scenario.people}
    assert any(area.kind is AreaKind.REFUGE for area in scenario.city.areas) == (plots > 1)


@given(st.floats(0, 9), st.floats(0.01, 1))
def test_a_higher_severity_spares_fewer_buildings_and_throws_walls_further(severity, more):
    mild, harsh = (apply_settings(Rules(), {"severity": s}).collapse for s in (severity, severity + more))

    assert sum(astuple(mild.chance.wood)) < sum(astuple(harsh.chance.wood)) <= 1 + 1e-9
    assert mild.greatest_extent < harsh.greatest_extent


def test_severity_0_is_no_quake_and_a_later_severity_replaces_the_files(tmp_path):
    (path := tmp_path / "calm.toml").write_text('map = "tiny"\nseverity = 0\ncivilians = 9')

    quake = check_map(str(path), None, {}, None).quake

    assert (quake.damaged, quake.blockades, quake.civilians_buried) == (0, 0, 0)
    assert load_blueprint(str(path), settings={"severity": "1"}).rules.collapse == Rules().collapse
