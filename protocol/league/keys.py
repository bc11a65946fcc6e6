"""The keys of the league's configuration, and the settings that they stand for."""

import re
from itertools import product

_MATERIALS = ("wood", "steel", "concrete")
_GRADES = ("destroyed", "severe", "moderate", "slight")
_BROKENNESS = ("none", "partial", "half", "all")
_SEVERITIES = ("slight", "serious", "critical")
_INJURIES = ("collapse", "bury", "fire")
_FIRE_STATES = (
    "heating", "burning", "inferno", "water-damage",
    "minor-damage", "moderate-damage", "severe-damage", "burnt-out",
)  # fmt: skip
_FUEL = {"capacity": "heat_capacity_per_m3", "energy": "energy_per_m3", "ignition": "ignition_c"}
_GROWTH = {"k": "k", "l": "drift", "noise.mean": "noise_mean", "noise.sd": "noise_sd"}

TOLD_TO_AGENTS = {
    "kernel.agents.ignoreuntil": "first_active_cycle",
    "kernel.agents.think-time": "league_think_time_ms",
    "comms.channels.max.platoon": "comms.platoon_subscriptions",
    "comms.channels.max.centre": "comms.centre_subscriptions",
    "perception.los.max-distance": "sight.range_mm",
    "perception.los.precision.hp": "sight.hp_precision",
    "perception.los.precision.damage": "sight.damage_precision",
    "clear.repair.rate": "clear.rate_m2",
    "clear.repair.distance": "clear.distance_mm",
    "clear.repair.rad": "clear.half_width_mm",
    "fire.tank.maximum": "water.tank",
    "fire.tank.refill_rate": "water.refuge_refill",
    "fire.tank.refill_hydrant_rate": "water.hydrant_refill",
    "fire.extinguish.max-distance": "water.hose_range_mm",
    "fire.extinguish.max-sum": "water.hose_limit",
}

