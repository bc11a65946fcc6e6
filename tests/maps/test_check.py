import json

import pytest
from click.testing import CliRunner

from aftershock.kernel.forecast import forecast
from aftershock.kernel.simulation import Simulation
from aftershock.launch.analysis.map_check import check_map
from aftershock.launch.commands.map import map_group
from aftershock.maps.findings import Level
from aftershock.maps.load import load_blueprint

END = "</s:scenario>"


def found(path, level):
    return "\n".join(check_map(str(path), None, {}, None).findings.texts(level))


def test_a_sound_map_passes_and_gets_a_forecast(folder):
    result = CliRunner().invoke(map_group, ["check", str(folder), "--json"])

    report = json.loads(result.stdout)
    assert (result.exit_code, report["quake"]["buildings"]) == (0, 6)
    (remark,) = report["problems"]
    assert "defaults stand in for" in remark["text"]


def test_every_problem_of_every_file_is_listed_in_one_go(folder, edit):
    edit("map.gml", ' r:neighbour="106"', "")
    edit("map.gml", 'r:neighbour="105"', 'r:neighbour="77"')
    edit("map.gml", "18.0,20.0", "1.0,12.0")
    edit("map.gml", 'r:floors="1"', 'r:floors="two"')
    edit("scenario.xml", END, f'<s:fire s:location="999"/><s:hydrant s:location="103"/>{END}')
    edit(
        "kernel.cfg",
        "random.seed: 9",
        "clear.repair.rat: 2\nscore.function: x.Y\nclear.repair.rad: far\noops",
    )

    result = CliRunner().invoke(map_group, ["check", str(folder)])

    assert result.exit_code == 2
    for text in (
        "building 106: it leads to 6, which does not lead back",
        "building 106: there is no way there and back",
        "road 5: its neighbour 77 does not exist",
        "building 101: its outline crosses",
        "building 101: rcr:floors is 'two'",
        "the map has no area 999",
        "area 103 is a building",
        "line 2, key 'clear.repair.rat': nothing reads it",
        "line 3, key 'score.function': Aftershock has no x.Y",
        "line 4, key 'clear.repair.rad': 'far' is not valid",
        "line 5: cannot read 'oops'",
        "7 errors",
    ):
        assert text in result.stdout


def test_an_unreadable_node_is_blamed_once_and_nothing_that_uses_it_is(folder, edit):
    edit("map.gml", "20.0,0.0", "20;0")

    (finding,) = (f for f in check_map(str(folder), None, {}, None).findings if f.topic != "Config")

    assert "gml:coordinates are '20;0'" in finding.text


@pytest.mark.parametrize(
    ("old", "new", "level", "text"),
    [
        ('directedEdge orientation="+"', 'directedEdge orientation="-"', Level.WARNING, "has a gap"),
        ('r:neighbour="1"', 'r:neighbour="5"', Level.WARNING, "its edge to 5 does not touch"),
        ('r:neighbour="1"', 'r:neighbour="101"', Level.WARNING, "its own neighbour"),
        ("18.0,20.0", "30.0,20.0", Level.REMARK, "square metres with building 102"),
        (' r:neighbour="101"', "", Level.WARNING, "101, which is among its refuges, cannot be reached"),
    ],
)
def test_a_map_that_plays_may_still_be_amiss(folder, edit, old, new, level, text):
    edit("map.gml", old, new)

    assert text in found(folder, level)
    assert not found(folder, Level.ERROR)


def test_every_problem_of_a_scenario_file_is_listed(folder):
    lines = 'map = "map"', "civilans = 3", "fires = [998, 999]", "[set]", "cycle = 3", "radio.loss = 7"
    (folder / "mine.toml").write_text("\n".join(lines))

    assert len(found(folder / "mine.toml", Level.ERROR).split("\n")) == 5


def test_warnings_give_status_1_and_are_ringed_in_the_drawing(folder, edit):
    pytest.importorskip("matplotlib")
    from matplotlib.image import imread

    edit("map.gml", ' r:neighbour="106"', "")

    result = CliRunner().invoke(map_group, ["check", str(folder), "--draw", str(folder / "map.png")])

    assert result.exit_code == 1
    assert ((imread(folder / "map.png")[:, :, :3] * 255).round() == (0xFF, 0x3D, 0xF0)).all(axis=2).any()


def test_the_forecast_is_what_the_match_then_does():
    scenario = load_blueprint("town").draw(3)
    simulation = Simulation(scenario)
    for _ in range(2):
        simulation.step({})

    quake, world = forecast(scenario), simulation.world

    assert quake.blockades == len(world.debris.blockades) > 0
    assert quake.digging_cycles == world.people.buriedness.sum() > 0
