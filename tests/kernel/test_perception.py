import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel.snapshots import rounded
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.layout import WALL, Layout
from aftershock.protocol.rules import Sight, classic
from aftershock.protocol.sight import Viewer
from play import A, B, C, Game
from towns import CALM, street

POLICE = Role.POLICE_FORCE


@pytest.mark.parametrize(
    ("value", "precision", "seen"),
    [(499, 1000, 0), (500, 1000, 1000), (24, 50, 0), (10_000, 900, 9_900), (10_000, 600, 10_200), (7, 1, 7)],
)
def test_rounding(value, precision, seen):
    assert rounded(np.array([value]), precision) == [seen]


def test_ones_own_health_is_exact_and_anothers_is_rounded():
    game = Game((Role.FIRE_BRIGADE, 1), (POLICE, 1))
    game.set(A, hp=8_765)
    game.play()
    assert (game.sees(A).me.hp, game.sees(A).me.water) == (8_765, 15_000)
    (other,) = game.sees(B).people
    assert (other.hp, other.water, other.trail_mm) == (9_000, None, None)


def test_people_indoors_are_seen_only_through_the_door():
    game = Game((POLICE, 2), (POLICE, 102), (POLICE, 101))
    assert [person.id for person in game.sees(A).people] == [B]
    assert game.sees(C).people == ()


@pytest.mark.parametrize(("bugs", "seen"), [(CALM.bugs, True), (classic(CALM).bugs, False)])
def test_people_are_seen_within_a_square_if_the_bug_is_kept(bugs, seen):
    game = Game((POLICE, 1), (POLICE, 1), rules=replace(CALM, bugs=bugs, sight=Sight(range_mm=5_000)))
    game.set(A, place_mm=(5_000, 2_000), buriedness=1)
    game.set(B, place_mm=(9_500, 6_500), buriedness=1)
    game.play()
    assert bool(game.sees(A).people) == seen


def test_only_the_ambulance_centre_knows_of_distant_beds():
    city = street(kinds={101: AreaKind.AMBULANCE_CENTRE, 102: AreaKind.FIRE_STATION, 106: AreaKind.REFUGE})
    game = Game((POLICE, 6), city=city)
    assert [beds.id for beds in game.sees(101).beds] == [106]
    assert game.sees(102).beds == game.sees(A).beds == ()


@given(st.integers(1, 119_999), st.integers(1, 19_999))
def test_the_areas_seen_are_those_that_a_plain_ray_cast_meets(x_mm, y_mm):
    layout, eye = Layout(street()), shapely.Point(x_mm + 0.3, y_mm + 0.7)
    shapes = layout.shapes
    edges = shapely.linestrings(shapes.edges_mm.reshape(-1, 2, 2))
    owners = np.repeat(np.arange(len(layout.ids)), np.diff(shapes.first_edge))
    blocks = shapes.is_building[owners] & (shapes.beyond == WALL)
    surely, perhaps = set(), set()
    for angle in np.arange(72) * math.tau / 72:
        ray = shapely.LineString([eye, (eye.x + 30_000 * math.sin(angle), eye.y + 30_000 * math.cos(angle))])
        distances = np.nan_to_num(shapely.distance(eye, shapely.intersection(ray, edges)), nan=np.inf)
        end = min(30_000, distances[blocks].min())
        # A road's edge may lie on the very wall that ends the ray.
        surely.update(owners[(distances < end - 0.01) | (blocks & (distances == end))])
        perhaps.update(owners[distances < end + 0.01])
    assert surely <= set(Viewer(layout, Sight()).areas(eye.x, eye.y)) <= perhaps