# The league tells agents one set of water keys and enforces another. The later in this table counts.
SETTING_OF = {
    **TOLD_TO_AGENTS,
    "resq-fire.water_capacity": "water.tank",
    "resq-fire.water_refill_rate": "water.refuge_refill",
    "resq-fire.water_hydrant_refill_rate": "water.hydrant_refill",
    "resq-fire.water_distance": "water.hose_range_mm",
    "resq-fire.max_extinguish_power_sum": "water.hose_limit",
    "kernel.timesteps": "cycles",
    "senario.human.random-id": "construction.random_ids",
    "perception.los.ray-count": "sight.rays",
    "collapse.create-road-blockages": "collapse.blockades",
    "collapse.floor-height": "collapse.floor_height_m",
    "collapse.wall-extent.min": "collapse.least_extent",
    "collapse.wall-extent.max": "collapse.greatest_extent",
    **{f"collapse.{m}.p-{g}": f"collapse.chance.{m}.{g}" for m, g in product(_MATERIALS, _GRADES)},
    **{f"collapse.{g}.{s}": f"collapse.brokenness_{s}.{g}" for g, s in product(_GRADES, ("mean", "sd"))},
    **{
        f"misc.buriedness.{m}.{b}.{theirs}": f"injury.{ours}.{m}.{b}"
        for m, b in product(_MATERIALS, _BROKENNESS)
        for theirs, ours in (("rate", "burial_chance"), ("value", "buriedness"))
    },
    **{
        f"misc.injury.{i}.{m}.{b}.{s}": f"injury.{i}.chance.{m}.{b}.{s}"
        for i, m, b, s in product(_INJURIES, _MATERIALS, _BROKENNESS, _SEVERITIES)
    },
    **{f"misc.injury.{i}.{s}": f"injury.{i}.damage.{s}" for i, s in product(_INJURIES, _SEVERITIES)},
    **{
        f"misc.injury.{i}.multiplier.{service}": f"injury.{i}.platoon_multiplier.{service}"
        for i, service in product(_INJURIES, ("ambulance", "fire", "police"))
    },
    **{f"misc.injury.{i}.{key}": f"injury.{i}.{_GROWTH[key]}" for i, key in product(_INJURIES, _GROWTH)},
    "civilian.help.probability": "civilians.help_chance",
    "civilian.ouch.probability": "civilians.ouch_chance",
    "civilian.conscious.threshold": "civilians.conscious_hp",
    "traffic3.agent.force.coefficient.A": "traffic.crowd_strength",
    "traffic3.agent.force.coefficient.B": "traffic.crowd_falloff_per_mm",
    "traffic3.agent.force.coefficient.K": "traffic.crowd_stiffness",
    "traffic3.agent.force.limit": "traffic.crowd_limit",
    "traffic3.agent.distance.cutoff": "traffic.crowd_cutoff_mm",
    "traffic3.wall.force.coefficient.B": "traffic.wall_falloff",
    "traffic3.nudge-magnitude": "traffic.nudge",
    **{
        f"resq-fire.{theirs}_{key}": f"fire.fuel.{ours}.{_FUEL[key]}"
        for theirs, ours in zip(("wooden", "steel", "concrete"), _MATERIALS, strict=True)
        for key in _FUEL
    },
    "resq-fire.burn-rate-average": "fire.burn_rate_mean",
    "resq-fire.burn-rate-variance": "fire.burn_rate_sd",
    "resq-fire.cell_size": "fire.air_cell_mm",
    "resq-fire.air_to_air_flow": "fire.air_to_air_flow",
    "resq-fire.energy_loss": "fire.air_heat_kept",
    "resq-fire.air_to_building_flow": "fire.air_to_building_flow",
    "resq-fire.air_cell_heat_capacity": "fire.air_heat_capacity",
    "resq-fire.radiation_coefficient": "fire.radiation_coefficient",
    "resq-fire.ray_rate": "fire.rays_per_mm",
    "resq-fire.max_ray_distance": "fire.ray_length_mm",
    "resq-fire.water_thermal_capacity": "fire.water_cooling",
    "resq-fire.gamma": "fire.wetting_efficiency",
    "resq-fire.refuge_inflammable": "fire.refuges_burn",
    "resq-fire.ambulance_center_inflammable": "fire.centres_burn.ambulance",
    "resq-fire.fire_station_inflammable": "fire.centres_burn.fire",
    "resq-fire.police_office_inflammable": "fire.centres_burn.police",
    "ignition.random.lambda": "fire.ignitions_per_cycle",
    "ignition.gas_station.explosion.range": "fire.explosion_range_mm",
    **{
        f"score.standard.building-fire.{state}": f"score.worth_by_fieryness.{fieryness}"
        for fieryness, state in enumerate(_FIRE_STATES, start=1)
    },
    "score.standard.building-fire.absolute": "score.absolute_buildings",
    "score.standard.health.absolute": "score.absolute_health",
}

CHANNEL_LIMITS = {
    "voice": {"range": "range_mm", "messages.size": "message_bytes", "messages.max": "messages"},
    "radio": {"bandwidth": "bandwidth"},
}
CHANNEL_NOISE = {
    f"noise.{side}.{theirs}": f"{side}_noise.{ours}"
    for side in ("input", "output")
    for theirs, ours in (("failure", "failure"), ("dropout", "dropout"), ("static", "bit_error"))
}

SCORE_FUNCTIONS = {
    f"rescuecore2.standard.score.{name}ScoreFunction": ours
    for name, ours in {
        "RSL21": "rsl21",
        "Legacy": "legacy",
        "CiviliansAlive": "civilians-alive",
        "Health": "health",
        "BuildingDamage": "building-damage",
    }.items()
}

