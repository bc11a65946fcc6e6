"""The rules of a match, as data. The defaults are the league's values for Kobe."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from .city import Service
from .comms import Comms
from .limits import Amount, Chance, Count, Distance, Positive, Section
from .schedule import Schedule, replaced

T = TypeVar("T")


class ByMaterial(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    wood: T
    steel: T
    concrete: T


class ByBrokenness(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    """Brokenness 0, 1 to 25, 26 to 50, and above."""

    none: T
    partial: T
    half: T
    all: T


class ByGrade(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    """Grades of collapse, in the order in which one draw is laid against their chances."""

    destroyed: T
    severe: T
    moderate: T
    slight: T


class BySeverity(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    slight: T
    serious: T
    critical: T


class ByService(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    ambulance: T
    fire: T
    police: T


class Construction(Section, frozen=True):
    """What the seed draws before the match. Empty weights keep the map file's values."""

    floor_weights: tuple[Count, ...] = (2, 1, 1)
    """For 1, 2, 3, ... floors."""
    material_weights: tuple[Count, ...] = (75, 20, 5)
    """For wood, steel and concrete."""
    random_ids: bool = True
    """Otherwise people's ids count up from the highest area id."""


class Collapse(Section, frozen=True):
    chance: ByMaterial[ByGrade[Chance]] = ByMaterial(
        wood=ByGrade(0.2, 0.15, 0.15, 0.1),
        steel=ByGrade(0.2, 0.2, 0.2, 0.2),
        concrete=ByGrade(0.35, 0.25, 0.2, 0.1),
    )
    """Of each grade of collapse."""
    brokenness_mean: ByGrade[Amount] = ByGrade(100.0, 75.0, 50.0, 25.0)
    """Of the normal draw of a building's brokenness."""
    brokenness_sd: ByGrade[Amount] = ByGrade(5.0, 5.0, 5.0, 5.0)
    """Of that draw."""
    blockades: bool = True
    """Whether debris falls on the roads."""
    floor_height_m: Amount = 7.0
    """For the reach of debris."""
    least_extent: Amount = 0.1
    """How far a wall falls, as a share of the building's height."""
    greatest_extent: Amount = 0.4
    """The upper end of that draw."""


class Clearing(Section, frozen=True):
    rate_m2: Count = 15
    """What one police force clears in a cycle."""
    distance_mm: Distance = 10_000
    """Its reach."""
    half_width_mm: Distance = 2_000
    """Of a cut."""


def _if_broken(chances: T, whole: T) -> ByBrokenness[T]:
    return ByBrokenness(whole, chances, chances, chances)


_UNHURT = BySeverity(0.0, 0.0, 0.0)
_STURDY = _if_broken(BySeverity(0.1, 0.03, 0.005), _UNHURT)
_PINNED = _if_broken(BySeverity(0.4, 0.5, 0.1), _UNHURT)
_BURNT = _if_broken(BySeverity(0.4, 0.2, 0.1), BySeverity(0.4, 0.2, 0.1))


class Injury(Section, frozen=True):
    """One kind of injury. Untreated, its pool p gains `k * p * p + drift + noise` a cycle."""

    chance: ByMaterial[ByBrokenness[BySeverity[Chance]]]
    """Of each severity."""
    damage: BySeverity[Amount]
    """Hit points a cycle that are added to the pool."""
    platoon_multiplier: ByService[Amount]
    """Scales that damage for platoons."""
    k: Amount
    """The pool's quadratic growth."""
    drift: Amount
    """Its steady growth, in damage a cycle."""
    noise_mean: Amount = 0.1
    """Of the normal noise, in damage a cycle."""
    noise_sd: Amount = 0.01
    """Of that noise."""


class Injuries(Section, frozen=True):
    burial_chance: ByMaterial[ByBrokenness[Chance]] = ByMaterial(
        _if_broken(1.0, 0.0), _if_broken(0.008, 0.0), _if_broken(0.008, 0.0)
    )
    """For each person in a building that breaks."""
    buriedness: ByMaterial[ByBrokenness[Count]] = ByMaterial(
        ByBrokenness(0, 20, 30, 60), ByBrokenness(0, 20, 35, 70), ByBrokenness(0, 35, 60, 80)
    )
    """Cycles of digging for one rescuer."""
    collapse: Injury = Injury(
        chance=ByMaterial(_if_broken(BySeverity(0.5, 0.3, 0.02), _UNHURT), _STURDY, _STURDY),
        damage=BySeverity(2.0, 10.0, 10_000.0),
        platoon_multiplier=ByService(0.2, 0.2, 0.2),
        k=0.00025,
        drift=0.01,
    )
    """From a building that breaks."""
    bury: Injury = Injury(
        chance=ByMaterial(_PINNED, _PINNED, _PINNED),
        damage=BySeverity(3.0, 15.0, 100.0),
        platoon_multiplier=ByService(0.2, 0.2, 0.2),
        k=0.000035,
        drift=0.01,
    )
    """From being buried."""
    fire: Injury = Injury(
        chance=ByMaterial(_BURNT, _BURNT, _BURNT),
        damage=BySeverity(5.0, 20.0, 100.0),
        platoon_multiplier=ByService(ambulance=1.0, fire=0.2, police=1.0),
        k=0.00025,
        drift=0.03,
    )
    """From burns."""
    burns: bool = False
    """Whether burning buildings hurt those inside."""
    explosions: bool = False
    """Whether an exploding gas station hurts and buries those near it."""


