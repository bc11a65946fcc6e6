"""The rules of a sweep's floor and ceiling, less all that cannot matter there, so that points share them."""

from msgspec.structs import replace

from ...protocol.comms import Channel, Comms
from ...protocol.rules import Rules
from ...protocol.settings import CHANNEL_KINDS

_OFF = Channel("radio", enabled=False)


def is_about_talking(key: str) -> bool:
    return key.partition(".")[0] in (*CHANNEL_KINDS, "comms", "faults")


def floor_rules(rules: Rules, *, has_silence: bool) -> Rules:
    """A silent team still hears civilians cry. A team with no such strategy has its voice cut off as well."""

    def silenced(channel: Channel) -> Channel:
        if channel.kind == "radio":
            return _OFF
        return channel if has_silence else Channel("voice", enabled=False, range_mm=0)

    comms = rules.comms
    quiet = Comms(comms.model, comms.fair, comms.ideal and has_silence)
    quiet = replace(quiet, channels=tuple(map(silenced, comms.channels)), say=silenced(comms.say), tell=_OFF)
    return _with(rules, quiet, _voices(comms) if has_silence else ())


def ceiling_rules(rules: Rules) -> Rules:
    ranges = tuple(f"{voice}range_mm" for voice in _voices(rules.comms))
    return _with(rules, replace(rules.comms.unlimited(), ideal=True), ranges)


def _voices(comms: Comms) -> tuple[str, ...]:
    numbers = (number for number, channel in enumerate(comms.channels) if channel.kind == "voice")
    return ("comms.say.", *(f"comms.channels.{number}." for number in numbers))


def _with(rules: Rules, comms: Comms, still_scheduled: tuple[str, ...]) -> Rules:
    """A centre can only talk, so its loss matters at neither end. A platoon's matters at both."""
    schedule = tuple(
        c for c in rules.schedule if c.key.startswith((*still_scheduled, "faults.agents_killed"))
    )
    return replace(rules, comms=comms, schedule=schedule, faults=replace(rules.faults, centres_destroyed=0.0))
