"""What must hold between rules, beyond each one's own bounds."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict, astuple

from .city import Material
from .comms import Channel
from .errors import SettingError
from .rules import Rules

MAX_FLOORS = 1_000


def channels_by_key(rules: Rules) -> dict[str, Channel]:
    numbered = {f"comms.channels.{number}": channel for number, channel in enumerate(rules.comms.channels)}
    return numbered | {"comms.say": rules.comms.say, "comms.tell": rules.comms.tell}


def _exclusive_chances(rules: Rules) -> Iterator[tuple[str, Struct]]:
    """Groups of chances against which a single draw is laid."""
    for material, grades in asdict(rules.collapse.chance).items():
        yield f"collapse.chance.{material}", grades
    for kind in ("collapse", "bury", "fire"):
        for material, by_brokenness in asdict(getattr(rules.injury, kind).chance).items():
            for brokenness, severities in asdict(by_brokenness).items():
                yield f"injury.{kind}.chance.{material}.{brokenness}", severities


def check_sense(rules: Rules) -> None:
    for key, chances in _exclusive_chances(rules):
        if (total := sum(astuple(chances))) > 1 + 1e-9:
            listed = ", ".join(f"{name} {chance:g}" for name, chance in asdict(chances).items())
            raise SettingError(key, f"the chances ({listed}) add up to {total:g}; keep their sum within 1")
    if rules.collapse.least_extent > rules.collapse.greatest_extent:
        problem = f"it is above the greatest extent, {rules.collapse.greatest_extent:g}; lower it"
        raise SettingError("collapse.least_extent", problem)
    for name in ("floor_weights", "material_weights"):
        weights = getattr(rules.construction, name)
        if weights and not any(weights):
            raise SettingError(f"construction.{name}", "all weights are 0; make one positive")
    if len(rules.construction.floor_weights) > MAX_FLOORS:
        raise SettingError("construction.floor_weights", f"give weights for {MAX_FLOORS} floors at most")
    if len(rules.construction.material_weights) > len(Material):
        raise SettingError("construction.material_weights", f"give one each for {', '.join(Material)}")
    check_channels(rules)


def check_channels(rules: Rules) -> None:
    for name, channel, kind in (("say", rules.comms.say, "voice"), ("tell", rules.comms.tell, "radio")):
        if channel.kind != kind:
            raise SettingError(f"comms.{name}.kind", f"{name} is always {kind}; remove this setting")
    for key, channel in channels_by_key(rules).items():
        if channel.kind == "voice" and channel.range_mm is None:
            raise SettingError(f"{key}.range_mm", "a voice channel needs a range; give one in mm")