class Care(Section, frozen=True):
    diggers: Service = Service.FIRE
    """The service whose platoons may `rescue`."""
    beds: bool = True
    """Civilians heal only in a bed. Otherwise reaching a refuge stops all damage."""


class Civilians(Section, frozen=True):
    help_chance: Chance = 0.1
    """That a buried civilian cries `Help` in a cycle."""
    ouch_chance: Chance = 0.1
    """That a hurt one cries `Ouch`."""
    conscious_hp: Count = 2_500
    """Below this, a civilian is silent."""


class Traffic(Section, frozen=True):
    """The force model. Accelerations are in mm/ms²."""

    crowd_strength: Amount = 0.0001
    """The push between two movers who touch."""
    crowd_falloff_per_mm: Amount = 0.001
    """How fast it fades with the gap."""
    crowd_stiffness: Amount = 0.00001
    """The further push for each millimetre of overlap."""
    crowd_limit: Amount = 0.0001
    """The greatest push from a crowd."""
    crowd_cutoff_mm: Distance = 10_000
    """Movers farther apart do not push."""
    wall_falloff: Annotated[float, Meta(ge=0, le=100)] = 0.7
    """How fast a wall's push fades."""
    nudge: Amount = 0.001
    """The random push that parts movers on one spot."""


class Fuel(Section, frozen=True):
    heat_capacity_per_m3: Positive
    """Units of energy for each degree."""
    energy_per_m3: Positive
    """Units of energy that burning sets free."""
    ignition_c: Positive = 47.0
    """Above the surroundings."""


class Fire(Section, frozen=True):
    enabled: bool = False
    """Otherwise nothing burns, and `extinguish` is refused."""
    fuel: ByMaterial[Fuel] = ByMaterial(Fuel(1.1, 2400.0), Fuel(1.0, 800.0), Fuel(1.5, 350.0))
    """What buildings are made of."""
    burn_rate_mean: Amount = 0.15
    """Of the share of its fuel that a building at 1,000 degrees burns in a cycle."""
    burn_rate_sd: Amount = 0.02
    """Of that normal draw."""
    air_cell_mm: Annotated[int, Meta(ge=1_000, le=1_000_000)] = 5_000
    """The side of a cell of air."""
    air_to_air_flow: Chance = 1.0
    """How far a cell moves towards its neighbours' temperature in a cycle."""
    air_heat_kept: Chance = 0.86
    """The share of its heat that the air keeps in a cycle."""
    air_to_building_flow: Amount = 0.0015
    """Scales the exchange between a building and the air over it."""
    air_heat_capacity: Positive = 0.004
    """Of a cell, for each millimetre of its side."""
    radiation_coefficient: Amount = 0.011
    """Scales a building's black-body radiation."""
    rays_per_mm: Annotated[float, Meta(gt=0, le=0.1)] = 0.0025
    """Of wall, to measure who receives radiation."""
    ray_length_mm: Distance = 200_000
    """How far radiation reaches."""
    water_cooling: Positive = 20.0
    """Energy that one unit of water takes from a burning building."""
    wetting_efficiency: Positive = 0.2
    """The share of that which it takes from one that is not burning."""
    refuges_burn: bool = False
    """Whether refuges can catch fire."""
    centres_burn: ByService[bool] = ByService(False, False, False)
    """Whether each service's centres can."""
    ignitions_per_cycle: Annotated[float, Meta(ge=0, le=1_000)] = 0.000001
    """The mean number of buildings that catch fire by chance."""
    explosion_range_mm: Distance = 50_000
    """Of a gas station."""


class Water(Section, frozen=True):
    tank: Count = 15_000
    """Units of water that a brigade holds."""
    refuge_refill: Count = 1_500
    """Units a cycle, for every brigade in a refuge."""
    hydrant_refill: Count = 400
    """Units a cycle, for one brigade on a hydrant."""
    hose_range_mm: Distance = 50_000
    """To a building's centroid."""
    hose_limit: Count = 3_000
    """The most that one brigade throws in a cycle."""


class Sight(Section, frozen=True):
    range_mm: Distance = 30_000
    """How far agents see."""
    rays: Annotated[int, Meta(ge=1, le=3_600)] = 72
    """How many lines of sight find the areas in view."""
    hp_precision: Annotated[int, Meta(ge=1, le=1_000_000)] = 1_000
    """Others' hit points are rounded to multiples of this."""
    damage_precision: Annotated[int, Meta(ge=1, le=1_000_000)] = 50
    """Others' damage is rounded to multiples of this."""


