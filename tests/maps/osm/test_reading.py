import gzip
import re

import osmium
import pytest

from aftershock.maps.osm import reading
from aftershock.maps.osm.frame import Box
from aftershock.maps.osm.town import import_town
from aftershock.protocol.errors import InputError
from drafts import box, noted, parts

BOMB = "".join(f'<!ENTITY e{k + 1} "{f"&e{k};" * 10}">' for k in range(12))


def as_pbf(path):
    with osmium.SimpleWriter(packed := path.with_suffix(".osm.pbf")) as writer:
        for item in osmium.FileProcessor(path):
            writer.add(item)
    return packed


def ways_first(text):
    head, root, *items, end = text.splitlines()
    return "\n".join((head, root, *reversed(items), end))


def with_geometry_in_ways(text):
    places = dict(re.findall(r'<node id="(\d+)"( lat="\S+" lon="[^"]+")', text))
    return re.sub(r'ref="(\d+)"', lambda ref: ref[0] + places[ref[1]], re.sub("<node.*", "", text))


RESAVED = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
    "shift-jis": lambda text: (text.replace("UTF-8", "Shift_JIS") + "<!-- 名古屋 -->").encode("shift_jis"),
    "no version": lambda text: text.replace(' version="0.6"', "").encode(),
    "never uploaded": lambda text: re.sub(r'(id|ref)="', r'\1="-', text).encode(),
    "ways first": lambda text: ways_first(text).encode(),
    "overpass geometry": lambda text: with_geometry_in_ways(text).encode(),
    "odd timestamps": lambda text: text.replace("<node ", '<node timestamp="2009-01-01 10:00" ').encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_file_gives_the_same_map(village, how):
    expected = village.town().areas
    village.path.write_bytes(RESAVED[how](village.text()))

    assert import_town(village.path).areas == expected


def test_pbf_gives_the_same_map_as_xml(village):
    village.node(30, 4, emergency="fire_hydrant")
    from_xml, from_pbf = village.town(), import_town(as_pbf(village.path))

    assert (from_pbf.areas, from_pbf.mapped) == (from_xml.areas, from_xml.mapped)


def test_what_an_editor_has_deleted_stays_deleted(village):
    name = village.house(0, -20)
    village.items[-1] = village.items[-1].replace("<way ", '<way action="delete" ')
    town = village.town()

    assert not parts(town, name)
    assert "deleted" in noted(town, name)


def test_a_street_is_not_drawn_across_its_missing_node(village):
    name = village.street((60, 0), (60, -30), (70, -200), (60, -300))
    del village.items[-3]
    town = village.town()

    assert "lack some nodes" in noted(town, name)
    assert max(area.y_mm for area in town.areas) < 50_000


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda t: t.replace("<osm ", f'<!DOCTYPE osm [<!ENTITY e0 "x">{BOMB}]><osm a="&e12;" '), "DOCTYPE"),
        (lambda t: t[: len(t) // 2], "cut short"),
        (lambda t: t.replace('lat="60.', 'lat="60,', 1), "line 3, node: its lat is '60,"),
        (lambda t: t.replace('lat="60.', 'lat="160.', 1), "degrees from -90 to 90"),
        (lambda t: t.replace('ref="1"', 'ref="one"'), "its ref is 'one'"),
        (lambda t: t.replace('lat="60.', 'lat="61.', 1), r"km across.*--box"),
        (lambda t: t.replace("osm", "osmChange"), "its root is 'osmChange'"),
        (lambda t: t.replace("</osm>", "<remark>runtime error: timed out</remark></osm>"), "download failed"),
        (lambda t: re.sub("<node.*", "", t), "with its nodes"),
        (lambda t: '{"elements": []}', "neither OpenStreetMap XML nor PBF"),
        (lambda t: "", "not XML"),
    ],
)
def test_bad_xml_is_refused_by_name(village, spoil, message):
    village.path.write_text(spoil(village.text()))

    with pytest.raises(InputError, match=rf"Paulo \(2\).osm.*{message}"):
        import_town(village.path)


def test_packed_and_truncated_files_are_refused(village):
    pbf = as_pbf(village.save())
    pbf.write_bytes(pbf.read_bytes()[:-20])
    village.path.write_bytes(gzip.compress(village.path.read_bytes()))

    for path, message in ((pbf, "osmium cannot read it"), (village.path, "unpack it")):
        with pytest.raises(InputError, match=message):
            import_town(path)


def test_too_many_buildings_are_refused_unless_the_box_leaves_them_out(village, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BUILDINGS", 5)

    with pytest.raises(InputError, match=r"limit of 5 buildings.*--box"):
        village.town()
    assert village.town(box(-5, -20, 60, 30)).kept_buildings == 4


def test_a_heap_of_copies_is_refused(village):
    for _ in range(200):
        village.house(0, -20)

    with pytest.raises(InputError, match="heaps"):
        village.town()


def test_a_box_that_misses_says_where_the_data_is(village):
    with pytest.raises(InputError, match=r"nothing lies in the box; the file spans 9\.99982,60\.00000,"):
        village.town(Box(60, 10, 60.01, 10.01))


@pytest.mark.parametrize("text", ["", "1,2,3", "3,2,1,4", "a,b,c,d", "nan,0,1,1", "10,5,60,10,6,61"])
def test_a_malformed_box_is_refused(text):
    with pytest.raises(InputError, match="WEST,SOUTH,EAST,NORTH"):
        Box.parse(text)
