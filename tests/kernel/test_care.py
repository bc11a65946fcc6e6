import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel.health import BURY, Health
from aftershock.protocol.actions import Load, Move, Rescue, Unload
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.entities import Beds
from aftershock.protocol.messages import Reason
from aftershock.protocol.rules import ByGrade, ByMaterial, Collapse, classic
from play import A, B, C, D, Game
from towns import CALM, street

AMBULANCE, BRIGADE, CIVILIAN = Role.AMBULANCE_TEAM, Role.FIRE_BRIGADE, Role.CIVILIAN
WITH_REFUGE = street(kinds={101: AreaKind.REFUGE})
ALWAYS = ByGrade(1.0, 0.0, 0.0, 0.0)


def wound(game, who, damage):
    game.simulation.simulators[Health].pools[BURY, game.world.row_of[who]] = damage
    game.set(who, damage=damage)


def test_the_first_quake_buries_and_hurts_in_cycle_2_but_buries_nobody_in_a_refuge():
    rules = replace(CALM, first_active_cycle=3, collapse=Collapse(chance=ByMaterial(ALWAYS, ALWAYS, ALWAYS)))
    game = Game((CIVILIAN, 102), (CIVILIAN, 101), (CIVILIAN, 3), rules=rules, city=WITH_REFUGE)
    game.play()
    assert game.get(A, "buriedness") == 0
    game.play()
    assert [game.get(who, "buriedness") for who in (A, B, C)] == [60, 0, 0]
    assert game.get(A, "damage") >= 3
    assert game.get(A, "hp") == max(0, 10_000 - game.get(A, "damage"))


def test_an_untreated_injury_grows_and_kills():
    game = Game((CIVILIAN, 102))
    wound(game, A, 100)
    game.play(cycles=10)
    assert game.get(A, "damage") == 105
    game.play(cycles=80)
    assert game.get(A, "hp") == 0
    assert game.simulation.civilians_alive == game.simulation.score == 0


@pytest.mark.parametrize(("rules", "refused"), [(CALM, A), (classic(CALM), B)])
def test_only_the_digging_service_digs_and_rescuers_add_up(rules, refused):
    game = Game(
        (AMBULANCE, 102),
        (BRIGADE, 102),
        (AMBULANCE if refused == B else BRIGADE, 102),
        (CIVILIAN, 102),
        rules=rules,
    )
    game.set(D, buriedness=5)
    assert game.play(dict.fromkeys((A, B, C), Rescue(D))) == {refused: Reason.WRONG_ROLE}
    assert game.get(D, "buriedness") == 3


def test_the_buried_and_the_dead_cannot_act():
    game = Game((AMBULANCE, 102), (BRIGADE, 102))
    game.set(A, buriedness=1)
    game.set(B, hp=0)
    assert game.play({A: Move((2,)), B: Rescue(A)}) == {A: Reason.BURIED, B: Reason.DEAD}


def test_one_dug_out_can_be_loaded_in_the_next_cycle_and_the_lowest_id_wins():
    game = Game((AMBULANCE, 102), (AMBULANCE, 102), (BRIGADE, 102), (CIVILIAN, 102))
    game.set(D, buriedness=1)
    wound(game, D, 10)
    assert game.play({A: Load(D), C: Rescue(D)}) == {A: Reason.BURIED}
    assert game.play({B: Load(D), A: Load(D)}) == {B: Reason.TAKEN}
    passenger = next(person for person in game.sees(C).people if person.id == D)
    assert (passenger.position, passenger.x_mm) == (A, None)
    assert game.play({A: Load(D), B: Unload()}) == {A: Reason.FULL, B: Reason.EMPTY}


def test_a_passenger_is_set_down_where_the_ambulance_is():
    game = Game((AMBULANCE, 102), (CIVILIAN, 102))
    wound(game, B, 10)
    game.play({A: Load(B)})
    game.play({A: Move((2, 3))})
    game.play({A: Unload()})
    me, (other,) = game.sees(A).me, game.sees(A).people
    assert (other.position, other.x_mm, other.y_mm) == (3, me.x_mm, me.y_mm)


