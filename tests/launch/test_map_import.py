"""`map import`, as a user runs it."""

from click.testing import CliRunner

from aftershock.launch.analysis.map_check import check_map
from aftershock.launch.cli import main
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Material
from drafts import Draft


def run(*words):
    return CliRunner().invoke(main, ["map", "import", *map(str, words)])


def test_an_import_is_a_sound_league_folder_that_keeps_tags_and_credit(tmp_path):
    draft, out = Draft(tmp_path / "town.osm").village(), tmp_path / "my town"
    hospital = draft.house(0, -30, amenity="hospital", height=21, **{"building:material": "glass"})
    shed = draft.house(30, -20, 1, 1)

    result = run(draft.save(), "--out", out, "--civilians", 12)

    assert "9 of 10 mapped buildings" in result.output
    assert "12 civilians" in result.output
    assert shed in (out / "import-report.txt").read_text("utf-8")
    for name in ("ATTRIBUTION.txt", "map/map.gml"):
        assert "© OpenStreetMap contributors" in (out / name).read_text("utf-8")
    assert check_map(str(out), None, {}, None).status == 0
    (refuge,) = (a for a in load_blueprint(str(out)).draw(5).city.areas if a.kind is AreaKind.REFUGE)
    assert (refuge.floors, refuge.material) == (7, Material.STEEL)
    assert f"{refuge.id},{hospital.replace(' ', '/')}" in (out / "buildings.csv").read_text().split()


def test_nothing_is_overwritten(tmp_path):
    (own := tmp_path / "buildings.csv").write_text("mine")

    result = run(Draft(tmp_path / "town.osm").village().save(), "--out", tmp_path)

    assert result.exit_code == 2
    assert own.read_text() == "mine"
    assert not (tmp_path / "map").exists()
