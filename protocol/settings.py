"""Changing rules by dotted key, as `--set KEY=VALUE` and the `[set]` table of a TOML file do."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields, replace

from .comms import Channel
from .consistency import channels_by_key, check_channels, check_sense
from .errors import InputError, SettingError, suggest
from .faults import ChannelFaults
from .rules import Rules
from .schedule import MAX_CHANGES, Change, replaced
from .setting_values import bare, read_value
from .severity import SEVERITY, Severity, shaken

CHANNEL_KINDS = ("radio", "voice")
CHANNEL_SHORTHANDS = {"loss": "output_noise.failure", "bit_error": "output_noise.bit_error"}
CHANNEL_SHORTHANDS |= {name: f"faults.{name}" for name in ChannelFaults.__struct_fields__}
_SPAN = re.compile(r"([0-9]{1,9})(?: *- *([0-9]{1,9})?)?")
_OF_A_CHANNEL = re.compile(r"comms\.(say|tell|channels\.\d+)\.(?!kind)\D+")
_FINAL = ("faults.centres_destroyed", "faults.agents_killed")
_HOW_TO_SCHEDULE = "write KEY@FROM-UNTIL, as in radio.loss@50-80, or KEY@FROM for the rest of the match"
_OF_CHANNELS = ("channels", "platoon_subscriptions", "centre_subscriptions")
_OF_SAY_AND_TELL = ("say", "tell", "send_limit", "hear_limit", "centre_hears_per_platoon", "tell_reaches_all")


def parse_assignments(assignments: Iterable[str]) -> dict[str, object]:
    """Settings from `KEY=VALUE` texts. Of two for one key, the later counts."""
    settings: dict[str, object] = {}
    for assignment in assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        if not (key and equals):
            raise InputError(f"'{assignment}' is not a setting; write KEY=VALUE, such as cycles=100")
        settings.pop(key, None)
        settings[key] = value
    return settings


def apply_settings(rules: Rules, settings: Mapping[str, object]) -> Rules:
    """Apply settings in order, then check the result as a whole. Values are typed, or text."""
    types, severity = _setting_types(rules), 1.0
    for key, value in flatten(settings):
        if key == SEVERITY:
            severity = read_value(key, value, Severity)
            continue
        name, scheduled, span = (part.strip() for part in key.partition("@"))
        for target in _targets(rules, name):
            if target not in types:
                raise SettingError(key, _unknown(rules, name))
            typed = read_value(key, value, types[target])
            if scheduled:
                rules = _scheduled(rules, key, Change(target, typed, *_span(key, span)))
                continue
            rules = replaced(rules, target.split("."), typed)
            if isinstance(typed, tuple):
                types = _setting_types(rules)
    check_sense(rules)
    check_schedule(rules)
    return replace(rules, collapse=shaken(rules.collapse, severity))


def check_schedule(rules: Rules) -> None:
    """Each change must fit these rules, whose channels may have been replaced since it was set."""
    types = _setting_types(rules) if rules.schedule else {}
    for change in rules.schedule:
        key = f"{change.key}@{change.from_cycle}-{change.until_cycle or ''}"
        if change.key not in types:
            raise SettingError(key, _unknown(rules, change.key))
        _check_change(key, change)
        typed = read_value(key, change.value, types[change.key])
        check_channels(replaced(rules, change.key.split("."), typed))


def flatten(settings: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """Nested tables as dotted keys."""
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def without_effect(rules: Rules, settings: Mapping[str, object]) -> Iterator[str]:
    """A notice for each setting that belongs to the way of talking which these rules do not use."""
    model, unused = ("channels", _OF_CHANNELS) if rules.comms.say_tell else ("say-tell", _OF_SAY_AND_TELL)
    keys = [key for key, _ in flatten(settings)]
    if "comms.channels" in keys and not rules.comms.say_tell:
        for key in keys[: keys.index("comms.channels")]:
            if "@" not in key and key.startswith(("radio.", "voice.", "comms.channels.")):
                yield f"setting '{key}' has no effect, as comms.channels replaces all channels; put it after"
    for key in keys:
        if key.startswith("comms.") and key.split(".")[1] in unused:
            yield f"setting '{key}' has no effect unless comms.model={model}; radio.* and voice.* fit both"
        kind = key.split(".")[0]
        if kind in CHANNEL_KINDS and all(channel.kind != kind for channel in rules.comms.active):
            yield f"setting '{key}' has no effect, because this match has no {kind} channel"
    starts = {change.from_cycle for change in rules.schedule} | {rules.faults.at_cycle}
    if max(starts) > rules.cycles:
        yield f"what is set for cycle {max(starts)} has no effect, because the last cycle is {rules.cycles}"


def setting_keys(rules: Rules) -> list[str]:
    """Every key that these rules accept."""
    of_channel = [*(key for key, _ in _leaves(Channel("radio"), Channel, "")), *CHANNEL_SHORTHANDS]
    of_kinds = (f"{kind}.{key}" for kind in CHANNEL_KINDS for key in of_channel)
    return [*_setting_types(rules), SEVERITY, *of_kinds]


@cache
def _field_types(annotation: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(annotation)}


def _leaves(value: object, annotation: Any, key: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Struct):
        own = annotation if get_origin(annotation) is type(value) else type(value)
        for name, inner in _field_types(own).items():
            yield from _leaves(getattr(value, name), inner, f"{key}.{name}" if key else name)
        return
    yield key, annotation
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _leaves(item, get_args(bare(annotation))[0], f"{key}.{index}")


def _setting_types(rules: Rules) -> dict[str, Any]:
    types = dict(_leaves(replace(rules, schedule=()), Rules, ""))
    del types["schedule"]
    return types


def _span(key: str, text: str) -> tuple[int, int | None]:
    if not (cycles := _SPAN.fullmatch(text)):
        raise SettingError(key, f"'{text}' is not a span of cycles; {_HOW_TO_SCHEDULE}")
    return int(cycles[1]), int(cycles[2]) if cycles[2] else None


def _scheduled(rules: Rules, key: str, change: Change) -> Rules:
    _check_change(key, change)
    if len(rules.schedule) == MAX_CHANGES:
        raise SettingError(key, f"a schedule holds {MAX_CHANGES} changes, each channel's apart; set fewer")
    return replace(rules, schedule=(*rules.schedule, change))


def _check_change(key: str, change: Change) -> None:
    if change.key not in _FINAL and not _OF_A_CHANNEL.fullmatch(change.key):
        can = f"a channel's limits and faults, {' and '.join(_FINAL)}"
        raise SettingError(key, f"only {can} can be scheduled; set this for the whole match")
    if change.from_cycle < 1:
        raise SettingError(key, "cycles count from 1; start there or later")
    if change.until_cycle is not None and change.until_cycle < change.from_cycle:
        raise SettingError(key, f"it ends before it begins; {_HOW_TO_SCHEDULE}")
    if change.until_cycle is not None and change.key in _FINAL:
        raise SettingError(key, f"the lost do not come back; write {change.key}@{change.from_cycle}")


def _targets(rules: Rules, key: str) -> list[str]:
    kind, _, field = key.partition(".")
    if kind not in CHANNEL_KINDS:
        return [key]
    field = CHANNEL_SHORTHANDS.get(field, field)
    return [f"{name}.{field}" for name, channel in channels_by_key(rules).items() if channel.kind == kind]


def _unknown(rules: Rules, key: str) -> str:
    if key.split(".", maxsplit=1)[0] == "schedule":
        return f"a schedule is made of single settings; {_HOW_TO_SCHEDULE}"
    keys = setting_keys(rules)
    if parts := sorted({k.removeprefix(f"{key}.").split(".")[0] for k in keys if k.startswith(f"{key}.")}):
        return f"this is a group of settings; add a dot and one of {', '.join(parts)}"
    number = key.removeprefix("comms.channels.").split(".")[0]
    if re.fullmatch(r"[0-9]{1,9}", number) and int(number) >= len(rules.comms.channels):
        count = len(rules.comms.channels)
        return f"there are {count} channels, numbered from 0; to add one, set comms.channels as a whole"
    nearest = [k for k in keys if k.endswith(f".{key}")] or get_close_matches(key[:200], keys, n=1)
    remedy = suggest(key, {k.split(".")[0] for k in keys})
    return "no such setting; " + (f"did you mean '{min(nearest, key=len)}'?" if nearest else remedy)
