import re

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from aftershock.maps.areas import reachable
from aftershock.maps.osm.tags import construction, width_m
from aftershock.maps.osm.town import import_town
from aftershock.protocol.city import AreaKind, Material
from drafts import Draft, box, noted, parts, polygons, rectangle


def assert_playable(town):
    areas, shapes = town.areas, polygons(town.areas)
    assert shapely.is_valid(shapes).all()
    own, other = shapely.STRtree(shapes).query(shapes, "intersects")
    assert shapely.touches(shapes[own], shapes[other])[own != other].all()
    assert shapely.contains_xy(shapes, np.array([(a.x_mm, a.y_mm) for a in areas]) / 1000).all()
    assert reachable(areas).all()


def neighbours(town, area):
    return [town.areas[number - 1] for number in area.neighbours if number]


@settings(max_examples=20)
@given(seed=st.integers(0, 10**6))
def test_any_mess_becomes_a_sound_map_and_no_building_goes_unreported(tmp_path_factory, seed):
    draft = Draft(tmp_path_factory.mktemp("mess") / "map.osm").mess(seed)

    town = draft.town()

    assert_playable(town)
    for number, item in enumerate(draft.items, start=1):
        if 'k="building"' in item:
            assert parts(town, f"way {number}") or "Dropped" in noted(town, f"way {number}")


@pytest.mark.parametrize(("name", "buildings"), [("fragment", 1), ("nagoya", 189), ("southampton", 42)])
def test_real_extracts_keep_their_buildings(league, name, buildings):
    town = import_town(league.parent / "osm" / f"{name}.osm")

    assert_playable(town)
    assert town.mapped_buildings == buildings
    assert town.kept_buildings >= 0.95 * buildings


def test_a_house_keeps_its_size_and_gets_an_entrance_to_the_street(village):
    name = village.house(150, 8, 20, 10)
    town = village.town()

    (house,) = parts(town, name)
    (entrance,) = neighbours(town, house)
    width_mm, depth_mm = np.ptp(np.reshape(house.outline_mm, (-1, 2)), axis=0)
    assert (width_mm, depth_mm) == pytest.approx((19_900, 9_900), abs=30)
    assert sorted(area.kind for area in neighbours(town, entrance)) == [AreaKind.BUILDING, AreaKind.ROAD]
    assert entrance.y_mm < house.y_mm


def test_a_crossroads_is_one_junction(tmp_path):
    draft = Draft(tmp_path / "cross.osm")
    draft.street((-50, 0), (0, 0), (50, 0))
    draft.street((0, -50), (0, 0), (0, 50))

    town = draft.town()

    exits = sorted(len(neighbours(town, area)) for area in town.areas)
    assert exits == [1] * 4 + [2] * (len(exits) - 5) + [4]


def test_a_courtyard_block_is_split_and_its_court_stays_open(village):
    outer = rectangle(0, -48, 40, 40)
    name = village.multipolygon(outer[:3], outer[2:], rectangle(10, -38, 20, 20), building="yes")
    town = village.town()

    assert_playable(town)
    assert sum(part.ground_area_m2 for part in parts(town, name)) == pytest.approx(1200, rel=0.03)
    assert "split" in noted(town, name)


def test_a_house_that_is_walled_in_is_entered_through_its_neighbour(village):
    inner = [village.house(x_m, y_m) for x_m in (0, 10, 20) for y_m in (-18, -28, -38)][4]
    town = village.town()

    assert {area.kind for area in neighbours(town, *parts(town, inner))} == {AreaKind.BUILDING}
    assert_playable(town)


def test_what_is_wrong_with_a_building_is_reported(village):
    village.house(20, -30)
    expected = {
        village.house(20, -30): "Dropped.*another building",
        village.house(25, -35, 20, 10): "overlap another building: trimmed",
        village.house(160, -10, 10, 30): "overlap a street: trimmed",
        village.house(60, -20, 1, 1): "Dropped.*under 3",
        village.house(70, -20, location="underground"): "Dropped.*underground",
        village.way(rectangle(90, -20)[:4], building="yes"): "open outlines: closed",
        village.way(
            [(110, -30), (130, -10), (130, -30), (110, -10), (110, -30)], building="yes"
        ): "untangled",
        village.way([(0, -60), (9, -60)], building="yes"): "Dropped.*enclose nothing",
    }
    town = village.town()

    for name, pattern in expected.items():
        assert re.search(pattern, noted(town, name)), name
        assert bool(parts(town, name)) != pattern.startswith("Dropped")


