import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.protocol.actions import Clear, Move
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.messages import Reason
from aftershock.protocol.rules import classic
from play import A, B, Game
from towns import CALM, street

POLICE, CIVILIAN = Role.POLICE_FORCE, Role.CIVILIAN
EAST = Move((1, 2, 3, 4, 5, 6))


def test_a_platoon_covers_about_42_m_a_cycle():
    distances = []
    for seed in range(30):
        game = Game((POLICE, 1), seed=seed)
        game.play({A: EAST})
        distances.append(game.sees(A).me.x_mm - 10_000)
    # Five seconds of the first cycle go into getting up to speed.
    assert sum(distances) / 30 == pytest.approx(42_000 * 55 / 60, rel=0.08)


def test_a_move_ends_at_its_point_and_leaves_a_trail():
    game = Game((POLICE, 1))
    game.play({A: Move((101,), 6_000, 12_000)})
    me = game.sees(A).me
    assert me.position == 101
    assert math.dist((me.x_mm, me.y_mm), (6_000, 12_000)) < 100
    assert len(me.trail_mm) == 20


def test_a_mover_coasts_after_its_route_expires():
    game = Game((POLICE, 1))
    game.play({A: EAST})
    x_mm = game.sees(A).me.x_mm
    game.play()
    assert 3_000 < game.sees(A).me.x_mm - x_mm < 10_000


@pytest.mark.parametrize("move", [Move((1, 3)), Move((2, 999)), Move((), 5, 5), Move((1,), x_mm=5)])
def test_a_bad_path_is_refused_whole(move):
    game = Game((POLICE, 1))
    assert game.play({A: move}) == {A: Reason.BAD_PATH}
    assert game.sees(A).me.x_mm == 10_000


def test_a_bad_path_names_its_break_and_spoils_no_other():
    game = Game((POLICE, 1), (POLICE, 1))
    game.play({A: Move((1, 2, 2, 4)), B: EAST})
    assert game.sees(A).refusals[0].detail.startswith("4 is not next to 2;")
    assert game.sees(B).me.position > 1


def test_debris_across_the_road_stops_a_mover_at_its_radius():
    game = Game((POLICE, 1))
    game.block(2, 28_000, 0, 32_000, 8_000)
    game.play({A: EAST}, cycles=2)
    assert game.sees(A).me.x_mm == pytest.approx(27_500, abs=60)


def test_a_mover_finds_the_way_round_debris_that_leaves_a_gap():
    game = Game((POLICE, 1))
    game.block(2, 28_000, 2_500, 32_000, 8_000)
    game.block(2, 37_500, 0, 39_000, 1_500)
    game.play({A: EAST}, cycles=2)
    assert game.sees(A).me.x_mm > 50_000


def test_one_inside_debris_is_stuck_until_it_is_cleared():
    game = Game((Role.FIRE_BRIGADE, 1), (POLICE, 1))
    blockade = game.block(1, 9_000, 3_000, 11_000, 5_000)
    assert game.play({A: EAST, B: Clear(blockade)}) == {A: Reason.STUCK}
    assert game.sees(A).me.trail_mm is None
    game.play({A: EAST})
    assert game.area_of(A) > 1


def test_those_who_start_on_one_point_drift_apart():
    game = Game((POLICE, 1), (POLICE, 1))
    game.play()
    assert math.dist(game.get(A, "place_mm"), game.get(B, "place_mm")) > 1_000


def test_a_well_civilian_walks_to_the_refuge_and_stays():
    game = Game((CIVILIAN, 101), city=street(kinds={103: AreaKind.REFUGE}))
    game.play(cycles=2)
    assert game.area_of(A) in (1, 2)
    game.play(cycles=6)
    assert game.area_of(A) == 103


@pytest.mark.parametrize(("rules", "area"), [(CALM, 101), (replace(CALM, bugs=classic(CALM).bugs), 1)])
def test_with_no_refuge_a_civilian_leaves_its_house_unless_the_bug_is_kept(rules, area):
    game = Game((CIVILIAN, 101), rules=rules)
    game.play(cycles=3)
    assert game.area_of(A) == area


@given(st.lists(st.tuples(*[st.integers(-50_000, 150_000)] * 2), min_size=1, max_size=4), st.integers(0, 99))
def test_no_destination_leads_through_a_wall_or_into_debris(points, seed):
    game = Game((POLICE, 2), (POLICE, 2), seed=seed)
    game.block(2, 33_000, 0, 36_000, 6_000)
    for x_mm, y_mm in points:
        game.play({who: Move((int(game.area_of(who)),), x_mm, y_mm) for who in (A, B)})
        for who in (A, B):
            place = shapely.Point(game.get(who, "place_mm"))
            assert shapely.Polygon(game.world.layout.outline_mm(game.get(who, "area"))).covers(place)
            assert not shapely.box(33_000, 0, 36_000, 6_000).contains(place)
