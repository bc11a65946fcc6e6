"""Between the league's configuration keys and `Rules`, in both directions."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import Any

from msgspec.structs import replace

from ..city import Material, Role, Seat
from ..consistency import MAX_FLOORS
from ..errors import SettingError, suggest
from ..limits import INT32_MAX
from ..rules import Rules
from ..settings import apply_settings
from . import keys as known

MAX_CHANNELS = 256
MAX_SUGGESTIONS = 20
"""Each takes a look at every known key."""
SEAT_KEYS = {
    Role.FIRE_BRIGADE: "fb",
    Role.AMBULANCE_TEAM: "at",
    Role.POLICE_FORCE: "pf",
    Role.FIRE_STATION: "fs",
    Role.AMBULANCE_CENTRE: "ac",
    Role.POLICE_OFFICE: "po",
}
_FLAGS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0"), False),
}


class Config:
    """Typed reading of the league's keys. It notes which are asked for, so that the rest can be named.

    Every fault is a `SettingError` that holds the league's key.
    """

    def __init__(self, keys: Mapping[str, str]) -> None:
        self._keys = keys
        self._asked: set[str] = set()

    def has(self, key: str) -> bool:
        self._asked.add(key)
        return key in self._keys

    def text(self, key: str, default: object = None) -> str:
        if self.has(key):
            if (text := self._keys[key]).startswith(('"', "'")):
                raise SettingError(key, f"{text:.80} is in quotes; write it without quotes")
            return text
        if default is None:
            raise SettingError(key, f"it is needed but not set; add a line '{key}: VALUE'")
        return str(default)

    def flag(self, key: str, default: bool = False) -> bool:
        text = self.text(key, default)
        if text.lower() not in _FLAGS:
            raise SettingError(key, f"'{text}' is not valid; give true or false")
        return _FLAGS[text.lower()]

    def whole(self, key: str, default: int | None = None, least: int = 0, most: int = INT32_MAX) -> int:
        text = self.text(key, default)
        if not (re.fullmatch(r"[+-]?\d{1,40}", text) and least <= int(text) <= most):
            raise SettingError(key, f"'{text}' is not valid; give a whole number from {least} up to {most}")
        return int(text)

    def max_floors(self) -> int:
        return self.whole("gis.map.max-floor", 3, least=1, most=MAX_FLOORS)

    def max_building_code(self) -> int:
        return self.whole("gis.map.max-building-code", 2, most=len(Material) - 1)

    def rules(self) -> Rules:
        """Missing keys keep the defaults."""
        self._check_classes()
        found = [*self._plain(), *self._score(), *self._weights(), *self._channels()]
        try:
            return apply_settings(Rules(), {setting: value for _, setting, value in found})
        except SettingError as error:
            within = (key for key, setting, _ in reversed(found) if f"{setting}.".startswith(f"{error.key}."))
            raise SettingError(next(within, error.key), error.problem) from None

    def notices(self) -> dict[str, str]:
        """What to say about keys that have no effect. Ask once everything has been read."""
        notices = {}
        for key, (live, default) in known.MISSPELT.items():
            if self.has(key) and self.flag(key) != self.flag(live, default):
                notices[key] = f"nothing reads it, here or in the league; did you mean '{live}'?"
        enforced = {setting: key for key, setting in known.SETTING_OF.items() if key in self._keys}
        for key, setting in known.TOLD_TO_AGENTS.items():
            if key in self._keys and float(self._keys[key]) != float(self._keys[enforced[setting]]):
                notices[key] = f"it differs from '{enforced[setting]}', which counts; make them equal"
        if listed := self.text("kernel.simulators.auto", ""):
            for name in reversed(known.ALWAYS_SIMULATED):
                if name not in listed:
                    notices["kernel.simulators.auto"] = f"Aftershock always runs {name}; add it"
        if self.text("resq-fire.wind_speed", 0).strip("0."):
            notices["resq-fire.wind_speed"] = "there is no wind, here or in the league; set it to 0"
        for key in self._keys:
            if not (key in self._asked or known.NO_BEARING.fullmatch(key) or self._is_spare_channel(key)):
                candidates = self._asked if len(notices) < MAX_SUGGESTIONS else ()
                nearest = get_close_matches(key.lower(), candidates, n=1, cutoff=0.8)
                remedy = f"did you mean '{nearest[0]}'?" if nearest else "remove it"
                notices[key] = f"nothing reads it; {remedy}"
        return notices

    def _is_spare_channel(self, key: str) -> bool:
        """Shipped configs switch a channel off by lowering the count."""
        channel = re.match(r"comms\.channels\.(\d{1,3})\.", key)
        return channel is not None and int(channel[1]) >= self.whole("comms.channels.count", INT32_MAX)

    def _check_classes(self) -> None:
        for key, supported in known.CLASSES.items():
            names = self.text(key, "").replace(",", " ").split()
            if lacking := " and no ".join(name for name in names if name not in supported):
                raise SettingError(key, f"Aftershock has no {lacking}; use {' or '.join(supported)}")
        filters = self.text("kernel.commandfilters", "")
        if filters and (missing := " and ".join(n for n in known.COMMAND_FILTERS if n not in filters)):
            raise SettingError("kernel.commandfilters", f"Aftershock cannot do without {missing}; add it")

    def _plain(self) -> Iterable[tuple[str, str, object]]:
        defaults = Rules()
        for key, setting in known.SETTING_OF.items():
            if self.has(key):
                is_flag = isinstance(setting_value(defaults, setting), bool)
                yield key, setting, self.flag(key) if is_flag else self._number(key)

    def _number(self, key: str) -> str:
        text = self.text(key)
        try:
            float(text)
        except ValueError:
            remedy = "give one number, with a point for decimals"
            if " " in text:
                remedy += " (a key set twice with '=' or '+:' gathers both values; use ':')"
            raise SettingError(key, f"'{text}' is not valid; {remedy}") from None
        return text

    def _score(self) -> Iterable[tuple[str, str, object]]:
        if name := self.text("score.function", ""):
            yield "score.function", "score.function", known.SCORE_FUNCTIONS.get(name, name)

    def _weights(self) -> Iterable[tuple[str, str, object]]:
        for placement, rate, values, setting in (
            ("floor", "floor-rate", range(1, self.max_floors() + 1), "floor_weights"),
            ("building-code", "code-rate", range(self.max_building_code() + 1), "material_weights"),
        ):
            switch = f"gis.map.{placement}-placement.random"
            if self.has(switch):
                weights = [self.whole(f"{switch}.{rate}.{n}") for n in values] if self.flag(switch) else []
                yield switch, f"construction.{setting}", weights

    def _channels(self) -> Iterable[tuple[str, str, object]]:
        if not self.has("comms.channels.count"):
            return
        count = self.whole("comms.channels.count", most=MAX_CHANNELS)
        kinds = [self.text(f"comms.channels.{number}.type") for number in range(count)]
        yield "comms.channels.count", "comms.channels", [{"kind": kind} for kind in map(str.lower, kinds)]
        for number, kind in enumerate(map(str.lower, kinds)):
            at = f"comms.channels.{number}"
            if kind not in known.CHANNEL_LIMITS:
                raise SettingError(f"{at}.type", f"no kind '{kind}'; {suggest(kind, known.CHANNEL_LIMITS)}")
            for key, setting in known.CHANNEL_LIMITS[kind].items():
                yield f"{at}.{key}", f"{at}.{setting}", self.whole(f"{at}.{key}")
            for key, setting in known.CHANNEL_NOISE.items():
                self._asked.add(chance := f"{at}.{key}.p")
                if self.flag(f"{at}.{key}.use"):
                    yield chance, f"{at}.{setting}", self._number(chance)


def setting_value(rules: Rules, setting: str) -> Any:
    def step(value: Any, name: str) -> Any:
        return value[int(name)] if name.isdecimal() else getattr(value, name)

    return reduce(step, setting.split("."), rules)


def rules_from_config(keys: Mapping[str, str]) -> Rules:
    """The rules that a log's or a handshake's keys describe. Missing keys keep the defaults."""
    return Config(keys).rules()


def _without_dead_radios(rules: Rules) -> Rules:
    """The league switches radio off by not counting it, and its teams expect no subscriptions then."""
    channels = list(rules.comms.channels)
    while channels and channels[-1].kind == "radio" and not channels[-1].enabled:
        channels.pop()
    comms = replace(rules.comms, channels=tuple(channels))
    if all(channel.kind == "voice" for channel in channels):
        comms = replace(comms, platoon_subscriptions=0, centre_subscriptions=0)
    return replace(rules, comms=comms)


def agent_config(rules: Rules, seats: Iterable[Seat]) -> dict[str, str]:
    """The keys that a league server tells its agents. The time to connect is the league's usual one."""
    rules = _without_dead_radios(rules)
    counts = Counter(seat.role for seat in seats)
    config: dict[str, object] = {
        "kernel.startup.connect-time": 300_000,
        "kernel.communication-model": known.CHANNEL_MODEL,
        "kernel.perception": known.LINE_OF_SIGHT,
        "comms.channels.count": len(rules.comms.channels),
        **{f"scenario.agents.{key}": counts[role] for role, key in SEAT_KEYS.items()},
        **{key: setting_value(rules, setting) for key, setting in known.TOLD_TO_AGENTS.items()},
    }
    for number, channel in enumerate(rules.comms.channels):
        config[f"comms.channels.{number}.type"] = channel.kind
        for key, field in known.CHANNEL_LIMITS[channel.kind].items():
            # The league can say neither "off" nor "no limit".
            limit = getattr(channel, field) if channel.enabled else 0
            config[f"comms.channels.{number}.{key}"] = INT32_MAX if limit is None else limit
    return {key: str(value) for key, value in config.items()}
