"""Files as people save them, get them wrong, and make them too large."""

import re

import pytest

from aftershock.agents.recipe import read_recipe
from aftershock.maps.load import load_blueprint
from aftershock.protocol.errors import InputError
from aftershock.protocol.files import MEGABYTE, read_toml

END, SEED, EDGES = "</s:scenario>", "random.seed: 9", "<r:edgelist>"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_whole_folder_saved_on_windows_gives_the_same_scenario(folder, encoding):
    before = load_blueprint(str(folder)).draw(1)
    declared = {"utf-8-sig": "UTF-8", "utf-16": "UTF-16", "cp1252": "windows-1252"}[encoding]
    for path in folder.glob("*/*"):
        text = path.read_text().replace("UTF-8", declared)
        text += "# côte\n" if path.suffix == ".cfg" else "<!-- côte -->\n"
        path.write_bytes(text.replace("\n", " \r\n").encode(encoding))

    after = load_blueprint(str(folder))

    assert (after.draw(1), after.notices) == (before, ())


@pytest.mark.parametrize(
    ("name", "old", "new", "notice"),
    [
        ("map.gml", "r:floors", "floors", "attribute of gml:Face 'floors'.*mean rcr:floors on gml:Face"),
        ("map.gml", "r:neighbour", "r:neighbor", "mean rcr:neighbour on gml:directedEdge"),
        ("map.gml", "<r:building ", '<r:building r:floors="3" ', "mean rcr:floors on gml:Face"),
        ("map.gml", "</r:buildinglist>", "<r:Building/></r:buildinglist>", "did you mean rcr:building"),
        ("map.gml", 'r:floors="1"', 'r:floors="9"', "gis.map.max-floor: 9"),
        ("map.gml", 'code="0"', 'code="7"', "counts as concrete"),
        ("scenario.xml", END, f'<s:firestation s:location="101"/>{END}', "101 is a refuge already"),
        ("scenario.xml", END, f'<s:aftershock s:time="5" s:intensity="7"/>{END}', "counts as 1"),
        ("kernel.cfg", SEED, "kernel.timesteps: 50", "line 1.*no effect.*line 2"),
        ("kernel.cfg", SEED, "kernel.simulators.auto: misc.MiscSimulator", "always runs collapse"),
        ("kernel.cfg", SEED, "resq-fire.wind_speed: 10", "no wind"),
        ("kernel.cfg", SEED, "ignition.random.lambda: 0.1", "4.0 fires by chance"),
    ],
)
def test_what_would_be_passed_over_is_pointed_out(folder, edit, name, old, new, notice):
    edit(name, old, new)

    assert re.search(notice, "\n".join(load_blueprint(str(folder)).notices))


def test_overriding_an_include_is_usual_but_being_overridden_by_one_is_pointed_out(folder, edit):
    (folder / "config" / "common.cfg").write_text("kernel.timesteps: 7\nrandom.seed: 1")
    edit("kernel.cfg", SEED, f"!include common.cfg\n{SEED}")

    (notice,) = load_blueprint(str(folder)).notices

    assert "kernel.cfg, line 1, key 'kernel.timesteps'" in notice


def test_an_emptied_include_is_pointed_out(folder, edit):
    (folder / "config" / "collapse.cfg").write_text("\n")
    edit("kernel.cfg", SEED, "!include collapse.cfg")

    assert "collapse.cfg: it is empty" in load_blueprint(str(folder)).notices[0]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("map.gml", "<?xml", "\n<?xml", "blank lines too"),
        ("map.gml", "UTF-8", "utf-16", "encoding that its first line declares"),
        ("map.gml", EDGES, EDGES + "<a/>" * 20_000, "elements that nothing reads"),
        ("map.gml", "<Point>", "<Point>" + f"<a b='{'c' * 999}'/>" * 5_000, "over 4 MB pass"),
        ("map.gml", "<r:map ", "<!--" + " " * 2 * MEGABYTE + "--><r:map ", "first megabyte"),
        ("scenario.xml", 's:location="102"', 's:location="102" location="103"', "with a prefix and without"),
        ("scenario.xml", '"102"/>', '"102">5</s:civilian>', "text inside it"),
        ("kernel.cfg", SEED, 'random.seed: "9"', "without quotes"),
        ("kernel.cfg", SEED, "gis.map.file: " + "x" * 5_000, "no such file"),
        (
            "kernel.cfg",
            SEED,
            "a: " + "x" * 9_000 + "".join(f"\nk{n}: ${{a}}" for n in range(200)),
            "over 1 MB",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_ambiguous_or_too_large_is_refused_with_its_cause(folder, edit, name, old, new, message):
    edit(name, old, new)

    with pytest.raises(InputError, match=message):
        load_blueprint(str(folder))


def test_a_map_in_degrees_is_not_taken_for_a_tiny_one(folder):
    path = folder / "map" / "map.gml"
    path.write_text(re.sub(r"([\d.]+),([\d.]+)<", r"\1e-5,\2e-5<", path.read_text()))

    with pytest.raises(InputError, match="not in degrees"):
        load_blueprint(str(folder))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a" + b".a" * 100_000 + b" = 1", "nested too deeply"),
        (b"a = " + b"{a=" * 100 + b"1" + b"}" * 100, "nested too deeply"),
        (b"a = 0x" + b"f" * 9_000, "too many digits"),
        (b"a = " + b"9" * 9_000, "thousands of digits"),
        ('name = "São"'.encode("cp1252"), "key 'name', is not UTF-8"),
        (b"a = 1\nb = [1,\n", r"b = \[1,"),
        (b"#" * 2 * MEGABYTE, "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_toml_that_cannot_be_trusted_is_refused(tmp_path, data, message):
    (tmp_path / "any.toml").write_bytes(data)

    with pytest.raises(InputError, match=rf"any\.toml.*{message}"):
        read_toml(tmp_path / "any.toml")


def test_a_scenario_files_settings_are_not_lost_in_silence(tmp_path):
    def load(text):
        (tmp_path / "mine.toml").write_text(f'map = "tiny"\nname = "👩‍🔬\xa0lab"\n{text}', encoding="utf-8")
        return load_blueprint(str(tmp_path / "mine.toml"))

    assert "comms.model=channels" in load("[set]\ncomms.channels.1.bandwidth = 5").notices[0]
    replaced = 'rules = "league"\n[set]\nradio.loss = 1\ncomms.channels = [{kind = "radio"}]'
    assert "replaces all channels" in load(replaced).notices[0]
    with pytest.raises(InputError, match="set twice"):
        load('[set]\nradio.loss = 1\n"radio.loss" = 0')


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "sets nothing"), ('base = "gone.toml"', "key 'base'"), ('base = "1.toml"', "over 32 teams")],
)
def test_a_team_file_needs_a_base_that_ends(tmp_path, text, message):
    for number in range(40):
        (tmp_path / f"{number}.toml").write_text(f'base = "{number + 1}.toml"' if number else text)

    with pytest.raises(InputError, match=message):
        read_recipe(tmp_path / "0.toml")
