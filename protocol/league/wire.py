"""The league's messages, as a number and named values."""

from typing import Any

from .schema import Message, Proto
from .urns import COMPONENTS

_NAMES = {number: (name, member) for name, (number, member) in COMPONENTS.items()}


def build(urn: int, **components: Any) -> Proto:
    """Change sets and lists of entities or messages are given serialised."""
    message = Message(urn=urn)
    for name, value in components.items():
        number, member = COMPONENTS[name]
        if member in ("ids", "numbers"):
            value = {"values": value}
        elif member == "config":
            value = {"settings": [{"key": key, "value": text} for key, text in value.items()]}
        message.slots.add(key=number, value={member: value})
    return message


def components(message: Proto) -> dict[str, Any]:
    """Those that we know. As in the league, one in the wrong member reads as 0 or empty."""
    found = {}
    for slot in message.slots:
        if known := _NAMES.get(slot.key):
            name, member = known
            value = getattr(slot.value, member)
            if member in ("ids", "numbers"):
                value = tuple(value.values)
            elif member == "config":
                value = settings(value)
            found[name] = value
    return found


def settings(config: Proto) -> dict[str, str]:
    return {setting.key: setting.value for setting in config.settings}