def two_patients():
    game = Game((AMBULANCE, 101), (AMBULANCE, 101), (CIVILIAN, 101), (CIVILIAN, 101), city=WITH_REFUGE)
    wound(game, C, 3)
    wound(game, D, 50)
    game.play({A: Load(C), B: Load(D)})
    game.play({A: Unload(), B: Unload()})
    return game


def test_health_is_kept_in_a_bed_and_lost_on_the_waiting_list_until_a_cure_frees_the_bed():
    game = two_patients()
    assert game.sees(A).beds == (Beds(101, capacity=1, occupied=1, waiting=1),)
    in_bed, waiting = game.get(C, "hp"), game.get(D, "hp")
    game.play(cycles=5)
    assert game.get(C, "hp") == in_bed
    assert game.get(D, "hp") < waiting
    game.play(cycles=12)
    assert game.get(C, "damage") == 0
    assert game.sees(A).beds == (Beds(101, capacity=1, occupied=1, waiting=0),)


def test_a_patient_who_is_taken_away_or_dies_frees_the_place():
    game = two_patients()
    game.play({A: Load(C)})
    assert game.sees(A).beds[0] == Beds(101, 1, occupied=1, waiting=0)
    game.set(D, hp=0)
    game.play()
    assert game.sees(A).beds[0] == Beds(101, 1, occupied=0, waiting=0)


@given(st.lists(st.tuples(*[st.sampled_from([Load(C), Load(D), Unload()])] * 2), max_size=12))
def test_beds_never_count_more_than_the_patients_in_the_refuge(turns):
    game = two_patients()
    for first, second in turns:
        game.play({A: first, B: second})
        patients = sum(game.get(who, "carrier") < 0 and game.get(who, "damage") > 0 for who in (C, D))
        (beds,) = game.sees(A).beds
        assert (beds.occupied, beds.waiting) == (min(1, patients), max(0, patients - 1))


def test_under_classic_a_refuge_stops_all_damage():
    game = Game((CIVILIAN, 101), city=WITH_REFUGE, rules=classic(CALM))
    wound(game, A, 80)
    game.play()
    assert (game.get(A, "hp"), game.get(A, "damage")) == (10_000, 0)


@pytest.mark.parametrize("burns", [True, False])
def test_fire_hurts_those_inside_only_where_burns_are_on(burns):
    rules = classic(CALM)
    game = Game((BRIGADE, 102), rules=replace(rules, injury=replace(rules.injury, burns=burns)), fires=(102,))
    game.play(cycles=8)
    assert (game.get(A, "hp") < 10_000) == burns


def test_an_exploding_gas_station_hurts_those_in_range():
    city = street(kinds={101: AreaKind.GAS_STATION})
    game = Game((BRIGADE, 2), (BRIGADE, 6), city=city, rules=classic(CALM), fires=(101,))
    game.play(cycles=4)
    assert game.get(A, "damage") >= 15
    assert game.get(B, "damage") == 0


def test_the_league_score_counts_only_civilians():
    game = Game((CIVILIAN, 101), (CIVILIAN, 101), (CIVILIAN, 101), (BRIGADE, 1), city=WITH_REFUGE)
    for who, hp in ((A, 0), (B, 5_000), (D, 1)):
        game.set(who, hp=hp)
    game.play()
    assert game.simulation.score == pytest.approx(2 * math.exp(-5 * 0.5))


def test_the_classic_score_counts_everyone_and_the_floor_area_left():
    game = Game((CIVILIAN, 101), (BRIGADE, 1), city=WITH_REFUGE, rules=classic(CALM), fires=(106,))
    game.set(A, hp=5_000)
    game.play()
    assert game.simulation.score == pytest.approx((2 + 0.75) * math.sqrt((5 + 0.66) / 6))


def test_a_share_of_nothing_is_one():
    assert Game(rules=classic(CALM)).simulation.score == 1
    assert Game().simulation.score == 0
