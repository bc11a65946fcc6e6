"""The league's `config/` for a scenario, in the files that its start scripts ask for."""

from collections.abc import Iterator

from msgspec.structs import astuple

from ..protocol.league import keys as known
from ..protocol.league.config import setting_value
from ..protocol.rules import Rules
from .scenario import Scenario

Entries = Iterator[tuple[str, object]]

_FILES = {
    "common": ("What every part of the league's server reads.", ("random", "loadabletypes", "senario")),
    "gis": ("The map. Floors and materials are those in map.gml.", ("gis",)),
    "comms": ("Voice and radio. Ranges are in mm, sizes in bytes.", ("comms",)),
    "perception": ("How far, in mm, and how exactly agents see.", ("perception",)),
    "score": ("The formula, and what a building is worth in each state.", ("score",)),
    "collapse": ("The quake: the chance of each grade of damage, and how far walls fall.", ("collapse",)),
    "clear": ("Police forces: square metres a cycle, and their reach in mm.", ("clear",)),
    "misc": ("Burial and injuries, by material and brokenness.", ("misc",)),
    "resq-fire": ("Fire and water. Keep fire.*, which agents are told, in step.", ("resq-fire", "fire")),
    "traffic3": ("How movers push each other.", ("traffic3",)),
    "ignition": ("Fires that start by chance, and gas stations.", ("ignition",)),
    "civilian": ("When civilians cry out.", ("civilian",)),
    "viewer": ("For the league's viewer.", ("view",)),
    "kernel": ("The match. Aftershock and the league's kernel both start reading here.", ("kernel",)),
}
"""Each file's heading, and the first words of its keys."""
_COMMON = ("kernel.host", "kernel.port")

_FOR_THE_SERVER = {
    "kernel.host": "localhost",
    "kernel.port": 27931,
    "loadabletypes.inspect.dir": "../jars",
    "loadabletypes.inspect.deep": True,
    "gis.map.dir": "map",
    "kernel.logname": "../logs/rescue.log",
    "kernel.startup.connect-time": 300_000,
    "kernel.commandcollectors": "kernel.TimedCommandCollector",
    "kernel.ui.components": "rescuecore2.standard.kernel.StandardWorldModelViewerComponent",
    "view.standard.human.icons.use": False,
    "resq-fire.rays.dir": "rays",
    "resq-fire.randomseed": 1,
    **{f"resq-fire.wind_{name}": 0 for name in ("speed", "direction", "random")},
    **{f"resq-fire.{material}_burning": 800 for material in ("wooden", "steel", "concrete")},
    **{f"resq-fire.{material}_speed": 0.05 for material in ("wooden", "steel", "concrete")},
}
"""The Java server asks for these. None bears on a match."""
_CLASS_KEYS = (
    "kernel.gis.auto",
    "kernel.perception.auto",
    "kernel.communication.auto",
    "kernel.termination",
    "kernel.agents.registrar",
    "kernel.commandfilters",
)


def config_files(scenario: Scenario) -> dict[str, str]:
    """Texts by file name. Rules for which the league has no key, such as faults, are not in them."""
    file_of = {word: name for name, (_, words) in _FILES.items() for word in words}
    lines = {name: [f"# {heading}"] for name, (heading, _) in _FILES.items()}
    for name in _FILES:
        included = [other for other in _FILES if other != name] if name == "kernel" else ["common"]
        lines[name] += [f"!include {other}.cfg" for other in included if other != name]
    lines["viewer"].append("!include score.cfg")
    for key, value in _entries(scenario):
        lines["common" if key in _COMMON else file_of[key.split(".")[0]]].append(f"{key}: {_text(value)}")
    lines["logviewer"] = ["# For the league's log viewer.", "!include viewer.cfg"]
    return {f"{name}.cfg": "\n".join(own) + "\n" for name, own in lines.items()}


def _text(value: object) -> str:
    # The Java server reads some of our real numbers as integers, and stops at "2.0".
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _entries(scenario: Scenario) -> Entries:
    rules = scenario.rules
    yield "random.seed", scenario.seed
    yield "gis.map.file", "map.gml"
    yield "gis.map.scenario", "scenario.xml"
    yield "gis.map.max-floor", max(3, *(area.floors for area in scenario.city.areas))
    yield "gis.map.floor-placement.random", False
    yield "gis.map.building-code-placement.random", False
    formulas = {ours: theirs for theirs, ours in known.SCORE_FUNCTIONS.items()}
    yield "score.function", formulas[rules.score.function]
    yield from ((key, setting_value(rules, setting)) for key, setting in known.SETTING_OF.items())
    for material in ("wood", "steel", "concrete"):
        unharmed = 1 - sum(astuple(getattr(rules.collapse.chance, material)))
        yield f"collapse.{material}.p-none", round(max(0.0, unharmed), 9)
    yield from _channels(rules)
    yield from ((key, " ".join(known.CLASSES[key])) for key in _CLASS_KEYS)
    yield from _FOR_THE_SERVER.items()


def _channels(rules: Rules) -> Entries:
    yield "comms.channels.count", len(rules.comms.channels)
    for number, channel in enumerate(rules.comms.channels):
        at = f"comms.channels.{number}"
        yield f"{at}.type", channel.kind
        for key, field in known.CHANNEL_LIMITS[channel.kind].items():
            yield f"{at}.{key}", getattr(channel, field)
        for key, setting in known.CHANNEL_NOISE.items():
            if chance := setting_value(rules, f"{at}.{setting}"):
                yield f"{at}.{key}.use", True
                yield f"{at}.{key}.p", chance
