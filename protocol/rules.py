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
    brokenness_mean: ByGrade[Amount] = ByGrade(100.0, 75.0, 50.0, 25.0)
    brokenness_sd: ByGrade[Amount] = ByGrade(5.0, 5.0, 5.0, 5.0)
    blockades: bool = True
    floor_height_m: Amount = 7.0
    least_extent: Amount = 0.1
    """How far a wall falls, as a share of the building's height."""
    greatest_extent: Amount = 0.4


class Clearing(Section, frozen=True):
    rate_m2: Count = 15
    distance_mm: Distance = 10_000
    half_width_mm: Distance = 2_000


def _if_broken(chances: T, whole: T) -> ByBrokenness[T]:
    return ByBrokenness(whole, chances, chances, chances)


_UNHURT = BySeverity(0.0, 0.0, 0.0)
_STURDY = _if_broken(BySeverity(0.1, 0.03, 0.005), _UNHURT)
_PINNED = _if_broken(BySeverity(0.4, 0.5, 0.1), _UNHURT)
_BURNT = _if_broken(BySeverity(0.4, 0.2, 0.1), BySeverity(0.4, 0.2, 0.1))


class Injury(Section, frozen=True):
    """One kind of injury. Untreated, its pool p gains `k * p * p + drift + noise` a cycle."""

    chance: ByMaterial[ByBrokenness[BySeverity[Chance]]]
    damage: BySeverity[Amount]
    platoon_multiplier: ByService[Amount]
    k: Amount
    drift: Amount
    noise_mean: Amount = 0.1
    noise_sd: Amount = 0.01


class Injuries(Section, frozen=True):
    burial_chance: ByMaterial[ByBrokenness[Chance]] = ByMaterial(
        _if_broken(1.0, 0.0), _if_broken(0.008, 0.0), _if_broken(0.008, 0.0)
    )
    buriedness: ByMaterial[ByBrokenness[Count]] = ByMaterial(
        ByBrokenness(0, 20, 30, 60), ByBrokenness(0, 20, 35, 70), ByBrokenness(0, 35, 60, 80)
    )
    collapse: Injury = Injury(
        chance=ByMaterial(_if_broken(BySeverity(0.5, 0.3, 0.02), _UNHURT), _STURDY, _STURDY),
        damage=BySeverity(2.0, 10.0, 10_000.0),
        platoon_multiplier=ByService(0.2, 0.2, 0.2),
        k=0.00025,
        drift=0.01,
    )
    bury: Injury = Injury(
        chance=ByMaterial(_PINNED, _PINNED, _PINNED),
        damage=BySeverity(3.0, 15.0, 100.0),
        platoon_multiplier=ByService(0.2, 0.2, 0.2),
        k=0.000035,
        drift=0.01,
    )
    fire: Injury = Injury(
        chance=ByMaterial(_BURNT, _BURNT, _BURNT),
        damage=BySeverity(5.0, 20.0, 100.0),
        platoon_multiplier=ByService(ambulance=1.0, fire=0.2, police=1.0),
        k=0.00025,
        drift=0.03,
    )
    burns: bool = False
    """Whether burning buildings hurt those inside."""
    explosions: bool = False
    """Whether an exploding gas station hurts and buries those near it."""


class Care(Section, frozen=True):
    diggers: Service = Service.FIRE
    beds: bool = True
    """Civilians heal only in a bed. Otherwise reaching a refuge stops all damage."""


class Civilians(Section, frozen=True):
    help_chance: Chance = 0.1
    ouch_chance: Chance = 0.1
    conscious_hp: Count = 2_500


class Traffic(Section, frozen=True):
    """The force model. Accelerations are in mm/ms²."""

    crowd_strength: Amount = 0.0001
    crowd_falloff_per_mm: Amount = 0.001
    crowd_stiffness: Amount = 0.00001
    crowd_limit: Amount = 0.0001
    crowd_cutoff_mm: Distance = 10_000
    wall_falloff: Annotated[float, Meta(ge=0, le=100)] = 0.7
    nudge: Amount = 0.001


