import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.maps.scenario import Aftershock
from aftershock.protocol.actions import Clear, ClearArea, Move
from aftershock.protocol.city import Role
from aftershock.protocol.messages import Reason
from aftershock.protocol.rules import ByGrade, ByMaterial, Collapse, classic
from play import A, B, Game
from towns import CALM

POLICE = Role.POLICE_FORCE
MENDED = replace(CALM, bugs=classic(CALM).bugs)
ALWAYS = ByGrade(1.0, 0.0, 0.0, 0.0)
FLATTENED = Collapse(
    chance=ByMaterial(ALWAYS, ALWAYS, ALWAYS), brokenness_sd=ByGrade(0, 0, 0, 0), least_extent=0.4
)


def shape(blockade):
    return shapely.Polygon(zip(blockade.outline_mm[::2], blockade.outline_mm[1::2], strict=True))


def debris_m2(game):
    return shapely.union_all([shapely.make_valid(shape(b)) for b in game.blockades.values()]).area / 1e6


def test_a_wall_falls_its_share_of_the_height_onto_each_road_in_reach():
    game = Game((POLICE, 1), rules=replace(CALM, collapse=FLATTENED))
    assert game.sees(A).roads[0].blockades == ()
    game.play()
    heap, from_next_door = [b for b in game.blockades.values() if b.road == 1]
    assert shape(heap).bounds[1] == pytest.approx(8_000 - 2_800, abs=1)
    assert heap.cost_m2 == int(shape(heap).area / 1e6) == 54
    assert game.sees(A).roads[0].blockades == (heap, from_next_door)


def test_an_aftershock_adds_debris_from_what_still_stands():
    game = Game(rules=replace(CALM, collapse=FLATTENED), aftershocks=(Aftershock(3, 0.5),))
    game.play(cycles=2)
    first = set(game.blockades)
    game.play()
    later = [b for b in game.blockades.values() if b.id not in first]
    assert first < set(game.blockades)
    assert shape(later[0]).bounds[1] == pytest.approx(8_000 - 7_000 * 0.6 * 0.5 * 0.4, abs=1)


@pytest.mark.parametrize(("rules", "area_m2"), [(CALM, 7.5), (MENDED, 15)])
def test_clear_takes_its_rate_off_the_cost_and_shrinks_the_blockade(rules, area_m2):
    game = Game((POLICE, 1), rules=rules)
    blockade = game.block(1, 12_000, 0, 17_000, 6_000)
    game.play({A: Clear(blockade)})
    assert game.blockades[blockade].cost_m2 == 15
    assert debris_m2(game) == pytest.approx(area_m2, abs=0.02)
    game.play({A: Clear(blockade)})
    assert game.simulation.record.changes.removed_blockades == (blockade,)


def test_clear_needs_police_a_blockade_and_reach():
    game = Game((POLICE, 1), (Role.FIRE_BRIGADE, 2))
    far = game.block(2, 25_000, 0, 27_000, 2_000)
    assert game.play({A: Clear(far), B: Clear(far)}) == {A: Reason.OUT_OF_RANGE, B: Reason.WRONG_ROLE}
    assert game.play({A: Clear(5)}) == {A: Reason.BAD_TARGET}


def test_a_cut_goes_as_far_as_the_rate_pays_for_counting_overlaps_once():
    game = Game((POLICE, 1))
    for _ in range(2):
        game.block(1, 12_000, 0, 19_000, 8_000)
    game.play({A: ClearArea(90_000, 4_000)})
    assert debris_m2(game) == pytest.approx(56 - 15, abs=0.03)


def test_a_cut_right_through_splits_the_blockade_and_opens_the_road():
    game = Game((POLICE, 1))
    old = game.block(1, 12_000, 0, 15_000, 8_000)
    game.play({A: ClearArea(20_000, 4_000)})
    assert old not in game.blockades
    assert [b.cost_m2 for b in game.blockades.values()] == [6, 6]
    game.play({A: Move((2,))})
    assert game.area_of(A) == 2


@pytest.mark.parametrize(("rules", "left_m2"), [(CALM, 144), (MENDED, 129)])
def test_a_cut_wholly_inside_debris_does_nothing_if_the_bug_is_kept(rules, left_m2):
    game = Game((POLICE, 1), rules=rules)
    game.block(1, 1_000, 0, 19_000, 8_000)
    game.play({A: ClearArea(20_000, 4_000)})
    assert debris_m2(game) == pytest.approx(left_m2, abs=0.03)


@given(st.lists(st.tuples(st.integers(-9_000, 40_000), st.integers(-9_000, 20_000)), min_size=1, max_size=5))
def test_a_cut_never_adds_debris_nor_removes_much_more_than_its_rate(aims):
    game = Game((POLICE, 1), rules=replace(MENDED, collapse=replace(FLATTENED, floor_height_m=15)))
    game.play()
    for aim in aims:
        before_m2 = debris_m2(game)
        game.play({A: ClearArea(*aim)})
        # Crumbs under a square metre vanish too.
        assert -0.05 < before_m2 - debris_m2(game) < 15 + 4
