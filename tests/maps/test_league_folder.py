import shutil

import pytest
from msgspec.structs import replace

from aftershock.maps.cfg import read_cfg
from aftershock.maps.gml_writer import map_gml
from aftershock.maps.load import load_blueprint
from aftershock.maps.scenario import Aftershock
from aftershock.maps.scenario_xml import scenario_xml
from aftershock.protocol.city import AreaKind, Role, Seat
from aftershock.protocol.comms import Channel, Noise
from aftershock.protocol.errors import InputError
from aftershock.protocol.league.config import agent_config, rules_from_config
from aftershock.protocol.league.keys import SETTING_OF
from aftershock.protocol.rules import Rules, public
from aftershock.protocol.settings import apply_settings, setting_keys

END = "</s:scenario>"
SEED = "random.seed: 9"


@pytest.mark.parametrize("part", ["", "map", "map/map.gml"])
def test_the_folder_its_map_folder_or_its_map_may_be_given(folder, part):
    blueprint = load_blueprint(str(folder / part))

    assert (blueprint.name, blueprint.rules.cycles, blueprint.default_seed) == (folder.name, 40, 9)
    assert {path.name for path in blueprint.files} == {"map.gml", "scenario.xml", "kernel.cfg"}
    assert blueprint.notices == ()


def test_the_config_is_found_from_inside_the_map_folder(folder, monkeypatch):
    monkeypatch.chdir(folder / "map")

    assert load_blueprint("map.gml").rules.cycles == 40


def test_a_map_without_a_config_gets_the_default_rules(folder):
    shutil.rmtree(folder / "config")

    assert load_blueprint(str(folder)).rules == Rules()


@pytest.mark.parametrize("name", ["map.gml", "scenario.xml", "kernel.cfg"])
def test_a_missing_file_is_named(folder, name):
    next(folder.rglob(name)).unlink()

    with pytest.raises(InputError, match=f"{name}: there is no such file"):
        load_blueprint(str(folder))


def test_an_emptied_config_is_not_taken_for_the_defaults(folder):
    (folder / "config" / "kernel.cfg").write_text("")

    with pytest.raises(InputError, match="sets nothing"):
        load_blueprint(str(folder))


def test_under_league_fire_runs_only_if_the_scenario_has_fires_or_the_user_asks(folder, edit):
    assert not load_blueprint(str(folder)).rules.fire.enabled
    assert load_blueprint(str(folder), settings={"fire.enabled": "true"}).rules.fire.enabled
    assert load_blueprint(str(folder), "classic").rules.fire.enabled
    edit("scenario.xml", END, f'<s:fire s:location="103"/>{END}')
    assert load_blueprint(str(folder)).rules.fire.enabled


def test_a_building_named_twice_gets_the_use_that_the_league_applies_last(folder, edit):
    edit("scenario.xml", "<s:refuge", '<s:firestation s:location="101"/><s:refuge')

    (area,) = (a for a in load_blueprint(str(folder)).draw(1).city.areas if a.id == 101)

    assert (area.kind, area.beds) == (AreaKind.FIRE_STATION, 0)


def test_the_last_aftershock_of_a_cycle_counts_and_one_in_cycle_1_is_pointed_out(folder, edit):
    shocks = "".join(f'<s:aftershock s:time="{t}" s:intensity="{i}"/>' for t, i in ((9, 1), (1, 1), (9, 0.5)))
    edit("scenario.xml", END, shocks + END)

    blueprint = load_blueprint(str(folder))

    assert blueprint.draw(1).aftershocks == (Aftershock(9, 0.5),)
    assert ["cycle 1" in blueprint.notices[0], "replaces another" in blueprint.notices[1]] == [True, True]