class Faults(Section, frozen=True):
    """Seats lost for good, to stress a team. A channel's faults are in `Channel.faults`."""

    centres_destroyed: Chance = 0.0
    """A share of the centres."""
    agents_killed: Chance = 0.0
    """A share of the platoons."""
    service: Service | None = None
    """The only one that is struck."""
    at_cycle: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    """Nobody is struck before it."""


class Scoring(Section, frozen=True):
    function: Literal["rsl21", "legacy", "classic", "civilians-alive", "health", "building-damage"] = "rsl21"
    """The score's formula."""
    worth_by_fieryness: Annotated[tuple[Amount, ...], Meta(min_length=9, max_length=9)] = (
        1.0, 0.66, 0.33, 0.0, 0.9, 0.75, 0.5, 0.25, 0.0,
    )  # fmt: skip
    """The share of a building that counts as left."""
    absolute_health: bool = False
    """Count the hit points left, not their share."""
    absolute_buildings: bool = False
    """Count the floor area left, not its share."""


class Bugs(Section, frozen=True):
    """The league's bugs that shape ordinary play. Teams are tuned to them, so they can be kept."""

    holes_are_solid: bool = True
    """A hole in debris is one more blockade, and counts as area where a cut is measured."""
    clear_shrinks_twice: bool = True
    """Clear scales a blockade's sides, not its area, by the cost left."""
    new_pieces_hidden: bool = True
    """A second police force cannot cut pieces that were split off in the same cycle."""
    steering_ignores_far_walls: bool = True
    """A mover's look at its goal stops at the first obstacle of a neighbouring area."""
    lost_civilians_stay: bool = True
    """With no refuge to reach, a civilian stays in its building."""
    square_sight: bool = True
    """People are seen within a square, not a circle."""
    last_wall_is_cold: bool = True
    """A building's last edge does not count towards its radiating area."""
    shared_burn_rate: bool = True
    """The n-th burning cycle of every building draws the same rate."""
    burnt_refuge_refills: bool = True
    """A burnt-out refuge still gives water."""
    overflow_jams_radio: bool = True
    """After one message overflows a channel, all later ones in that cycle are lost."""


class Rules(Section, frozen=True):
    cycles: Annotated[int, Meta(ge=1, le=1_000_000)] = 270
    """The length of the match."""
    first_active_cycle: Count = 3
    """Earlier commands are refused."""
    league_think_time_ms: Annotated[int, Meta(ge=1, le=86_400_000)] = 1_000
    """What the league's teams are told that they have for a turn."""
    construction: Construction = Construction()
    """How floors, materials and ids were drawn."""
    collapse: Collapse = Collapse()
    """What a quake does."""
    clear: Clearing = Clearing()
    """What police forces can do."""
    injury: Injuries = Injuries()
    """How people are buried and hurt."""
    care: Care = Care()
    """Who digs, and how refuges heal."""
    civilians: Civilians = Civilians()
    """When they cry out."""
    traffic: Traffic = Traffic()
    """How movers push each other."""
    fire: Fire = Fire()
    """How buildings burn."""
    water: Water = Water()
    """What fire brigades can do."""
    sight: Sight = Sight()
    """What agents see."""
    comms: Comms = Comms()
    """How agents can talk."""
    faults: Faults = Faults()
    """Agents are told of none."""
    schedule: Schedule = ()
    """Changes during the match. Agents are told of none."""
    score: Scoring = Scoring()
    """What counts."""
    bugs: Bugs = Bugs()
    """Which of the league's are kept."""
    report_beliefs: bool = False
    """Asks agents to attach `Decision.beliefs`, which makes recordings larger."""


def classic(rules: Rules) -> Rules:
    """The classic game on the same physics: fire, digging ambulances, say and tell."""
    return replace(
        rules,
        construction=replace(rules.construction, random_ids=False),
        injury=replace(rules.injury, burns=True, explosions=True),
        care=Care(diggers=Service.AMBULANCE, beds=False),
        fire=replace(rules.fire, enabled=True, refuges_burn=False, centres_burn=ByService(True, True, True)),
        comms=replace(rules.comms, model="say-tell", fair=True),
        score=Scoring("classic", rules.score.worth_by_fieryness),
        bugs=Bugs(**dict.fromkeys(Bugs.__struct_fields__, False)),
    )


def in_force(rules: Rules, cycle: int) -> Rules:
    """The rules of one cycle, with the schedule and `comms.ideal` worked in."""
    for change in rules.schedule:
        if change.holds_in(cycle):
            rules = replaced(rules, change.key.split("."), change.value)
    if rules.comms.ideal:
        # A centre can only talk, so its loss is a fault of talking. A platoon's is not.
        faults = replace(rules.faults, centres_destroyed=0.0)
        rules = replace(rules, comms=rules.comms.unlimited(), faults=faults)
    return replace(rules, schedule=())


def public(rules: Rules) -> Rules:
    """The rules as agents are told them: the limits of the first cycle, and no fault."""
    rules = in_force(rules, 1)
    return replace(rules, comms=rules.comms.without_faults(), faults=Faults())
