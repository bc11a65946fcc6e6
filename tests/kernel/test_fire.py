import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel.fire import Fire, Ignition, radiation
from aftershock.kernel.fire.air import Air
from aftershock.kernel.fire.heat import Heat
from aftershock.kernel.fire.radiation import Radiation
from aftershock.kernel.step import Step
from aftershock.kernel.world import World
from aftershock.maps.seeds import stream
from aftershock.protocol.actions import Extinguish
from aftershock.protocol.city import Area, AreaKind, City, Role
from aftershock.protocol.entities import BURNING, BURNT_OUT
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import Reason
from aftershock.protocol.rules import Bugs, ByService
from towns import CALM, scenario, street

BRIGADE = Role.FIRE_BRIGADE


def rules(bugs=CALM.bugs, **fire):
    return replace(CALM, bugs=bugs, fire=replace(CALM.fire, **{"enabled": True, **fire}))


def house(id_, x=0, y=0, side=10_000, floors=1):
    outline = (x, y, x + side, y, x + side, y + side, x, y + side)
    return Area(
        id_, AreaKind.BUILDING, x + side // 2, y + side // 2, outline, (None,) * 4,
        floors=floors, ground_area_m2=side * side // 1_000_000,
    )  # fmt: skip


def world_of(*areas, rules=rules(), fires=()):  # noqa: B008
    return World(scenario(city=City("plots", areas), rules=rules, fires=fires))


class Blaze:
    """Plays the two fire simulators alone."""

    def __init__(self, *people, rules=rules(), **more):  # noqa: B008
        self.world = World(scenario(*people, rules=rules, **more))
        self.simulators = Fire(self.world), Ignition(self.world)
        self.water = self.world.people.water

    def play(self, actions=None, cycles=1):
        for _ in range(cycles):
            self.world.cycle += 1
            step = Step(
                self.world.cycle, self.world.people.copy(), self.world.buildings.copy(), actions or {}
            )
            for simulator in self.simulators:
                simulator.advance(step)
        return step.refusals

    def of(self, id_, column="fieryness"):
        return getattr(self.world.buildings, column)[self.world.layout.index_of[id_]]

    def where(self, column):
        return self.world.layout.ids[getattr(self.world.buildings, column)].tolist()


def test_wooden_house_gives_the_leagues_worked_numbers():
    world = world_of(house(1), rules=rules(burn_rate_sd=0.0), fires=(1,))
    heat = Heat(world)
    assert (heat.capacity[0], heat.fuel[0], heat.energy[0]) == pytest.approx((330, 720_000, 23_265))

    heat.burn()
    assert 720_000 - heat.fuel[0] == pytest.approx(7_614)
    assert heat.temperature_c[0] == pytest.approx(93.6, abs=0.05)

    heat.gain(np.array([300 * 330]) - heat.energy)
    heat.wet(0, 3_000)
    heat.cool()
    assert 300 - heat.temperature_c[0] == pytest.approx(182, abs=0.5)


@pytest.mark.parametrize(("bug", "wall_m2"), [(True, 90), (False, 120)])
def test_emission_follows_the_wall_area_less_the_last_wall_if_that_bug_is_kept(bug, wall_m2):
    world = world_of(house(1), rules=rules(Bugs(last_wall_is_cold=bug)))
    emitted = -Radiation(world).exchange(np.array([100.0]), np.array([33_000.0]))[0]
    assert emitted == pytest.approx(0.011 * 5.6704e-8 * wall_m2 * 393**4)


def test_no_building_radiates_more_than_it_holds():
    assert Radiation(world_of(house(1))).exchange(np.array([0.1]), np.array([33.0]))[0] == -33.0


def test_building_shades_the_one_behind_it():
    views = Radiation(world_of(house(1), house(2, 15_000, -20_000, side=50_000), house(3, 70_000)))
    assert set(zip(views.source, views.target, strict=True)) == {(0, 1), (1, 0), (1, 2), (2, 1)}