def test_floors_in_the_map_are_capped_as_the_config_says(folder, edit):
    edit("map.gml", 'r:floors="1"', 'r:floors="9"')

    assert max(area.floors for area in load_blueprint(str(folder)).draw(1).city.areas) == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"102"', '"999"', "line 4, civilian: the map has no area 999"),
        ('"101"', '"1"', "line 3, refuge: area 1 is a road"),
        ("s:civilian", "s:civillian", "line 4, civillian: .*did you mean 'civilian'"),
        ("s:bedCapacity", "s:bedcapacity", "line 3, refuge: .*did you mean 'bedCapacity'"),
        ('"7"', '"-7"', "line 3, refuge: its bedCapacity is '-7'"),
        (' s:location="1"', "", "line 5, firebrigade: its location is missing"),
        ("map:scenario", "map:other", "its root is"),
        (END, "", "cut short"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_line(folder, edit, old, new, message):
    edit("scenario.xml", old, new)

    with pytest.raises(InputError, match=rf"scenario\.xml.*{message}"):
        load_blueprint(str(folder))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score.function: rescuecore2.standard.score.DiscoveryScoreFunction", "no .*DiscoveryScoreFunction"),
        ("kernel.perception.auto: rescuecore2.standard.kernel.StandardPerception", "no .*StandardPerception"),
        ("kernel.communication.auto: x.StandardCommunicationModel", "no x.StandardCommunicationModel"),
        ("kernel.commandfilters: kernel.WrongTimeCommandFilter", "cannot do without"),
        ("clear.repair.rate: 1.5", "'clear.repair.rate'.*whole number"),
        ("collapse.wall-extent.max: 0,4", "point for decimals"),
        ("collapse.wood.p-severe: 0.9", "'collapse.wood.p-severe'.*add up to 1.35"),
        ("collapse.create-road-blockages: ture", "true or false"),
        ("kernel.timesteps = 50", "'40 50'.*set twice"),
    ],
)
def test_a_config_that_we_cannot_follow_is_refused_with_its_line(folder, edit, line, message):
    edit("kernel.cfg", SEED, line)

    with pytest.raises(InputError, match=rf"kernel\.cfg, line 2, .*{message}"):
        load_blueprint(str(folder))


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ("clear.repair.rat: 20", "did you mean 'clear.repair.rate'"),
        ("resq-fire.firestation_inflammable: true", "did you mean 'resq-fire.fire_station_inflammable'"),
        ("fire.tank.maximum: 5\nresq-fire.water_capacity: 6", "differs from 'resq-fire.water_capacity'"),
    ],
)
def test_a_key_without_effect_is_pointed_out(folder, edit, line, notice):
    edit("kernel.cfg", SEED, line)

    (given,) = load_blueprint(str(folder)).notices

    assert "kernel.cfg, line 2" in given
    assert notice in given


def test_channels_come_from_the_config_alone():
    keys = {"count": "1", "0.type": "radio", "0.bandwidth": "64", "0.noise.input.failure.p": "0.5"}
    keys |= {"0.noise.output.static.use": "yes", "0.noise.output.static.p": "0.01"}

    rules = rules_from_config({f"comms.channels.{key}": value for key, value in keys.items()})

    assert rules.comms.channels == (Channel("radio", bandwidth=64, output_noise=Noise(bit_error=0.01)),)


def test_every_league_key_stands_for_a_setting():
    assert set(SETTING_OF.values()) <= set(setting_keys(Rules()))


def test_what_agents_are_told_gives_them_the_public_rules():
    told = {"clear.rate_m2": 9, "water.tank": 70, "sight.range_mm": 5, "radio.loss": 1}
    rules = apply_settings(Rules(), told | {"comms.channels.1.bandwidth": 12})

    config = agent_config(rules, [Seat(1, Role.FIRE_BRIGADE, 1, 0, 0)])

    assert rules_from_config(config) == public(rules)
    assert (config["scenario.agents.fb"], config["scenario.agents.po"]) == ("1", "0")
    assert not any("noise" in key or "timesteps" in key or "seed" in key for key in config)


def test_a_drawn_scenario_written_as_a_league_folder_reads_back_the_same(folder):
    drawn = load_blueprint("town").draw(4)
    (folder / "map" / "map.gml").write_text(map_gml(drawn.city.areas))
    (folder / "map" / "scenario.xml").write_text(scenario_xml(drawn))

    read = load_blueprint(str(folder), "classic").draw(5)

    assert (read.people, read.fires, read.aftershocks) == (drawn.people, drawn.fires, drawn.aftershocks)
    assert read.city == replace(drawn.city, name=folder.name)


def test_kobes_config_gives_exactly_the_default_rules(league):
    keys = read_cfg(league / "maps" / "kobe" / "config" / "kernel.cfg").values

    assert rules_from_config(keys) == Rules()


def test_every_league_map_loads_without_a_word(league):
    folders = sorted((league / "maps").iterdir())
    assert folders
    for path in folders:
        blueprint = load_blueprint(str(path))
        assert blueprint.notices == ()
        assert blueprint.draw(blueprint.default_seed).people


def test_geometry_matches_the_league_servers(league):
    areas = load_blueprint(str(league / "maps" / "test")).areas

    (building,) = (area for area in areas if area.id == 956)

    assert (len(areas), building.x_mm, building.y_mm, building.ground_area_m2) == (95, 120_000, 39_500, 50)
