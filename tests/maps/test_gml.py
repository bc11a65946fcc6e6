import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftershock.maps import gml
from aftershock.maps.generate.city import generate_city
from aftershock.maps.gml import read_gml
from aftershock.maps.gml_writer import map_gml
from aftershock.protocol.errors import InputError
from towns import street

CLEAN = map_gml(street().areas)


def test_a_written_map_reads_back_the_same(folder):
    assert read_gml(folder / "map" / "map.gml") == street().areas


def test_writing_loses_no_millimetre_to_truncation(tmp_path):
    areas = generate_city(4, 4, seed=5)
    assert any(int(mm / 1000 * 1000) != mm for area in areas for mm in area.outline_mm)
    (tmp_path / "map.gml").write_text(map_gml(areas))

    assert [a.outline_mm for a in read_gml(tmp_path / "map.gml")] == [a.outline_mm for a in areas]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("UTF-8", "UTF-16").encode("utf-16"),
        CLEAN.replace("UTF-8", "ISO-8859-1").replace("<Point>", "<Point><!-- côte -->").encode("latin-1"),
        CLEAN.replace("<coordinates>", "<coordinates>\n <!-- 神戸 --> ").replace(",", " , ").encode(),
        re.sub(r"(?<=[</ ])r:|(?<=:)r(?==)", lambda m: m[0].replace("r", "rescue"), CLEAN).encode(),
    ],
    ids=["bom-crlf", "utf-16", "latin-1", "comments-and-spaces", "prefix"],
)
def test_resaving_a_map_changes_nothing(tmp_path, saved):
    (tmp_path / "map.gml").write_bytes(saved)

    assert read_gml(tmp_path / "map.gml") == street().areas


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("20.0,0.0", "20,0,0,0", r"node \d+: .*x,y in metres"),
        ("20.0,0.0", "nan,0", r"node \d+: .*x,y in metres"),
        ("20.0,0.0", "200000,0", "200 km across"),
        ('neighbour="101"', 'neighbour="77"', "road 1: its neighbour 77 does not exist"),
        ('neighbour="101"', 'neighbour="#101"', "road 1: rcr:neighbour is '#101'"),
        ('r:road g:id="2"', 'r:road g:id="101"', "road 101: this id is already in use"),
        ('<Node g:id="107"', '<Node g:id="9999"', r"edge \d+: there is no node 107"),
        ('<Edge g:id="', '<Edge g:id="99', "road 1: there is no edge"),
        ('directedEdge orientation="+"', 'directedEdge orientation="?"', "building 101: an orientation"),
        ('directedNode orientation="-"', 'directedNode orientation="+"', r"edge \d+: its ends are unclear"),
        ('r:floors="1"', 'r:floors="two"', "building 101: rcr:floors is 'two'"),
        ("</r:map>", "", r"line \d+.*cut short"),
        ("<r:map ", '<!DOCTYPE map [<!ENTITY e "1">]><r:map ', "DOCTYPE"),
    ],
)
def test_a_faulty_map_is_refused_with_its_place(edit, old, new, message):
    with pytest.raises(InputError, match=rf"map\.gml.*{message}"):
        read_gml(edit("map.gml", old, new))


@pytest.mark.parametrize(
    ("root", "name"), [("Topology", "Meijo"), ("FeatureCollection", "Ordnance Survey"), ("Dataset", "GSI")]
)
def test_other_dialects_are_refused_by_name(tmp_path, root, name):
    (tmp_path / "map.gml").write_text(f'<{root} xmlns="urn:other"/>')

    with pytest.raises(InputError, match=name):
        read_gml(tmp_path / "map.gml")


def test_entities_that_multiply_are_refused(edit):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))

    with pytest.raises(InputError):
        read_gml(edit("map.gml", "<r:map ", f'<!DOCTYPE map [<!ENTITY e0 "x">{entities}]><r:map a="&e10;" '))


def test_a_map_over_the_size_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(gml, "MAX_BYTES", 100)

    with pytest.raises(InputError, match="over the limit"):
        read_gml(folder / "map" / "map.gml")


def test_an_edge_that_leads_to_a_space_is_a_wall(edit):
    edit("map.gml", "</r:map>", '<r:spacelist><r:space g:id="77"/></r:spacelist></r:map>')

    road = read_gml(edit("map.gml", 'neighbour="101"', 'neighbour="77"'))[0]

    assert set(road.neighbours) == {None, 2}


@given(at=st.integers(0, len(CLEAN)), cut=st.integers(0, 300), junk=st.text('-+#0159.,e<>"/ ', max_size=4))
def test_a_damaged_map_is_refused_or_whole(tmp_path_factory, at, cut, junk):
    path = tmp_path_factory.getbasetemp() / "damaged.gml"
    path.write_text(CLEAN[:at] + junk + CLEAN[at + cut :])
    try:
        areas = read_gml(path)
    except InputError as error:
        assert "damaged.gml" in str(error)  # noqa: PT017
    else:
        assert {n for a in areas for n in a.neighbours} <= {None, *(a.id for a in areas)}
        assert all(len(a.outline_mm) == 2 * len(a.neighbours) >= 6 for a in areas)