def test_rays_end_at_their_length():
    assert not len(Radiation(world_of(house(1), house(2, 15_000), rules=rules(ray_length_mm=4_999))).share)


def test_rays_stop_where_an_independent_geometry_library_says(monkeypatch):
    monkeypatch.setattr(radiation, "RAYS_AT_ONCE", 700)
    rng = np.random.default_rng(5)
    areas = []
    for k in range(25):
        angles = np.arange(5) * 2 * math.pi / 5 + rng.uniform(0, 6)
        centre = np.array(divmod(k, 5)) * 31_000 - 50_000
        ring = centre + np.column_stack((np.cos(angles), np.sin(angles))) * rng.uniform(3e3, 14e3, (5, 1))
        outline = tuple(ring.astype(int).ravel().tolist())
        areas.append(Area(k + 1, AreaKind.BUILDING, *centre.tolist(), outline, (None,) * 5))
    world = world_of(*areas)
    walls = world.layout.shapes.edges_mm.reshape(-1, 2, 2)
    lines = shapely.linestrings(walls)
    emitters = np.repeat(np.arange(len(walls)), np.ceil(shapely.length(lines) * 0.0025).astype(int))
    along, turn = stream(1, "fire/rays").random((len(emitters), 2)).T
    starts = np.trunc(walls[emitters, 0] + along[:, None] * (walls[emitters, 1] - walls[emitters, 0]))
    ends = starts + 200_000 * np.column_stack((np.cos(2 * math.pi * turn), np.sin(2 * math.pi * turn)))
    rays = shapely.linestrings(np.stack((starts, ends), axis=1))
    ray, wall = shapely.STRtree(lines).query(rays, "intersects")
    distances = shapely.distance(shapely.points(starts[ray]), shapely.intersection(rays[ray], lines[wall]))
    nearest = {ray[k]: wall[k] for k in np.argsort(-distances) if wall[k] != emitters[ray[k]]}
    expected = np.zeros((25, 25))
    for number, struck in nearest.items():
        expected[emitters[number] // 5, struck // 5] += 1
    np.fill_diagonal(expected, 0)

    views = Radiation(world)

    found = np.zeros((25, 25))
    found[views.source, views.target] = views.share
    assert expected.sum() > 500
    assert found == pytest.approx(expected / np.bincount(emitters // 5)[:, None])


def test_air_takes_heat_by_cover_and_spreads_it_to_the_eight_cells_around():
    air = Air(world_of(house(1, side=5_000), house(2, 5_000, 5_000, side=2_500), house(3, 50_000)))

    assert air.exchange(np.array([100.0, 0.0, 0.0])) == pytest.approx([-750, 0, 0])

    neighbouring_c = 0.86 * (0.375 * 100) / 8
    assert air.exchange(np.zeros(3)) == pytest.approx([0, 7.5 * 0.25 * neighbouring_c, 0])


def test_map_too_wide_for_the_air_grid_is_refused_with_the_remedy():
    with pytest.raises(InputError, match=r"fire\.air_cell_mm"):
        Fire(world_of(house(1), house(2, 90_000_000, 90_000_000)))


def test_unattended_building_passes_through_every_stage_and_burns_out():
    blaze = Blaze(city=street(1), fires=(101,))
    states = [(blaze.play(), blaze.of(101))[1] for _ in range(201)]
    assert list(dict.fromkeys(states)) == [1, 2, 3, BURNT_OUT]
    assert (blaze.of(1), blaze.of(1, "temperature_c")) == (0, 0)


def test_fire_spreads_to_a_close_neighbour_but_not_to_a_far_one():
    blaze = Blaze(city=City("plots", (house(1, floors=3), house(2, 10_500), house(3, 150_000))), fires=(1,))
    blaze.play(cycles=20)
    assert blaze.of(2) in BURNING
    assert blaze.of(3) == 0


def test_water_puts_a_fire_out_for_good_although_its_flag_stays():
    blaze = Blaze((BRIGADE, 1), fires=(101,))
    assert blaze.play({0: Extinguish(101, 3_000)}, cycles=2) == {}
    blaze.play(cycles=5)
    assert (blaze.of(101), blaze.water[0], blaze.where("ignited")) == (5, 9_000, [101])


def test_standing_water_absorbs_later_heat_at_a_fifth_of_its_power():
    heat = Heat(world_of(house(1)))
    heat.wet(0, 1_000)
    heat.cool()
    heat.gain(np.array([402.0]))
    heat.cool()
    assert (heat.energy[0], heat.water[0], heat.fieryness()[0]) == (0, 900, 4)


@pytest.mark.parametrize(
    ("role", "command", "tank", "reason", "told"),
    [
        (Role.POLICE_FORCE, Extinguish(101, 0), 0, Reason.WRONG_ROLE, "police_force"),
        (BRIGADE, Extinguish(2, 10), 500, Reason.BAD_TARGET, "2 is not a building"),
        (BRIGADE, Extinguish(999, 10), 500, Reason.BAD_TARGET, "999 is not a building"),
        (BRIGADE, Extinguish(101, -1), 500, Reason.BAD_WATER, "0 to 3000"),
        (BRIGADE, Extinguish(101, 3_001), 9_000, Reason.BAD_WATER, "0 to 3000"),
        (BRIGADE, Extinguish(101, 501), 500, Reason.BAD_WATER, "holds 500"),
        (BRIGADE, Extinguish(104, 10), 500, Reason.OUT_OF_RANGE, "60827 mm"),
    ],
)
def test_illegal_extinguish_is_refused_whole(role, command, tank, reason, told):
    blaze = Blaze((role, 1))
    blaze.water[0] = tank
    refusal = blaze.play({0: command})[0]
    assert refusal.reason is reason
    assert told in refusal.detail
    assert blaze.water[0] == tank
    assert not blaze.world.buildings.fieryness.any()


def test_hose_reaches_exactly_its_range():
    blaze = Blaze((BRIGADE, 1), (BRIGADE, 1))
    blaze.world.people.place_mm[:] = [(60_000.9, 14_000), (60_001, 14_000)]
    assert list(blaze.play({0: Extinguish(101, 1), 1: Extinguish(101, 1)})) == [1]


def test_without_fire_nothing_burns_and_extinguish_says_so():
    blaze = Blaze((BRIGADE, 1), rules=rules(enabled=False, ignitions_per_cycle=5.0), fires=(101,))
    assert "no fire in this match" in blaze.play({0: Extinguish(101, 10)})[0].detail
    assert (blaze.of(101), blaze.water[0], blaze.where("ignited")) == (0, 15_000, [101])


def test_refuge_refills_everyone_and_a_hydrant_only_the_lowest_id():
    city = street(kinds={101: AreaKind.REFUGE, 2: AreaKind.HYDRANT})
    places = (101, 101, 2, 2, 3)
    blaze = Blaze((Role.POLICE_FORCE, 2), *((BRIGADE, area) for area in places), city=city)
    blaze.water[:] = [0, 0, 14_000, 0, 0, 0]
    blaze.play()
    assert blaze.water.tolist() == [0, 1_500, 15_000, 400, 0, 0]


def test_refill_can_be_thrown_in_the_same_cycle():
    blaze = Blaze((BRIGADE, 2), city=street(kinds={2: AreaKind.HYDRANT}))
    blaze.water[0] = 0
    assert blaze.play({0: Extinguish(101, 400)}) == {}
    assert (blaze.water[0], blaze.of(101)) == (0, 4)


@pytest.mark.parametrize(
    ("fieryness", "bug", "water"), [(2, True, 1_500), (3, True, 0), (8, True, 1_500), (8, False, 0)]
)
def test_ruined_refuge_gives_no_water(fieryness, bug, water):
    city = street(kinds={101: AreaKind.REFUGE})
    blaze = Blaze((BRIGADE, 101), city=city, rules=rules(Bugs(burnt_refuge_refills=bug), refuges_burn=True))
    blaze.water[0] = 0
    blaze.world.buildings.fieryness[blaze.world.layout.index_of[101]] = fieryness
    blaze.play()
    assert blaze.water[0] == water


def test_refuges_and_centres_get_hot_but_burn_only_if_the_rules_say():
    city = street(kinds={101: AreaKind.REFUGE, 103: AreaKind.FIRE_STATION, 105: AreaKind.POLICE_OFFICE})
    blaze = Blaze(city=city, rules=rules(centres_burn=ByService(False, True, False)), fires=(101, 103, 105))
    blaze.play()
    assert [blaze.of(id_) for id_ in (101, 103, 105)] == [0, 1, 0]
    assert blaze.of(101, "temperature_c") > 47


@pytest.mark.parametrize("bug", [True, False])
def test_like_buildings_burn_alike_only_with_the_shared_burn_rate(bug):
    twins = house(1), house(2, 500_000)
    heat = Heat(world_of(*twins, rules=rules(Bugs(shared_burn_rate=bug)), fires=(1, 2)))
    heat.burn()
    assert (heat.fuel[0] == heat.fuel[1]) == bug


def test_gas_station_explodes_once_and_its_square_burns_from_the_next_cycle():
    blaze = Blaze(city=street(kinds={101: AreaKind.GAS_STATION}), fires=(101,))
    blaze.play()
    assert blaze.where("exploding") == []
    blaze.play()
    assert (blaze.where("exploding"), blaze.where("ignited"), blaze.of(103)) == ([101], [101, 102, 103], 0)
    blaze.play()
    assert (blaze.where("exploding"), blaze.of(101), blaze.of(103), blaze.of(104)) == ([], 1, 1, 0)


def test_explosions_chain():
    blaze = Blaze(city=street(kinds=dict.fromkeys((101, 103), AreaKind.GAS_STATION)), fires=(101,))
    blaze.play(cycles=4)
    assert (blaze.where("exploding"), blaze.where("ignited")) == ([103], [101, 102, 103, 104, 105])


def test_chance_ignites_buildings_at_its_rate_until_none_is_left():
    blaze = Blaze(city=street(400), rules=rules(ignitions_per_cycle=4.0))
    blaze.play(cycles=50)
    assert len(blaze.where("ignited")) == pytest.approx(200, abs=45)
    blaze.play(cycles=100)
    assert blaze.world.buildings.ignited.tolist() == blaze.world.layout.shapes.is_building.tolist()


def test_city_without_buildings_plays():
    road = replace(house(1), kind=AreaKind.ROAD)
    blaze = Blaze((BRIGADE, 1), city=City("road", (road,)), rules=rules(ignitions_per_cycle=3.0))
    blaze.play(cycles=2)
    assert (blaze.of(1), blaze.where("ignited")) == (0, [])


def test_seed_decides_the_fire():
    def temperatures(seed):
        blaze = Blaze(fires=(103,), seed=seed)
        blaze.play(cycles=20)
        return blaze.world.buildings.temperature_c.tolist()

    assert temperatures(1) == temperatures(1) != temperatures(2)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(
    plots=st.lists(
        st.tuples(st.sampled_from([1, 300, 900, 12_000]), st.integers(0, 3)), min_size=1, max_size=4
    ),
    setting=st.sampled_from(["air_to_air_flow", "air_to_building_flow", "burn_rate_sd", "air_heat_capacity"]),
    value=st.sampled_from([1e-9, 1.0, 1e9]),
)
def test_tiny_buildings_and_wild_settings_keep_heat_finite_and_fuel_falling(plots, setting, value):
    areas = tuple(house(k + 1, 12_100 * k, 130 * k, side, floors) for k, (side, floors) in enumerate(plots))
    blaze = Blaze(city=City("plots", areas), rules=rules(**{setting: value}), fires=(1,))
    heat = blaze.simulators[0].heat
    for _ in range(40):
        before = heat.fuel.copy()
        blaze.play()
        assert ((heat.energy >= 0) & (heat.energy < np.inf) & (heat.fuel >= 0) & (heat.fuel <= before)).all()
    assert blaze.of(1) != 0
