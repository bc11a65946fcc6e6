"""The league's messages, as a number and named values."""

from functools import lru_cache
from typing import Any

from .schema import Listed, Message, Proto
from .urns import COMPONENTS

_NAMES = {number: (name, member) for name, (number, member) in COMPONENTS.items()}


def build(urn: int, **components: Any) -> bytes:
    """A serialised message. Change sets and lists of entities or messages are joined from `listed` pieces."""
    pieces = [
        (_number_slot if type(value) is int else _slot)(name, value) for name, value in components.items()
    ]
    return b"".join([Message(urn=urn).SerializeToString(), *pieces])


def _slot(name: str, value: Any) -> bytes:
    number, member = COMPONENTS[name]
    message = Message()
    component = message.slots.add(key=number).value
    if member == "config":
        component.config.SetInParent()
        for key, text in value.items():
            component.config.settings.add(key=key, value=text)
    elif member in ("ids", "numbers"):
        getattr(component, member).SetInParent()
        getattr(component, member).values.extend(value)
    else:
        setattr(component, member, value)
    return message.SerializeToString()


_number_slot = lru_cache(maxsize=1_024)(_slot)


def listed(item: bytes) -> bytes:
    """A serialised change, entity or message, as a list that holds only it."""
    return Listed(item=item).SerializeToString()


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