def test_a_cut_off_street_is_joined_if_it_has_houses_and_dropped_if_not(village):
    lived_in, empty = village.street((0, 90), (100, 90)), village.street((0, -90), (100, -90))
    house = village.house(40, 98)
    town = village.town()

    assert "a new road" in noted(town, lived_in)
    assert "cut off" in noted(town, empty)
    assert parts(town, house)
    assert_playable(town)


def test_a_path_is_paved_only_for_a_house_that_needs_it(village):
    needed = village.street((60, 0), (64, -80), highway="footway")
    sidewalk = village.street((-10, 5), (200, 5), highway="footway")
    village.house(68, -85)
    town = village.town()

    assert not noted(town, needed)
    assert "nothing needs" in noted(town, sidewalk)


def test_houses_far_from_any_street_are_all_reached(tmp_path):
    draft = Draft(tmp_path / "no streets.osm")
    for k in range(36):
        draft.house(k % 6 * 16, k // 6 * 16)
    draft.house(900, 900)

    town = draft.town()

    assert town.kept_buildings == 37
    assert_playable(town)


def test_a_lone_hall_is_divided(tmp_path):
    draft = Draft(tmp_path / "hall.osm")
    draft.street((0, 0), (80, 0))
    hall = draft.house(10, 8, 60, 40)

    assert len(parts(draft.town(), hall)) == 8


def test_a_box_takes_the_buildings_whose_middles_it_holds_and_cuts_the_streets(village):
    town = village.town(box(-5, -20, 60, 30))

    assert town.kept_buildings == town.mapped_buildings == 4
    assert shapely.total_bounds(polygons(town.areas))[2] == pytest.approx(66, abs=1)


def test_sites_stand_where_they_are_mapped(village):
    village.way(rectangle(0, -60, 70, 55), amenity="hospital")
    village.house(5, -20)
    ward = village.house(25, -40, 30, 30, building="hospital")
    station, office = village.house(100, -20, amenity="fire_station"), village.house(130, -20)
    village.node(135, -15, amenity="police")
    village.node(190, 5, emergency="fire_hydrant")
    lost = village.node(190, 300, amenity="fuel")
    town = village.town()

    named = {key: [town.sources.get(area) for area in areas] for key, areas in town.mapped.items() if areas}
    assert named == {
        "refuges": [ward],
        "fire_stations": [station],
        "police_offices": [office],
        "hydrants": [None],
    }
    assert town.areas[town.mapped["hydrants"][0] - 1].x_mm == pytest.approx(200_000, abs=12_000)
    assert "no building within" in noted(town, lost)


@pytest.mark.parametrize(
    ("tags", "floors", "material"),
    [
        ({"building:levels": "5", "building:material": "timber_framing"}, 5, Material.WOOD),
        ({"building:levels": "3;4", "building:material": "Brick"}, 3, Material.CONCRETE),
        ({"height": "18,2 m"}, 6, Material.CONCRETE),
        ({"height": "30 ft", "building:structure": "steel_frame"}, 3, Material.STEEL),
        ({"building:levels": "many", "building": "warehouse"}, 1, Material.STEEL),
        ({"building:levels": "99999"}, 200, Material.CONCRETE),
        ({"building:levels": "-1"}, 2, Material.WOOD),
    ],
)
def test_floors_and_materials_come_from_tags(tags, floors, material):
    assert construction({"building": "yes", **tags}, ground_m2=100) == (floors, material)


def test_widths_come_from_tags():
    given_tags = (
        {},
        {"lanes": "4"},
        {"lanes": "4", "width": "7.5"},
        {"width": "900"},
        {"highway": "proposed"},
    )
    assert [width_m({"highway": "primary", **tags}) for tags in given_tags] == [10, 13, 7.5, 20, None]