LINE_OF_SIGHT = "rescuecore2.standard.kernel.LineOfSightPerception"
CHANNEL_MODEL = "rescuecore2.standard.kernel.comms.ChannelCommunicationModel"
COMMAND_FILTERS = (
    "kernel.WrongTimeCommandFilter",
    "kernel.FrozenAgentsCommandFilter",
    "rescuecore2.standard.kernel.DeadAgentsCommandFilter",
    "rescuecore2.standard.kernel.BuriedAgentsCommandFilter",
    "rescuecore2.standard.kernel.SingleCommandFilter",
)
ALWAYS_SIMULATED = (
    "collapse.CollapseSimulator",
    "clear.ClearSimulator",
    "misc.MiscSimulator",
    "traffic3.simulator.TrafficSimulator",
)
CLASSES = {
    "score.function": tuple(SCORE_FUNCTIONS),
    "kernel.perception": (LINE_OF_SIGHT,),
    "kernel.perception.auto": (LINE_OF_SIGHT,),
    "kernel.communication-model": (CHANNEL_MODEL,),
    "kernel.communication.auto": (CHANNEL_MODEL,),
    "kernel.gis.auto": ("gis2.GMLWorldModelCreator",),
    "kernel.termination": ("kernel.TimestepTerminationCondition",),
    "kernel.agents.registrar": ("rescuecore2.standard.kernel.StandardAgentRegistrar",),
    "kernel.commandfilters": COMMAND_FILTERS,
    "kernel.simulators.auto": (
        *ALWAYS_SIMULATED,
        "firesimulator.FireSimulatorWrapper",
        "ignition.IgnitionSimulator",
    ),
}
"""Keys that name Java classes, and the classes whose behaviour Aftershock has."""

SERVER_DEFAULTS = {
    "kernel.agents.ignoreuntil": "0",
    "comms.channels.max.platoon": "1",
    "perception.los.ray-count": "720",
    "perception.los.precision.damage": "100",
    "resq-fire.ray_rate": "0.01",
    "resq-fire.burn-rate-average": "0.2",
    "resq-fire.burn-rate-variance": "0",
    "gis.map.floor-placement.random": "false",
    "gis.map.building-code-placement.random": "false",
}
"""What the league's server assumes for a missing key, where that is not our default. Lay a server's
whole configuration over these; the few keys that an agent is told need none."""

EXPECTED = tuple(
    key
    for key in SETTING_OF
    if not (key in SERVER_DEFAULTS or re.search(r"^traffic3|^senario|_inflammable$|hydrant|gas_station", key))
)
"""Keys that the league's own configs all set."""

MISSPELT = {
    "scenario.human.random-id": ("senario.human.random-id", True),
    "resq-fire.ambulancecenter_inflammable": ("resq-fire.ambulance_center_inflammable", False),
    "resq-fire.firestation_inflammable": ("resq-fire.fire_station_inflammable", False),
    "resq-fire.policeoffice_inflammable": ("resq-fire.police_office_inflammable", False),
}
"""Shipped keys that the league never reads: the key that it does read, and that key's default."""

NO_BEARING = re.compile(
    "|".join(
        (
            # The running of the Java server and its viewers.
            r"kernel\.(host|port|logname|commandcollectors|ui\.components|startup\.connect-time)",
            r"kernel\.(agents|viewers)\.auto",
            r"(loadabletypes|log|view|viewer|generator|scenario\.agents)\..*",
            r"gis\.map\.dir|random\.class|resq-fire\.rays\.dir",
            # Shipped, but without effect in the league too.
            r"perception\.standard\..*",
            r"collapse\.(wood|steel|concrete)\.p-none",
            r"traffic3\.([\w-]+\.velocity\..*|wall\.force\.coefficient\.A)",
            r"resq-fire\.(randomseed|wind_(speed|direction|random)|(wooden|steel|concrete)_(burning|speed))",
            r"misc\.(verbose|clear\.rate|damage\.(fire|mean|sd)|(wood|steel|concrete)\.buriedness\.\w+)",
            r"gis\.map\.(floor-placement\.random\.floor|building-code-placement\.random\.code)-rate\.\d+",
        )
    )
)
"""Keys that may go unread without a word."""