class Fuel(Section, frozen=True):
    heat_capacity_per_m3: Positive
    energy_per_m3: Positive
    ignition_c: Positive = 47.0


class Fire(Section, frozen=True):
    enabled: bool = False
    fuel: ByMaterial[Fuel] = ByMaterial(Fuel(1.1, 2400.0), Fuel(1.0, 800.0), Fuel(1.5, 350.0))
    burn_rate_mean: Amount = 0.15
    burn_rate_sd: Amount = 0.02
    air_cell_mm: Annotated[int, Meta(ge=1_000, le=1_000_000)] = 5_000
    air_to_air_flow: Chance = 1.0
    air_heat_kept: Chance = 0.86
    air_to_building_flow: Amount = 0.0015
    air_heat_capacity: Positive = 0.004
    radiation_coefficient: Amount = 0.011
    rays_per_mm: Annotated[float, Meta(gt=0, le=0.1)] = 0.0025
    ray_length_mm: Distance = 200_000
    water_cooling: Positive = 20.0
    """Energy that one unit of water takes from a burning building."""
    wetting_efficiency: Positive = 0.2
    """The share of that which it takes from one that is not burning."""
    refuges_burn: bool = False
    centres_burn: ByService[bool] = ByService(False, False, False)
    ignitions_per_cycle: Annotated[float, Meta(ge=0, le=1_000)] = 0.000001
    explosion_range_mm: Distance = 50_000


class Water(Section, frozen=True):
    tank: Count = 15_000
    refuge_refill: Count = 1_500
    hydrant_refill: Count = 400
    hose_range_mm: Distance = 50_000
    hose_limit: Count = 3_000
    """The most that one brigade throws in a cycle."""


class Sight(Section, frozen=True):
    range_mm: Distance = 30_000
    rays: Annotated[int, Meta(ge=1, le=3_600)] = 72
    hp_precision: Annotated[int, Meta(ge=1, le=1_000_000)] = 1_000
    damage_precision: Annotated[int, Meta(ge=1, le=1_000_000)] = 50


class Faults(Section, frozen=True):
    """Seats lost for good, to stress a team. A channel's faults are in `Channel.faults`."""

    centres_destroyed: Chance = 0.0
    agents_killed: Chance = 0.0
    """A share of the platoons."""
    service: Service | None = None
    """The only one that is struck."""
    at_cycle: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    """Nobody is struck before it."""


class Scoring(Section, frozen=True):
    function: Literal["rsl21", "legacy", "classic", "civilians-alive", "health", "building-damage"] = "rsl21"
    worth_by_fieryness: Annotated[tuple[Amount, ...], Meta(min_length=9, max_length=9)] = (
        1.0, 0.66, 0.33, 0.0, 0.9, 0.75, 0.5, 0.25, 0.0,
    )  # fmt: skip
    absolute_health: bool = False
    absolute_buildings: bool = False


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
    overflow_jams_radio: bool = True
    """After one message overflows a channel, all later ones in that cycle are lost."""


class Rules(Section, frozen=True):
    cycles: Annotated[int, Meta(ge=1, le=1_000_000)] = 270
    first_active_cycle: Count = 3
    """Earlier commands are refused."""
    league_think_time_ms: Annotated[int, Meta(ge=1, le=86_400_000)] = 1_000
    """What the league's teams are told that they have for a turn."""
    construction: Construction = Construction()
    collapse: Collapse = Collapse()
    clear: Clearing = Clearing()
    injury: Injuries = Injuries()
    care: Care = Care()
    civilians: Civilians = Civilians()
    traffic: Traffic = Traffic()
    fire: Fire = Fire()
    water: Water = Water()
    sight: Sight = Sight()
    comms: Comms = Comms()
    faults: Faults = Faults()
    schedule: Schedule = ()
    score: Scoring = Scoring()
    bugs: Bugs = Bugs()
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
